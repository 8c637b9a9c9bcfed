//! The tables `blocks`, `reports` and `report_lines`.

use wire_protocol::{Name, TableId};

use super::{
    Backend, Database, Row, SqlResult,
    columns::{nullable, parsed},
};
use crate::store::{Conduct, PlayerId, PlayerReport, ReportId, SpokenLine, StoreError};

impl<B: Backend> Conduct for B {
    fn blocked_by(&self, player: PlayerId) -> Result<Vec<Name>, StoreError> {
        let select = "SELECT name FROM blocks JOIN players ON id = blocked WHERE player = ? ORDER BY name_key";
        self.read(|database| database.query_all(select, [player.0], |row| parsed(row, 0)))
    }

    fn set_block(&self, player: PlayerId, other: PlayerId, is_on: bool) -> Result<(), StoreError> {
        let change = if is_on {
            "INSERT INTO blocks VALUES (?, ?) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM blocks WHERE player = ? AND blocked = ?"
        };
        self.write(|database| database.run(change, (player.0, other.0)))
    }

    fn count_reports(&self, reporter: Option<PlayerId>) -> Result<usize, StoreError> {
        let select =
            "SELECT count(*) FROM reports WHERE is_open AND reporter = coalesce(?, reporter)";
        let reporter = reporter.map(|player| player.0);
        self.read(|database| database.query_one(select, [reporter], |row| row.get(0)))
    }

    fn add_report(&self, report: &PlayerReport<PlayerId>) -> Result<(), StoreError> {
        let PlayerReport { time, reporter, reported, reason, lines } = report;
        let reason = reason.as_ref().map(ToString::to_string);
        self.write(|database| {
            let id: i64 = database.query_one(
                "INSERT INTO reports (time, reporter, reported, reason, is_open)
                 VALUES (?, ?, ?, ?, true) RETURNING id",
                (time, reporter.0, reported.0, &reason),
                |row| row.get(0),
            )?;
            let insert = "INSERT INTO report_lines VALUES (?, ?, ?, ?, ?, ?)";
            for (number, SpokenLine { time, speaker, table, text }) in lines.iter().enumerate() {
                let table = table.map(|table| table.0);
                database.run(insert, (id, number, time, speaker.0, table, text.to_string()))?;
            }
            Ok(())
        })
    }

    fn reports(&self) -> Result<Vec<(ReportId, PlayerReport)>, StoreError> {
        let select = "SELECT reports.id, time, author.name, subject.name, reason FROM reports
            JOIN players author ON author.id = reporter
            JOIN players subject ON subject.id = reported WHERE is_open ORDER BY reports.id";
        self.read(|database| database.query_all(select, (), |row| report(database, row)))
    }

    fn close_report(&self, report: ReportId) -> Result<(), StoreError> {
        self.write(|database| {
            database.run("DELETE FROM report_lines WHERE report = ?", [report.0])?;
            let close = "UPDATE reports SET is_open = false, reason = NULL WHERE id = ?";
            database.run(close, [report.0])
        })
    }
}

fn report(database: &Database<'_>, row: &Row<'_>) -> SqlResult<(ReportId, PlayerReport)> {
    let id = ReportId(row.get(0)?);
    let lines = "SELECT time, name, game, text FROM report_lines JOIN players ON id = speaker
        WHERE report = ? ORDER BY number";
    let report = PlayerReport {
        time: row.get(1)?,
        reporter: parsed(row, 2)?,
        reported: parsed(row, 3)?,
        reason: nullable(row, 4, parsed)?,
        lines: database.query_all(lines, [id.0], line)?,
    };
    Ok((id, report))
}

fn line(row: &Row<'_>) -> SqlResult<SpokenLine> {
    Ok(SpokenLine {
        time: row.get(0)?,
        speaker: parsed(row, 1)?,
        table: row.get::<Option<u64>>(2)?.map(TableId),
        text: parsed(row, 3)?,
    })
}
