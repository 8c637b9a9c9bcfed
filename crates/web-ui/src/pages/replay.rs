//! The regions of a finished game's page.

use maud::{Markup, html};
use presenter::{
    Language, Verb, Viewer,
    study::{Coach, Ink, Overlay, Report, Retry, Study, mark, sign},
    tr,
};
use referee::Seat;
use wire_protocol::{Name, TableKey};

use super::{
    Context, Position, Route, explorer::Address, plates::far_and_near, review, table,
    widgets::emblem,
};
use crate::{browser::Request, site::load};

pub(crate) fn frame(context: Context<'_>, study: &Study) -> Markup {
    let game = context.viewer.language.game(study.game().spec());
    html! { (load("review.css")) (table::frame(context, &game, table::Kind::Replay)) }
}

pub(crate) fn move_items(study: &Study, viewer: Viewer) -> Markup {
    let marks: Vec<_> = study.line().map(mark).collect();
    table::move_items(&study.listed(viewer.notation, viewer.language), 0, |place| {
        marks[place].map(sign)
    })
}

/// The board takes moves, for `turn`, only while a mistake is being tried again.
pub(crate) fn position(study: &Study, coach: &Coach, turn: String) -> Position {
    let (game, overlays) = (coach.game(study), coach.overlays(study));
    let arrow = |wanted| {
        overlays.iter().find_map(|overlay| match overlay {
            Overlay::Arrow(path, ink) if *ink == wanted => Some(&path[..]),
            _ => None,
        })
    };
    let diagram = game.diagram();
    let mut position = Position::new(game, &diagram, study.ply());
    position.number_stones(&diagram);
    position.draw_arrows(arrow(Ink::Better), arrow(Ink::Mistake));
    if let Some(retry) = coach.retry().filter(|retry| retry.is_open()) {
        (position.turn, position.is_over) = (turn, false);
        position.allow_moves(retry.seat(), game, game.outline());
    }
    position
}

pub(crate) fn plates(study: &Study, own: Option<Seat>, language: Language) -> (Markup, Markup) {
    let (game, record) = (study.game(), study.record());
    far_and_near(game.spec().seats(), own, |seat| {
        let shown = language.record_player(record, seat).unwrap_or_default();
        // The computer's name is put in the reader's language, and is then no account's.
        let account = record.tags.player(seat).filter(|&name| name == shown);
        html! {
            div.plate {
                (emblem(game, seat))
                span.who {
                    span.unseen { (language.side(game.side(seat))) " " }
                    @match account.and_then(|name| name.parse::<Name>().ok()) {
                        Some(name) => a href=(Route::player(&name)) { (shown) },
                        None => b { (shown) },
                    }
                }
            }
        }
    })
}

/// What is said of the position, and the buttons for `verbs`. They are right under the board.
pub(crate) fn status(study: &Study, coach: &Coach, verbs: &[Verb], viewer: Viewer) -> Markup {
    let (language, retry) = (viewer.language, coach.retry());
    let is_likely = |verb| match retry {
        Some(retry) => !retry.is_open() && verbs.first() == Some(&verb),
        None => verb == Verb::Score,
    };
    let sentences = |sentences: [String; 2]| {
        html! { @for sentence in sentences { " " strong.sentence { (sentence) } } }
    };
    html! {
        p.status.review.solved[retry.is_some_and(Retry::is_solved)].own-turn[retry.is_some_and(Retry::is_open)] {
            @if let Some(retry) = retry { (sentences(retry.prompt(viewer))) }
            @else if let Some(verdict) = study.verdict(viewer) { (sentences(verdict)) }
            @else if study.ply() == study.length() { (language.record_summary(study.record())) }
            @else { (language.position_status(study.game())) }
        }
        div.buttons {
            @for &verb in verbs {
                button.primary[is_likely(verb)] type="button" data-send=(Request::Act { verb: verb.to_string(), offer: None }) {
                    (language.text(verb.label()))
                }
            }
        }
    }
}

/// The review so far, and the links to play on and to the record.
pub(crate) fn actions(
    table: TableKey,
    study: &Study,
    coach: &Coach,
    report: &Report,
    context: Context<'_>,
) -> Markup {
    let language = context.viewer.language;
    let play_out = Route::play_out(study.game()).filter(|_| context.site.computers.is_on());
    html! {
        @if !report.expectations.is_empty() {
            section #review aria-label=(tr!(language, "score-graph")) {
                @if let Some(balance) = coach.balance(study, language) {
                    (review::balance(study.game(), &balance, language))
                }
                (review::graph(report, language))
                (review::performances(&study.record().end(), report, language))
            }
        }
        @if let Some((done, count)) = coach.progress() {
            p.weak { (tr!(language, "review-progress", done = done, count = count)) }
        }
        div.buttons {
            @if let Some(route) = play_out { a.button href=(route) { (tr!(language, "play-on-computer")) } }
            a.button href={ (Route::Game(table)) "/record" } download { (tr!(language, "web-download")) }
            a.button href=(Route::from(Address::of(study))) { (tr!(language, "explorer-open")) }
        }
    }
}
