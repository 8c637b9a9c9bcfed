//! The games, each with a picture of its board.

use egui::{Color32, FontId, Rect, Role, Sense, Ui, WidgetInfo, pos2, text::LayoutJob, vec2};
use referee::{Game, GameSpec, Rules, Strictness, diagram::Diagram};

use crate::{
    boards::{Art, Scene},
    look::{fonts, palette},
    shell::Shell,
    widgets::{paint_tile, tile_gap},
};

#[derive(Debug)]
pub(super) struct Gallery(Vec<GameTile>);

#[derive(Debug)]
struct GameTile {
    game: GameSpec,
    diagram: Diagram,
    is_featured: bool,
}

impl Gallery {
    pub(super) fn new() -> Self {
        let tile = |spec| {
            let (mut game, art) = (Game::new(spec), Art::of(spec));
            game.play_line(art.sample_moves, Strictness::Game).expect("these moves are legal");
            GameTile { game: spec, diagram: game.diagram(), is_featured: art.is_featured }
        };
        Self(GameSpec::all().map(tile).collect())
    }

    /// Shows them in two rows, which together take up `room` if that is not too little or much.
    pub(super) fn show(&self, ui: &mut Ui, shell: &mut Shell, room: f32) {
        let gap = tile_gap(ui);
        let room = room - ui.spacing().item_spacing.y;
        for (is_featured, share, least) in [(true, 0.6, 124.0), (false, 0.4, 84.0)] {
            let tiles: Vec<_> =
                self.0.iter().filter(|tile| tile.is_featured == is_featured).collect();
            let width = (ui.available_width() + gap) / tiles.len() as f32 - gap;
            let height = (room * share).max(least).min(width + 28.0).floor();
            let line = ui.allocate_space(vec2(ui.available_width(), height)).1;
            for (place, tile) in tiles.into_iter().enumerate() {
                let corner = line.min + vec2((width + gap) * place as f32, 0.0);
                tile.show(
                    ui,
                    shell,
                    Rect::from_min_size(corner.round(), vec2(width.round(), height)),
                );
            }
        }
    }
}

impl GameTile {
    fn show(&self, ui: &Ui, shell: &mut Shell, rect: Rect) {
        let (palette, name) = (palette(ui), shell.language.game_name(self.game));
        let is_chosen = shell.settings.new_game.game.variant().usual == self.game;
        let response = ui.interact(rect, ui.make_persistent_id(self.game), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
        if response.clicked() && !is_chosen {
            shell.settings.new_game.game = self.game;
            ui.ctx().request_repaint();
        }
        paint_tile(ui, &response, is_chosen);

        let is_narrow = rect.size().min_elem() < 150.0;
        let font = match (self.is_featured, is_narrow) {
            (true, false) => fonts::strong(16.0),
            (true, true) => fonts::strong(12.5),
            (false, _) => FontId::proportional(if rect.width() < 90.0 { 10.0 } else { 13.0 }),
        };
        let mut job = LayoutJob::simple(name, font, Color32::PLACEHOLDER, rect.width() - 4.0);
        job.halign = egui::Align::Center;
        let (galley, caption) =
            (ui.painter().layout_job(job), if rect.height() < 150.0 { 30.0 } else { 42.0 });
        let at = pos2(rect.center().x, rect.bottom() - f32::midpoint(caption, galley.size().y));
        ui.painter().galley(at, galley, if is_chosen { palette.accent_text } else { palette.text });
        let margin = if self.is_featured && !is_narrow { 16.0 } else { 8.0 };
        let space = rect.shrink(margin).with_max_y(rect.bottom() - caption - 2.0);
        Scene::upright(ui.painter(), space, self.game, &self.diagram, shell.preferences.pieces)
            .still();
    }
}
