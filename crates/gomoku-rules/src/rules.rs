//! The options that a game is played under.

use core::{fmt, str::FromStr};

use board_rules::{
    GameOption, RulesError,
    Value::{self, Number, Word},
    Values, Variant, spelling,
};

use crate::{Color, Point, PointSet, shape::Goal};

const RULE: GameOption = GameOption {
    name: "rule",
    values: Values::OneOf(&[
        Word(Rule::Freestyle.name()),
        Word(Rule::Standard.name()),
        Word(Rule::Renju.name()),
    ]),
};

pub(crate) const SIZE: GameOption = GameOption {
    name: "size",
    values: Values::Range {
        least: Rules::MIN_SIZE as u32,
        most: Rules::MAX_SIZE as u32,
        common: &[Number(9), Number(11), Number(13), Number(15), Number(19), Number(20)],
    },
};

const OPENING: GameOption = GameOption {
    name: "opening",
    values: Values::OneOf(&[
        Word(Opening::Free.name()),
        Word(Opening::Swap2.name()),
        Word(Opening::Rif.name()),
        Word(Opening::Yamaguchi.name()),
        Word(Opening::Soosyrv8.name()),
        Word(Opening::Taraguchi10.name()),
    ]),
};

/// The rule, as it must be with one of renju's openings.
const RENJU_RULE: GameOption =
    GameOption { name: "rule", values: Values::OneOf(&[Word(Rule::Renju.name())]) };

/// What wins, and what is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Rule {
    /// Five or more in a row wins.
    #[default]
    Freestyle,
    /// Exactly five wins. A longer row is legal, and wins nothing.
    Standard,
    /// Black needs exactly five and may not commit a [`Foul`](crate::Foul). White wins with five
    /// or more.
    Renju,
}

impl Rule {
    /// Every rule, the default first.
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Standard, Self::Renju];

    /// The name that `Display` writes and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
        }
    }

    #[inline]
    pub(crate) fn goal(self, color: Color) -> Goal {
        match (self, color) {
            (Self::Standard, _) | (Self::Renju, Color::Black) => Goal::ExactlyFive,
            (Self::Freestyle, _) | (Self::Renju, Color::White) => Goal::FiveOrMore,
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        spelling::choose(text, &Self::ALL, Self::name).ok_or(RulesError::BadValue(&RULE))
    }
}

/// How a game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Opening {
    /// The first player has Black, and begins anywhere.
    #[default]
    Free,
    /// One player sets up an opening and the other picks a colour: see [`Phase`](crate::Phase).
    Swap2,
    /// Renju's opening of 1996: three stones, a swap, and two fifth moves for White to choose from.
    Rif,
    /// As [`Rif`](Self::Rif), with the number of fifth moves declared before the swap.
    Yamaguchi,
    /// Three stones and a swap; then the fourth, a number of up to 8 fifth moves, and another swap.
    Soosyrv8,
    /// A swap after each of five stones, or else ten fifth moves.
    Taraguchi10,
}

impl Opening {
    /// Every opening, the default first.
    pub const ALL: [Self; 6] =
        [Self::Free, Self::Swap2, Self::Rif, Self::Yamaguchi, Self::Soosyrv8, Self::Taraguchi10];

    /// The name that `Display` writes and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
            Self::Rif => "rif",
            Self::Yamaguchi => "yamaguchi",
            Self::Soosyrv8 => "soosyrv8",
            Self::Taraguchi10 => "taraguchi10",
        }
    }

    /// Whether it is one of renju's tournament openings. These go only with [`Rule::Renju`], and
    /// after them a player may pass.
    #[inline]
    pub const fn is_renju(self) -> bool {
        !matches!(self, Self::Free | Self::Swap2)
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Opening {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        spelling::choose(text, &Self::ALL, Self::name).ok_or(RulesError::BadValue(&OPENING))
    }
}

/// A rule, a board size and an opening, written like `gomoku:rule=standard,size=19`. The default is
/// [`Rules::FREESTYLE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Rules {
    rule: Rule,
    size: u8,
    opening: Opening,
}

impl Rules {
    /// The width of the smallest board.
    pub const MIN_SIZE: u8 = 5;
    /// The width of the largest board.
    pub const MAX_SIZE: u8 = 22;
    pub(crate) const SYMMETRIES: usize = 8;

    /// Freestyle gomoku on 15×15, with a free opening.
    pub const FREESTYLE: Self = Self { rule: Rule::Freestyle, size: 15, opening: Opening::Free };
    /// Standard gomoku on 15×15, with a free opening.
    pub const STANDARD: Self = Self::FREESTYLE.with_rule(Rule::Standard);
    /// Renju on 15×15, with a free opening.
    pub const RENJU: Self = Self::FREESTYLE.with_rule(Rule::Renju);

    /// A rule with an opening, on a board `size` points wide. One of [renju's openings](Opening::is_renju)
    /// turns the default rule into renju.
    ///
    /// # Errors
    /// If the size is not from 5 to 22, or such an opening comes with the standard rule.
    pub const fn new(rule: Rule, size: u8, opening: Opening) -> Result<Self, RulesError> {
        match size {
            _ if opening.is_renju() && matches!(rule, Rule::Standard) => {
                Err(RulesError::BadValue(&RENJU_RULE))
            }
            Self::MIN_SIZE..=Self::MAX_SIZE => {
                Ok(Self { rule, size, opening }.with_opening(opening))
            }
            _ => Err(RulesError::BadValue(&SIZE)),
        }
    }

    /// These options with another rule. Any rule but renju turns one of renju's openings into a free one.
    #[must_use]
    pub const fn with_rule(self, rule: Rule) -> Self {
        let keeps_opening = matches!(rule, Rule::Renju) || !self.opening.is_renju();
        Self { rule, opening: if keeps_opening { self.opening } else { Opening::Free }, ..self }
    }

    /// These options on a board `size` points wide.
    ///
    /// ```
    /// let rules = gomoku_rules::Rules::FREESTYLE.with_size(19)?;
    /// assert_eq!(rules.to_string(), "gomoku:size=19");
    /// assert!(rules.with_size(30).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the size is not from 5 to 22.
    pub const fn with_size(self, size: u8) -> Result<Self, RulesError> {
        Self::new(self.rule, size, self.opening)
    }

    /// These options with another opening. One of renju's openings also sets the rule to renju.
    #[must_use]
    pub const fn with_opening(self, opening: Opening) -> Self {
        Self { opening, rule: if opening.is_renju() { Rule::Renju } else { self.rule }, ..self }
    }

    /// What wins, and what is forbidden.
    #[inline]
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// The number of points along each side of the board.
    #[inline]
    pub const fn size(self) -> u8 {
        self.size
    }

    /// How the game begins.
    pub const fn opening(self) -> Opening {
        self.opening
    }

    /// Whether `point` is on the board.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.size && point.row() < self.size
    }

    /// Every point of the board.
    pub fn points(self) -> PointSet {
        PointSet::square(self.size)
    }

    /// The middle point; on a board of even size, the upper right of the middle four.
    pub const fn center(self) -> Point {
        Point::at(self.size as usize / 2, self.size as usize / 2)
    }

    /// Where a symmetry of the board takes `point`. Of its three bits, 1 swaps left and right, 2 swaps
    /// top and bottom, and 4 then swaps rows with columns.
    pub(crate) fn image(self, point: Point, symmetry: usize) -> Option<Point> {
        if symmetry >= Self::SYMMETRIES || !self.contains(point) {
            return None;
        }
        let flipped = |line, bit| if symmetry & bit == 0 { line } else { self.size - 1 - line };
        let (column, row) = (flipped(point.column(), 1), flipped(point.row(), 2));
        if symmetry & 4 == 0 { Point::new(column, row) } else { Point::new(row, column) }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::FREESTYLE
    }
}

impl board_rules::Rules for Rules {
    fn variants() -> impl Iterator<Item = Variant<Self>> {
        [
            Variant {
                name: "gomoku",
                aliases: &["五子棋"],
                usual: Self::FREESTYLE,
                options: &[RULE, SIZE, OPENING],
            },
            Variant {
                name: "renju",
                aliases: &["连珠", "連珠"],
                usual: Self::RENJU,
                options: &[SIZE, OPENING],
            },
        ]
        .into_iter()
    }

    fn value(self, option: &GameOption) -> Option<Value> {
        match option.name {
            "rule" => Some(Word(self.rule.name())),
            "size" => Some(Number(self.size.into())),
            "opening" => Some(Word(self.opening.name())),
            _ => None,
        }
    }

    fn with_value(self, option: &'static GameOption, value: Value) -> Result<Self, RulesError> {
        match (option.name, value) {
            ("rule", Word(rule)) if self.opening.is_renju() && rule != Rule::Renju.name() => {
                Err(RulesError::BadValue(&RENJU_RULE))
            }
            ("rule", Word(rule)) => Ok(self.with_rule(rule.parse()?)),
            ("size", Number(size @ ..256)) => self.with_size(size as u8),
            ("opening", Word(opening)) => Self::new(self.rule, self.size, opening.parse()?),
            _ => Err(RulesError::BadValue(option)),
        }
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        board_rules::Rules::read(text)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        board_rules::Rules::write(*self, f)
    }
}
