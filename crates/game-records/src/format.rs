//! The list of formats.

use std::{fmt, path::Path};

/// A way of keeping records in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// Portable Game Notation, for every game that has no format of its own.
    Pgn,
    /// Portable Draughts Notation.
    Pdn,
    /// Smart Game Format, for gomoku.
    Sgf,
    /// The UBB code that xiangqi forums embed.
    DhtmlXq,
    /// Piskvork's and Gomocup's files, of one gomoku game each.
    Psq,
    /// Moves alone, such as `h8i9j10`.
    MoveList,
    /// The World Xiangqi Federation's text files. Read only.
    Wxf,
    /// The binary files of many xiangqi programs. Read only.
    Xqf,
    /// 象棋桥's binary files of one game. Read only.
    Cbr,
    /// 象棋桥's binary libraries. Read only.
    Cbl,
    /// 象棋桥's XML files of one game. Read only.
    Cbf,
    /// The binary files that the 弈天 (Movesky) server saves. Read only.
    Mxq,
    /// The files that QQ象棋 saves. Read only.
    Che,
    /// Positions, one on each line, with their titles. Read only.
    Epd,
    /// The binary files of one game that renju programs save. Read only.
    Pos,
    /// The Renju International Federation's database. Read only.
    Rif,
    /// RenLib's binary libraries. Read only.
    RenLib,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 17] = [
        Self::Pgn,
        Self::Pdn,
        Self::Sgf,
        Self::DhtmlXq,
        Self::Psq,
        Self::MoveList,
        Self::Wxf,
        Self::Xqf,
        Self::Cbr,
        Self::Cbl,
        Self::Cbf,
        Self::Mxq,
        Self::Che,
        Self::Epd,
        Self::Pos,
        Self::Rif,
        Self::RenLib,
    ];

    /// The format that a file's extension names, in either case.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    /// The names of all the formats that have one, with `separator` between them.
    pub fn list(separator: &str) -> String {
        let named = Self::ALL.into_iter().filter(|&format| format != Self::MoveList);
        named.map(|format| format.names().0).collect::<Vec<_>>().join(separator)
    }

    /// Its extension, without the dot.
    pub const fn extension(self) -> &'static str {
        self.names().1
    }

    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Pgn => ("PGN", "pgn"),
            Self::Pdn => ("PDN", "pdn"),
            Self::Sgf => ("SGF", "sgf"),
            Self::DhtmlXq => ("DhtmlXQ", "ubb"),
            Self::Psq => ("PSQ", "psq"),
            Self::MoveList => ("a move list", "txt"),
            Self::Wxf => ("WXF", "wxf"),
            Self::Xqf => ("XQF", "xqf"),
            Self::Cbr => ("CBR", "cbr"),
            Self::Cbl => ("CBL", "cbl"),
            Self::Cbf => ("CBF", "cbf"),
            Self::Mxq => ("MXQ", "mxq"),
            Self::Che => ("CHE", "che"),
            Self::Epd => ("EPD", "epd"),
            Self::Pos => ("POS", "pos"),
            Self::Rif => ("RIF", "rif"),
            Self::RenLib => ("RenLib", "lib"),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names().0)
    }
}
