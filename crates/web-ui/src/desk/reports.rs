//! What players have reported.

use lobby_server::store::{PlayerReport, ReportId};
use maud::{Markup, html};
use presenter::{Language, tr};

use super::{
    Organiser, ProblemPage, Section,
    orders::{self, Verb},
    players,
};

pub(super) async fn page(organiser: Organiser) -> Result<Markup, ProblemPage> {
    let reports = organiser.look_up(|desk| Ok(desk.store().reports()?)).await?;
    let language = organiser.language();
    let content = html! {
        div #reports data-live {
            @if reports.is_empty() { p.card.narrow.weak { (tr!(language, "desk-no-reports")) } }
            @for (id, each) in reports.iter().take(players::ROWS) { (report(*id, each, language)) }
        }
    };
    Ok(organiser.section(Section::Reports, &content))
}

fn report(ReportId(id): ReportId, report: &PlayerReport, language: Language) -> Markup {
    let PlayerReport { time, reporter: author, reported, reason, lines } = report;
    html! {
        article.card.narrow id={ "report-" (id) } {
            h2 { (tr!(language, "desk-report", reporter = author, reported = reported)) }
            p.weak { (language.moment(*time)) }
            @if let Some(reason) = reason { p.prompt { (reason) } }
            @if lines.is_empty() { p.weak { (tr!(language, "desk-no-lines")) } }
            div.lines {
                @for line in lines {
                    p.reported[line.speaker == *reported] {
                        small { (language.moment(line.time)) @if let Some(table) = line.table { " #" (table) } }
                        " " bdi { (line.speaker) } " " (language.said(&line.text))
                    }
                }
            }
            div.buttons {
                a.button href=(players::address(reported)) { (reported) " ›" }
                (orders::button(Verb::CloseReport, &[("report", &id)], &tr!(language, "desk-close-report")))
            }
        }
    }
}
