//! A record laid out as a book prints it.

use std::iter;

use referee::{Game, Seat};

use crate::{Node, NodeId, Notation, Record, conventions, record::advance};

/// An item of a [score sheet](Record::score_sheet).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The next move of the current line.
    Move(WrittenMove),
    /// A variation begins. It is an alternative to the last move of the current line.
    Open,
    /// The variation ends, and the line that it interrupted goes on.
    Close,
}

/// A move as a score sheet shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    /// Where it is in the record.
    pub node: NodeId,
    /// Whose turn it was.
    pub seat: Seat,
    /// The round of turns that it belongs to, from 1 or on from the start position. Some
    /// games number every ply.
    pub number: usize,
    /// Whether it is written `12.`, as a round's first move, and not `12...`.
    pub opens_round: bool,
    /// The move.
    pub text: String,
}

impl WrittenMove {
    /// Its number as it is written: `12.` or `12...`.
    pub fn label(&self) -> String {
        format!("{}{}", self.number, if self.opens_round { "." } else { "..." })
    }

    fn new(game: &Game, node: Node<'_>, count: Count, notation: Notation) -> Self {
        let seat = game.to_move();
        let opens_round = conventions::numbers_plies(game.spec())
            || count.last_seat.map_or(seat == Seat::FIRST, |last| seat <= last);
        let is_next_round = opens_round && count.last_seat.is_some();
        let number = count.number.saturating_add(is_next_round.into());
        let text =
            conventions::spell(game, node.text(), notation).unwrap_or_else(|| node.text().into());
        Self { node: node.id(), seat, number, opens_round, text }
    }

    fn count(&self) -> Count {
        Count { number: self.number, last_seat: Some(self.seat) }
    }
}

/// How far a line's numbering has come.
#[derive(Clone, Copy)]
struct Count {
    number: usize,
    /// Who moved last, or none before the first move.
    last_seat: Option<Seat>,
}

/// A line that is being written out.
struct OpenLine<'a> {
    /// The position that it has reached.
    at: Node<'a>,
    count: Count,
    /// How many of the moves from there have been written.
    written: usize,
    /// The count after the main one of those.
    count_after_main: Count,
    /// How many of its own moves have been played.
    plies: usize,
}

impl<'a> OpenLine<'a> {
    fn new(at: Node<'a>, count: Count, plies: usize) -> Self {
        Self { at, count, written: 0, count_after_main: count, plies }
    }
}

impl Record {
    /// Every move in reading order: each is followed by its alternatives, and then by its reply.
    /// `notation` applies to a game that has several.
    ///
    /// ```
    /// use game_records::{Entry, Notation, Reader};
    ///
    /// let record = Reader::from_text("1. h2e2 (1. b2e2) h9g7").next().unwrap()?;
    /// let words = record.score_sheet(Notation::Wxf).map(|entry| match entry {
    ///     Entry::Move(written) => written.text,
    ///     Entry::Open => "(".into(),
    ///     Entry::Close => ")".into(),
    /// });
    /// assert!(words.eq(["C2=5", "(", "C8=5", ")", "H8+7"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn score_sheet(&self, notation: Notation) -> impl Iterator<Item = Entry> {
        let mut game = self.start.clone();
        let count = Count { number: self.first_move_number(), last_seat: None };
        let mut open = vec![OpenLine::new(self.root(), count, 0)];
        let mut due = None;
        iter::from_fn(move || {
            if due.is_some() {
                return due.take();
            }
            loop {
                let line = open.last_mut()?;
                if let Some(node) = line.at.child(line.written) {
                    let written = WrittenMove::new(&game, node, line.count, notation);
                    line.written += 1;
                    if line.written == 1 {
                        line.count_after_main = written.count();
                        return Some(Entry::Move(written));
                    }
                    advance(&mut game, node);
                    open.push(OpenLine::new(node, written.count(), 1));
                    due = Some(Entry::Move(written));
                    return Some(Entry::Open);
                }
                let Some(main) = line.at.child(0) else {
                    let plies = open.pop()?.plies;
                    open.last()?;
                    (0..plies).for_each(|_| _ = game.undo());
                    return Some(Entry::Close);
                };
                advance(&mut game, main);
                *line = OpenLine::new(main, line.count_after_main, line.plies + 1);
            }
        })
    }

    /// The number of the first move. A game that is taken up in the middle goes on from its FEN's
    /// number, or else from its file's.
    pub fn first_move_number(&self) -> usize {
        match conventions::move_number(&self.start) {
            Some(number @ 2..) => number,
            _ if self.first_number > 1 && self.start.unusual_position().is_some() => {
                self.first_number
            }
            _ => 1,
        }
    }
}
