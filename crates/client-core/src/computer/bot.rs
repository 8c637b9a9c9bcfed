//! An engine in a lobby's seat.

use std::{
    mem,
    num::NonZeroU32,
    time::{Duration, Instant},
};

use computer_player::{Engine, Limits, Time};
use referee::{OfferKind, Seat, Standing};
use tokio::time::sleep_until;
use wire_protocol::{
    EntryRequest, MOST_GAMES, OwnEntry, OwnGame, Part, PlayerKind, Refusal, Route, Stakes, TableId,
    TableKey, Terms, TournamentId,
};

use super::{BotError, Thinker};
use crate::{Intent, Link, Rejection, Session, TableView, Update, View};

/// How long a bot holds back after the lobby could not take something.
const RETRY_PAUSE: Duration = Duration::from_secs(1);

/// Whom a bot plays.
#[derive(Clone, Debug)]
pub enum Opponents {
    /// Anyone who seeks these terms, and anyone who challenges it to the same game, with any options
    /// and clock. It takes a rated challenge only if these terms are rated.
    Anyone(Terms),
    /// Those at this waiting table, for as long as they stay for rematches.
    AtTable(TableKey),
    /// Those at this waiting table, or at a game of its own, but only while one of them attends to
    /// it. The bot then stops with the game unfinished, and can be started again when they are back.
    WhileAttending(TableKey),
    /// Whomever this tournament gives it. It enters by itself, and stops when its part is over.
    Tournament(TournamentId),
}

/// An engine, and what it is to play.
///
/// It plays one live game at a time, and between those any number of correspondence games. It
/// accepts takebacks in casual games and draws when it stands worse, and claims a game that its
/// opponent has left.
#[derive(Clone, Debug)]
pub struct Bot<E> {
    /// What chooses its moves.
    pub engine: E,
    /// The threads and seed of its searches.
    pub limits: Limits,
    /// Whom it plays.
    pub opponents: Opponents,
    /// How many games it plays, if not for ever.
    pub games: Option<NonZeroU32>,
}

impl<E: Engine + 'static> Bot<E> {
    /// Plays in `session`, and shows `observe` each update.
    ///
    /// # Errors
    /// If the engine fails, the lobby refuses it a seat, or the session is stopped.
    pub async fn run(
        self,
        mut session: Session,
        mut observe: impl FnMut(&Update, &View),
    ) -> Result<(), BotError> {
        let mut bot = RunningBot {
            thinker: Thinker::new(self.engine),
            limits: self.limits,
            opponents: self.opponents,
            games_left: self.games.map_or(usize::MAX, |games| games.get() as usize),
            thinking_on: None,
            seating: Seating::NotAsked,
            paused_until: None,
        };
        while !bot.is_done(session.view()) {
            if session.is_settled()
                && let Some(intent) = bot.next_request(session.view())
            {
                session.send(intent);
            }
            bot.think(&session);
            let resume = bot.paused_until.unwrap_or_else(Instant::now);
            let intent = tokio::select! {
                update = session.step() => {
                    let Some(update) = update else { continue };
                    observe(&update, session.view());
                    bot.hear(update, session.view())?
                }
                answer = bot.thinker.answer() => Some(Intent::Move(answer?)),
                () = sleep_until(resume.into()), if bot.paused_until.is_some() => {
                    bot.paused_until = None;
                    None
                }
            };
            if let Some(intent) = intent {
                session.send(intent);
            }
        }
        Ok(())
    }
}

/// A turn's table, ply and position. The hash tells it from the same ply after a takeback.
type Turn = (Option<TableId>, u32, u64);

/// How far a bot's own request for a seat has come.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Seating {
    NotAsked,
    Asked,
    Answered,
}

struct RunningBot {
    thinker: Thinker,
    limits: Limits,
    opponents: Opponents,
    games_left: usize,
    thinking_on: Option<Turn>,
    seating: Seating,
    paused_until: Option<Instant>,
}

impl RunningBot {
    fn is_done(&self, view: &View) -> bool {
        let is_deserted = |view: &TableView| {
            view.table.outcome().is_some() && view.standings.contains(&Standing::Away)
        };
        let is_unattended = |view: &TableView| {
            let mut people = view.table.playing().filter(|&seat| !view.is_bot(seat)).peekable();
            let attends = |seat: Seat| {
                matches!(view.standings[seat.index()], Standing::Present | Standing::Slow)
            };
            people.peek().is_some() && !people.any(attends) && view.offer_to_answer().is_none()
        };
        let is_alone = || match &view.waiting {
            Some(waiting) => waiting.table.players.iter().all(|it| it.kind == PlayerKind::Bot),
            None => view.table.is_none() && view.games.is_empty(),
        };
        let table = view.table.as_ref();
        self.games_left == 0
            || (self.seating == Seating::Answered
                && match self.opponents {
                    Opponents::Anyone(_) => false,
                    Opponents::Tournament(id) => {
                        let is_over = |entry: &OwnEntry| matches!(entry.part, Part::Finished(_));
                        view.entry(id).is_none_or(is_over) && !view.is_playing()
                    }
                    Opponents::AtTable(_) => table.is_some_and(is_deserted),
                    Opponents::WhileAttending(_) => {
                        is_alone() || table.is_some_and(|it| is_deserted(it) || is_unattended(it))
                    }
                })
    }

    /// Takes in an update, and gives the answer that it calls for.
    fn hear(&mut self, update: Update, view: &View) -> Result<Option<Intent>, BotError> {
        let table = view.table.as_ref();
        match update {
            Update::Stopped(why) => return Err(why.into()),
            Update::Rejected(Rejection::Refused(why))
                if self.seating == Seating::Asked && !is_transient(&why) =>
            {
                return Err(why.into());
            }
            Update::Rejected(_) | Update::TableClosed(_) => {
                if self.seating == Seating::Asked {
                    self.seating = Seating::NotAsked;
                }
                // A move that was refused is thought about again.
                (self.paused_until, self.thinking_on) = (Some(Instant::now() + RETRY_PAUSE), None);
                self.thinker.cancel();
            }
            Update::Waiting | Update::Started => {
                let is_resumed = matches!(self.opponents, Opponents::WhileAttending(_));
                if self.seating == Seating::Asked || is_resumed {
                    self.seating = Seating::Answered;
                }
                self.thinker.forget_score();
            }
            Update::Ended | Update::EndedElsewhere(..) => self.games_left -= 1,
            Update::Offered(..) => return Ok(table.and_then(|table| self.answer_offer(table))),
            Update::Standing(..) if !self.is_done(view) => {
                return Ok(table.and_then(TableView::claimable).map(|_| Intent::Claim));
            }
            _ => {}
        }
        Ok(None)
    }

    /// What to ask of the lobby, now that it has answered all else.
    fn next_request(&mut self, view: &View) -> Option<Intent> {
        if self.paused_until.is_some() || view.link() != Some(Link::Up) {
            return None;
        }
        let has_room = !view.games.iter().any(OwnGame::is_live)
            && view.games.len() < self.games_left.min(MOST_GAMES);
        if let Some(challenge) = view.challenges.first() {
            return Some(if has_room && self.would_play(&challenge.terms) {
                Intent::Join(challenge.id.into(), Route::Lobby)
            } else {
                Intent::DeclineChallenge(challenge.id)
            });
        }
        if let Some(game) = most_pressing(view) {
            let is_in_front = view.table.as_ref().is_some_and(|table| table.id == Some(game));
            return (!is_in_front).then(|| Intent::Watch(game.into()));
        }
        let seek = match &self.opponents {
            Opponents::Anyone(terms) if has_room && view.waiting.is_none() => {
                Intent::Seek(terms.clone().into())
            }
            &Opponents::Tournament(id) => match view.entry(id).map(|entry| &entry.part) {
                Some(Part::Missed) => Intent::Tournament(id, EntryRequest::Enter),
                // A bot that has entered can only have been withdrawn by the organiser, so it
                // does not enter again.
                None | Some(Part::Withdrawn) if self.seating != Seating::Answered => {
                    Intent::Tournament(id, EntryRequest::Enter)
                }
                _ => {
                    self.seating = Seating::Answered;
                    return None;
                }
            },
            Opponents::AtTable(table) | Opponents::WhileAttending(table)
                if self.seating == Seating::NotAsked =>
            {
                Intent::Join(*table, Route::Lobby)
            }
            _ => return None,
        };
        self.seating = Seating::Asked;
        Some(seek)
    }

    fn would_play(&self, challenge: &Terms) -> bool {
        let Opponents::Anyone(own) = &self.opponents else { return false };
        challenge.setup.game.rating_pool() == own.setup.game.rating_pool()
            && (challenge.stakes == Stakes::Casual || own.stakes == Stakes::Rated)
    }

    fn answer_offer(&self, view: &TableView) -> Option<Intent> {
        let kind = view.offer_to_answer()?.kind;
        let is_fair = kind != OfferKind::Takeback || view.terms.stakes == Stakes::Casual;
        let agrees = is_fair && self.thinker.agrees(kind, &view.table);
        Some(if agrees { Intent::Accept } else { Intent::Decline })
    }

    /// Starts a search if a new turn of the bot's has come, and drops one whose turn has gone.
    fn think(&mut self, session: &Session) {
        let can_move = |view: &&TableView| view.is_own_turn() && self.paused_until.is_none();
        let view = session.view().table.as_ref().filter(can_move);
        let turn = view.map(|view| (view.id, view.table.ply(), view.table.game().hash()));
        if mem::replace(&mut self.thinking_on, turn) == turn {
            return;
        }
        self.thinker.cancel();
        if let Some(TableView { table, .. }) = view.filter(|_| !session.has_move_underway()) {
            // A correspondence clock would allow days for one search, while other games wait.
            let is_live = !table.setup().clock.is_correspondence();
            let time = if is_live { Time::at(table, Instant::now()) } else { Time::Usual };
            self.thinker.start(table.game(), Limits { time, ..self.limits });
        }
    }
}

/// Whether asking again later may work.
fn is_transient(refusal: &Refusal) -> bool {
    matches!(
        refusal,
        Refusal::Storage | Refusal::Outage | Refusal::TooFast | Refusal::TooManyGames(_)
    )
}

/// The game that should be in front: a live one before any other, and one that awaits a move.
fn most_pressing(view: &View) -> Option<TableId> {
    let front = view.table.as_ref().and_then(|table| table.id);
    let playable = view.games.iter().filter(|game| game.table.known().is_some());
    let pressing = playable.filter(|game| game.is_live() || game.is_own_turn());
    let order = |game: &&OwnGame| (!game.is_live(), !game.is_own_turn(), Some(game.id) != front);
    pressing.min_by_key(order).map(|game| game.id)
}
