//! `qiyuan replay`.

use std::{
    collections::HashMap,
    io::{self, IsTerminal},
    num::NonZeroUsize,
    thread,
    time::Duration,
};

use game_records::{Cursor, Node, NodeId, Notation, Record, WrittenMove};
use presenter::Language;
use referee::Seat;

use super::{Input, RecordsError, written_moves};
use crate::{board, output, stdin};

const HELP: &str = "Enter: next   b: back   12: go to ply 12   v1: variation 1   \
                    m: leave the variation   s: start   e: end   q: quit";

/// What makes the next move appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// A line from stdin.
    Stepped,
    /// This much time.
    Timed(Duration),
}

/// Shows a game, counted from 1, move by move with its comments.
///
/// # Errors
/// If the file has no such game or it cannot be read, or stdout is closed.
pub fn replay(
    input: Input<'_>,
    number: NonZeroUsize,
    pace: Pace,
    notation: Notation,
) -> Result<(), RecordsError> {
    let mut replay = Replay::new(input.game(number)?, notation);
    replay.introduce()?;
    replay.show()?;
    match pace {
        Pace::Timed(delay) => replay.play_out(delay)?,
        Pace::Stepped => replay.follow_stdin()?,
    }
    Ok(())
}

/// A line that the user typed.
enum Step {
    Forward,
    Back,
    /// To so many plies from the start, along the current line.
    Ply(usize),
    Variation(usize),
    LeaveVariation,
    Quit,
}

impl Step {
    fn parse(line: &str) -> Option<Self> {
        Some(match presenter::line::folded(line).trim() {
            "" | "n" | "next" => Self::Forward,
            "b" | "back" => Self::Back,
            "s" | "start" => Self::Ply(0),
            "e" | "end" => Self::Ply(usize::MAX),
            "m" | "main" => Self::LeaveVariation,
            "q" | "quit" => Self::Quit,
            other => match other.strip_prefix('v') {
                Some(number) => Self::Variation(number.trim().parse().ok()?),
                None => Self::Ply(other.parse().ok()?),
            },
        })
    }
}

struct Replay {
    cursor: Cursor,
    written: HashMap<NodeId, WrittenMove>,
}

impl Replay {
    fn new(record: Record, notation: Notation) -> Self {
        Self { written: written_moves(&record, notation), cursor: Cursor::new(record) }
    }

    fn introduce(&self) -> io::Result<()> {
        let (record, end) = (self.cursor.record(), self.cursor.record().end());
        let tags = &record.tags;
        let players = Seat::all(record.spec().seats())
            .filter_map(|seat| Some([end.side(seat).to_string(), tags.player(seat)?.into()]));
        let about = [
            ("Game", record.spec().to_string()),
            ("Title", tags.other.get("Title").cloned().unwrap_or_default()),
            ("Event", tags.event.clone()),
            ("Date", tags.date.as_ref().map(ToString::to_string).unwrap_or_default()),
        ];
        let about = about.into_iter().filter(|(_, value)| !value.is_empty());
        output::columns(about.map(|(name, value)| [name.into(), value]).chain(players))
    }

    fn play_out(&mut self, delay: Duration) -> io::Result<()> {
        while self.cursor.forward() {
            thread::sleep(delay);
            self.show()?;
        }
        Ok(())
    }

    fn follow_stdin(&mut self) -> io::Result<()> {
        output::remark(HELP);
        for line in stdin::lines() {
            match line?.ok().and_then(|line| Step::parse(&line)) {
                Some(Step::Quit) => return Ok(()),
                Some(step) if self.take(&step) => self.show()?,
                Some(_) => output::remark("There is no such move. q quits."),
                None => output::remark(HELP),
            }
        }
        // If stdin is not a terminal, the rest of the game is printed once it ends.
        if io::stdin().is_terminal() { Ok(()) } else { self.play_out(Duration::ZERO) }
    }

    /// Says whether the step could be taken.
    fn take(&mut self, step: &Step) -> bool {
        let cursor = &mut self.cursor;
        let here = cursor.node();
        let target = match *step {
            Step::Forward => return cursor.forward(),
            Step::Back => return cursor.back(),
            Step::Ply(ply) => {
                let mut line: Vec<_> = here.ancestry().collect();
                line.reverse();
                line.into_iter().chain(here.continuation()).take(ply.saturating_add(1)).last()
            }
            Step::Variation(number) => here.children().nth(number),
            Step::LeaveVariation => {
                here.ancestry().find(|node| node.starts_variation()).and_then(Node::parent)
            }
            Step::Quit => None,
        };
        target.map(Node::id).is_some_and(|id| cursor.go_to(id))
    }

    /// `12. 炮二平五!?`
    fn caption(&self, node: Node<'_>) -> Option<String> {
        let mv = self.written.get(&node.id())?;
        let marks: String = node.notes().glyphs.iter().filter_map(|glyph| glyph.mark()).collect();
        Some(format!("{} {}{marks}", mv.label(), mv.text))
    }

    fn show(&self) -> io::Result<()> {
        let (node, game, record) = (self.cursor.node(), self.cursor.game(), self.cursor.record());
        let quote =
            |text: &str| text.lines().try_for_each(|line| output::line(format_args!("  {line}")));
        board::print(game, Seat::FIRST, Language::English)?;
        quote(&node.notes().preface)?;
        self.caption(node).map_or(Ok(()), output::line)?;
        quote(&node.notes().comment)?;
        for (number, other) in node.children().enumerate().skip(1) {
            output::line(format_args!("v{number}: {}", self.caption(other).unwrap_or_default()))?;
        }
        if node.children().len() > 0 {
            return Ok(());
        }
        if self.cursor.variation().is_some() {
            return output::line("End of the variation");
        }
        let score = record.tags.result.as_ref().map(|result| result.score(record.spec()));
        let ending = [Some("End of the game".into()), score, game.verdict()];
        output::line(ending.into_iter().flatten().collect::<Vec<_>>().join(": "))
    }
}
