//! What a game asks of the viewer, and what they can do besides moving.

use std::time::{Duration, Instant};

use client_core::{Intent, Link};
use referee::{Command, OfferKind, Seat, Standing};

use super::TablePanel;
use crate::{Action, Prompt, Verb, lobby, tr};

impl TablePanel<'_> {
    fn is_connected(self) -> bool {
        self.view.link() != Some(Link::Stopped)
    }

    /// The actions that belong to this stage of the game. The referee says which are allowed now.
    pub fn actions(self) -> Vec<Action> {
        let (view, table) = (self.table, &self.table.table);
        let action = |verb, intent, command: Command| {
            let allows =
                |&seat| table.decide(seat, &command, Instant::now(), Duration::ZERO).is_ok();
            let is_forbidden = view.terms.forbidden.check(table, &command).is_err();
            Action {
                verb,
                intent,
                is_allowed: !is_forbidden && view.role.seats().iter().any(allows),
            }
        };
        let offer = |verb, kind| action(verb, Intent::Offer(kind), Command::Offer(kind));
        let mut actions = Vec::new();
        if !self.is_connected() || view.own_seat().is_none() {
            return actions;
        }
        if table.outcome().is_some() && table.offer().is_none() {
            actions.push(offer(Verb::Rematch, OfferKind::Rematch));
        }
        if view.is_playing() {
            let hint =
                Action { is_allowed: view.is_own_turn(), ..Action::new(Verb::Hint, Intent::Hint) };
            actions.extend(self.view.online.is_none().then_some(hint));
            actions.extend([
                offer(Verb::Takeback, OfferKind::Takeback),
                offer(Verb::Draw, OfferKind::Draw),
                action(Verb::Abort, Intent::Abort, Command::Abort),
                action(Verb::Resign, Intent::Resign, Command::Resign),
            ]);
        }
        actions
    }

    /// The way to the viewer's next game, with how the others stand, if they have any.
    pub fn other_games(self) -> Option<Prompt> {
        let (language, next) =
            (self.viewer.language, self.view.next_game().filter(|_| self.is_connected())?);
        let others = self.view.games.iter().filter(|game| Some(game.id) != self.table.id);
        let text = match others.clone().filter(|game| game.is_own_turn()).count() {
            0 => tr!(language, "other-games", count = others.count()),
            count => tr!(language, "other-games-awaiting", count = count),
        };
        Some(Prompt::new(text, [(Verb::NextGame, Intent::Watch(next.into()))]))
    }

    /// What awaits an answer or holds the game up, the most pressing first.
    pub fn prompts(self) -> Vec<Prompt> {
        let (view, language) = (self.table, self.viewer.language);
        let mut prompts = Vec::new();
        if !self.is_connected() {
            return prompts;
        }
        if let Some(offer) = view.table.offer() {
            let text = language.offer(&self.name(offer.seat), offer.kind);
            prompts.push(if view.offer_to_answer().is_some() {
                Prompt::new(
                    text,
                    [(Verb::Accept, Intent::Accept), (Verb::Decline, Intent::Decline)],
                )
            } else if view.is_own(offer.seat) {
                let text = tr!(language, "offer-sent", kind = offer.kind);
                Prompt::new(text, [(Verb::Withdraw, Intent::Withdraw)])
            } else {
                Prompt::new(text, [])
            });
        }
        let standing = |seat: Seat| view.standings[seat.index()];
        let mut absent: Vec<_> =
            view.table.playing().filter(|&seat| standing(seat) != Standing::Present).collect();
        absent.sort_by_key(|&seat| view.claimable() != Some(seat));
        prompts.extend(absent.into_iter().map(|seat| {
            let text = language.standing(&self.name(seat), standing(seat));
            if view.is_own(seat) {
                Prompt::new(tr!(language, "reminder"), [])
            } else if view.claimable() == Some(seat) {
                Prompt::new(text, [(Verb::Claim, Intent::Claim), (Verb::Wait, Intent::Wait)])
            } else {
                Prompt::new(text, [])
            }
        }));
        if self.has_engine_failed {
            prompts
                .push(Prompt::new(tr!(language, "engine-stopped"), [(Verb::Retry, Intent::Wait)]));
        }
        if !view.is_playing() {
            prompts.extend(lobby::challenges(self.view, self.viewer).take(1));
        }
        prompts
    }

    /// Why the viewer cannot move just now, if they cannot. If `typed` is not a move in any
    /// position of the game, that is the reason given.
    pub fn why_no_move(self, typed: Option<&str>) -> Option<String> {
        let (view, language) = (self.table, self.viewer.language);
        if let Some(why) = typed.and_then(|text| view.unreadable(text)) {
            return Some(language.error(&why));
        }
        view.why_no_move().map(|why| language.error(&why))
    }
}
