//! The pages to print or to project. Players have the same pages, but an organiser need not be
//! signed in as a player.

use axum::extract::{Path, Query};
use maud::{Markup, html};
use presenter::tr;
use serde::Deserialize;
use wire_protocol::TournamentId;

use super::report;
use crate::{
    desk::{Organiser, ProblemPage, Section},
    pages::{
        Route, invite,
        tournament::{
            self,
            projector::{self, TopBoard},
            tables::Tables,
        },
    },
    site,
};

#[derive(Clone, Copy, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Sheet {
    Pairings,
    Crosstable,
    Projector,
}

/// The round whose pairings are wanted. The default is the latest.
#[derive(Deserialize)]
pub(super) struct RoundQuery {
    round: Option<u16>,
}

/// The link by which players' phones reach a tournament. The address that the organiser uses, such
/// as localhost, may not work for them.
pub(super) fn players_link(organiser: &Organiser, id: TournamentId) -> String {
    let root = organiser.site.lobby.urls().into_iter().next().unwrap_or_default();
    let route = Route::Tournament(id, tournament::Sheet::Overview);
    let invitation = site::invitation(&organiser.site.settings).unwrap_or_default();
    format!("{}{route}{invitation}", root.trim_end_matches('/'))
}

pub(super) async fn show(
    organiser: Organiser,
    Path((id, sheet)): Path<(TournamentId, Sheet)>,
    Query(RoundQuery { round }): Query<RoundQuery>,
) -> Result<Markup, ProblemPage> {
    let (report, language) = (report(&organiser, id).await?, organiser.language());
    let tables = Tables { report: &report, language, own: None };
    let paper = |title: String, table: Markup| {
        html! {
            div.tournament {
                section.card { (tournament::title(&report, language)) }
                section.card { (tournament::title_to_print(&title, language)) (table) }
            }
        }
    };
    let content = match sheet {
        Sheet::Pairings => {
            let round = round.unwrap_or(report.tournament.paired());
            paper(tables.round_title(round), tables.pairings(round, 0..usize::MAX))
        }
        Sheet::Crosstable => {
            paper(tr!(language, "tournament-crosstable"), tables.crosstable(0..usize::MAX))
        }
        Sheet::Projector => {
            let (boards, link) =
                (TopBoard::all(&organiser.site.lobby, id).await, players_link(&organiser, id));
            projector::page(tables, &boards, &link, &invite::qr_code(language, &link))
        }
    };
    let content = html! { (site::load("tournament.css")) div #sheet data-live { (content) } };
    Ok(organiser.page(Section::Tournaments, report.summary.title.as_str(), &content))
}
