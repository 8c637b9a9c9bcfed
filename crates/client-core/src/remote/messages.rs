//! From the lobby's messages to the view.

use std::time::Instant;

use wire_protocol::{
    Answer, ChatLine, ChatRules, Known, List, Listing, Page, Part, Query, Refusal, Request, Rows,
    ServerMessage, TableId, TableMessage, TableSummary,
};

use super::{Attendance, Purpose, Remote, games::NewGame};
use crate::Update;

impl Remote {
    /// The lobby has said something.
    pub fn handle_message(&mut self, message: ServerMessage, now: Instant) {
        match message {
            ServerMessage::Reply(id, result) => {
                if let Some(purpose) = self.awaited.remove(&id) {
                    self.receive_reply(purpose, result);
                }
            }
            ServerMessage::Table(id, message) => self.receive_from_table(id, message, now),
            ServerMessage::OwnGame(game) => self.note_game(*game, now),
            ServerMessage::OwnGameOver(id, outcome) => self.note_game_over(id, outcome),
            ServerMessage::Entry(entry) => {
                self.view.entries.retain(|other| other.id != entry.id);
                self.view.entries.extend((entry.part != Part::Out).then(|| (*entry).clone()));
                self.announce(Update::Entry(entry));
            }
            ServerMessage::Chat(line) => self.receive_chat(line),
            ServerMessage::ChatRules(rules) => self.receive_chat_rules(*rules),
            ServerMessage::Challenged(table) => self.receive_challenge(*table),
            ServerMessage::ChallengeWithdrawn(id) => {
                if self.view.challenges.extract_if(.., |table| table.id == id).count() > 0 {
                    self.announce(Update::ChallengeWithdrawn(id));
                }
            }
            ServerMessage::Listing(listing) if self.attendance == Attendance::AwaitingList => {
                self.watch_hosted_game(&listing);
            }
            ServerMessage::Listing(listing) => {
                self.view.listing = Some((*listing).clone());
                self.announce(Update::Listing(*listing));
            }
            ServerMessage::Answer(answer) => match *answer {
                Answer::Game(Known::Yes(log)) if self.is_recovering(log.table.id) => {
                    self.recover(log, now);
                }
                answer => self.announce(Update::Answer(answer)),
            },
            ServerMessage::Greeting(_)
            | ServerMessage::Welcome(_)
            | ServerMessage::Goodbye(_)
            | ServerMessage::Ping(_) => {}
        }
    }

    fn receive_from_table(&mut self, id: TableId, message: TableMessage, now: Instant) {
        self.turn_to(id);
        let (is_in_front, is_waiting) = (self.front() == Some(id), self.waiting_at() == Some(id));
        match message {
            TableMessage::Waiting(table) => self.wait_at(id, *table),
            TableMessage::Left if is_waiting => self.forget_waiting(),
            TableMessage::Closed(why) => {
                if is_waiting {
                    self.forget_waiting();
                }
                if is_in_front {
                    self.forget_table();
                }
                self.announce(Update::TableClosed(why));
            }
            TableMessage::Direct(step) => self.direct_steps.push_back(*step),
            TableMessage::Backlog(events) => self.receive_backlog(events),
            TableMessage::Snapshot(snapshot) => self.receive_snapshot(id, *snapshot, now),
            TableMessage::Chat(line) if self.current_table() == Some(id) => self.receive_chat(line),
            TableMessage::Chat(line) => self.announce(Update::ChatElsewhere(id, line)),
            // The rest is news of a game that has been put aside, which was already on its way.
            _ if !is_in_front => {}
            TableMessage::Events { first, events, hash } => {
                self.receive_events(first, events, hash, now);
            }
            TableMessage::Presence(presence) => self.receive_presence(presence, now),
            TableMessage::Spectators(spectators) => {
                let changed = self.view.table.as_mut().filter(|view| view.spectators != spectators);
                if let Some(view) = changed {
                    view.spectators = spectators;
                    self.announce(Update::Spectators);
                }
            }
            TableMessage::Rated(ratings) => self.announce(Update::Rated(ratings)),
            TableMessage::Rematch(table) => {
                self.new_game = Some(NewGame { table, was_asked_for: false });
            }
            TableMessage::Left => {}
        }
    }

    fn receive_reply(&mut self, purpose: Purpose, result: Result<(), Refusal>) {
        if let Purpose::Move(table, ply) = purpose {
            self.move_answered(table, ply);
        }
        let is_unfinished = |id| {
            let front = self.view.table.as_ref().filter(|view| view.id == Some(id));
            front.is_some_and(|view| view.table.outcome().is_none())
        };
        match (purpose, result) {
            (Purpose::Leave(id), Ok(())) => self.left(id),
            (Purpose::Confirm(update), Ok(())) => self.announce(*update),
            (Purpose::SetPassword(secret), Ok(())) => {
                self.accepted_secret = Some(secret);
                self.view.online.iter_mut().for_each(|online| online.has_password = true);
                self.announce(Update::PasswordSet);
            }
            (Purpose::Seek(_), Err(Refusal::TableFull)) if self.attendance != Attendance::Idle => {
                self.attendance = Attendance::AwaitingList;
                let games = Page { list: List::Games, number: 0 };
                self.request(Request::Browse(Some(games)), Purpose::Player);
            }
            (Purpose::Seek(_), Err(why)) => self.seek_refused(why),
            (Purpose::Resume, Err(Refusal::TooFast)) => self.resume_table(),
            (Purpose::Resume, Err(_)) | (Purpose::Resync(_), Err(Refusal::TooFast)) => {
                self.resync();
            }
            // The game ended while the client was away, and its table is gone.
            (Purpose::Resync(id), Err(Refusal::NoSuchTable)) if is_unfinished(id) => {
                self.request(Request::Query(Query::Game(id.into())), Purpose::Recover(id));
            }
            (Purpose::Resync(id) | Purpose::Recover(id), Err(why)) if is_unfinished(id) => {
                self.lose_table(id, why.into());
            }
            // No snapshot will come to say what became of a move that crossed with the end.
            (Purpose::Resync(id), Err(_)) if self.front() == Some(id) => self.settle_own_move(),
            (_, Ok(()))
            | (
                Purpose::Resync(_)
                | Purpose::Recover(_)
                | Purpose::Unsubscribe(_)
                | Purpose::Background,
                _,
            ) => {}
            (_, Err(why)) => self.reject(why),
        }
    }

    /// The lobby has let the player go from a table. If its game began meanwhile, that stays theirs.
    fn left(&mut self, id: TableId) {
        if self.front() == Some(id) {
            self.forget_table();
        }
        if self.waiting_at() == Some(id) {
            self.forget_waiting();
        }
        if self.view.table.is_none() {
            self.announce(Update::Left);
        }
    }

    fn receive_chat(&mut self, line: ChatLine) {
        self.view.add_chat(line.clone());
        self.announce(Update::Chat(line));
    }

    pub(super) fn receive_chat_rules(&mut self, rules: ChatRules) {
        if rules.mode != self.view.chat_rules.mode {
            self.announce(Update::ChatMode(rules.mode));
        }
        self.view.chat.retain(|line| !rules.blocked.contains(&line.from));
        self.view.chat_rules = rules;
    }

    fn receive_challenge(&mut self, table: Known<TableSummary>) {
        match table.into_result() {
            Ok(table) => {
                self.view.challenges.push(table.clone());
                self.announce(Update::Challenged(table));
            }
            Err(unknown) => {
                if let Some(id) = unknown.table {
                    self.request(Request::DeclineChallenge(id), Purpose::Background);
                }
                self.announce(Update::UnknownChallenge(unknown));
            }
        }
    }

    /// Watches a hosted table's one game, which is listed unless it is closed to spectators.
    fn watch_hosted_game(&mut self, listing: &Listing) {
        self.attendance = Attendance::Idle;
        self.request(Request::Browse(None), Purpose::Background);
        match &listing.rows {
            Rows::Tables(games)
                if let Some(id) = games.first().and_then(Known::<TableSummary>::id) =>
            {
                self.request(Request::Watch(id.into()), Purpose::Watch(id.into()));
            }
            _ => self.reject(Refusal::NoSpectators),
        }
    }

    fn is_recovering(&self, table: TableId) -> bool {
        self.is_awaiting(|purpose| matches!(purpose, Purpose::Recover(id) if *id == table))
    }
}
