//! Setting up a position, piece by piece.

use referee::{
    Diagnostic, Game, GameSpec, Side,
    diagram::{Cell, Diagram, Piece},
};
use serde::{Deserialize, Serialize};

/// Any arrangement of a game's pieces, which need not be a position yet.
#[derive(Clone, Debug)]
pub struct Editor {
    /// Who is to move.
    pub turn: Side,
    /// The game at its usual start.
    usual: Game,
    diagram: Diagram,
}

/// What an [`Editor`] shows, as a draft stores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Arrangement {
    game: GameSpec,
    turn: String,
    /// Each piece's row, column and [name](name_of).
    pieces: Vec<(u8, u8, String)>,
}

fn name_of(piece: &Piece) -> String {
    format!("{} {}", piece.side, piece.role)
}

impl Arrangement {
    pub(super) fn of(editor: &Editor) -> Self {
        let pieces = editor.diagram.pieces.iter();
        let pieces = pieces.map(|(cell, piece)| (cell.row, cell.column, name_of(piece))).collect();
        Self { game: editor.spec(), turn: editor.turn.to_string(), pieces }
    }

    /// None if it has a piece or a side that its game lacks.
    pub(super) fn editor(&self) -> Option<Editor> {
        let mut editor = Editor::new(&Game::new(self.game))?;
        let palette = editor.palette();
        editor.turn = editor.sides().into_iter().find(|side| side.to_string() == self.turn)?;
        editor.diagram.pieces.clear();
        for (row, column, name) in &self.pieces {
            let piece = palette.iter().find(|piece| name_of(piece) == *name)?;
            editor.put(Cell::new(*row, *column), Some(*piece));
        }
        Some(editor)
    }
}

impl Editor {
    /// Starts from where `game` stands. It is none for a game whose positions cannot be set up.
    pub fn new(game: &Game) -> Option<Self> {
        let diagram = game.diagram();
        let turn = diagram.next_piece.map_or(game.side(game.to_move()), |piece| piece.side);
        let can_set_up = game.set_up(&diagram.pieces, turn).is_some();
        can_set_up.then(|| Self { turn, usual: Game::new(game.spec()), diagram })
    }

    /// Which game it is.
    pub fn spec(&self) -> GameSpec {
        self.usual.spec()
    }

    /// The board. Only its pieces are kept up to date.
    pub fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    /// The game's kinds of piece, grouped by side, with the least valuable first.
    pub fn palette(&self) -> Vec<Piece> {
        self.usual.piece_kinds()
    }

    /// The sides whose [turn](Self::turn) it can be.
    pub fn sides(&self) -> Vec<Side> {
        self.usual.piece_sides()
    }

    /// Puts a piece or nothing on `cell`, and returns what was there.
    pub fn put(&mut self, cell: Cell, piece: Option<Piece>) -> Option<Piece> {
        match piece.filter(|_| self.diagram.board.has(cell)) {
            Some(piece) => self.diagram.pieces.insert(cell, piece),
            None => self.diagram.pieces.remove(&cell),
        }
    }

    /// Takes off every piece that a position can do without.
    pub fn clear(&mut self) {
        self.diagram.pieces.retain(|_, piece| piece.is_royal);
    }

    /// Goes back to the game's usual start.
    pub fn reset(&mut self) {
        if let Some(usual) = Self::new(&self.usual) {
            *self = usual;
        }
    }

    /// A game that starts from the arrangement.
    ///
    /// # Errors
    /// If the rules allow no such position.
    #[expect(clippy::missing_panics_doc, reason = "`new` has ruled the panic out")]
    pub fn game(&self) -> Result<Game, Diagnostic> {
        let game = self.usual.set_up(&self.diagram.pieces, self.turn);
        game.expect("an editor is made only for a game that can be set up")
    }
}
