//! Going through recorded games: replay, editing, setting up positions, and analysis.
//!
//! ```
//! use presenter::study::Study;
//!
//! let mut study = Study::from_text("1. 炮二平五 马８进７", None)?;
//! study.go_to(1);
//! study.play("h7e7")?;
//! assert!(study.is_in_variation() && study.is_edited());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod branches;
mod captions;
mod coach;
mod draft;
mod editor;
mod edits;
mod effort;
mod finisher;
mod loading;
mod markings;
mod overlay;
mod report;
mod retry;
mod review;
mod saving;
mod scorer;
mod tree;

use std::path::Path;

use game_records::{Cursor, Node, NodeId, Notation, Record};
use referee::Game;

pub use self::{
    analysis::Analyst,
    coach::{Balance, Coach},
    effort::Effort,
    finisher::Finisher,
    markings::win_rate,
    overlay::{Ink, Overlay, sign},
    report::{Performance, Report, ReportedMove, accuracy},
    retry::Retry,
    review::mark,
    scorer::Scorer,
    tree::Paragraph,
};
pub use self::{
    draft::{Draft, Drafts},
    editor::Editor,
    loading::{MOST_GAMES, Shortfall, game_in_doubt},
    saving::{NotSaved, Overwrite, PendingSave, SaveTarget, SavedStudy, encodings, file_name},
};
use self::{edits::History, loading::Source};
use crate::{Language, ListedMove, move_list::list_moves};

/// The games of a file, one of which is on the board.
///
/// The *line* is the way through that game's variations that is being followed. Stepping back does
/// not leave it, so stepping forward again returns to the same place.
#[derive(Clone, Debug)]
pub struct Study {
    /// The current game's entry is out of date: the cursor has it.
    games: Vec<Record>,
    current: usize,
    cursor: Cursor,
    line: Vec<NodeId>,
    source: Option<Source>,
    shortfall: Option<Shortfall>,
    /// Tells this study from every other, and names its draft.
    id: u64,
    history: History,
    /// The state of the history that the file holds, if it holds any.
    saved: Option<u64>,
}

/// One study, in one state of its edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    study: u64,
    state: u64,
}

impl From<Record> for Study {
    fn from(record: Record) -> Self {
        let mut study = Self {
            cursor: Cursor::new(record.clone()),
            games: vec![record],
            current: 0,
            line: Vec::new(),
            source: None,
            shortfall: None,
            id: fastrand::u64(..),
            history: History::default(),
            saved: Some(0),
        };
        study.trace_line();
        study
    }
}

impl Study {
    /// Every game, with its edits.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &Record> {
        let games = self.games.iter().enumerate();
        games.map(|(index, game)| if index == self.current { self.record() } else { game })
    }

    /// Which of them is on the board.
    pub fn current(&self) -> usize {
        self.current
    }

    /// Puts another game on the board. The edits to this one are kept.
    pub fn choose(&mut self, index: usize) {
        if let Some(chosen) = self.games.get(index).filter(|_| index != self.current) {
            let cursor = Cursor::new(chosen.clone());
            self.games[self.current] = std::mem::replace(&mut self.cursor, cursor).into_record();
            self.current = index;
            self.trace_line();
        }
    }

    /// The game that is on the board.
    pub fn record(&self) -> &Record {
        self.cursor.record()
    }

    /// The position on the board.
    pub fn game(&self) -> &Game {
        self.cursor.game()
    }

    /// The move that led to it.
    pub fn node(&self) -> Node<'_> {
        self.cursor.node()
    }

    /// The moves of the line.
    pub fn line(&self) -> impl Iterator<Item = Node<'_>> {
        self.line.iter().filter_map(|&id| self.record().node(id))
    }

    /// Those moves as a player reads them. This replays them.
    pub fn listed(&self, notation: Notation, language: Language) -> Vec<ListedMove> {
        let moves = self.line().filter_map(Node::played).map(|text| (text, None));
        let (mut list, start) = (Vec::new(), self.record().start().clone());
        list_moves(&mut list, start, self.first_round(), moves, notation, language);
        list
    }

    /// How many moves the line has.
    pub fn length(&self) -> usize {
        self.line.len()
    }

    /// How many of them have been played on the board.
    pub fn ply(&self) -> usize {
        self.node().ancestry().count() - 1
    }

    /// Goes to the position after so many moves of the line, or to its end.
    pub fn go_to(&mut self, ply: usize) {
        let moves = &self.line[..ply.min(self.line.len())];
        self.cursor.go_to(moves.last().copied().unwrap_or(NodeId::ROOT));
    }

    /// Goes to any move, and follows its line from now on.
    pub fn visit(&mut self, node: NodeId) {
        self.cursor.go_to(node);
        if !self.line.contains(&node) {
            self.trace_line();
        }
    }

    /// Whether the position is off the main line.
    pub fn is_in_variation(&self) -> bool {
        self.cursor.variation().is_some()
    }

    /// Goes back to where the variation branched off, and follows the main move from there.
    pub fn leave_variation(&mut self) {
        if let Some(first) = self.cursor.variation() {
            self.cursor.go_to(first);
            self.cursor.back();
            self.trace_line();
        }
    }

    /// The file that the games came from, or were last saved to.
    pub fn path(&self) -> Option<&Path> {
        self.source.as_ref().map(|source| source.origin.path())
    }

    /// The edits so far.
    pub fn revision(&self) -> Revision {
        Revision { study: self.id, state: self.history.state() }
    }

    /// Whether there are edits that have not been saved.
    pub fn is_edited(&self) -> bool {
        self.saved != Some(self.history.state())
    }

    /// This study, marked as having work that has yet to be saved.
    #[must_use]
    pub fn unsaved(self) -> Self {
        Self { saved: None, ..self }
    }

    /// Notes that the player does not want the edits saved, before the study is closed.
    pub fn give_up_edits(&mut self) {
        self.saved = Some(self.history.state());
    }

    fn first_round(&self) -> u32 {
        u32::try_from(self.record().first_move_number()).unwrap_or(1)
    }

    fn trace_line(&mut self) {
        let node = self.node();
        let mut line: Vec<_> = node.ancestry().map(Node::id).collect();
        line.pop();
        line.reverse();
        line.extend(node.continuation().map(Node::id));
        self.line = line;
    }
}
