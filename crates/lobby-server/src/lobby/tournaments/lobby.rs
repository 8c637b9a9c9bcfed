//! What a lobby is told, and asked, about tournaments.

use std::sync::Arc;

use referee::Timestamp;
use wire_protocol::{
    EntryRequest, GameLog, Refusal, TableId, TournamentId, TournamentRefusal, Venue,
};

use super::{
    Asker, CallId, Chore, ChoreDone, Context, MOST_TOURNAMENTS, Tournaments,
    host::{Command, Host},
};
use crate::{
    RosterEntry,
    lobby::{Lobby, Ticket},
    store::StoredTournaments,
    tournaments::{Call, Plan, Report, Tournament},
};

impl Lobby {
    /// Takes up the stored tournaments. Call it once, before anything else.
    pub fn handle_tournaments(&mut self, stored: StoredTournaments, now: Timestamp) {
        let StoredTournaments { tournaments, highest, mut games } = stored;
        // A board is given its table before the game is stored.
        let boards = tournaments.iter().flat_map(Tournament::boards);
        if let Some(TableId(last)) = boards.filter_map(|board| board.table).max() {
            self.next_table.0 = self.next_table.0.max(TableId(last + 1));
        }
        let (all, mut context) = self.context(now);
        all.highest = highest;
        for tournament in tournaments {
            all.unsettled.push(tournament.id());
            all.hosts.insert(tournament.id(), Host::restore(tournament, &mut games, &mut context));
        }
        self.settle(now);
    }

    /// Something is asked of the tournaments. [`poll_response`](Self::poll_response) gives the answer.
    pub fn handle_call(&mut self, id: CallId, call: Call, now: Timestamp) {
        let asker = Asker::Caller(id);
        let taken = match call {
            Call::Create(plan) => self.create(*plan, asker, now),
            Call::Order(tournament, order) => {
                self.tournaments.submit(tournament, asker, Command::Order(order))
            }
        };
        self.out.responses.extend(taken.err().map(|why| (id, Err(why))));
        self.settle(now);
    }

    /// A chore that [`poll_chore`](Self::poll_chore) gave is done.
    pub fn handle_chore(&mut self, ChoreDone { id, outcome }: ChoreDone, now: Timestamp) {
        let (all, mut context) = self.context(now);
        if all.hosts.get_mut(&id).is_some_and(|host| !host.finish(outcome, &mut context)) {
            all.hosts.remove(&id);
        }
        all.unsettled.push(id);
        self.settle(now);
    }

    /// The next chore to run, away from the lobby's own task. Each tournament has one at a time.
    pub fn poll_chore(&mut self) -> Option<Chore> {
        self.out.chores.pop_front()
    }

    /// The next answer to a call, which names the tournament that has been made or has obeyed.
    pub fn poll_response(&mut self) -> Option<(CallId, Result<TournamentId, Refusal>)> {
        self.out.responses.pop_front()
    }

    /// A tournament as it is stored. It is the same allocation for as long as nothing changes.
    pub fn tournament(&self, id: TournamentId) -> Option<Arc<Report>> {
        self.tournaments.report(id).cloned()
    }

    /// The games that are running at up to `count` of a tournament's top boards, each with its
    /// board's number, if anyone may watch them.
    pub fn top_games(&self, id: TournamentId, count: usize) -> Vec<(u32, GameLog)> {
        let tournament = self.tournaments.report(id).map(|report| &report.tournament);
        let boards = (1..).zip(tournament.into_iter().flat_map(|it| it.round(it.started())));
        let running = boards.filter(|(_, board)| board.awaits_game());
        let games = running
            .filter_map(|(number, board)| Some((number, self.rooms.public_log(board.table?)?)));
        games.take(count).collect()
    }

    /// Passes on a player's request, which is answered once it is stored.
    pub(in crate::lobby) fn request_entry(
        &mut self,
        ticket: Ticket,
        id: TournamentId,
        request: EntryRequest,
    ) -> Result<(), Refusal> {
        let report = self.tournaments.report(id).ok_or(TournamentRefusal::NoSuchTournament)?;
        let pool = report.tournament.plan().terms.setup.game.rating_pool();
        let account = &self.directory[ticket.connection].account;
        let rating = account.ratings.get(&pool).map(|rating| rating.points.clamp(1, 9999) as u16);
        let player = RosterEntry { name: account.name.clone(), rating };
        self.tournaments.submit(id, Asker::Player(ticket), Command::Request(player, request))
    }

    /// Lets the tournaments act on what they have heard.
    pub(in crate::lobby) fn settle_tournaments(&mut self, now: Timestamp) {
        let (all, mut context) = self.context(now);
        all.settle(&mut context);
    }

    fn create(&mut self, plan: Plan, asker: Asker, now: Timestamp) -> Result<(), Refusal> {
        let plan = plan.checked()?;
        if self.venue != Venue::Lobby {
            return Err(Refusal::OutOfPlace);
        }
        let (all, mut context) = self.context(now);
        if all.hosts.len() >= MOST_TOURNAMENTS.into() {
            return Err(TournamentRefusal::TooManyTournaments(MOST_TOURNAMENTS).into());
        }
        all.highest += 1;
        let id = TournamentId(all.highest);
        all.hosts.insert(id, Host::create(Tournament::new(id, plan), asker, &mut context));
        Ok(())
    }

    fn context(&mut self, now: Timestamp) -> (&mut Tournaments, Context<'_>) {
        let Self { tournaments, directory, matcher, rooms, next_table, out, .. } = self;
        (tournaments, Context { directory, matcher, rooms, next_table, out, now })
    }
}
