//! The words for games, players and results.

use std::fmt::Display;

use client_core::{Player, TableView};
use referee::{
    GameSpec, OfferKind, Outcome, Reason, Rules, Seat, Side, Standing, TimeControl,
    diagram::{Piece, Shape},
};
use wire_protocol::{
    Activity, Audience, Contestant, Known, Label, Name, OwnGame, PlayerKind, Rating, Stakes,
    TableSummary, Terms, Unknown,
};

use super::Language;
use crate::{msg, tr};

impl Language {
    /// A game's name, without its options.
    pub fn game_name(self, game: GameSpec) -> String {
        self.name_of("game", game.variant().name)
    }

    /// A game's name, and the options that are not its usual ones.
    pub fn game(self, game: GameSpec) -> String {
        let unusual = game.settings().into_iter().filter(|setting| setting.value != setting.usual);
        let options: Vec<_> =
            unusual.map(|setting| self.option(setting.option.name, &setting.value)).collect();
        if options.is_empty() {
            self.game_name(game)
        } else {
            self.aside(&self.game_name(game), &self.list(options))
        }
    }

    /// A line that says what a game is like, if it has one.
    pub fn blurb(self, game: GameSpec) -> Option<String> {
        self.lookup(&format!("blurb-{}", game.variant().name), &[])
    }

    /// How a game is played, a paragraph to a line, if that has been written.
    pub fn rules(self, game: GameSpec) -> Option<String> {
        self.lookup(&format!("rules-{}", game.variant().name), &[])
    }

    /// One option's value. An option that has no words is shown as it is typed.
    pub(crate) fn option(self, option: &str, value: &dyn Display) -> String {
        let worded = self.lookup(&format!("option-{option}"), &[("value", value)]);
        worded.unwrap_or_else(|| format!("{option}={value}"))
    }

    /// `text`, with a remark in this language's brackets.
    pub fn aside(self, text: &str, remark: &str) -> String {
        tr!(self, "aside", text = text, remark = remark)
    }

    /// What a seat plays as.
    pub fn side(self, side: Side) -> String {
        match side {
            Side::Red => tr!(self, "side-red"),
            Side::Black => tr!(self, "side-black"),
            Side::White => tr!(self, "side-white"),
            Side::Player(seat) => tr!(self, "side-player", number = seat.index() + 1),
        }
    }

    /// A piece, with its side.
    pub fn piece(self, piece: Piece) -> String {
        let side = self.side(piece.side);
        // The sides write some pieces differently, as 帅 and 将.
        match (self, piece.shape) {
            (Self::Simplified, Shape::Carved(carving)) => format!("{side}{}", carving.simplified),
            (Self::Traditional, Shape::Carved(carving)) => format!("{side}{}", carving.traditional),
            _ => tr!(self, "board-piece", side = side, kind = piece.role),
        }
    }

    /// The name of whoever plays `seat`, or else of their side. Players who would have the same
    /// name are told apart by their colours.
    pub fn seat_name(self, table: &TableView, seat: Seat) -> String {
        let (game, player) = (table.table.game(), table.players.get(seat.index()));
        let name = match player {
            Some(Player::Computer(level)) => tr!(self, "player-computer", level = level),
            Some(Player::Engine) => tr!(self, "engine"),
            Some(Player::Named(name)) => name.to_string(),
            Some(Player::Online(player)) => player.name.to_string(),
            Some(Player::Person) | None => return self.side(game.side(seat)),
        };
        let has_namesake = table.players.iter().filter(|&other| Some(other) == player).count() > 1;
        if has_namesake { self.aside(&name, &self.seat(game, seat)) } else { name }
    }

    /// A name, marked if it is a program's.
    pub fn player(self, name: &Name, kind: PlayerKind) -> String {
        match kind {
            PlayerKind::Person => name.to_string(),
            PlayerKind::Bot => tr!(self, "player-bot", name = name),
        }
    }

    /// A name and its rating.
    pub fn contestant(self, player: &Contestant) -> String {
        let name = self.player(&player.name, player.kind);
        player.rating.map(|rating| self.aside(&name, &self.rating(rating))).unwrap_or(name)
    }

    /// A rating, with a question mark while it is provisional.
    pub fn rating(self, rating: Rating) -> String {
        format!("{}{}", rating.points, if rating.is_provisional() { "?" } else { "" })
    }

    /// What a player in a lobby is doing.
    pub fn activity(self, activity: Activity) -> String {
        self.text(match activity {
            Activity::Idle => msg!("activity-idle"),
            Activity::Waiting => msg!("activity-waiting"),
            Activity::Playing => msg!("activity-playing"),
            Activity::Watching => msg!("activity-watching"),
        })
    }

    /// All that players agree to by sitting down.
    pub fn terms(self, terms: &Terms) -> String {
        let (setup, forbidden) = (&terms.setup, terms.forbidden);
        let parts = [
            Some(self.game(setup.game)),
            (setup.clock != TimeControl::Unlimited).then(|| self.time_control(setup.clock)),
            (terms.stakes == Stakes::Rated).then(|| tr!(self, "terms-rated")),
            setup.position.as_ref().map(|_| tr!(self, "terms-set-position")),
            (terms.audience == Audience::PlayersOnly).then(|| tr!(self, "terms-no-spectators")),
            forbidden.abort.then(|| tr!(self, "terms-no-abort")),
            forbidden.takeback.then(|| tr!(self, "terms-no-takeback")),
            forbidden.rematch.then(|| tr!(self, "terms-no-rematch")),
            (forbidden.draws_before > 0)
                .then(|| tr!(self, "terms-no-early-draw", count = forbidden.draws_before)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// A game and clock that this version lacks, as they are typed.
    pub fn unknown_terms(self, unknown: &Unknown) -> String {
        tr!(self, "terms-unknown", game = unknown.game, clock = unknown.clock)
    }

    /// Whom the player is playing in one of their games.
    pub fn opponents(self, game: &OwnGame) -> String {
        let names = match &game.table {
            Known::Yes(table) => table.label().players,
            Known::No(unknown) => unknown.players.clone(),
        };
        let others = names.iter().enumerate().filter(|&(seat, _)| seat != game.seat.index());
        self.list(others.map(|(_, name)| name))
    }

    /// What ended a game, or one player's part in it.
    pub fn reason(self, reason: Reason) -> String {
        self.name_of("reason", reason.name())
    }

    /// The reason for a result, to follow the winner's name. If it is something that the loser did,
    /// such as resigning, the wording says so.
    pub fn reason_for(self, outcome: &Outcome) -> String {
        let reason = self.reason(outcome.reason);
        let is_losers_doing = outcome.winner.and(self.defeat(outcome.reason, "")).is_some();
        if is_losers_doing { tr!(self, "reason-of-loser", reason = reason) } else { reason }
    }

    /// That `name` lost for this reason, if it is something that a loser does.
    pub(crate) fn defeat(self, reason: Reason, name: &str) -> Option<String> {
        self.lookup(&format!("defeat-{}", reason.name()), &[("name", &name)])
    }

    /// A result and its reason, with the players called by `name`.
    pub fn outcome(self, outcome: &Outcome, name: impl Fn(Seat) -> String) -> String {
        let reason = self.reason_for(outcome);
        match outcome.winner {
            Some(winner) => tr!(self, "outcome-win", name = name(winner), reason = reason),
            None if outcome.reason == Reason::Aborted => tr!(self, "outcome-aborted"),
            None => tr!(self, "outcome-draw", reason = reason),
        }
    }

    /// The result at a lobby's table.
    pub fn result(self, outcome: &Outcome, table: &TableSummary) -> String {
        let name =
            |seat: Seat| table.players.get(seat.index()).map(|player| player.name.to_string());
        self.outcome(outcome, |seat| name(seat).unwrap_or_default())
    }

    /// That `name` makes an offer.
    pub fn offer(self, name: &str, kind: OfferKind) -> String {
        tr!(self, "offer-made", name = name, kind = kind)
    }

    /// How `name` is attending.
    pub fn standing(self, name: &str, standing: Standing) -> String {
        let id = match standing {
            Standing::Present => msg!("standing-present"),
            Standing::Slow => msg!("standing-slow"),
            Standing::Stalling => msg!("standing-stalling"),
            Standing::Away => msg!("standing-away"),
            Standing::Gone => msg!("standing-gone"),
        };
        tr!(self, id, name = name)
    }
}
