//! Drawing a game, and the players, moves, chat and offers beside it.

use std::time::Instant;

use presenter::{
    ListedMove, Verb,
    table::{Plate, TablePanel, TableState},
    tr,
};
use ratatui::layout::Rect;
use referee::{Game, Seat};

use super::TablePage;
use crate::screen::{
    action::{Action, PageAction},
    board::{badge, taken},
    canvas::{Canvas, Cut, scroll_to, width},
    look::{ACCENT, ALARM, CHOSEN, FAINT, PLAIN, STRONG},
    menu_item::MenuItem,
};

impl TablePage {
    pub(in crate::screen) fn draw(
        &mut self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        panel: TablePanel<'_>,
        state: &mut TableState,
        commands: &[MenuItem],
    ) {
        let (view, mut keys) = (panel.table, canvas.key_bar(&mut area));
        canvas.buttons(
            &mut keys,
            commands,
            &[Verb::Rematch, Verb::Hint, Verb::Talk, Verb::Takeback, Verb::Flip, Verb::Leave],
        );
        let mut side = self.input.draw_board(canvas, area);
        canvas.paragraph(&mut side, &canvas.look.language.terms(&view.terms), STRONG);
        for seat in view.table.seats() {
            draw_player(canvas, side.cut_top(1), panel, seat);
            let taken = taken(view.table.game(), seat, canvas.look);
            if !taken.is_empty() {
                let text = tr!(canvas, "pieces-taken", pieces = taken.join(" "));
                canvas.text(side.cut_top(1), &format!("     {text}"), FAINT);
            }
        }
        if self.is_talking {
            canvas.prompt(&mut side, &self.chat.typed, &tr!(canvas, "chat-say"));
        } else if view.is_own_turn() {
            self.input.draw_prompt(canvas, &mut side);
        } else {
            canvas.prompt(&mut side, &self.input.typed, "");
        }
        self.draw_status(canvas, &mut side, panel, state);
        canvas.heading(&mut side.cut_bottom(1), "");
        if panel.view.online.is_some() {
            let mut chat = side.cut_bottom(side.height / 2);
            canvas.on_click(chat, PageAction::Talk.into());
            canvas
                .heading(&mut chat, &tr!(canvas, "tui-table-chat", count = view.spectators.count));
            self.chat.draw(canvas, chat, &state.read_chat(panel.table));
        }
        canvas.heading(&mut side, &tr!(canvas, "moves"));
        draw_moves(canvas, side, view.table.game(), state.moves(), state.shown_ply());
    }

    /// From the bottom up: the passing message, what awaits an answer, and how the game stands.
    fn draw_status(
        &self,
        canvas: &mut Canvas<'_>,
        side: &mut Rect,
        panel: TablePanel<'_>,
        state: &TableState,
    ) {
        canvas.notice(side);
        if let Some(others) = panel.other_games() {
            canvas.question(side, &others, true);
        }
        for (index, prompt) in panel.prompts().iter().enumerate() {
            canvas.question(side, prompt, index == 0);
        }
        if state.is_looking_back() {
            let text = tr!(
                canvas,
                "tui-looking-back",
                ply = state.shown_ply(),
                total = state.moves().len()
            );
            return canvas.footnote(side, &text, ACCENT);
        }
        let is_own_turn = panel.table.is_own_turn();
        if is_own_turn {
            self.input.draw_choices(canvas, side);
        }
        let style = if is_own_turn || panel.end().is_some() { ACCENT } else { PLAIN };
        canvas.footnote(side, &panel.status(), style);
    }
}

/// A round takes one row, or more if the panel is too narrow for all the seats.
pub(in crate::screen) fn draw_moves(
    canvas: &mut Canvas<'_>,
    area: Rect,
    game: &Game,
    moves: &[ListedMove],
    shown: usize,
) {
    const NUMBER: u16 = 4;
    let seats = game.spec().seats();
    let counts_stones = moves.iter().any(|mv| mv.stone.is_some());
    let widest = moves.iter().map(|mv| width(&mv.text)).max().unwrap_or(0).max(7) + 2;
    let widest = widest + if counts_stones { NUMBER } else { 0 };
    let room = area.width.saturating_sub(NUMBER);
    let fitting = |widest| {
        (1..=seats).rfind(|&count| seats.is_multiple_of(count) && count as u16 * widest <= room)
    };
    let columns = fitting(widest.min(11)).unwrap_or(1);
    let column_width = widest.min(room / columns as u16);
    let per_round = seats / columns;
    let row_of = |mv: &ListedMove| (mv.round as usize - 1) * per_round + mv.seat.index() / columns;
    let current = shown.checked_sub(1).map_or(0, |index| row_of(&moves[index]));
    let first = scroll_to(current, moves.last().map_or(0, |mv| row_of(mv) + 1), area.height);
    for (ply, mv) in (1..).zip(moves) {
        let row = row_of(mv).checked_sub(first).and_then(|row| area.rows().nth(row));
        let Some(mut line) = row else { continue };
        let number = line.cut_left(NUMBER);
        if mv.seat.index() < columns && !counts_stones {
            canvas.text(number, &format!("{:>3}.", mv.round), FAINT);
        }
        line.cut_left((mv.seat.index() % columns) as u16 * column_width + 1);
        if columns == 1 && seats > 2 {
            let (face, style) = badge(game, mv.seat, canvas.look);
            canvas.word(&mut line, &face, style);
            line.cut_left(1);
        }
        let cell = line.cut_left(column_width.saturating_sub(1));
        if let Some(stone) = mv.stone {
            // The room is that of the round's number, or the end of the column before.
            let number = Rect { x: cell.x.saturating_sub(NUMBER + 1), width: NUMBER, ..cell };
            canvas.text(number, &format!("{stone:>3}."), FAINT);
        }
        canvas.text(cell, &mv.text, if ply == shown { CHOSEN } else { PLAIN });
        canvas.on_click(cell, Action::Page(PageAction::LookBack(ply)));
    }
}

fn draw_player(canvas: &mut Canvas<'_>, mut line: Rect, panel: TablePanel<'_>, seat: Seat) {
    let Plate { name, rating, remark, clock, is_on_move, .. } = panel.plate(seat, Instant::now());
    canvas.word(&mut line, if is_on_move { "▸" } else { " " }, ACCENT);
    let (face, style) = badge(panel.table.table.game(), seat, canvas.look);
    canvas.word(&mut line, &face, style);
    line.cut_left(1);
    if let Some(clock) = clock {
        let style = if clock.is_low { ALARM } else { STRONG };
        canvas.last_word(
            &mut line,
            &clock.text,
            if is_on_move { style.patch(CHOSEN) } else { style },
        );
    }
    if let Some(remark) = remark {
        canvas.last_word(&mut line, &remark, FAINT);
    }
    let name = rating.map(|rating| canvas.look.language.aside(&name, &rating)).unwrap_or(name);
    canvas.text(line, &name, if is_on_move { STRONG } else { PLAIN });
}
