//! The computer's seats at a game on this screen, and its hints.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use computer_player::{Level, Limits, Time};
use engine_protocols::EngineSpec;
use game_records::Record;
use referee::{Command, OfferKind, Refusal, Seat};

use super::Local;
use crate::{
    BotError, Player, Rejection, Role, Update,
    computer::{OnDemand, Thinker},
};

/// A record's tag with each seat's level, or `-` for a person: `-,5`.
const LEVELS_TAG: &str = "ComputerLevels";
const HINT_TIME: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(super) struct Engines {
    seats: BTreeMap<Seat, SeatedEngine>,
    hint_engine: Thinker,
    limits: Limits,
    has_failed: bool,
}

#[derive(Debug)]
struct SeatedEngine {
    player: Player,
    thinker: Thinker,
}

impl From<EngineSpec> for SeatedEngine {
    fn from(spec: EngineSpec) -> Self {
        let player = match spec {
            EngineSpec::Computer(level) => Player::Computer(level),
            EngineSpec::Outside(_) => Player::Engine,
        };
        Self { player, thinker: Thinker::new(OnDemand::new(spec)) }
    }
}

/// The engines that a record names. A file can name only levels, and never a program to run.
pub(super) fn engines_of(record: &Record) -> BTreeMap<Seat, EngineSpec> {
    let levels = record.tags.other.get(LEVELS_TAG).into_iter().flat_map(|levels| levels.split(','));
    let seats = Seat::all(record.spec().seats()).zip(levels);
    seats.filter_map(|(seat, level)| Some((seat, level.parse::<Level>().ok()?.into()))).collect()
}

/// A record's tags without those that name its computer players, who may not be the ones to go on.
pub(super) fn tags_without_engines(record: &Record) -> game_records::Tags {
    let mut tags = record.tags.clone();
    tags.other.remove(LEVELS_TAG);
    for seat in engines_of(record).into_keys() {
        tags.players[seat.index()].clear();
    }
    tags
}

/// Moves each entry to the seat before its own, at a table of `count`.
fn rotate<T>(seats: &mut BTreeMap<Seat, T>, count: usize) {
    let earlier =
        |seat: Seat| Seat::all(count).cycle().nth(seat.index() + count - 1).unwrap_or(seat);
    *seats =
        std::mem::take(seats).into_iter().map(|(seat, entry)| (earlier(seat), entry)).collect();
}

impl Engines {
    pub(super) fn new(seats: BTreeMap<Seat, EngineSpec>, limits: Limits) -> Self {
        let seats = seats.into_iter().map(|(seat, engine)| (seat, engine.into())).collect();
        let hint_engine = Thinker::new(OnDemand::new(Level::FULL.into()));
        Self { seats, hint_engine, limits, has_failed: false }
    }

    fn player(&self, seat: Seat) -> Option<Player> {
        self.seats.get(&seat).map(|engine| engine.player.clone())
    }

    /// Keeps the last game's scores from deciding a draw offer in the next.
    pub(super) fn forget_scores(&mut self) {
        for engine in self.seats.values_mut() {
            engine.thinker.forget_score();
        }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub(super) fn with_levels_tag(&self, mut record: Record) -> Record {
        let level = |seat| match self.player(seat) {
            Some(Player::Computer(level)) => level.to_string(),
            Some(_) => Level::FULL.to_string(),
            None => "-".into(),
        };
        if !self.seats.is_empty() {
            let levels: Vec<_> = Seat::all(record.spec().seats()).map(level).collect();
            record.tags.other.insert(LEVELS_TAG.into(), levels.join(","));
        }
        record
    }
}

impl Local {
    pub(crate) fn is_thinking(&self) -> bool {
        let seated = self.engines.seats.values().map(|engine| &engine.thinker);
        seated.chain([&self.engines.hint_engine]).any(Thinker::is_busy)
    }

    /// Everyone moves up one seat, as in a lobby's rematch.
    pub(super) fn rotate_seats(&mut self) {
        let count = self.table().players.len();
        rotate(&mut self.engines.seats, count);
        rotate(&mut self.names, count);
    }

    pub(super) fn seat_players(&mut self) {
        let person = |seat| self.names.get(&seat).cloned().map_or(Player::Person, Player::Named);
        let player = |seat| self.engines.player(seat).unwrap_or_else(|| person(seat));
        let players: Vec<_> = self.table().table.seats().map(player).collect();
        let view = self.table_mut();
        let people: Vec<_> =
            view.table.seats().filter(|seat| !players[seat.index()].is_bot()).collect();
        view.players = players;
        view.role = match people[..] {
            [] => Role::Spectator,
            [seat] => Role::Seat(seat),
            _ => Role::Seats(people),
        };
        self.prompt_engines(Instant::now());
    }

    /// Drops every search of an earlier position, and starts the engine whose turn it is.
    pub(super) fn prompt_engines(&mut self, now: Instant) {
        let Some(view) = &mut self.view.table else { return };
        let Engines { seats, hint_engine, limits, has_failed } = &mut self.engines;
        seats
            .values_mut()
            .map(|engine| &mut engine.thinker)
            .chain([hint_engine])
            .for_each(Thinker::cancel);
        *has_failed = false;
        view.table.resume_clock(now);
        if let Some(SeatedEngine { thinker, .. }) =
            seats.get_mut(&view.table.game().to_move()).filter(|_| view.table.outcome().is_none())
        {
            thinker
                .start(view.table.game(), Limits { time: Time::at(&view.table, now), ..*limits });
        }
    }

    pub(super) fn hint(&mut self) -> Result<(), Rejection> {
        let view = self
            .view
            .table
            .as_ref()
            .filter(|view| view.is_own_turn())
            .ok_or(Refusal::NotYourTurn)?;
        self.engines.hint_engine.start(
            view.table.game(),
            Limits { time: Time::Fixed(HINT_TIME), ..self.engines.limits },
        );
        Ok(())
    }

    pub(super) fn agrees(&self, seat: Seat, kind: OfferKind) -> bool {
        self.engines
            .seats
            .get(&seat)
            .is_none_or(|engine| engine.thinker.agrees(kind, &self.table().table))
    }

    /// Waits for a move or a hint, and acts on it. Cancelling it loses nothing.
    pub(super) async fn hear_engines(&mut self) {
        let (seat, ply) = (self.table().table.game().to_move(), self.table().table.ply());
        let Some(SeatedEngine { thinker, .. }) = self.engines.seats.get_mut(&seat) else {
            let hint = self.engines.hint_engine.answer().await;
            let failed = |error| Update::Rejected(BotError::from(error).into());
            return self.updates.push_back(hint.map_or_else(failed, Update::Hint));
        };
        match thinker.answer().await {
            Ok(text) => {
                let played = self.command(seat, &Command::Move { ply, text }, Instant::now());
                self.updates.extend(played.err().map(Update::Rejected));
            }
            Err(error) => {
                self.engines.has_failed = true;
                self.table_mut().table.pause_clock(Instant::now());
                self.updates.push_back(Update::EngineFailed(seat, error));
            }
        }
    }
}
