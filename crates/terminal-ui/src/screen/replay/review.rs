//! Drawing what the engine says of a record: its review, its best lines and its exercises.

use computer_player::{Analysis, Line};
use presenter::{
    Verb,
    study::{Report, Retry, Study, sign},
    tr,
};
use ratatui::layout::Rect;
use referee::Seat;

use super::ReplayPage;
use crate::screen::{
    canvas::{Canvas, Cut, width},
    look::{ACCENT, ALARM, FAINT, PLAIN, STRONG},
    menu_item::MenuItem,
};

/// The width of the evaluation bar, in columns.
const BAR: u16 = 10;

impl ReplayPage {
    /// A seat's accuracy and its count of each mark, cut off the right of its `line`.
    pub(super) fn draw_performance(&self, canvas: &mut Canvas<'_>, line: &mut Rect, seat: Seat) {
        let Some(performance) = self.report.performances.iter().find(|it| it.seat == seat) else {
            return;
        };
        for mark in Report::MARKS.into_iter().rev() {
            let count = self.report.count(seat, mark);
            let style = if count > 0 { ALARM } else { FAINT };
            canvas.last_word(line, &format!("{count}{}", sign(mark)), style);
        }
        canvas.last_word(line, &format!("{}%", performance.accuracy), STRONG);
    }

    /// The evaluation bar, which the first seat fills from the left, and how far scoring has come.
    pub(super) fn draw_review(&self, canvas: &mut Canvas<'_>, panel: &mut Rect) {
        if let Some(balance) = self.coach.balance(&self.study, canvas.look.language) {
            let (mut line, filled) = (panel.cut_top(1), (balance.share * f64::from(BAR)).round());
            let (full, filled) =
                (if canvas.look.has_blocks() { "█" } else { "#" }, filled as usize);
            canvas.word(&mut line, &full.repeat(filled), ACCENT);
            canvas.word(&mut line, &"░".repeat(usize::from(BAR) - filled), FAINT);
            canvas.text(line, &format!(" {}", balance.text), PLAIN);
        }
        if let Some((done, count)) = self.coach.progress() {
            canvas.paragraph(
                panel,
                &tr!(canvas, "review-progress", done = done, count = count),
                FAINT,
            );
        }
    }

    /// The keys for what the coach offers, cut off the bottom of `panel`.
    pub(super) fn draw_offers(
        &self,
        canvas: &mut Canvas<'_>,
        panel: &mut Rect,
        commands: &[MenuItem],
    ) {
        let is_scored = self.report.expectations.len() == self.report.moves.len();
        let mut verbs = self.coach.verbs(&self.study, &self.report);
        verbs.retain(|&verb| !(verb == Verb::Score && is_scored));
        // A small terminal needs its rows for the lines.
        verbs.retain(|&verb| verb == Verb::StopAnalysis || self.coach.found().is_none());
        for &verb in verbs.iter().rev() {
            canvas.buttons(&mut panel.cut_bottom(1), commands, &[verb]);
        }
    }

    pub(super) fn draw_verdict(&self, canvas: &mut Canvas<'_>, panel: &mut Rect) {
        if let Some(verdict) = self.study.verdict(canvas.look.viewer()) {
            let rows = filled(verdict, panel.width);
            canvas.lines(panel.cut_top(rows.len() as u16), &rows, ALARM);
        }
    }
}

pub(super) fn draw_retry(canvas: &mut Canvas<'_>, mut panel: Rect, retry: &Retry) {
    canvas.heading(&mut panel, &tr!(canvas, Verb::TryAgain.label()));
    for sentence in retry.prompt(canvas.look.viewer()) {
        canvas.paragraph(&mut panel, &sentence, if retry.is_solved() { ACCENT } else { STRONG });
    }
}

/// A title, and each of the engine's lines in rows of so many `columns`.
pub(super) fn best_lines(
    canvas: &Canvas<'_>,
    study: &Study,
    found: &Analysis,
    columns: u16,
) -> (String, Vec<String>) {
    let rows = |line: &Line| {
        let score = format!("▸ {}:", canvas.look.language.score(study.game(), line.score));
        filled([score].into_iter().chain(study.spell(line, canvas.look.viewer())), columns)
    };
    (tr!(canvas, "engine-depth", depth = found.depth), found.lines.iter().flat_map(rows).collect())
}

/// Puts `words` in rows without breaking any, as wrapping would a move in Chinese.
fn filled(words: impl IntoIterator<Item = String>, columns: u16) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for word in words {
        match rows.last_mut().filter(|row| width(row) + 1 + width(&word) <= columns) {
            Some(row) => row.extend([" ", &word]),
            None => rows.push(word),
        }
    }
    rows
}
