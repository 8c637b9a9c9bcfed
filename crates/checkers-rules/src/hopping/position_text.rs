//! The text form of a position, which [`Position`] describes.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Board, Hole, NotationError, Player, Position, PositionError, Rules, Setup, fold_text};

impl<B: Board> Position<B> {
    /// Reads a position of a known game, whose name the text may then leave out.
    ///
    /// # Errors
    ///
    /// If the text is not a valid position, or names other rules.
    pub fn parse(rules: Rules<B>, text: &str) -> Result<Self, PositionError<B>> {
        Self::read(Some(rules), text)
    }

    fn read(expected: Option<Rules<B>>, text: &str) -> Result<Self, PositionError<B>> {
        let text = fold_text(text)?;
        let mut fields = (1..).zip(text.split('/')).peekable();
        // A game's name has no `=`, unless in the options after its `:`.
        let name = fields.next_if(|(_, field)| field.contains(':') || !field.contains('='));
        let rules = match (name.map(|(_, name)| name.parse::<Rules<B>>()).transpose()?, expected) {
            (Some(found), Some(expected)) if found != expected => {
                return Err(PositionError::OtherRules { expected, found });
            }
            (Some(rules), _) | (None, Some(rules)) => rules,
            (None, None) => return Err(PositionError::NoGame),
        };

        let mut setup = Setup::empty(rules);
        let mut seen = Vec::new();
        for (number, field) in fields.filter(|(_, field)| !field.trim().is_empty()) {
            let labelled = field.split_once('=');
            let labelled = labelled.and_then(|(label, value)| Some((Label::read(label)?, value)));
            let (label, value) = labelled.ok_or(PositionError::UnknownField(number))?;
            if seen.contains(&label) {
                return Err(PositionError::RepeatedField(number));
            }
            seen.push(label);
            label.fill(&mut setup, value)?;
        }
        setup.try_into()
    }
}

/// What a field of the text gives.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    Pieces(Player),
    Turn,
    Finished,
    Retired,
}

impl Label {
    fn read(text: &str) -> Option<Self> {
        match text.trim() {
            "turn" => Some(Self::Turn),
            "finished" => Some(Self::Finished),
            "retired" => Some(Self::Retired),
            number => Player::from_number(number).map(Self::Pieces),
        }
    }

    fn fill<B: Board>(self, setup: &mut Setup<B>, value: &str) -> Result<(), PositionError<B>> {
        let player = |number| Player::from_number(number).ok_or(NotationError::ExpectedPlayer);
        let players = value.split([',', ' ']).filter(|number| !number.is_empty()).map(player);
        match self {
            Self::Turn => setup.turn = player(value)?,
            Self::Finished => setup.finished = players.collect::<Result<_, _>>()?,
            Self::Retired => setup.retired = players.collect::<Result<_, _>>()?,
            Self::Pieces(owner) => {
                for hole in Hole::read_all(value) {
                    let hole = hole?;
                    if setup.put(hole, owner).is_some() {
                        return Err(PositionError::RepeatedHole(hole));
                    }
                }
            }
        }
        Ok(())
    }
}

impl<B: Board> FromStr for Position<B> {
    type Err = PositionError<B>;

    fn from_str(text: &str) -> Result<Self, PositionError<B>> {
        Self::read(None, text)
    }
}

impl<B: Board> fmt::Display for Position<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rules())?;
        for player in self.rules().players() {
            let mut holes: Vec<_> = self.pieces(player).iter().collect();
            holes.sort_unstable_by_key(|hole| (hole.letter(), hole.number()));
            write_field(f, player.number(), holes)?;
        }
        write_field(f, "turn", [self.turn().number()])?;
        write_field(f, "finished", self.standings().finished().map(Player::number))?;
        write_field(f, "retired", self.standings().retired().map(Player::number))
    }
}

/// Writes nothing if there are no `items`.
fn write_field(
    f: &mut fmt::Formatter<'_>,
    label: impl fmt::Display,
    items: impl IntoIterator<Item: fmt::Display>,
) -> fmt::Result {
    items.into_iter().enumerate().try_for_each(|(index, item)| match index {
        0 => write!(f, "/{label}={item}"),
        _ => write!(f, ",{item}"),
    })
}
