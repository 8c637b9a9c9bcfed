//! Which part of the lobby deals with each request.

use referee::Timestamp;
use wire_protocol::{
    Access, ChatMode, ChatText, MOST_GAMES, Name, Refusal, Request, Route, Seek, TableCode,
    TableId, TableKey, Terms, Venue,
};

use super::{
    ConnectionId, Lobby, Ticket, Timing,
    event::StartGame,
    lists::Overview,
    matcher::{Invitation, Member},
    outbox::Reply,
};
use crate::{terms, throttle::Origin};

impl Lobby {
    pub(super) fn answer(
        &mut self,
        ticket: Ticket,
        request: Request,
        timing: Timing,
        now: Timestamp,
    ) {
        let opener = self.private_opener(ticket.connection, &request);
        match self.dispatch_guess(ticket, request, timing, now) {
            Ok(Reply::Now) => self.out.reply(ticket, Ok(())),
            // A seek or a join is answered later only if it has started the game.
            Ok(Reply::Later) => opener.iter().for_each(|origin| self.private_tables.refund(origin)),
            Err(refusal) => self.out.reply(ticket, Err(refusal)),
        }
    }

    /// The address that was charged for opening the private table at which `request` asks for a
    /// seat.
    fn private_opener(&self, from: ConnectionId, request: &Request) -> Option<Origin> {
        let code = match request {
            Request::Seek(seek) if let Access::Code(code) = seek.access => code,
            Request::Join(TableKey::Code(code), _) => *code,
            _ => return None,
        };
        let opener = self.matcher.find(from, TableKey::Code(code))?.connections().next()?;
        Some(self.directory[opener].address.into())
    }

    /// Dispatches a request, and charges for a wrong code.
    fn dispatch_guess(
        &mut self,
        ticket: Ticket,
        request: Request,
        timing: Timing,
        now: Timestamp,
    ) -> Result<Reply, Refusal> {
        if !request.tries_code() {
            return self.dispatch(ticket, request, timing, now);
        }
        let origin = self.directory[ticket.connection].address.into();
        self.guesses.pay(origin, now)?;
        let result = self.dispatch(ticket, request, timing, now);
        self.guesses.settle(origin, &result);
        result
    }

    fn dispatch(
        &mut self,
        ticket: Ticket,
        request: Request,
        timing: Timing,
        now: Timestamp,
    ) -> Result<Reply, Refusal> {
        let from = ticket.connection;
        match request {
            Request::Act(table, action) => return self.rooms.act(ticket, table, action, timing),
            Request::Watch(key) => return self.watch(ticket, key, now),
            Request::Seek(seek)
                if self.rooms.rejoin_start(from, &seek.terms, now, &mut self.out) => {}
            Request::Seek(seek) => {
                let game = self.seek(from, *seek, now)?;
                return Ok(self.start_if_matched(game, ticket, now));
            }
            Request::Join(key, _) if self.is_own_game(from, key) => {
                return self.watch(ticket, key, now);
            }
            Request::Join(key, route) => {
                let game = self.join(from, key, route, now)?;
                return Ok(self.start_if_matched(game, ticket, now));
            }
            Request::Direct(report) => {
                let game = self.matcher.report(from, report, &self.directory, &mut self.out)?;
                return Ok(self.start_if_matched(game, ticket, now));
            }
            Request::DeclineChallenge(table) => {
                self.matcher.decline(from, table, &self.directory, &mut self.out)?;
            }
            Request::Leave(table)
                if self.matcher.table_of(from).is_some_and(|at| at.id == table) =>
            {
                self.matcher.leave(from, &self.directory, &mut self.out);
            }
            Request::Leave(table) => self.rooms.unsubscribe(from, table, now, &mut self.out),
            Request::Say(table, text) => self.say(from, table, text, now)?,
            Request::Shout(text) => self.directory.shout(from, text, now, &mut self.out)?,
            Request::Browse(page) => {
                let Self { directory, matcher, rooms, tournaments, live_lists, out, .. } = self;
                let overview = Overview { directory, matcher, rooms, tournaments };
                live_lists.browse(from, page, overview, now, out);
            }
            Request::Tournament(id, request) => {
                return self.request_entry(ticket, id, request).map(|()| Reply::Later);
            }
            Request::Query(_)
            | Request::SetPassword(_)
            | Request::SignOut(_)
            | Request::Block(_)
            | Request::Unblock(_)
            | Request::Report(..) => {
                return Err(Refusal::OutOfPlace);
            }
            Request::Unknown => return Err(Refusal::NotUnderstood),
        }
        Ok(Reply::Now)
    }

    fn start_if_matched(
        &mut self,
        game: Option<StartGame>,
        ticket: Ticket,
        now: Timestamp,
    ) -> Reply {
        let Some(game) = game else { return Reply::Now };
        self.start_matched(game, Some(ticket), now);
        Reply::Later
    }

    fn watch(&mut self, ticket: Ticket, key: TableKey, now: Timestamp) -> Result<Reply, Refusal> {
        match self.rooms.subscribe(ticket, key, now, &mut self.out) {
            Err(Refusal::NoSuchTable) if self.matcher.find(ticket.connection, key).is_some() => {
                Err(Refusal::NotStarted)
            }
            result => result,
        }
    }

    /// Whether `key` names a game that the asker has yet to finish, and no table that is waiting.
    fn is_own_game(&self, asker: ConnectionId, key: TableKey) -> bool {
        self.matcher.find(asker, key).is_none() && self.rooms.is_held_by(asker, key)
    }

    fn seek(
        &mut self,
        from: ConnectionId,
        seek: Seek,
        now: Timestamp,
    ) -> Result<Option<StartGame>, Refusal> {
        let terms = terms::checked(seek.terms)?;
        let seats = terms.setup.game.seats();
        if seek.seat.is_some_and(|seat| seat.index() >= seats) {
            return Err(Refusal::NoSuchSeat(seats as u8));
        }
        let member = Member { seat: seek.seat, ..self.member(from, seek.route)? };
        if let Venue::Table(hosted) = &self.venue {
            self.check_hosted(member, &terms, hosted)?;
        }
        let invitation = match seek.access {
            Access::Anyone => Invitation::Open,
            Access::Code(code) => {
                self.pay_for_code(from, code, now)?;
                Invitation::Code(code)
            }
            Access::Challenge(names) => {
                let challenged = self.challenged(from, &names, seats - 1)?;
                self.directory.spend_chat_token(from, now)?;
                Invitation::Challenge(challenged)
            }
        };
        let Self { directory, matcher, next_table, out, .. } = self;
        let table = matcher.table_for(member, terms, invitation, next_table, directory, out)?;
        Ok(matcher.sit(table, member, directory, now, out))
    }

    fn join(
        &mut self,
        from: ConnectionId,
        key: TableKey,
        route: Route,
        now: Timestamp,
    ) -> Result<Option<StartGame>, Refusal> {
        let member = self.member(from, route)?;
        match self.matcher.join(member, key, &self.directory, now, &mut self.out) {
            Err(Refusal::NoSuchTable) if self.rooms.knows(from, key) => Err(Refusal::TableFull),
            result => result,
        }
    }

    /// Charges a seek that will open a private table. Past the limit even a right code is refused,
    /// or the refusal would tell right from wrong.
    fn pay_for_code(
        &mut self,
        from: ConnectionId,
        code: TableCode,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let origin = self.directory[from].address.into();
        if !self.private_tables.take(origin, now) {
            return Err(Refusal::TooFast);
        }
        if self.matcher.find(from, TableKey::Code(code)).is_some() {
            self.private_tables.refund(&origin);
        }
        Ok(())
    }

    /// The sender as one who sits down at a waiting table, if they have room for another game.
    fn member(&self, connection: ConnectionId, route: Route) -> Result<Member, Refusal> {
        let player = self.directory[connection].account.id;
        if self.rooms.is_at_limit(player) {
            return Err(Refusal::TooManyGames(MOST_GAMES as u8));
        }
        self.rooms.require_free_subscription(connection)?;
        // A direct game takes its players out of the lobby, away from their games and its rules for chat.
        let must_stay = self.rooms.has_live_game(player)
            || self.directory.chat_mode() != ChatMode::Free
            || self.directory[connection].account.muted;
        let route = if must_stay { Route::Lobby } else { route };
        Ok(Member { connection, seat: None, route })
    }

    /// A hosted table is the only one, so a seek that would open a second is refused.
    fn check_hosted(&self, member: Member, terms: &Terms, hosted: &Terms) -> Result<(), Refusal> {
        let waiting = self.matcher.tables().next();
        if terms != hosted || waiting.is_some_and(|table| !table.has_room_for(member.seat)) {
            Err(Refusal::OtherTerms)
        } else if self.rooms.running().next().is_some() {
            Err(Refusal::TableFull)
        } else if waiting.is_none()
            && !self.rooms.is_empty()
            && !self.rooms.has_subscriptions(member.connection)
        {
            Err(referee::Refusal::GameOver.into())
        } else {
            Ok(())
        }
    }

    fn challenged(
        &self,
        from: ConnectionId,
        names: &[Name],
        free_seats: usize,
    ) -> Result<Vec<ConnectionId>, Refusal> {
        let wrong_size = Refusal::ChallengeSize(free_seats as u8);
        if names.len() != free_seats {
            return Err(wrong_size);
        }
        let mut challenged = Vec::new();
        for name in names {
            let other =
                self.directory.find(name).ok_or_else(|| Refusal::PlayerOffline(name.clone()))?;
            if other == from || challenged.contains(&other) {
                return Err(wrong_size);
            }
            if self.directory.keeps_apart(from, other) {
                return Err(Refusal::Blocked(name.clone()));
            }
            if self.rooms.is_at_limit(self.directory[other].account.id) {
                return Err(Refusal::PlayerBusy(name.clone()));
            }
            challenged.push(other);
        }
        Ok(challenged)
    }

    fn say(
        &mut self,
        from: ConnectionId,
        table: TableId,
        text: ChatText,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let line = self.directory.chat_line(from, Some(table), text, now)?;
        match self.matcher.table_of(from) {
            Some(waiting) if waiting.id == table => {
                waiting.chat(line, &mut self.out);
                Ok(())
            }
            _ => self.rooms.chat(from, table, line, &mut self.out),
        }
    }
}
