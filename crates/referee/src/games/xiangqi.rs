//! Xiangqi as text and as a diagram.

use board_rules::{Diagnose, Diagnostic};
use xiangqi_rules::{
    Color, File, Game, Move, MoveError, Notation, Position, Role, Script, Setup, Square,
    WrittenMove,
};

use super::Adapter;
use crate::{
    MoveText, Side,
    diagram::{
        Board, Carving, Cell, Grid, Highlights, Inscription, Layout, Mark, Numerals, Piece, Pieces,
        Segment, Shape,
    },
};

impl Adapter for Game {
    #[inline]
    fn standard_text(&self, mv: Move) -> MoveText {
        MoveText::short(mv.name())
    }

    fn format_move(&self, mv: Move, notation: Notation) -> String {
        match notation {
            Notation::Iccs => self.standard_text(mv).into(),
            _ => self.position().format_move(mv, notation).unwrap_or_else(|_| mv.to_string()),
        }
    }

    fn replay_text(&mut self, text: &str) -> Result<MoveText, MoveError> {
        self.replay_written(text.parse()?).map(|mv| self.standard_text(mv))
    }

    /// A move has four characters in every notation.
    fn split_moves<'a>(&self, word: &'a str) -> Vec<&'a str> {
        let starts = word.char_indices().step_by(4).map(|(start, _)| start);
        let ends = starts.clone().skip(1).chain([word.len()]);
        let moves: Vec<_> = starts.zip(ends).map(|(start, end)| &word[start..end]).collect();
        let is_readable = |text: &&str| text.parse::<WrittenMove>().is_ok();
        if moves.iter().take(2).all(is_readable) { moves } else { vec![word] }
    }

    fn candidates(error: &MoveError) -> Vec<String> {
        match error {
            MoveError::Ambiguous(moves) => moves.iter().map(Move::to_string).collect(),
            _ => Vec::new(),
        }
    }

    fn is_unreadable(error: &MoveError) -> bool {
        matches!(error, MoveError::Unreadable)
    }

    fn loses_by_repetition(&self, mv: Move) -> bool {
        self.loss_by_repetition(mv).is_some()
    }

    fn verdict(&self) -> Option<String> {
        self.outcome().map(|outcome| outcome.to_string())
    }
}

impl Layout for Game {
    fn board(&self) -> Board {
        let mut board = Board::lettered(Grid::Points, 10, 9, 0);
        board.rule_rows();
        for edge in [0, 8] {
            board.rule_column(edge, 0, 9);
        }
        // The river breaks the other files.
        for column in 1..8 {
            board.rule_column(column, 0, 4);
            board.rule_column(column, 5, 9);
        }
        for palace in [0, 7] {
            let diagonal = |from, to| Segment(Cell::new(palace, from), Cell::new(palace + 2, to));
            board.lines.extend([diagonal(3, 5), diagonal(5, 3)]);
        }
        let start = Position::new();
        for square in Square::ALL {
            if start
                .piece_at(square)
                .is_some_and(|it| matches!(it.role, Role::Cannon | Role::Soldier))
            {
                board.marks.insert(cell(square), Mark::Corners);
            }
        }
        let river = [(1, '楚', '楚'), (2, '河', '河'), (5, '汉', '漢'), (6, '界', '界')];
        board.inscriptions.extend(river.map(|(column, simplified, traditional)| Inscription {
            corner: Cell::new(4, column),
            simplified,
            traditional,
        }));
        board.numerals = Color::ALL.map(numerals).into();
        board.rotations = vec![0, 180];
        board
    }

    fn piece_kinds(&self) -> Vec<Piece> {
        kinds().map(piece).collect()
    }

    fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        let piece_on = |square| Some((cell(square), piece(self.position().piece_at(square)?)));
        Square::ALL.into_iter().filter_map(piece_on)
    }

    fn path(&self, mv: Move) -> impl IntoIterator<Item = Cell> {
        [cell(mv.from()), cell(mv.to())]
    }

    fn captured(&self, mv: Move) -> Vec<Cell> {
        self.position().piece_at(mv.to()).map(|_| cell(mv.to())).into_iter().collect()
    }

    fn highlights(&self) -> Highlights {
        let position = self.position();
        let check = position.is_check().then(|| cell(position.general(position.turn())));
        Highlights { check, ..Highlights::default() }
    }

    fn set_up(&self, pieces: &Pieces, turn: Side) -> Option<Result<Self, Diagnostic>> {
        let mut setup = Setup::empty();
        setup.turn = if turn == Side::Black { Color::Black } else { Color::Red };
        for square in Square::ALL {
            setup[square] = kinds().find(|&kind| pieces.get(&cell(square)) == Some(&piece(kind)));
        }
        let start = Position::try_from(setup).map_err(|error| error.diagnostic());
        Some(start.map(|start| Self::from_position(start, self.rules())))
    }
}

fn cell(square: Square) -> Cell {
    Cell::new(9 - square.rank().index() as u8, square.file().index() as u8)
}

fn kinds() -> impl Iterator<Item = xiangqi_rules::Piece> {
    let army = |color| Role::ALL.into_iter().rev().map(move |role| role.of(color));
    Color::ALL.into_iter().flat_map(army)
}

fn piece(piece: xiangqi_rules::Piece) -> Piece {
    let (is_red, letter) = (piece.color == Color::Red, piece.role.letter());
    let carving = Carving {
        is_red,
        character: piece.carved_character(),
        simplified: piece.character(Script::Simplified),
        traditional: piece.character(Script::Traditional),
        letter: if is_red { letter } else { letter.to_ascii_lowercase() },
    };
    Piece {
        side: if is_red { Side::Red } else { Side::Black },
        role: piece.role.name(),
        shape: Shape::Carved(carving),
        is_royal: piece.role == Role::General,
    }
}

/// Each side counts the files from its own right.
fn numerals(color: Color) -> Numerals {
    let across = |numerals: &str| {
        let numeral = |file: File| numerals.chars().nth(usize::from(file.number(color)) - 1);
        File::ALL.into_iter().filter_map(numeral).collect()
    };
    let is_at_top = color == Color::Black;
    let chinese = across(if is_at_top {
        "１２３４５６７８９"
    } else {
        "一二三四五六七八九"
    });
    Numerals { is_at_top, digits: across("123456789"), chinese }
}
