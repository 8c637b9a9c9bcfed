//! The names under which the lobby's computer plays.

use std::ops::Range;

use computer_player::Level;
use wire_protocol::{Contestant, Name, PlayerKind, Secret};

use crate::site::{Keys, Purpose};

const SERIALS: Range<u32> = 100..1000;
/// How many signatures there are. A signature is the four digits after the serial number, which
/// only this lobby can work out.
const SIGNATURES: u32 = 10_000;

/// A name such as `Computer 3 #4821937`. A stored game keeps only its players' names, so the name
/// holds the level at which to resume, and a signature that tells the lobby's computer from a bot
/// that imitates it.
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
