//! Who is still playing, and which places the others took.

use super::Player;

/// Finishers take places from the top, and those who retire from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Standings {
    /// By seat, the place counted from 1, or 0 for none.
    places: [u8; 6],
    /// A bit for each seat that still takes turns.
    playing: u8,
    /// A bit for each seat whose player has retired.
    retired: u8,
}

impl Standings {
    pub(super) fn new(players: usize) -> Self {
        Self { places: [0; 6], playing: (1 << players) - 1, retired: 0 }
    }

    #[inline(always)]
    pub(super) fn is_playing(self, player: Player) -> bool {
        self.playing >> player.index() & 1 != 0
    }

    pub(super) fn has_retired(self, player: Player) -> bool {
        self.retired >> player.index() & 1 != 0
    }

    /// Whether only one player is left.
    #[inline(always)]
    pub(super) fn is_settled(self) -> bool {
        self.playing & self.playing.wrapping_sub(1) == 0
    }

    /// The next to take a turn after `player`, who need not be playing.
    #[inline(always)]
    pub(super) fn after(self, player: Player) -> Player {
        // With the seats written out twice, going round the table is one scan for a set bit.
        let twice = u32::from(self.playing) * 0x101;
        let seat = (twice & (!1 << player.index())).trailing_zeros() % 8;
        Player::from_index(seat as usize).unwrap_or(player)
    }

    pub(super) fn place(self, player: Player) -> Option<u8> {
        Some(self.places[player.index()]).filter(|&place| place != 0)
    }

    /// The best place that nobody has taken.
    pub(super) fn first_free_place(self) -> u8 {
        1 + self.finished().count() as u8
    }

    pub(super) fn finish(&mut self, player: Player) {
        self.places[player.index()] = self.first_free_place();
        self.playing &= !(1 << player.index());
    }

    pub(super) fn retire(&mut self, player: Player) {
        self.places[player.index()] = self.first_free_place() - 1 + self.playing.count_ones() as u8;
        self.playing &= !(1 << player.index());
        self.retired |= 1 << player.index();
    }

    /// Those who finished, in the order in which they did.
    pub(super) fn finished(self) -> impl Iterator<Item = Player> {
        self.placed().filter(move |&player| !self.has_retired(player))
    }

    /// Those who retired, in the order in which they did.
    pub(super) fn retired(self) -> impl Iterator<Item = Player> {
        self.placed().rev().filter(move |&player| self.has_retired(player))
    }

    fn placed(self) -> impl DoubleEndedIterator<Item = Player> {
        (1..=6).filter_map(move |place| {
            Player::ALL.into_iter().find(|&player| self.place(player) == Some(place))
        })
    }

    /// A number that no other standings at a table of this size have, and 0 while all play.
    pub(super) fn fingerprint(self) -> u64 {
        self.places.iter().fold(self.retired.into(), |bytes, &place| bytes << 8 | u64::from(place))
    }
}
