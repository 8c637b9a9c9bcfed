//! Drawing a record's board, and its players, moves, comment and variations beside it.

use std::mem;

use game_records::Node;
use presenter::{Verb, msg, tr};
use ratatui::{crossterm::event::KeyCode, layout::Rect};
use referee::Seat;

use super::{
    ReplayPage,
    review::{best_lines, draw_retry},
};
use crate::screen::{
    action::{Action, PageAction},
    board::badge,
    canvas::{Canvas, Cut, scroll_to, width, wrapped},
    look::{ACCENT, CHOSEN, FAINT, PLAIN, STRONG},
    menu_item::MenuItem,
};

const MOST_BARS: usize = 3;

impl ReplayPage {
    pub(in crate::screen) fn draw(
        &mut self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        commands: &[MenuItem],
    ) {
        let mut keys = canvas.key_bar(&mut area);
        if self.coach.retry().is_none() {
            canvas.key(&mut keys, "←", msg!("tui-step-back"), KeyCode::Left);
            canvas.key(&mut keys, "→", msg!("tui-step-forward"), KeyCode::Right);
            let autoplay =
                if self.next_step.is_some() { msg!("tui-pause") } else { msg!("tui-autoplay") };
            canvas.key(&mut keys, &tr!(canvas, "tui-space-key"), autoplay, KeyCode::Char(' '));
            canvas.buttons(
                &mut keys,
                commands,
                &[Verb::MainLine, Verb::Leave, Verb::Undo, Verb::Flip],
            );
        } else {
            canvas.buttons(&mut keys, commands, &[Verb::Leave, Verb::Flip]);
        }
        let mut panel = self.input.draw_board(canvas, area);
        self.draw_header(canvas, &mut panel);
        self.draw_review(canvas, &mut panel);
        canvas.prompt(&mut panel, &self.input.typed, &tr!(canvas, "tui-try-a-move"));
        canvas.notice(&mut panel);
        if self.input.has_selection() {
            self.input.draw_choices(canvas, &mut panel);
        }
        self.draw_offers(canvas, &mut panel, commands);
        // The record's moves would give away the one that the player is looking for.
        if let Some(retry) = self.coach.retry() {
            return draw_retry(canvas, panel, retry);
        }
        self.draw_verdict(canvas, &mut panel);
        if let Some(found) = self.coach.found() {
            let (title, rows) = best_lines(canvas, &self.study, found, panel.width);
            self.draw_scrolled(canvas, &mut panel, title, &rows, 4);
        } else {
            self.draw_branches(canvas, &mut panel);
            self.draw_comment(canvas, &mut panel);
        }
        canvas.heading(&mut panel, &tr!(canvas, "moves"));
        self.draw_line(canvas, panel);
    }

    fn draw_header(&self, canvas: &mut Canvas<'_>, panel: &mut Rect) {
        let (language, record, game) =
            (canvas.look.language, self.study.record(), self.coach.game(&self.study));
        let tags = &record.tags;
        let title = Some(self.study.title().trim()).filter(|title| !title.is_empty());
        let title = title.map_or_else(|| language.game(record.spec()), String::from);
        canvas.text(panel.cut_top(1), &title, STRONG);
        let date = tags.date.as_ref().map(ToString::to_string).unwrap_or_default();
        let occasion = format!("{date} {}", tags.event);
        if !occasion.trim().is_empty() {
            canvas.text(panel.cut_top(1), occasion.trim(), FAINT);
        }
        let name = |seat| {
            language.record_player(record, seat).unwrap_or_else(|| language.side(game.side(seat)))
        };
        for seat in Seat::all(record.spec().seats()) {
            let (mut line, (face, style)) = (panel.cut_top(1), badge(game, seat, canvas.look));
            canvas.word(&mut line, if game.to_move() == seat { "▸" } else { " " }, ACCENT);
            canvas.word(&mut line, &face, style);
            self.draw_performance(canvas, &mut line, seat);
            canvas.text(line, &format!(" {}", name(seat)), PLAIN);
        }
        if let Some(result) = &tags.result {
            let outcome = result.outcome().map(|outcome| language.outcome(&outcome, name));
            canvas.paragraph(panel, &outcome.unwrap_or_else(|| result.score(record.spec())), PLAIN);
        }
    }

    fn draw_branches(&self, canvas: &mut Canvas<'_>, panel: &mut Rect) {
        let branches = self.study.branches(canvas.look.viewer());
        let (count, followed) = (branches.len(), self.study.followed_branch());
        if count < 2 {
            return;
        }
        let mut area = panel.cut_bottom(count.min(4) as u16 + 1);
        canvas.heading(&mut area, &tr!(canvas, "tui-branches", count = count));
        let shown = branches.into_iter().enumerate().skip(scroll_to(followed, count, area.height));
        for (line, (index, (node, text))) in area.rows().zip(shown) {
            canvas.text(line, &format!(" {text} "), if index == followed { CHOSEN } else { PLAIN });
            canvas.on_click(line, Action::Page(PageAction::GoTo(node)));
        }
    }

    fn draw_comment(&mut self, canvas: &mut Canvas<'_>, panel: &mut Rect) {
        let notes = self.study.node().notes();
        let rows = wrapped(format!("{}\n{}", notes.preface, notes.comment).trim(), panel.width);
        if !rows.is_empty() {
            self.draw_scrolled(
                canvas,
                panel,
                tr!(canvas, "comment"),
                &rows,
                panel.height.div_ceil(2),
            );
        }
    }

    /// Rows under a title, cut off the bottom of `panel`. They scroll, so as to leave it `kept` rows.
    fn draw_scrolled(
        &mut self,
        canvas: &mut Canvas<'_>,
        panel: &mut Rect,
        mut title: String,
        rows: &[String],
        kept: u16,
    ) {
        let height = rows.len().min(panel.height.saturating_sub(kept).into());
        let mut area = panel.cut_bottom(height as u16 + 1);
        self.scroll = self.scroll.min(rows.len() - height);
        if height < rows.len() {
            title = tr!(canvas, "tui-scrolls", title = title);
        }
        canvas.heading(&mut area, &title);
        canvas.lines(area, &rows[self.scroll..], PLAIN);
    }

    /// The line that is being followed, a round to a row. A bar marks how deep a variation lies.
    fn draw_line(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let Some((sheet, _)) = &self.sheet else { return };
        let here = self.study.node();
        let (mut placed, mut depth, mut x, mut row) = (Vec::new(), 0, 0, 0);
        for (node, mv) in self.study.line().filter_map(|node| Some((node, sheet.get(&node.id())?)))
        {
            let text = format!("{}{}", mv.text, suffix(node));
            depth += usize::from(node.starts_variation());
            let is_first = placed.is_empty();
            let mut number = String::new();
            if is_first
                || node.starts_variation()
                || mv.opens_round
                || x + width(&text) > area.width
            {
                let bars = "│".repeat(depth.min(MOST_BARS));
                number =
                    format!("{bars}{:>3}{} ", mv.number, if mv.opens_round { '.' } else { '…' });
                (x, row) = (0, row + usize::from(!is_first));
            }
            let after = x + width(&number) + width(&text).max(9) + 1;
            placed.push((row, mem::replace(&mut x, after), number, text, node.id()));
        }
        let current =
            placed.iter().find(|(.., node)| *node == here.id()).map_or(0, |&(row, ..)| row);
        let first = scroll_to(current, row + 1, area.height);
        for (row, x, number, text, node) in placed {
            let Some(mut line) = row.checked_sub(first).and_then(|row| area.rows().nth(row)) else {
                continue;
            };
            line.cut_left(x);
            canvas.word(&mut line, &number, FAINT);
            let cell =
                canvas.word(&mut line, &text, if node == here.id() { CHOSEN } else { PLAIN });
            canvas.on_click(cell, Action::Page(PageAction::GoTo(node)));
        }
    }
}

/// A move's judgements, then whether it has a comment, and whether it has alternatives.
fn suffix(node: Node<'_>) -> String {
    let has_rivals = node.parent().is_some_and(|parent| parent.children().len() > 1);
    let judgements = node.notes().glyphs.iter().filter_map(|glyph| glyph.mark());
    judgements
        .chain((!node.notes().comment.is_empty()).then_some("*"))
        .chain(has_rivals.then_some("↓"))
        .collect()
}
