//! Choosing a move by pointing at a board, for any game and with no screen.
//!
//! ```
//! use presenter::selection::{Pick, Selection};
//! use referee::Game;
//!
//! let mut selection = Selection::new(&Game::new("xiangqi".parse()?));
//! let [from, to] = ["h2", "e2"].map(|name| selection.diagram().board.cell_named(name).unwrap());
//! assert!(matches!(selection.pick(from), Pick::Changed));
//! assert!(selection.destinations().any(|cell| cell == to));
//! assert!(matches!(selection.pick(to), Pick::Play(text) if text == "h2e2"));
//! # Ok::<(), referee::RulesError>(())
//! ```

use referee::{
    Decision, Diagnose, Game, Move, MoveError, MoveKind, Notation, Side,
    diagram::{Cell, Diagram, MovePath},
};

use crate::{Language, tr};

/// A position's diagram, and the move that the player is in the middle of choosing on it.
#[derive(Clone, Debug)]
pub struct Selection {
    game: Game,
    diagram: Diagram,
    selected: Option<Cell>,
    /// The captures that fit the picks so far, while there are several.
    rivals: Vec<MovePath>,
    warning: RepetitionWarning,
    obstacle: Option<Cell>,
}

/// Holds back a move that loses by repetition, until it is chosen a second time.
#[derive(Clone, Copy, Debug, Default)]
pub struct RepetitionWarning {
    /// The move that the player has been warned of, and may now play.
    given_for: Option<Move>,
}

impl RepetitionWarning {
    /// Chooses a move by its text, in any of the game's notations.
    pub fn submit(&mut self, game: &Game, text: &str) -> Pick {
        match game.parse_move(text) {
            Ok(mv) if game.loses_by_repetition(mv) && self.given_for.replace(mv) != Some(mv) => {
                Pick::LosesByRepetition
            }
            Ok(mv) => Pick::Play(game.format_move(mv, Notation::Iccs)),
            Err(why) => Pick::Refused(why),
        }
    }
}

/// What a position demands of the player on move.
pub fn cue<B, P>(diagram: &Diagram<B, P>, language: Language) -> Option<String> {
    let Diagram { highlights, instruction, is_over, moves, .. } = diagram;
    let may = |decision| moves.iter().any(|mv| mv.kind == MoveKind::Decision(decision));
    Some(match instruction {
        _ if *is_over => return None,
        Some(instruction) => language.instruction(*instruction),
        None if may(Decision::PlaceTwo) => tr!(language, "cue-choose-side-or-place-two"),
        None if may(Decision::Take(Side::Black)) => tr!(language, "cue-choose-side"),
        None if !highlights.must_capture.is_empty() => tr!(language, "cue-must-capture"),
        None => highlights.check.map(|_| tr!(language, "cue-check"))?,
    })
}

/// What came of pointing at a cell, or of typing a move.
#[derive(Clone, Debug)]
pub enum Pick {
    /// No move is chosen yet, but what is selected may have changed.
    Changed,
    /// This legal move is chosen. It is in the game's standard notation.
    Play(String),
    /// The move would lose by repetition (`warning-repetition`). Choosing it again plays it.
    LosesByRepetition,
    /// The move is illegal.
    Refused(MoveError),
}

impl Selection {
    /// The game as it stands, with nothing selected.
    pub fn new(game: &Game) -> Self {
        let (diagram, warning) = (game.diagram(), RepetitionWarning::default());
        let (game, rivals) = (game.clone(), Vec::new());
        Self { game, diagram, selected: None, rivals, warning, obstacle: None }
    }

    /// Whether `game` stands where this one does.
    pub fn shows(&self, game: &Game) -> bool {
        let key = |game: &Game| (game.spec(), game.hash(), game.plies());
        key(game) == key(&self.game)
    }

    /// Starts afresh if `game` has changed, and says whether it has. It is cheap if not.
    pub fn follow(&mut self, game: &Game) -> bool {
        let has_changed = !self.shows(game);
        if has_changed {
            *self = Self::new(game);
        }
        has_changed
    }

    /// The game that is shown.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What there is to draw.
    pub fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    /// The piece that is selected.
    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    /// The piece that the last refusal was about, such as one that blocks a horse's leg or gives
    /// check. It is pointed at until the player picks again.
    pub fn obstacle(&self) -> Option<Cell> {
        self.obstacle
    }

    /// The moves that the selected piece can still make.
    pub fn moves(&self) -> impl Iterator<Item = &MovePath> {
        let open = if self.rivals.is_empty() { &self.diagram.moves } else { &self.rivals };
        open.iter().filter(|mv| self.selected.is_some() && mv.from() == self.selected)
    }

    /// Where those moves end. Among [`rivals`](Self::rivals), the landings that tell them apart.
    pub fn destinations(&self) -> impl Iterator<Item = Cell> {
        let ends = self.moves().filter(|_| self.rivals.is_empty()).filter_map(MovePath::to);
        let landings = self.rivals.iter().flat_map(|mv| mv.path.iter().copied());
        ends.chain(landings.filter(|cell| !self.rivals.iter().all(|mv| mv.path.contains(cell))))
    }

    /// The captures that join the two cells picked, while the player has yet to say which. Pick a
    /// cell that only one of them passes, or [`submit`](Self::submit) its text.
    pub fn rivals(&self) -> &[MovePath] {
        &self.rivals
    }

    /// The moves that need a button, which [`written`](crate::written) labels: the
    /// [`rivals`](Self::rivals), and then those that touch no cell, such as a pass.
    pub fn choices(&self) -> Vec<&str> {
        let off_board = self.diagram.moves.iter().filter(|mv| mv.path.is_empty());
        self.rivals.iter().chain(off_board).map(|mv| mv.text.as_str()).collect()
    }

    /// What the position demands of the player on move.
    pub fn cue(&self, language: Language) -> Option<String> {
        if self.rivals.is_empty() {
            cue(&self.diagram, language)
        } else {
            Some(tr!(language, "cue-which-capture"))
        }
    }

    /// Selects nothing, and says whether a piece was selected.
    pub fn clear(&mut self) -> bool {
        self.rivals.clear();
        self.obstacle = None;
        self.selected.take().is_some()
    }

    /// Points at a cell: to place a stone, take up a piece, or say where it goes.
    pub fn pick(&mut self, cell: Cell) -> Pick {
        self.obstacle = None;
        let Some(name) = self.diagram.board.cells.get(&cell).cloned() else {
            self.clear();
            return Pick::Changed;
        };
        if self.diagram.next_piece.is_some() {
            // With no legal move there, the rules say best why.
            let placement = self.diagram.moves.iter().find(|mv| mv.to() == Some(cell));
            return self.submit(&placement.map_or(name, |mv| mv.text.clone()));
        }
        let fits = |mv: &&MovePath| {
            if self.rivals.is_empty() { mv.to() == Some(cell) } else { mv.touches(cell) }
        };
        let fitting: Vec<_> = self.moves().filter(fits).cloned().collect();
        match (&fitting[..], self.selected) {
            ([only], _) => return self.submit(&only.text),
            ([_, _, ..], _) => self.rivals = fitting,
            ([], from) if from == Some(cell) => _ = self.clear(),
            ([], _) if self.diagram.owner(cell) == Some(self.game.to_move()) => {
                self.clear();
                self.selected = Some(cell);
            }
            // The rules say best why the piece cannot go there.
            ([], Some(from)) => {
                return self.submit(&format!("{}-{name}", self.diagram.board.name(from)));
            }
            ([], None) => {}
        }
        Pick::Changed
    }

    /// Chooses a move by its text, in any of the game's notations.
    pub fn submit(&mut self, text: &str) -> Pick {
        let pick = self.warning.submit(&self.game, text);
        self.obstacle = None;
        match &pick {
            Pick::Play(_) => _ = self.clear(),
            Pick::Refused(why) => self.obstacle = self.piece_named_by(why),
            Pick::Changed | Pick::LosesByRepetition => {}
        }
        pick
    }

    fn piece_named_by(&self, why: &MoveError) -> Option<Cell> {
        let cell = self.diagram.board.cell_named(why.diagnostic().particular("at")?)?;
        self.diagram.piece(cell).map(|_| cell)
    }
}
