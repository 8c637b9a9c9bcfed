//! A game as a file has it, before the referee has seen it.

use compact_str::CompactString;
use referee::{Game, GameSpec, MoveError, MoveText, PositionError};

use super::{ambiguity, illegal_line};
use crate::{
    Fault, Node, NodeId, Notes, ReadError, Record, limits,
    tags::Pairs,
    text::excerpt,
    tree::{Tree, Visit},
};

/// A game whose moves are still as they were written.
///
/// A format notes a fault with [`Draft::fail`] and reads on to the end of the game, so that the
/// next game starts in the right place.
#[derive(Default)]
pub(crate) struct Draft {
    pub(crate) tags: Pairs,
    /// The start position, with its line.
    pub(crate) start: Option<(String, Option<usize>)>,
    tree: Tree,
    /// The line of each move, in the order that they were added.
    lines: Vec<Option<usize>>,
    /// How many notes and tags it has been given.
    notes: usize,
    failure: Option<ReadError>,
}

/// A game that a draft may be of, and how to read a position and a move as they are written there.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub(crate) spec: GameSpec,
    pub(crate) start: fn(GameSpec, Option<&str>) -> Result<Game, PositionError>,
    pub(crate) play: fn(&mut Game, &str) -> Result<MoveText, MoveError>,
    /// Whether the program that wrote the file allows this illegal move, given whether it is on the
    /// main line. The line then becomes a comment from there on.
    pub(crate) tolerates: fn(&MoveError, Node<'_>, bool) -> bool,
}

impl Reading {
    /// Plays a node's move, and returns it in the standard notation.
    fn advance(self, game: &mut Game, node: Node<'_>) -> Result<MoveText, MoveError> {
        (self.play)(game, node.text()).or_else(|error| {
            let meant = ambiguity::meaning(game, node, &error, self).ok_or(error)?;
            game.replay_text(&meant)
        })
    }
}

impl From<GameSpec> for Reading {
    fn from(spec: GameSpec) -> Self {
        Self { spec, start: Game::starting_at, play: Game::replay_text, tolerates: |_, _, _| false }
    }
}

/// A move that has been taken out of a draft.
pub(crate) struct DraftMove {
    pub(crate) text: String,
    pub(crate) line: Option<usize>,
    pub(crate) notes: Option<Notes>,
}

/// A draft's start and moves, as one game's rules spell them.
struct Replay {
    start: Game,
    /// The illegal moves that were tolerated.
    illegal: Vec<NodeId>,
    moves: Vec<(NodeId, MoveText)>,
}

/// Why a draft is not a record of one game, and after how many good moves.
struct Rejection {
    progress: Option<usize>,
    error: ReadError,
}

impl Draft {
    pub(crate) fn tag(&mut self, name: &str, value: impl Into<String>) {
        if self.has_room_for_note() {
            self.tags.push((name.into(), value.into()));
        }
    }

    pub(crate) fn node(&self, id: NodeId) -> Node<'_> {
        self.tree.at(id)
    }

    pub(crate) fn has_moves(&self) -> bool {
        !self.lines.is_empty()
    }

    /// Whether it has nothing but comments.
    pub(crate) fn is_blank(&self) -> bool {
        !self.has_moves() && self.tags.is_empty() && self.start.is_none() && self.failure.is_none()
    }

    /// Adds a move after those that `parent` already has. One that repeats a sibling stays apart
    /// from it, since merging them could change the main line.
    pub(crate) fn add(
        &mut self,
        parent: NodeId,
        text: impl Into<CompactString>,
        line: Option<usize>,
    ) -> NodeId {
        if self.lines.len() == limits::MOVES {
            self.fail(Fault::TooManyMoves, line);
            return parent;
        }
        self.lines.push(line);
        self.tree.add(parent, text.into())
    }

    pub(crate) fn set_text(&mut self, id: NodeId, text: String) {
        self.tree.set_text(id, text.into());
    }

    /// Removes and returns the moves, unless there are variations.
    pub(crate) fn take_only_line(&mut self) -> Option<Vec<DraftMove>> {
        let line =
            self.tree.root().continuation().zip(&self.lines).map(|(node, &line)| DraftMove {
                text: node.text().into(),
                line,
                notes: Some(node.notes()).filter(|&notes| *notes != Notes::NONE).cloned(),
            });
        let line = Some(line.collect::<Vec<_>>()).filter(|line| line.len() == self.lines.len())?;
        let opening_notes = std::mem::take(self.notes(NodeId::ROOT));
        (self.tree, self.lines) = Default::default();
        *self.notes(NodeId::ROOT) = opening_notes;
        Some(line)
    }

    /// Gives moves to a draft that has none.
    pub(crate) fn set_line(&mut self, moves: Vec<DraftMove>) {
        let mut last = NodeId::ROOT;
        for DraftMove { text, line, notes } in moves {
            last = self.add(last, text, line);
            if let Some(notes) = notes {
                *self.notes(last) = notes;
            }
        }
    }

    pub(crate) fn notes(&mut self, id: NodeId) -> &mut Notes {
        if self.has_room_for_note() {
            return self.tree.notes_mut(id);
        }
        // The game has failed, so what is written here is never read.
        let discarded = self.tree.notes_mut(NodeId::ROOT);
        *discarded = Notes::default();
        discarded
    }

    fn has_room_for_note(&mut self) -> bool {
        self.notes += 1;
        if self.notes > limits::NOTES {
            self.fail(Fault::TooManyNotes, self.lines.last().copied().flatten());
        }
        self.notes <= limits::NOTES
    }

    /// Notes a fault, unless there has been one already.
    pub(crate) fn fail(&mut self, fault: Fault, line: impl Into<Option<usize>>) {
        self.failure.get_or_insert_with(|| fault.on_line(line));
    }

    pub(crate) fn take_failure(&mut self) -> Result<(), ReadError> {
        self.failure.take().map_or(Ok(()), Err)
    }

    /// The record, by the first of `readings` that allows all of it.
    pub(crate) fn finish(
        mut self,
        readings: impl IntoIterator<Item = impl Into<Reading>>,
    ) -> Result<Record, ReadError> {
        self.take_failure()?;
        let mut rejections = Vec::new();
        for reading in readings {
            match self.replay(reading.into()) {
                Ok(replay) => return Ok(self.into_record(replay)),
                Err(rejection) => rejections.push(rejection),
            }
        }
        // The reading that got furthest is the one that was meant.
        let nearest = rejections.into_iter().rev().max_by_key(|rejection| rejection.progress);
        Err(nearest.map_or(Fault::NoGames.into(), |rejection| rejection.error))
    }

    fn replay(&self, reading: Reading) -> Result<Replay, Rejection> {
        let (position, line) = self.start.as_ref().map(|(text, line)| (&**text, *line)).unzip();
        let start = (reading.start)(reading.spec, position).map_err(|error| Rejection {
            progress: None,
            error: Fault::Start(error).on_line(line.flatten()),
        })?;
        let mut game = start.clone();
        let mut moves = Vec::with_capacity(self.lines.len());
        let (mut illegal, mut is_main_line) = (Vec::new(), true);
        let mut visits = self.tree.walk();
        while let Some(visit) = visits.next() {
            let Visit::Enter(node) = visit else {
                if moves.len() == self.lines.len() {
                    break;
                }
                is_main_line = false;
                game.undo();
                continue;
            };
            let reason = match reading.advance(&mut game, node) {
                Ok(played) => {
                    moves.push((node.id(), played));
                    continue;
                }
                Err(reason) => reason,
            };
            if illegal.len() == illegal_line::MOST
                || !(reading.tolerates)(&reason, node, is_main_line)
            {
                let error = self.move_error(node, reason);
                return Err(Rejection { progress: Some(moves.len()), error });
            }
            illegal.push(node.id());
            let is_end =
                |visit: &Visit<'_>| matches!(visit, Visit::Leave(left) if left.id() == node.id());
            visits.find(is_end);
        }
        Ok(Replay { start, illegal, moves })
    }

    fn move_error(&self, node: Node<'_>, reason: MoveError) -> ReadError {
        let ply = node.ancestry().count() - 1;
        let in_variation = node.ancestry().any(Node::starts_variation);
        let fault = Fault::Move { text: excerpt(node.text()), ply, in_variation, reason };
        fault.on_line(self.lines[node.id().index() - 1])
    }

    fn into_record(mut self, Replay { start, illegal, moves }: Replay) -> Record {
        for (id, played) in moves {
            self.tree.set_text(id, played.as_str().into());
        }
        for &first in &illegal {
            illegal_line::turn_into_comment(&mut self.tree, first);
        }
        let mut record = Record { tree: self.tree, ..Record::from_start(start) };
        record.illegal_lines = illegal.len();
        record.set_tags(self.tags);
        record
    }
}
