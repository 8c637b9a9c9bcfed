//! The page from which one tournament is directed.

use axum::extract::{Path, Query};
use lobby_server::tournaments::{Entrant, Report, Sheet as File, Status};
use maud::{Markup, html};
use presenter::{Language, Message, msg, tr};
use serde::Deserialize;
use wire_protocol::{Stage, TournamentId};

use super::{
    RECORDS, boards,
    orders::Verb,
    path, plan, report,
    sheets::{self, Sheet},
};
use crate::{
    desk::{Organiser, ProblemPage, Section, players::two_step_button, roster::RosterForm},
    pages::{field, invite, tournament},
    site,
};

/// Which boards are shown. The default is the first page of the latest round.
#[derive(Deserialize)]
pub(super) struct BoardsQuery {
    round: Option<u16>,
    #[serde(default)]
    page: usize,
}

pub(super) async fn show(
    organiser: Organiser,
    Path(id): Path<TournamentId>,
    Query(BoardsQuery { round, page }): Query<BoardsQuery>,
) -> Result<Markup, ProblemPage> {
    let (report, language) = (report(&organiser, id).await?, organiser.language());
    let tournament = &report.tournament;
    let content = html! {
        (site::load("tournament.css")) (site::load("desk-tournament.css"))
        div.direction {
            section.card #next data-live { (heading(&report, language)) }
            div.columns {
                div {
                    @if matches!(report.summary.stage, Stage::Paired(_)) && !report.summary.system.has_fixed_draw() {
                        section.card { (two_player_form(id, msg!("direct-swap-title"), msg!("direct-swap-advice"), &Verb::Swap.button(&tr!(language, "direct-swap")), language)) }
                    }
                    section.card #boards data-live { (boards::round(&report, round.unwrap_or(tournament.paired()), page, language)) }
                    (files(&report, language))
                }
                div { (players(&report, language)) (players_link_card(&sheets::players_link(&organiser, id), language)) (settings(&report, language)) }
            }
            datalist #entrants data-live { @for (_, entrant) in tournament.entrants() { option value=(entrant.name) {} } }
        }
    };
    Ok(organiser.page(Section::Tournaments, report.summary.title.as_str(), &content))
}

/// Where the tournament stands, and the step that comes next.
fn heading(report: &Report, language: Language) -> Markup {
    let (summary, round) = (&report.summary, report.tournament.started() + 1);
    let start = Verb::Start.button(&tr!(language, "direct-start-round", round = round));
    let sheets = [
        (Sheet::Projector, msg!("tournament-projector")),
        (Sheet::Pairings, msg!("tournament-pairings")),
        (Sheet::Crosstable, msg!("tournament-crosstable")),
    ];
    html! {
        (tournament::title(report, language))
        @if let Some(why) = report.obstacle.as_ref().filter(|_| summary.stage != Stage::Over) {
            p.prompt { (language.error(why)) }
        }
        form.buttons method="post" action=(path(summary.id)) {
            @match summary.stage {
                Stage::Entering(_) if summary.system.is_arena() => (Verb::Start.button(&tr!(language, "direct-start-arena"))),
                Stage::Entering(_) | Stage::Break(_) => { (start) (Verb::Pair.button(&tr!(language, "direct-pair", round = round))) },
                Stage::Paired(_) => {
                    (start)
                    (Verb::Pair.button(&tr!(language, "direct-pair-again")))
                    (Verb::Unpair.button(&tr!(language, "direct-unpair")))
                },
                Stage::Playing(_) | Stage::Running(_) | Stage::Over => {},
            }
        }
        p.links { @for (sheet, label) in sheets { a href={ (path(summary.id)) "/sheets/" (<&str>::from(sheet)) } target="_blank" { (language.text(label)) } } }
    }
}

fn player_field(label: &str, name: &str) -> Markup {
    field(label, &html! { input name=(name) list="entrants" required autocomplete="off"; })
}

/// A form that names two entrants.
fn two_player_form(
    id: TournamentId,
    title: Message,
    advice: Message,
    buttons: &Markup,
    language: Language,
) -> Markup {
    html! {
        details {
            summary { (language.text(title)) }
            form method="post" action=(path(id)) {
                p.weak { (language.text(advice)) }
                (player_field(&tr!(language, "direct-player"), "name"))
                (player_field(&tr!(language, "direct-other"), "other"))
                div.buttons { (buttons) }
            }
        }
    }
}

fn players(report: &Report, language: Language) -> Markup {
    let (tournament, id) = (&report.tournament, report.summary.id);
    let remark = |entrant: &Entrant| match (entrant.status, entrant.byes.last()) {
        (Status::Withdrawn, _) => Some(tr!(language, "tournament-withdrawn")),
        (Status::Missed, _) => Some(tr!(language, "direct-missed")),
        (_, Some(round)) if *round > tournament.started() => {
            Some(tr!(language, "direct-misses", round = round))
        }
        _ => None,
    };
    let apart = html! {
        (Verb::KeepApart.button(&tr!(language, "direct-apart")))
        (Verb::Reunite.button(&tr!(language, "direct-reunite")))
    };
    html! {
        section.card {
            div #players data-live {
                h2 { (language.aside(&tr!(language, "direct-players"), &report.summary.players.to_string())) }
                ul.entrants {
                    @for (_, entrant) in tournament.entrants() {
                        li { bdi { (entrant.name) } @if let Some(remark) = remark(entrant) { " " small { (remark) } } }
                    }
                }
            }
            div {
                details open[report.lines.is_empty()] {
                    summary { (tr!(language, "direct-add")) }
                    form method="post" action={ (path(id)) "/players" } {
                        (RosterForm::fields(language))
                        p.weak { (tr!(language, "direct-file-advice")) }
                        div.buttons { button { (tr!(language, "direct-add")) } }
                    }
                }
                details {
                    summary { (tr!(language, "direct-absence")) }
                    form method="post" action=(path(id)) {
                        (player_field(&tr!(language, "direct-player"), "name"))
                        div.buttons {
                            @if tournament.can_take_byes() { (Verb::Bye.button(&tr!(language, "tournament-bye"))) }
                            (Verb::Reinstate.button(&tr!(language, "tournament-rejoin")))
                            (Verb::Withdraw.button(&tr!(language, "tournament-withdraw")))
                        }
                    }
                }
                @if !report.summary.system.has_fixed_draw() {
                    (two_player_form(id, msg!("direct-apart"), msg!("direct-apart-advice"), &apart, language))
                    @for (one, other) in tournament.kept_apart() { p.weak { bdi { (tournament[one].name) } " ≠ " bdi { (tournament[other].name) } } }
                }
                details {
                    summary { (tr!(language, "direct-rename")) }
                    form method="post" action=(path(id)) {
                        (player_field(&tr!(language, "direct-player"), "name"))
                        (field(&tr!(language, "direct-new-name"), &html! { input name="other" required autocomplete="off"; }))
                        div.buttons { (Verb::Rename.button(&tr!(language, "direct-rename"))) }
                    }
                }
            }
        }
    }
}

fn players_link_card(link: &str, language: Language) -> Markup {
    html! {
        section.card {
            h2 { (tr!(language, "direct-page")) }
            p { a href=(link) target="_blank" { (link.split('?').next().unwrap_or_default()) } }
            (invite::qr_code(language, link))
        }
    }
}

fn files(report: &Report, language: Language) -> Markup {
    let label = |file| match file {
        File::Standings => msg!("direct-standings-csv"),
        File::Games => msg!("direct-games-csv"),
        File::Trf => msg!("direct-trf"),
    };
    let files = report.sheets().iter().map(|&file| (file.into(), label(file)));
    html! {
        section.card {
            h2 { (tr!(language, "direct-files")) }
            div.buttons {
                @for (name, label) in files.chain([(RECORDS, msg!("direct-records"))]) {
                    a.button href={ (path(report.summary.id)) "/files/" (name) } { (language.text(label)) }
                }
            }
        }
    }
}

fn settings(report: &Report, language: Language) -> Markup {
    let (id, stage) = (report.summary.id, report.summary.stage);
    let (verb, title, advice) = if stage == Stage::Over || report.tournament.started() == 0 {
        (Verb::Delete, msg!("direct-delete"), msg!("direct-delete-advice"))
    } else {
        (Verb::Finish, msg!("direct-finish"), msg!("direct-finish-advice"))
    };
    let ending = html! { form.buttons method="post" action=(path(id)) { (verb.button(&language.text(title))) } };
    html! {
        section.card {
            div {
                details {
                    summary { (tr!(language, "plan-change")) }
                    form method="post" action={ (path(id)) "/plan" } {
                        (plan::fields(Some(report.tournament.plan()), language))
                        div.buttons { button.primary { (tr!(language, "plan-save")) } }
                    }
                }
                (two_step_button(title, advice, &ending, language))
            }
        }
    }
}
