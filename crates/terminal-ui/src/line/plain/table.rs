//! The game in front.

use std::{io, time::Instant};

use client_core::{OfferEnd, Role, SyncCause, TableView, Update};
use presenter::{Language, line::legal_moves, tr};
use referee::{Game, OfferKind, Outcome, Reason, Seat, Standing};
use wire_protocol::Rating;

use super::Plain;
use crate::{
    board,
    output::{columns, line},
};

/// With no more legal moves than this, the player is shown them all.
const FEW_MOVES: usize = 3;

impl Plain {
    /// Prints an update, unless a passing notice says all that there is to say of it.
    pub(super) fn at_table(self, update: &Update, view: &TableView) -> Option<io::Result<()>> {
        let Self(language) = self;
        let then_position = |text: String| line(text).and_then(|()| self.position(view));
        Some(match *update {
            Update::Started => self.started(view),
            Update::Moved { ply, seat, ref text } => {
                let played = format!("{ply}. {}: {text}", language.seat_name(view, seat));
                let spelled = self.spelled_out(view.table.game()).filter(|spelled| spelled != text);
                then_position(spelled.map(|it| language.aside(&played, &it)).unwrap_or(played))
            }
            Update::Synced(SyncCause::Takeback) => then_position(tr!(language, "line-taken-back")),
            Update::Synced(SyncCause::CaughtUp) => then_position(tr!(language, "line-caught-up")),
            Update::Synced(SyncCause::Resumed) => then_position(tr!(language, "game-resumed")),
            Update::Offered(seat, kind) if view.id.is_some() => line(self.offer(view, seat, kind)),
            // The update that follows, such as a takeback or the result, shows that the offer was
            // accepted.
            Update::OfferEnded(_, OfferEnd::Accepted) => Ok(()),
            Update::OfferEnded(_, OfferEnd::Lapsed) => line(tr!(language, "line-lapsed")),
            Update::Ended => self.ended(view, view.table.outcome()?),
            Update::Standing(seat, standing) => line(self.standing(view, seat, standing)?),
            Update::Spectators => {
                line(tr!(language, "line-spectators", count = view.spectators.count))
            }
            Update::Rated(ref ratings) => line(self.ratings(view, ratings)),
            _ => return None,
        })
    }

    pub(in crate::line) fn position(self, view: &TableView) -> io::Result<()> {
        let (Self(language), game, now) = (self, view.table.game(), Instant::now());
        board::print(game, view.own_seat().unwrap_or(Seat::FIRST), language)?;
        let clock = |seat| {
            let reading = language.reading(view.table.clock(seat, now)?);
            Some(format!("{} {reading}", language.seat_name(view, seat)))
        };
        if let Some(clocks) = view.table.seats().map(clock).collect::<Option<Vec<_>>>() {
            line(clocks.join("   "))?;
        }
        match view.table.outcome() {
            Some(_) => Ok(()),
            None if game.diagram().highlights.check.is_some() => {
                line(format_args!("{} {}", tr!(language, "cue-check"), self.turn(view)))
            }
            None => {
                let instruction = game.instruction().filter(|_| view.is_own_turn());
                instruction.map(|it| language.instruction(it)).iter().try_for_each(line)?;
                line(self.turn(view))
            }
        }
    }

    pub(in crate::line) fn moves(self, view: &TableView) -> io::Result<()> {
        line(tr!(self.0, "line-played", moves = view.table.moves().collect::<Vec<_>>().join(" ")))?;
        line(tr!(self.0, "line-legal", moves = legal_moves(view).join(" ")))
    }

    /// One line with a finished game's players, terms and result.
    pub(super) fn log_game(self, view: &TableView) -> io::Result<()> {
        let (Self(language), Some(outcome)) = (self, view.table.outcome()) else { return Ok(()) };
        let name = |seat| language.seat_name(view, seat);
        let names = view.table.seats().map(name).collect::<Vec<_>>().join(" – ");
        let parts = [names, language.terms(&view.terms), language.outcome(outcome, name)];
        line(self.titled(view, parts.join(" · ")))
    }

    fn titled(self, view: &TableView, text: String) -> String {
        view.id.map(|table| tr!(self.0, "line-table", table = table, text = text)).unwrap_or(text)
    }

    fn started(self, view: &TableView) -> io::Result<()> {
        let Self(language) = self;
        line(self.titled(view, language.terms(&view.terms)))?;
        let seated = view.table.seats().zip(&view.players);
        let named = seated.filter(|(_, player)| player.name().is_some());
        columns(named.map(|(seat, player)| {
            let name = player.contestant().map(|contestant| language.contestant(contestant));
            let you = (view.role == Role::Seat(seat)).then(|| tr!(language, "line-you"));
            [
                language.side(view.table.game().side(seat)),
                name.unwrap_or_else(|| language.seat_name(view, seat)),
                you.unwrap_or_default(),
            ]
        }))?;
        self.position(view)
    }

    /// Whose move it is, with the choices when there are only a few, and at the start or in an opening an example.
    fn turn(self, view: &TableView) -> String {
        let (Self(language), game) = (self, view.table.game());
        let turn = if view.role == Role::Seat(game.to_move()) {
            tr!(language, "line-your-move", side = language.side(game.side(game.to_move())))
        } else {
            tr!(language, "to-move", name = language.seat_name(view, game.to_move()))
        };
        let moves = if view.is_own_turn() { game.legal_moves() } else { Vec::new() };
        let is_new =
            (view.table.ply() as usize) < view.players.len() || game.instruction().is_some();
        match moves.get(moves.len() / 2) {
            Some(_) if moves.len() <= FEW_MOVES => {
                tr!(
                    language,
                    "line-turn-choices",
                    turn = turn,
                    moves = moves.join(&tr!(language, "line-or"))
                )
            }
            Some(example) if is_new => {
                tr!(language, "line-turn-example", turn = turn, example = example)
            }
            _ => tr!(language, "line-turn", turn = turn),
        }
    }

    /// The last move in full: its path if it hopped, or else its Chinese notation.
    fn spelled_out(self, game: &Game) -> Option<String> {
        let diagram = game.diagram();
        let hops =
            diagram.last_move.as_ref().filter(|mv| mv.path.len() > 2 && mv.captured.is_empty());
        if let Some(hops) = hops {
            let names: Vec<_> = hops.path.iter().map(|&cell| diagram.board.name(cell)).collect();
            return Some(names.join("-"));
        }
        let script = if self.0 == Language::English { Language::Simplified } else { self.0 };
        let mut before = game.clone();
        let last = before.undo()?;
        Some(before.format_move(last, script.notation()))
    }

    fn offer(self, view: &TableView, seat: Seat, kind: OfferKind) -> String {
        let text = self.0.offer(&self.0.seat_name(view, seat), kind);
        view.offer_to_answer().map(|_| tr!(self.0, "line-answer-hint", text = text)).unwrap_or(text)
    }

    fn ended(self, view: &TableView, outcome: &Outcome) -> io::Result<()> {
        let Self(language) = self;
        let (name, reason) = (|seat| language.seat_name(view, seat), language.reason_for(outcome));
        line(match outcome.winner {
            Some(winner) => tr!(language, "line-won", name = name(winner), reason = reason),
            None if outcome.reason == Reason::Aborted => tr!(language, "line-aborted"),
            None => tr!(language, "line-drawn", reason = reason),
        })?;
        let mut places: Vec<_> = outcome.places.iter().zip(view.table.seats()).collect();
        places.sort();
        columns(places.into_iter().map(|(place, seat)| [format!("{place}."), name(seat)]))?;
        if view.role == Role::Spectator || view.terms.forbidden.rematch {
            return Ok(());
        }
        line(tr!(language, "line-rematch-hint"))
    }

    fn standing(self, view: &TableView, seat: Seat, standing: Standing) -> Option<String> {
        let Self(language) = self;
        let text = language.standing(&language.seat_name(view, seat), standing);
        match standing {
            Standing::Slow | Standing::Stalling if view.is_own(seat) => {
                Some(tr!(language, "reminder"))
            }
            _ if view.is_own(seat) => None,
            _ if view.claimable() == Some(seat) => {
                Some(tr!(language, "line-claim-hint", text = text))
            }
            _ => Some(text),
        }
    }

    fn ratings(self, view: &TableView, ratings: &[Rating]) -> String {
        let Self(language) = self;
        let each = view.table.seats().zip(ratings).map(|(seat, &rating)| {
            format!("{} {}", language.seat_name(view, seat), language.rating(rating))
        });
        tr!(language, "line-ratings", ratings = language.list(each))
    }
}
