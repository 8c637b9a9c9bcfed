//! A game's page: the frame around its board, and the regions in that.

use client_core::{Intent, TableView};
use maud::{Markup, html};
use presenter::{
    Action, Language, ListedMove, Message, Verb, Viewer, msg,
    selection::cue,
    table::{TablePanel, TableState},
    tr, written,
};
use referee::{Game, diagram::Outline};
use wire_protocol::TableKey;

use super::{Context, Region, Route, invite, widgets::Icon};
use crate::browser::Request;

/// Which of the pages with a board it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Live,
    Replay,
    Puzzle,
}

/// What a position asks of the player on move, beyond what the board shows.
#[derive(Debug, Default)]
pub(crate) struct Demands {
    cue: Option<String>,
    /// The moves that touch no cell, with what their buttons say.
    choices: Vec<(String, String)>,
}

impl Demands {
    pub(crate) fn new(game: &Game, diagram: &Outline, viewer: Viewer) -> Self {
        let off_board = diagram.moves.iter().filter(|mv| mv.path.is_empty());
        let label = |text: &str| written(game, text, viewer.notation, viewer.language);
        Self {
            cue: cue(diagram, viewer.language),
            choices: off_board.map(|mv| (mv.text.clone(), label(&mv.text))).collect(),
        }
    }

    /// What goes after a status.
    pub(super) fn cue(&self) -> Markup {
        html! { @if let Some(cue) = &self.cue { " · " strong { (cue) } } }
    }

    pub(super) fn buttons(&self) -> Markup {
        html! {
            @if !self.choices.is_empty() {
                div.buttons {
                    @for (text, label) in &self.choices { button type="button" data-move=(text) { (label) } }
                }
            }
        }
    }
}

/// The page, with its regions empty.
pub(crate) fn frame(context: Context<'_>, heading: &str, kind: Kind) -> Markup {
    let language = context.viewer.language;
    let step = |step: &str, icon: Icon, label: Message| {
        let label = language.text(label);
        html! { button type="button" data-step=(step) aria-label=(label) title=(label) { (icon) } }
    };
    html! {
        div #table {
            h1 { (heading) }
            div id=(Region::FarPlates) {}
            div.stage {
                div #board {}
                div id=(Region::Result) {}
            }
            div id=(Region::NearPlate) {}
            div.turn {
                div id=(Region::Status) aria-live="polite" {}
                div id=(Region::BannersBeside) aria-live="polite" {}
                button.primary #confirm type="button" hidden { (tr!(language, "web-confirm-move")) }
                p.prompt #which-capture role="status" hidden { (tr!(language, "cue-which-capture")) }
            }
            section.history aria-label=(tr!(language, "moves")) {
                div #moves role="group" tabindex="0" aria-label=(tr!(language, "moves")) {}
                div.steps {
                    (step("first", Icon::First, msg!("step-first")))
                    (step("previous", Icon::Previous, msg!("step-back")))
                    (step("next", Icon::Next, msg!("step-forward")))
                    (step("last", Icon::Last, msg!("step-last")))
                    (step("flip", Icon::Flip, msg!("flip")))
                }
            }
            div id=(Region::Actions) {}
            @if kind == Kind::Live {
                section.card.talk {
                    h2 { (tr!(language, "chat")) }
                    div.scroller tabindex="0" role="log" aria-label=(tr!(language, "chat")) { div id=(Region::Chat) {} }
                    div id=(Region::ChatControls) {}
                    div id=(Region::Spectators) {}
                    details {
                        summary { (tr!(language, "type-move")) }
                        form.inline #typed-move data-clears {
                            input name="text" required maxlength="200" autocomplete="off" autocapitalize="off" aria-label=(tr!(language, "type-move"));
                            button { (tr!(language, "web-play-move")) }
                        }
                    }
                    div id=(Region::Share) {}
                }
            }
        }
    }
}

pub(crate) fn status(
    panel: TablePanel<'_>,
    line: &str,
    demands: &Demands,
    state: &TableState,
) -> Markup {
    let language = panel.viewer.language;
    let last = state.shown_ply().checked_sub(1).and_then(|last| state.moves().get(last));
    let offer = panel.table.table.offer().map(|offer| offer.id);
    // Challenges have a banner of their own.
    let is_of_table =
        |answers: &[Action]| !answers.iter().any(|it| matches!(it.intent, Intent::Join(..)));
    html! {
        p.status.own-turn[panel.table.is_own_turn()] {
            @if let Some(last) = last { span.unseen { (last.text) ". " } }
            (line)
            (demands.cue())
        }
        @if state.is_looking_back() {
            div.prompt {
                p { (tr!(language, "board-not-current")) }
                button type="button" data-step="last" { (tr!(language, "step-last")) }
            }
        }
        (demands.buttons())
        @for prompt in panel.prompts().iter().filter(|prompt| is_of_table(&prompt.answers)) {
            div.prompt {
                p { (prompt.text) }
                @for (place, answer) in prompt.answers.iter().enumerate() {
                    button.primary[place == 0] type="button" data-send=(Request::Act { verb: answer.verb.to_string(), offer }) {
                        (language.text(answer.verb.label()))
                    }
                }
            }
        }
    }
}

pub(crate) fn actions(panel: TablePanel<'_>, actions: &[Action]) -> Markup {
    let (language, view) = (panel.viewer.language, panel.table);
    let is_lobby = panel.view.hosted_terms().is_none();
    html! {
        div.buttons {
            // A game can be called off only in its first moves, so that button is hidden
            // afterwards.
            @for action in actions.iter().filter(|it| it.is_allowed || it.verb != Verb::Abort) {
                (action_button(action, language))
            }
            @if let Some(table) = view.id.filter(|_| view.table.outcome().is_some()) {
                a.button href=(Route::Replay(table.into())) { (language.text(Verb::Replay.label())) }
                @if is_lobby { a.button href=(Route::Home) { (language.text(Verb::NewGame.label())) } }
            }
        }
    }
}

fn action_button(action: &Action, language: Language) -> Markup {
    let (verb, label) = (action.verb.to_string(), language.text(action.verb.label()));
    let request = Request::Act { verb: verb.clone(), offer: None };
    html! {
        @if let Some(question) = action.confirmation() {
            button type="button" data-opens=(verb) disabled[!action.is_allowed] { (label) }
            dialog id=(verb) aria-label=(language.text(question.title)) {
                form method="dialog" {
                    h2 { (language.text(question.title)) }
                    p { (language.text(question.question)) }
                    div.buttons {
                        button { (tr!(language, "cancel")) }
                        button.primary data-send=(request) { (language.text(question.yes)) }
                    }
                }
            }
        } @else {
            button.primary[action.verb == Verb::Rematch] type="button" data-send=(request) disabled[!action.is_allowed] { (label) }
        }
    }
}

/// How the game ended, over the board until it is tapped away.
pub(crate) fn result(panel: TablePanel<'_>) -> Markup {
    html! {
        @if let Some(end) = panel.end() {
            button.result.won[end.is_win] type="button" data-dismisses {
                strong { (end.headline) } " " span { (end.reason) }
            }
        }
    }
}

pub(crate) fn spectators(panel: TablePanel<'_>) -> Markup {
    let (language, watching) = (panel.viewer.language, &panel.table.spectators);
    html! {
        @if watching.count > 0 {
            p.weak { (tr!(language, "spectators", count = watching.count, names = language.list(&watching.names))) }
        }
    }
}

pub(crate) fn share(context: Context<'_>, view: &TableView) -> Markup {
    html! {
        @if let Some(table) = view.code.map(TableKey::Code).or(view.id.map(TableKey::Id)) {
            details {
                summary { (tr!(context.viewer.language, "web-share-game")) }
                (invite::link(context, &invite::address(context, &Route::Game(table))))
            }
        }
    }
}

/// The moves after the first `kept`, each with the sign that `sign` gives its place in the list.
pub(crate) fn move_items(
    moves: &[ListedMove],
    kept: usize,
    sign: impl Fn(usize) -> Option<&'static str>,
) -> Markup {
    let counts_stones = moves.iter().any(|mv| mv.stone.is_some());
    html! {
        @for (place, mv) in moves.iter().enumerate().skip(kept) {
            @let begins_round = place == 0 || moves[place - 1].round != mv.round;
            @let number = mv.stone.or((begins_round && !counts_stones).then_some(mv.round as usize));
            button type="button" tabindex="-1" data-round=[begins_round.then_some(mv.round)] data-number=[number] {
                (mv.text)
                @if let Some(sign) = sign(place) { b { (sign) } }
            }
        }
    }
}
