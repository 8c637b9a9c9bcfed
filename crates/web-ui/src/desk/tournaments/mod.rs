//! Tournaments at the desk: making one, directing it, and taking its results away.

mod boards;
mod orders;
mod page;
mod plan;
pub(crate) mod records;
mod sheets;

use std::sync::Arc;

use axum::{
    Form, Router,
    extract::Path,
    response::{IntoResponse, Redirect},
    routing::{get, post},
};
use lobby_server::{
    desk::{Desk, DeskError, Done, Order},
    store::Deed,
    tournaments::{Report, Sheet},
};
use maud::{Markup, html};
use presenter::tr;
use wire_protocol::{List, Page, Refusal, Rows, TournamentId};

use self::plan::PlanForm;
use super::{Organiser, ProblemPage, Section};
use crate::{
    serve::attachment,
    site::{self, Site},
};

/// The last part of the address of a tournament's records. The file's extension depends on the
/// game.
const RECORDS: &str = "records";

pub(super) fn router() -> Router<Arc<Site>> {
    Router::new()
        .route(Section::Tournaments.path(), get(list).post(create))
        .route("/desk/tournaments/{id}", get(page::show).post(orders::carry_out))
        .route("/desk/tournaments/{id}/plan", post(orders::amend))
        .route("/desk/tournaments/{id}/players", post(orders::enter))
        .route("/desk/tournaments/{id}/sheets/{sheet}", get(sheets::show))
        .route("/desk/tournaments/{id}/files/{file}", get(download))
}

fn path(id: TournamentId) -> String {
    format!("{}/{id}", Section::Tournaments.path())
}

async fn report(organiser: &Organiser, id: TournamentId) -> Result<Arc<Report>, ProblemPage> {
    organiser.site.lobby.tournament(id).await.map_err(|why| organiser.refuse(&DeskError::from(why)))
}

async fn list(organiser: Organiser) -> Markup {
    let (language, mut tournaments) = (organiser.language(), Vec::new());
    for number in 0.. {
        match organiser
            .site
            .lobby
            .listing(Page { list: List::Tournaments, number })
            .await
            .map(|it| it.rows)
        {
            Some(Rows::Tournaments(rows)) if !rows.is_empty() => tournaments.extend(rows),
            _ => break,
        }
    }
    let content = html! {
        (site::load("desk-tournament.css"))
        div.columns {
            @if !tournaments.is_empty() {
                section.card {
                    h2 { (tr!(language, "tab-tournaments")) }
                    ul.rows {
                        @for tournament in &tournaments {
                            li {
                                span.who {
                                    a href=(path(tournament.id)) { (tournament.title) }
                                    small { (language.tournament(tournament)) }
                                }
                                span.figure { (language.stage(tournament.stage)) }
                            }
                        }
                    }
                }
            }
            form.card method="post" action=(Section::Tournaments.path()) {
                h2 { (tr!(language, "plan-new")) }
                (plan::fields(None, language))
                div.buttons { button.primary { (tr!(language, "plan-create")) } }
            }
        }
    };
    organiser.section(Section::Tournaments, &content)
}

async fn create(organiser: Organiser, Form(form): Form<PlanForm>) -> Result<Redirect, ProblemPage> {
    let order = Order::NewTournament(Box::new(form.read(None, &organiser)?));
    Ok(match organiser.at_desk(|desk| desk.carry_out(order)).await? {
        Done::Tournament(id) => Redirect::to(&path(id)),
        _ => organiser.back(),
    })
}

async fn download(
    organiser: Organiser,
    Path((id, file)): Path<(TournamentId, String)>,
) -> Result<impl IntoResponse, ProblemPage> {
    let report = report(&organiser, id).await?;
    let (name, text) = if file == RECORDS {
        let write = move |desk: &Desk| {
            let records = records::tournament_records(&report.tournament, desk.store());
            records.map_err(|why| DeskError::Store(why.to_string()))
        };
        let (text, format) = organiser.at_desk(write).await?;
        if text.is_empty() {
            return Err(organiser.problem(&tr!(organiser.language(), "direct-no-records")));
        }
        (format!("{RECORDS}.{}", format.extension()), text)
    } else {
        let sheet = file.parse::<Sheet>().ok();
        let text = organiser.look_up(move |_| Ok(sheet.and_then(|it| report.export(it)))).await?;
        (file, text.ok_or_else(|| organiser.refuse(&Refusal::OutOfPlace))?)
    };
    let note = format!("export {name}");
    organiser
        .look_up(move |desk| desk.logged(Deed::Event(id.0.into()), &[], note, || Ok(())))
        .await?;
    Ok((attachment(&format!("tournament-{id}-{name}")), text))
}
