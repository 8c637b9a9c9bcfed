//! Drawing a dialog.

use ratatui::{
    crossterm::event::KeyCode,
    layout::{Margin, Rect},
    widgets::{Block, BorderType, Clear, Widget},
};
use tui_input::Input;

use super::{Control, Dialog};
use crate::screen::{
    action::Action,
    canvas::{Canvas, Cut, centered, scroll_to, width, wrapped},
    look::{ACCENT, ALARM, CHOSEN, FAINT, PLAIN, STRONG},
};

impl Dialog {
    fn label_width(&self) -> u16 {
        let labelled = self.rows.iter().filter(|row| !matches!(row.control, Control::Button(..)));
        labelled.map(|row| width(&row.label) + 2).max().unwrap_or(0)
    }

    fn wanted_width(&self) -> u16 {
        let labels = self.label_width();
        let rows = self.rows.iter().map(|row| match &row.control {
            Control::Button(_, remark) => width(&row.label) + width(remark) + 3,
            Control::Choice(..) | Control::Text { .. } => labels + 32,
            Control::ReadOnly(text) => labels + width(text),
        });
        rows.chain([width(&self.text).min(56), width(&self.title) + 2, 26]).max().unwrap_or(0)
    }

    pub(in crate::screen) fn draw(&self, canvas: &mut Canvas<'_>, screen: Rect) {
        let inner = self.wanted_width().min(screen.width.saturating_sub(6));
        let text = wrapped(&self.text, inner);
        let complaint = wrapped(self.complaint.as_deref().unwrap_or_default(), inner);
        let gap = usize::from(!text.is_empty() && !self.rows.is_empty());
        let height =
            (text.len() + gap + self.rows.len() + complaint.len() + 4).min(screen.height.into());
        let frame = centered(screen, inner + 6, height as u16);
        (canvas.hotspots, canvas.caret) =
            (vec![(screen, Action::Dismiss), (frame, Action::Press(KeyCode::Null))], None);
        // Half of a wide character would be drawn over the border.
        for y in frame.top()..frame.bottom() {
            let cell = canvas.buffer.cell_mut((frame.x.wrapping_sub(1), y));
            if let Some(cell) = cell.filter(|cell| width(cell.symbol()) > 1) {
                cell.set_char(' ');
            }
        }
        canvas.buffer.set_style(screen, FAINT.not_bold());
        Clear.render(frame, canvas.buffer);
        Block::bordered().border_type(BorderType::Rounded).render(frame, canvas.buffer);
        if !self.title.is_empty() {
            canvas.text(frame.inner(Margin::new(2, 0)), &format!(" {} ", self.title), STRONG);
        }
        let mut area = frame.inner(Margin::new(2, 2));
        canvas.lines(
            area.cut_top((text.len() + gap) as u16).inner(Margin::new(1, 0)),
            &text,
            PLAIN,
        );
        canvas.lines(
            area.cut_bottom(complaint.len() as u16).inner(Margin::new(1, 0)),
            &complaint,
            ALARM,
        );
        self.draw_rows(canvas, area);
    }

    pub(in crate::screen) fn draw_rows(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let first = scroll_to(self.focus, self.rows.len(), area.height);
        let labels = self.label_width();
        for (whole, (index, row)) in area.rows().zip(self.rows.iter().enumerate().skip(first)) {
            let (mut line, has_focus) = (whole.inner(Margin::new(1, 0)), index == self.focus);
            let label_style = if has_focus { STRONG } else { PLAIN };
            let click = |code| Action::PressIn(index, code);
            match &row.control {
                Control::Button(_, remark) => {
                    // Where both do not fit, the remark leaves half of the line to the label.
                    let room = line.width.saturating_sub(width(&row.label) + 1).max(line.width / 2);
                    let place = line.cut_right(width(remark).min(room));
                    canvas.text(place, remark, if has_focus { PLAIN } else { FAINT });
                    line.cut_right(1);
                    canvas.text(
                        line,
                        &row.label,
                        if labels > 0 && !has_focus { ACCENT } else { PLAIN },
                    );
                    canvas.buffer.set_style(whole, if has_focus { CHOSEN } else { PLAIN });
                    canvas.on_click(whole, click(KeyCode::Enter));
                }
                Control::Choice(value, _) => {
                    canvas.text(line.cut_left(labels), &row.label, label_style);
                    canvas.on_click(whole, click(KeyCode::Right));
                    let back = canvas.word(&mut line, "‹ ", if has_focus { ACCENT } else { FAINT });
                    canvas.on_click(back, click(KeyCode::Left));
                    canvas.word(&mut line, value, if has_focus { CHOSEN } else { PLAIN });
                    canvas.word(&mut line, " ›", if has_focus { ACCENT } else { FAINT });
                }
                Control::Text { input, is_secret } => {
                    canvas.text(line.cut_left(labels), &row.label, label_style);
                    let stars = || {
                        Input::new("*".repeat(input.value().chars().count()))
                            .with_cursor(input.cursor())
                    };
                    let shown = if *is_secret { &stars() } else { input };
                    if has_focus {
                        canvas.input(line, shown, "");
                    } else {
                        canvas.text(line, shown.value(), PLAIN);
                    }
                    canvas.buffer.set_style(line, PLAIN.underlined());
                    canvas.on_click(whole, click(KeyCode::End));
                }
                Control::ReadOnly(text) => {
                    canvas.text(line.cut_left(labels), &row.label, ACCENT);
                    canvas.text(line, text, PLAIN);
                }
            }
        }
    }
}
