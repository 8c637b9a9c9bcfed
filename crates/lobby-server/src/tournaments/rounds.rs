//! Starting rounds, changing their boards, and giving them results.

use std::sync::Arc;

use wire_protocol::{Stage, System, TableId, TournamentRefusal};

use super::{Board, BoardKey, EntrantId, PairingRequest, Places, Site, Status, Tournament};

impl Tournament {
    /// What the board at an index among all of them is called.
    pub fn key(&self, index: usize) -> BoardKey {
        let round = self.boards.get(index).map_or(0, |board| board.round);
        BoardKey { round, number: (index - self.indices(round).start) as u32 + 1 }
    }

    /// Starts an arena or the round that is paired, or else asks for one to be paired.
    pub(crate) fn start(&mut self, time: i64) -> Result<Option<PairingRequest>, TournamentRefusal> {
        self.require_round_over()?;
        if let System::Arena { minutes } = self.plan.system {
            self.progress.bell = Some(time + 60 * i64::from(minutes));
        } else if self.paired() == self.started() {
            return Ok(Some(PairingRequest::NextRoundAndStart));
        }
        self.begin_round();
        Ok(None)
    }

    /// Ends it as it stands.
    pub(crate) fn stop(&mut self) {
        self.unpair();
        self.progress.is_stopped = true;
    }

    /// Gives a board the table at which its game will be played.
    pub(crate) fn assign(&mut self, index: usize, table: TableId) {
        self.board_mut(index).table = Some(table);
    }

    /// Records the result that the lobby gives a board. Those who did not come are paired no more.
    /// With no result, as after a game that was called off, the board waits for the organiser's.
    pub(crate) fn conclude(&mut self, index: usize, places: Option<Places>) {
        let (players, is_arena) = (self.boards[index].players.clone(), self.plan.system.is_arena());
        let seats = players.iter().zip(places.iter().flat_map(Places::by_seat));
        for (&absent, _) in seats.filter(|(_, place)| place.is_none()) {
            if self[absent].status == Status::Playing {
                self.change(absent, |entrant| entrant.status = Status::Missed);
            }
        }
        let board = self.board_mut(index);
        // An arena cannot wait, so there such a game counts for neither player.
        board.places = places.or_else(|| is_arena.then(|| Places::by_attendance([false; 2])));
        if board.places.is_none() {
            board.site = Site::RealBoard;
        }
    }

    pub(super) fn require_round_over(&self) -> Result<(), TournamentRefusal> {
        match self.stage() {
            Stage::Entering(_) | Stage::Paired(_) | Stage::Break(_) => Ok(()),
            Stage::Playing(_) | Stage::Running(_) => Err(TournamentRefusal::RoundUnfinished),
            Stage::Over => Err(TournamentRefusal::TournamentOver),
        }
    }

    pub(super) fn require_paired(&self) -> Result<(), TournamentRefusal> {
        matches!(self.stage(), Stage::Paired(_)).then_some(()).ok_or(TournamentRefusal::NotPaired)
    }

    pub(super) fn unpair(&mut self) {
        self.boards.truncate(self.indices(self.started()).end);
    }

    /// Starts the round that is paired. At a board for two, an entrant who has withdrawn forfeits
    /// at once.
    pub(super) fn begin_round(&mut self) {
        self.progress.started += 1;
        for index in self.indices(self.started()) {
            let players = &self.boards[index].players;
            let come: Vec<_> =
                players.iter().map(|&it| self[it].status == Status::Playing).collect();
            if players.len() == 2 && come.contains(&false) {
                self.board_mut(index).places = Some(Places::by_attendance(come));
            }
        }
    }

    pub(super) fn swap(
        &mut self,
        one: EntrantId,
        other: EntrantId,
    ) -> Result<(), TournamentRefusal> {
        self.require_paired()?;
        if self.plan.system.has_fixed_draw() {
            return Err(TournamentRefusal::FixedDraw);
        }
        let swapped = |id| {
            if id == one {
                other
            } else if id == other {
                one
            } else {
                id
            }
        };
        for index in self.indices(self.paired()) {
            let players = self.boards[index].players.iter().copied().map(swapped).collect();
            if players != self.boards[index].players {
                self.board_mut(index).players = players;
            }
        }
        Ok(())
    }

    pub(super) fn move_board(
        &mut self,
        key: BoardKey,
        site: Site,
    ) -> Result<(), TournamentRefusal> {
        let index = self.index_of(key)?;
        if self.boards[index].places.is_some() || self.is_over() {
            return Err(TournamentRefusal::ResultFinal);
        }
        let board = self.board_mut(index);
        if board.site != site {
            (board.site, board.table) = (site, None);
        }
        Ok(())
    }

    pub(super) fn enter_result(
        &mut self,
        key: BoardKey,
        places: Places,
    ) -> Result<(), TournamentRefusal> {
        let index = self.index_of(key)?;
        if !places.fits(self.plan.seats()) {
            return Err(TournamentRefusal::BadResult);
        }
        // A knockout's later pairings depend on this result.
        if self.plan.system == System::Knockout && key.round < self.paired() {
            return Err(TournamentRefusal::ResultFinal);
        }
        if key.round > self.started() {
            // On real boards the first result shows that the round has started.
            if self.plan.site == Site::Online {
                return Err(TournamentRefusal::NoSuchBoard);
            }
            self.begin_round();
        }
        self.board_mut(index).places = Some(places);
        Ok(())
    }

    pub(super) fn replay(&mut self, key: BoardKey) -> Result<(), TournamentRefusal> {
        let (index, site) = (self.index_of(key)?, self.plan.site);
        if key.round < self.paired() || self.plan.system.is_arena() || self.progress.is_stopped {
            return Err(TournamentRefusal::ResultFinal);
        }
        let board = self.board_mut(index);
        (board.site, board.table, board.places) = (site, None, None);
        for player in board.players.clone() {
            if self[player].status == Status::Missed {
                self.change(player, |entrant| entrant.status = Status::Playing);
            }
        }
        self.progress.is_complete = false;
        Ok(())
    }

    fn index_of(&self, key: BoardKey) -> Result<usize, TournamentRefusal> {
        let index =
            key.number.checked_sub(1).and_then(|it| self.indices(key.round).nth(it as usize));
        index.filter(|&index| !self.boards[index].is_bye()).ok_or(TournamentRefusal::NoSuchBoard)
    }

    fn board_mut(&mut self, index: usize) -> &mut Board {
        Arc::make_mut(&mut self.boards[index])
    }
}
