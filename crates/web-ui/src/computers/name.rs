//! The names under which the lobby's computer plays.

use std::ops::Range;

use computer_player::Level;
use wire_protocol::{Contestant, Name, PlayerKind, Secret};

use crate::site::{Keys, Purpose};

const SERIALS: Range<u32> = 100..1000;
/// A serial number is followed by four digits that only this lobby can work out.
const SIGNATURES: u32 = 10_000;

/// A name such as `Computer 3 #4821937`. A stored game keeps nothing else of an opponent, so the name
/// says at which level to go on, and that it is no other bot that has chosen such a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ComputerName {
    pub(crate) level: Level,
    number: u32,
}

impl ComputerName {
    pub(super) fn random(level: Level, keys: &Keys) -> Self {
        Self::signed(level, fastrand::u32(SERIALS), keys)
    }

    pub(crate) fn of(player: &Contestant, keys: &Keys) -> Option<Self> {
        let name = (player.kind == PlayerKind::Bot).then_some(player.name.as_str())?;
        let (level, number) = name.strip_prefix("Computer ")?.split_once(" #")?;
        let serial =
            Some(number.parse::<u32>().ok()? / SIGNATURES).filter(|it| SERIALS.contains(it))?;
        Some(Self::signed(level.parse().ok()?, serial, keys)).filter(|it| it.name() == player.name)
    }

    fn signed(level: Level, serial: u32, keys: &Keys) -> Self {
        let Secret([a, b, c, d, ..]) =
            keys.derive(Purpose::ComputerName, &[&[level.number()], &serial.to_be_bytes()]);
        Self { level, number: serial * SIGNATURES + u32::from_be_bytes([a, b, c, d]) % SIGNATURES }
    }

    pub(super) fn name(self) -> Name {
        format!("Computer {} #{}", self.level, self.number).parse().expect("that is a valid name")
    }
}
