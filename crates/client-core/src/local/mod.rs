//! A game on this screen, under the same referee as one online.

mod autosave;
mod engines;
mod game;

use std::{
    collections::{BTreeMap, VecDeque},
    time::{Duration, Instant},
};

use game_records::{Notes, Record, Tags};
use referee::{
    Command, Event, Millis, OfferKind, Refusal, Seat, Standing, Table, Timestamp, TurnTime,
};
use tokio::time::sleep;
use wire_protocol::{ChatLine, ChatScope, Name, Spectators};

pub(crate) use self::autosave::Autosave;
pub use self::{
    autosave::{SaveError, records_in, saved_games, unfinished_games},
    game::{LocalGame, RematchSeats, ResumeError},
};
use crate::{Home, Intent, Player, Rejection, Role, TableView, Update, View};

#[derive(Debug)]
pub(crate) struct Local {
    view: View,
    updates: VecDeque<Update>,
    autosave: Option<Autosave>,
    engines: engines::Engines,
    names: BTreeMap<Seat, Name>,
    rematch: RematchSeats,
    /// What the record of a resumed game says of it, which its saves go on saying.
    resumed_tags: Tags,
}

impl Local {
    pub(crate) fn new(game: LocalGame, home: Option<Home>) -> Self {
        let origin_record = game.origin.as_ref().map(|(_, record)| record);
        let mut local = Self {
            view: View::default(),
            updates: VecDeque::new(),
            autosave: None,
            engines: engines::Engines::new(game.engines, game.limits),
            names: game.names,
            rematch: game.rematch,
            resumed_tags: origin_record.map(engines::tags_without_engines).unwrap_or_default(),
        };
        local.begin(game.table, Instant::now());
        let origin =
            game.origin.filter(|(_, record)| holds_only_moves(record)).map(|(path, _)| path);
        local.autosave = home.map(|home| Autosave::new(home, origin.as_deref()));
        local
    }

    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    pub(crate) fn is_settled(&self) -> bool {
        self.updates.is_empty()
    }

    pub(crate) fn send(&mut self, intent: Intent) {
        if let Err(why) = self.attempt(intent, Instant::now()) {
            self.updates.push_back(Update::Rejected(why));
        }
    }

    pub(crate) async fn step(&mut self) -> Option<Update> {
        if self.updates.is_empty() {
            let left = self.table().table.deadline().map(|at| at.since(Timestamp::now()));
            tokio::select! {
                () = sleep(left.unwrap_or_default()), if left.is_some() => {
                    let now = Instant::now();
                    self.apply(self.table().table.decide_timeout(now).unwrap_or_default(), now);
                }
                () = self.hear_engines() => {}
            }
        }
        if let Some(autosave) = &mut self.autosave
            && let Err(error) = autosave.flush().await
        {
            self.updates.push_back(Update::NotSaved(error));
        }
        self.updates.pop_front()
    }

    pub(crate) async fn close(self) {
        if let Some(mut autosave) = self.autosave {
            autosave.flush().await.ok();
        }
    }

    fn begin(&mut self, mut table: Table, now: Instant) {
        table.set_turn_time(TurnTime::Running(Millis(0)), now);
        self.view.table = Some(TableView {
            id: None,
            code: None,
            terms: table.setup().clone().into(),
            started: jiff::Timestamp::now().as_second(),
            players: table.seats().map(|_| Player::Person).collect(),
            role: Role::Seats(table.seats().collect()),
            standings: table.seats().map(|_| Standing::Present).collect(),
            table,
            spectators: Spectators::default(),
        });
        self.updates.push_back(Update::Started);
        self.seat_players();
    }

    fn attempt(&mut self, intent: Intent, now: Instant) -> Result<(), Rejection> {
        let view = self.table();
        match intent {
            Intent::Move(text) => {
                let command =
                    Command::Move { ply: view.table.ply(), text: view.check_move(&text)? };
                self.command(self.acting_seat()?, &command, now)
            }
            Intent::Resign => self.command(self.acting_seat()?, &Command::Resign, now),
            Intent::Abort => self.command(self.acting_seat()?, &Command::Abort, now),
            Intent::Offer(kind) => self.propose(kind, now),
            Intent::Accept | Intent::Decline | Intent::Withdraw => Err(Refusal::NoSuchOffer.into()),
            Intent::Hint => self.hint(),
            Intent::Wait if self.engines.has_failed() => {
                self.prompt_engines(now);
                Ok(())
            }
            Intent::Claim | Intent::Wait => Err(Refusal::NothingToClaim.into()),
            Intent::Chat(scope @ ChatScope::Table, text) => {
                let seat = self.acting_seat()?;
                let from = view.name(seat).parse().map_err(|_| Rejection::NeedsLobby)?;
                let line = ChatLine { scope, from, seat: Some(seat), text };
                self.view.add_chat(line.clone());
                self.updates.push_back(Update::Chat(line));
                Ok(())
            }
            _ => Err(Rejection::NeedsLobby),
        }
    }

    /// The person who is taken to be typing: the one on move, if a person is.
    fn acting_seat(&self) -> Result<Seat, Refusal> {
        let view = self.table();
        let mut seats = [view.table.game().to_move()]
            .into_iter()
            .chain(view.table.playing())
            .chain(view.table.seats());
        seats.find(|&seat| view.is_own(seat)).ok_or(Refusal::NotPlaying)
    }

    /// People at one screen have agreed before one of them asks, so an offer is answered at once.
    fn propose(&mut self, kind: OfferKind, now: Instant) -> Result<(), Rejection> {
        let view = self.table();
        let last_mover = view.table.movers().rfind(|&seat| view.is_own(seat));
        let asker =
            last_mover.filter(|_| kind == OfferKind::Takeback).map_or(self.acting_seat(), Ok)?;
        self.command(asker, &Command::Offer(kind), now)?;
        while let Some(offer) = self.table().table.offer() {
            let (seat, id) = (offer.awaited[0], offer.id);
            let answer =
                if self.agrees(seat, kind) { Command::Accept(id) } else { Command::Decline(id) };
            self.command(seat, &answer, now)?;
        }
        if self.table().table.rematch_agreed() {
            let table = Table::new(self.table().terms.setup.clone(), now)
                .expect("a game has started from it");
            self.autosave.iter_mut().for_each(Autosave::start_another);
            self.resumed_tags = Tags::default();
            self.engines.forget_scores();
            if self.rematch == RematchSeats::Rotated {
                self.rotate_seats();
            }
            self.begin(table, now);
        }
        Ok(())
    }

    fn command(&mut self, seat: Seat, command: &Command, now: Instant) -> Result<(), Rejection> {
        let events = self.table().table.decide(seat, command, now, Duration::ZERO)?;
        self.apply(events, now);
        Ok(())
    }

    fn apply(&mut self, events: Vec<Event>, now: Instant) {
        let updates =
            self.table_mut().apply(events, now).expect("the table decided on these events");
        let changes_game = |update: &Update| {
            matches!(update, Update::Moved { .. } | Update::Synced(_) | Update::Ended)
        };
        if updates.iter().any(changes_game) {
            self.save();
            self.prompt_engines(now);
        }
        self.updates.extend(updates);
    }

    fn save(&mut self) {
        let view = self.table();
        if self.autosave.is_some()
            && view.table.events().iter().any(|e| matches!(e, Event::Moved { .. }))
        {
            let mut record = view.record();
            keep_earlier_tags(&mut record.tags, self.resumed_tags.clone());
            let record = self.engines.with_levels_tag(record);
            if let Some(autosave) = &mut self.autosave {
                autosave.save(record);
            }
        }
    }

    fn table(&self) -> &TableView {
        self.view.table.as_ref().expect("a local session always has its table")
    }

    fn table_mut(&mut self) -> &mut TableView {
        self.view.table.as_mut().expect("a local session always has its table")
    }
}

/// Whether nobody has added variations or notes, which playing on would not keep.
fn holds_only_moves(record: &Record) -> bool {
    let is_bare = |notes: &Notes| *notes == Notes { spent: notes.spent, ..Notes::default() };
    record.nodes().all(|node| node.children().len() <= 1 && is_bare(node.notes()))
}

/// Adds what an earlier record of the game says and the table does not know.
fn keep_earlier_tags(tags: &mut Tags, earlier: Tags) {
    for (name, earlier) in tags.players.iter_mut().zip(earlier.players) {
        if name.is_empty() {
            *name = earlier;
        }
    }
    (tags.event, tags.site, tags.round) = (earlier.event, earlier.site, earlier.round);
    tags.date = earlier.date.or(tags.date.take());
    for (name, value) in earlier.other {
        tags.other.entry(name).or_insert(value);
    }
}
