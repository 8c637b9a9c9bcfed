//! A tournament's pages, which anyone in the lobby may read.

pub(crate) mod projector;
pub(crate) mod tables;

use lobby_server::tournaments::{Report, Site};
use maud::{Markup, html};
use presenter::{Language, Verb, is_in_live_game, lobby::entry_actions, tr};
use wire_protocol::Stage;

use self::projector::TopBoard;
use super::{
    Context, Route,
    invite::{self, Invitation},
    settings,
    widgets::{game_emblem, intent_control},
};
use crate::site;

/// How many lines of the standings or of a round the overview has.
const OVERVIEW_ROWS: usize = 30;
/// How many rows are on a page of the longer tables.
const PAGE_ROWS: usize = 500;

/// One of a tournament's pages. Pages of a long table count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    Overview,
    /// A round's boards or, with no round, the latest's.
    Pairings(Option<u16>, u16),
    Crosstable(u16),
    Projector,
}

pub(crate) fn page(
    context: Context<'_>,
    report: &Report,
    sheet: Sheet,
    top_boards: &[TopBoard],
    kept: &mut Option<Box<Invitation>>,
) -> Markup {
    let (language, id) = (context.viewer.language, report.summary.id);
    let own = context.view.online.as_ref().and_then(|online| report.tournament.find(&online.name));
    let tables = tables::Tables { report, language, own };
    let rows = |page: u16| usize::from(page) * PAGE_ROWS..(usize::from(page) + 1) * PAGE_ROWS;
    let invitation = Invitation::to(Route::Tournament(id, Sheet::Overview), context, kept);
    let contents = match sheet {
        Sheet::Projector => {
            let Invitation { address, qr_code, .. } = invitation;
            return html! { (site::load("tournament.css")) (projector::page(tables, top_boards, address, qr_code)) };
        }
        Sheet::Overview => overview(context, tables, invitation),
        Sheet::Pairings(round, page) => {
            let round = round.unwrap_or(report.tournament.paired());
            let to_round =
                |other: u16| Route::Tournament(id, Sheet::Pairings(Some(other), 0)).to_string();
            let to = |page| Route::Tournament(id, Sheet::Pairings(Some(round), page));
            html! {
                section.card {
                    (title_to_print(&tables.round_title(round), language))
                    (round_links(report, round, to_round, language))
                    (tables.pairings(round, rows(page)))
                    (pages(report.tournament.round(round).len(), page, to, language))
                }
            }
        }
        Sheet::Crosstable(page) => html! {
            section.card {
                (title_to_print(&tr!(language, "tournament-crosstable"), language))
                (tables.crosstable(rows(page)))
                (pages(report.lines.len(), page, |page| Route::Tournament(id, Sheet::Crosstable(page)), language))
            }
        },
    };
    html! { (site::load("tournament.css")) div.tournament { (heading(report, sheet, language)) (contents) } }
}

/// The viewer's part in their latest tournament, with the way to it, between its games.
pub(crate) fn banner(context: Context<'_>) -> Markup {
    let (view, language) = (context.view, context.viewer.language);
    html! {
        @if let Some(entry) = view.entries.last().filter(|_| !is_in_live_game(view)) {
            div.prompt {
                p { (language.own_entry(entry)) }
                a.button href=(Route::Tournament(entry.id, Sheet::Overview)) { (language.text(Verb::Standings.label())) }
            }
        }
    }
}

/// What the tournament is, and how far it has come.
pub(crate) fn title(report: &Report, language: Language) -> Markup {
    let (summary, plan) = (&report.summary, report.tournament.plan());
    html! {
        div.title {
            (game_emblem(plan.terms.setup.game))
            div {
                h1 { (summary.title.as_str()) }
                p.weak {
                    (language.tournament(summary))
                    @if plan.site == Site::RealBoard { " · " (tr!(language, "tournament-real-boards")) }
                }
            }
            strong.phase { (language.stage(summary.stage)) }
        }
    }
}

fn heading(report: &Report, shown: Sheet, language: Language) -> Markup {
    let summary = &report.summary;
    let sheets = [
        (Sheet::Overview, tr!(language, "tournament-overview")),
        (Sheet::Pairings(None, 0), tr!(language, "tournament-pairings")),
        (Sheet::Crosstable(0), tr!(language, "tournament-crosstable")),
        (Sheet::Projector, tr!(language, "tournament-projector")),
    ];
    let is_shown = |sheet| std::mem::discriminant(&sheet) == std::mem::discriminant(&shown);
    html! {
        section.card {
            (title(report, language))
            div.buttons.sheets {
                @for (sheet, label) in sheets {
                    a.button aria-current=[is_shown(sheet).then_some("page")] href=(Route::Tournament(summary.id, sheet)) { (label) }
                }
            }
        }
    }
}

fn overview(context: Context<'_>, tables: tables::Tables<'_>, invitation: &Invitation) -> Markup {
    let tables::Tables { report, language, .. } = tables;
    let (id, round) = (report.summary.id, report.tournament.paired());
    let more = |count: usize, sheet| {
        html! { @if count > OVERVIEW_ROWS { a href=(Route::Tournament(id, sheet)) { (tr!(language, "web-see-all", count = count)) } } }
    };
    html! {
        div { (own_part(context, report)) }
        div.columns {
            div {
                section.card {
                    div.heading { h2 { (tables.standings_title()) } (more(report.lines.len(), Sheet::Crosstable(0))) }
                    (tables.standings(0..OVERVIEW_ROWS))
                }
            }
            div {
                div {
                    @if round > 0 {
                        section.card {
                            div.heading {
                                h2 { (tables.round_title(round)) }
                                (more(report.tournament.round(round).len(), Sheet::Pairings(None, 0)))
                            }
                            (tables.pairings(round, 0..OVERVIEW_ROWS))
                        }
                    }
                }
                section.card.share {
                    details {
                        summary { (tr!(language, "tournament-share")) }
                        (invitation.qr_code)
                        (invite::link(context, &invitation.address))
                    }
                }
            }
        }
    }
}

/// What the viewer is doing in the tournament, and what they can do about it.
fn own_part(context: Context<'_>, report: &Report) -> Markup {
    let (language, summary, plan) =
        (context.viewer.language, &report.summary, report.tournament.plan());
    let (entry, actions) = (context.view.entry(summary.id), entry_actions(summary, context.view));
    if entry.is_none() && summary.stage == Stage::Over {
        return Markup::default();
    }
    // A guest chooses a name before entering, because a new name is a new player, who would not
    // have the entry.
    let name_form = if entry.is_none() { settings::name_form(context) } else { Markup::default() };
    let is_named = name_form.0.is_empty();
    html! {
        section.card.part {
            p role="status" { @if let Some(entry) = entry { strong { (language.part(entry)) } } }
            div {
                @if entry.is_none() && !plan.is_open { p { (tr!(language, "tournament-closed")) } }
                @else if !is_named && summary.takes_entries { p { strong { (tr!(language, "tournament-name-first")) } } }
                (name_form)
                @if let Some(online) = &context.view.online { p.weak { (tr!(language, "signed-in-as", name = online.name)) } }
            }
            div.buttons { @for action in actions.iter().filter(|_| is_named) { (intent_control(action.verb, &action.intent, language)) } }
            p.weak {
                @if plan.is_live() && actions.iter().any(|it| matches!(it.verb, Verb::Enter | Verb::Retire)) {
                    (tr!(language, "tournament-no-show", time = language.wait(plan.no_show)))
                }
            }
        }
    }
}

pub(crate) fn title_to_print(title: &str, language: Language) -> Markup {
    html! { div.heading { h2 { (title) } button type="button" data-prints { (tr!(language, "tournament-print")) } } }
}

/// A link to each round that has been paired, unless there is only one.
pub(crate) fn round_links(
    report: &Report,
    shown: u16,
    address: impl Fn(u16) -> String,
    language: Language,
) -> Markup {
    let last = report.tournament.paired();
    html! {
        div.rounds {
            @for round in (1..=last).filter(|_| last > 1) {
                a.button aria-current=[(round == shown).then_some("page")] aria-label=(tr!(language, "tournament-round", round = round))
                    href=(address(round)) { (round) }
            }
        }
    }
}

fn pages(rows: usize, page: u16, to: impl Fn(u16) -> Route, language: Language) -> Markup {
    html! {
        div.buttons {
            @if let Some(before) = page.checked_sub(1) { a.button href=(to(before)) { (tr!(language, "page-previous")) } }
            @if (usize::from(page) + 1) * PAGE_ROWS < rows { a.button href=(to(page + 1)) { (tr!(language, "page-next")) } }
        }
    }
}
