//! What `qiyuan admin` prints of the organiser's desk.

use std::io;

use lobby_server::{
    desk::{CARD_LINK_DAYS, Done, LINK_DAYS},
    store::{Action, ActionId, PlayerReport, ReportId},
};
use presenter::Language::English;

use crate::output;

/// Prints what an order has given, and on stderr what to do with it.
///
/// # Errors
/// If stdout is closed.
pub fn done(done: &Done) -> io::Result<()> {
    match done {
        Done::Nothing | Done::Census(_) => {}
        Done::Table(table) => output::line(table)?,
        Done::Tournament(tournament) => output::line(tournament)?,
        Done::Links(links) => {
            links.iter().try_for_each(output::line)?;
            output::remark(format_args!(
                "Give the organiser a link that their browser can reach. It signs them in once, \
                 within {LINK_DAYS} days."
            ));
        }
        Done::Code(code) => {
            output::line(code)?;
            output::remark("Within a day, they can use it once, with --name and --sign-in-code.");
        }
        Done::Cards(cards) if cards.is_empty() => {
            output::remark("There are no new cards. `roster cards` replaces the old ones.");
        }
        Done::Cards(cards) => {
            let rows =
                cards.iter().map(|it| [it.name.to_string(), it.code.to_string(), it.link.clone()]);
            output::columns(rows)?;
            output::remark(format_args!(
                "Each code works with --name and --sign-in-code until it is replaced, and each \
                 link in a browser for {CARD_LINK_DAYS} days. They cannot be shown again."
            ));
        }
    }
    Ok(())
}

/// Prints reports, each with its lines.
///
/// # Errors
/// If stdout is closed.
pub fn reports(reports: &[(ReportId, PlayerReport)]) -> io::Result<()> {
    output::line(format_args!("Open reports: {}", reports.len()))?;
    for (ReportId(id), report) in reports {
        let (time, reason) = (English.moment(report.time), report.reason.as_ref());
        let reason = reason.map(|reason| format!(": {reason}")).unwrap_or_default();
        let (author, subject) = (&report.reporter, &report.reported);
        output::line(format_args!("{id}. {time}  {author} reported {subject}{reason}"))?;
        output::columns(report.lines.iter().map(|line| {
            let place = line.table.map_or("lobby".into(), |table| format!("table {table}"));
            [English.moment(line.time), place, line.speaker.to_string(), line.text.to_string()]
        }))?;
    }
    Ok(())
}

/// Prints the log, which is given newest first, in the order in which it happened.
///
/// # Errors
/// If stdout is closed.
pub fn log(actions: &[(ActionId, Action)]) -> io::Result<()> {
    output::columns(actions.iter().rev().map(|(_, action)| {
        [English.moment(action.time), English.actor(&action.actor), English.deed(action)]
    }))
}
