//! Drawing a puzzle's board, and its task and moves beside it.

use presenter::{
    Verb, Viewer,
    puzzles::{Panel, Tone},
    tr,
};
use ratatui::layout::Rect;

use super::PuzzlePage;
use crate::screen::{
    canvas::{Canvas, Cut},
    look::{ACCENT, ALARM, FAINT, PLAIN, STRONG},
    menu_item::MenuItem,
    table::draw_moves,
};

const KEYS: [Verb; 8] = [
    Verb::Hint,
    Verb::Solution,
    Verb::NextPuzzle,
    Verb::Continue,
    Verb::Retry,
    Verb::Replay,
    Verb::Leave,
    Verb::Flip,
];

impl PuzzlePage {
    pub(in crate::screen) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        commands: &[MenuItem],
        viewer: Viewer,
    ) {
        let mut keys = canvas.key_bar(&mut area);
        canvas.buttons(&mut keys, commands, &KEYS);
        let mut side = self.input.draw_board(canvas, area);
        let Panel { title, subtitle, task, remark, standing, about, trouble } =
            self.trainer.panel(viewer);
        canvas.text(side.cut_top(1), &title, STRONG);
        canvas.text(side.cut_top(1), &subtitle, FAINT);
        canvas.paragraph(&mut side, &task, PLAIN);
        if self.trainer.can_move() {
            self.input.draw_prompt(canvas, &mut side);
        } else {
            canvas.prompt(&mut side, &self.input.typed, "");
        }
        canvas.notice(&mut side);
        if self.trainer.can_move() {
            self.input.draw_choices(canvas, &mut side);
        }
        let remark = remark.map(|(tone, text)| match tone {
            Tone::Good => (text, ACCENT),
            Tone::Bad => (text, ALARM),
            Tone::Neutral => (text, STRONG),
        });
        let [trouble, standing] = [(trouble, ALARM), (standing, FAINT)]
            .map(|(text, style)| text.map(|text| (text, style)));
        for (text, style) in [trouble, standing, remark].into_iter().flatten() {
            canvas.footnote(&mut side, &text, style);
        }
        if let Some(about) = about {
            canvas.paragraph(&mut side, &about, FAINT);
        }
        canvas.heading(&mut side, &tr!(canvas, "moves"));
        let game = self.trainer.game();
        let moves = self.trainer.moves(viewer);
        draw_moves(canvas, side, game, &moves, game.plies().min(moves.len()));
    }
}
