//! Entering, missing a round and withdrawing.

use std::{collections::BTreeSet, sync::Arc};

use wire_protocol::{EntryRequest, Name, System, TournamentRefusal};

use super::{Entrant, EntrantId, Status, Tournament};
use crate::{Roster, RosterEntry};

impl Tournament {
    /// Does what a player asks for themselves.
    pub(crate) fn apply_request(
        &mut self,
        player: RosterEntry,
        request: EntryRequest,
    ) -> Result<(), TournamentRefusal> {
        match (self.find(&player.name), request) {
            (Some(id), _) => self.request(id, request),
            (None, EntryRequest::Enter) => {
                self.require_room(1)?;
                self.plan
                    .is_open
                    .then(|| self.admit(player))
                    .ok_or(TournamentRefusal::EntriesClosed)
            }
            (None, _) => Err(TournamentRefusal::NotEntered(player.name)),
        }
    }

    /// Follows a player's change of name. If another entrant has the new name already, the player
    /// is that one from now on, and their old entry is withdrawn.
    pub(crate) fn follow_rename(&mut self, old: &Name, new: Name) {
        let Some(id) = self.find(old) else { return };
        if self.find(&new).is_none_or(|other| other == id) {
            self.rename(id, new);
        } else {
            self.request(id, EntryRequest::Withdraw).ok();
        }
    }

    pub(super) fn rename(&mut self, id: EntrantId, name: Name) {
        if let Some(entrant) = self.take(id) {
            self.insert(id, Entrant { name, ..Arc::unwrap_or_clone(entrant) });
        }
    }

    pub(super) fn request(
        &mut self,
        id: EntrantId,
        request: EntryRequest,
    ) -> Result<(), TournamentRefusal> {
        if self.is_over() {
            return Err(TournamentRefusal::TournamentOver);
        }
        let next = self.paired() + 1;
        match request {
            EntryRequest::Bye if self.can_take_byes() && self[id].status == Status::Playing => {
                self.change(id, |entrant| _ = entrant.byes.insert(next));
            }
            EntryRequest::Bye => return Err(TournamentRefusal::NoBye),
            EntryRequest::Enter => {
                self.cancel_byes(id);
                self.change(id, |entrant| entrant.status = Status::Playing);
            }
            EntryRequest::Withdraw if self.boards.iter().any(|it| it.players.contains(&id)) => {
                self.cancel_byes(id);
                self.change(id, |entrant| entrant.status = Status::Withdrawn);
            }
            EntryRequest::Withdraw => self.strike_off(id),
        }
        Ok(())
    }

    pub(super) fn enrol(&mut self, Roster(players): Roster) -> Result<(), TournamentRefusal> {
        let newcomers = players.iter().filter(|player| self.find(&player.name).is_none()).count();
        if newcomers > 0 {
            self.require_room(newcomers)?;
        }
        for player in players {
            match self.find(&player.name) {
                None => self.admit(player),
                // The seeding is by rating, and a fixed draw is worked out from the seeding.
                Some(id) if self.boards.is_empty() => {
                    self.change(id, |entrant| entrant.rating = player.rating.or(entrant.rating));
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    pub(super) fn set_apart(
        &mut self,
        one: &Name,
        other: &Name,
        is_apart: bool,
    ) -> Result<(), TournamentRefusal> {
        let (one, other) = (self.entered(one)?, self.entered(other)?);
        if self.plan.system.has_fixed_draw() {
            return Err(TournamentRefusal::FixedDraw);
        }
        self.change(one.max(other), |entrant| {
            if is_apart && one != other {
                entrant.apart.insert(one.min(other));
            } else {
                entrant.apart.remove(&one.min(other));
            }
        });
        Ok(())
    }

    /// The pairs who are not to meet.
    pub fn kept_apart(&self) -> impl Iterator<Item = (EntrantId, EntrantId)> {
        let pairs =
            self.entrants().flat_map(|(id, it)| it.apart.iter().map(move |&other| (other, id)));
        pairs.filter(|(other, _)| self.entrants.contains_key(other))
    }

    /// Whether there is a round to come that an entrant may miss.
    pub fn can_take_byes(&self) -> bool {
        let (System::Swiss { rounds } | System::Tables { rounds }) = self.plan.system else {
            return false;
        };
        self.paired() < rounds && !self.is_over()
    }

    pub(super) fn entered(&self, name: &Name) -> Result<EntrantId, TournamentRefusal> {
        self.find(name).ok_or_else(|| TournamentRefusal::NotEntered(name.clone()))
    }

    pub(super) fn require_room(&self, newcomers: usize) -> Result<(), TournamentRefusal> {
        if self.is_over() {
            Err(TournamentRefusal::TournamentOver)
        } else if self.plan.system.has_fixed_draw() && !self.boards.is_empty() {
            Err(TournamentRefusal::FixedDraw)
        } else if self.entrants.len() + newcomers > self.plan.most_players().into() {
            Err(TournamentRefusal::TournamentFull(self.plan.most_players()))
        } else {
            Ok(())
        }
    }

    /// Forgets the byes that were asked for in rounds that are not paired yet.
    pub(super) fn cancel_byes(&mut self, id: EntrantId) {
        let paired = self.paired();
        self.change(id, |entrant| entrant.byes.retain(|&round| round <= paired));
    }

    pub(super) fn change(&mut self, id: EntrantId, change: impl FnOnce(&mut Entrant)) {
        if let Some(entrant) = self.entrants.get_mut(&id) {
            change(Arc::make_mut(entrant));
        }
    }

    pub(super) fn insert(&mut self, id: EntrantId, entrant: Entrant) {
        Arc::make_mut(&mut self.by_name).insert(entrant.name.key(), id);
        self.entrants.insert(id, Arc::new(entrant));
    }

    fn admit(&mut self, RosterEntry { name, rating }: RosterEntry) {
        let id = EntrantId(self.entrants.last_key_value().map_or(1, |(last, _)| last.0 + 1));
        let (byes, apart) = (BTreeSet::new(), BTreeSet::new());
        self.insert(id, Entrant { name, rating, status: Status::Playing, byes, apart });
    }

    /// Removes an entrant who has never been paired, as if they had not entered.
    fn strike_off(&mut self, id: EntrantId) {
        let later: Vec<_> = self.kept_apart().filter(|&(earlier, _)| earlier == id).collect();
        for (_, other) in later {
            self.change(other, |entrant| _ = entrant.apart.remove(&id));
        }
        self.take(id);
    }

    fn take(&mut self, id: EntrantId) -> Option<Arc<Entrant>> {
        Arc::make_mut(&mut self.by_name).retain(|_, other| *other != id);
        self.entrants.remove(&id)
    }
}
