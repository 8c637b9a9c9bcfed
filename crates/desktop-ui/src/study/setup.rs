//! The position editor.

use egui::{Role, ScrollArea, Sense, StrokeKind, Ui, Vec2, WidgetInfo};
use game_records::Record;
use presenter::{
    msg,
    new_game::Way,
    study::{Editor, Study},
    tr,
};
use referee::{
    Game,
    diagram::{Cell, Piece},
};

use super::play_from;
use crate::{
    boards::{PiecePainter, Scene, button_events, describe_for_screen_readers, extent},
    look::{Icon, palette},
    shell::{AppCommand, Shell, Shortcut},
    widgets::{Button, Columns, banner, choice, filling_card, footer, section, within},
};

#[derive(Debug)]
pub(super) struct SetupPane {
    pub(super) editor: Editor,
    /// The arrangements that undoing leads back to, and those that redoing does.
    earlier: Vec<Editor>,
    later: Vec<Editor>,
    /// The last position that a game was started from, which that game's record keeps.
    played: Option<String>,
    /// What a click on an empty cell puts there.
    brush: Piece,
    /// The piece that was pressed, which is off the board until it is let go.
    held: Option<(Cell, Piece)>,
}

impl SetupPane {
    pub(super) fn new(game: &Game) -> Option<Self> {
        let editor = Editor::new(game)?;
        Some(Self {
            brush: editor.palette()[0],
            editor,
            earlier: Vec::new(),
            later: Vec::new(),
            played: None,
            held: None,
        })
    }

    /// A draft's arrangement, as one change from the usual start.
    pub(super) fn restored(editor: Editor) -> Option<Self> {
        let mut pane = Self::new(&Game::new(editor.spec()))?;
        pane.begin_change();
        Some(Self { editor, ..pane })
    }

    /// Whether closing the editor, to make way for `next` if that is given, would lose any work.
    pub(super) fn has_work_to_lose(&self, next: Option<&Study>) -> bool {
        let next = next.map(|study| study.record().start().position());
        let position = self.editor.game().ok().map(|game| game.position());
        let is_kept = position.is_some() && (position == next || position == self.played);
        !self.earlier.is_empty() && !is_kept
    }

    fn begin_change(&mut self) {
        self.earlier.push(self.editor.clone());
        self.later.clear();
    }

    fn show_history(&mut self, ui: &mut Ui, shell: &Shell) {
        let button = |keys: Shortcut, steps: &[Editor]| {
            Button::new(shell.text(keys.message)).shortcut(keys).enabled(!steps.is_empty())
        };
        let buttons = [
            (button(Shortcut::UNDO, &self.earlier), true),
            (button(Shortcut::REDO, &self.later), false),
        ];
        let (from, to) = match Button::row(ui, buttons) {
            Some(true) => (&mut self.earlier, &mut self.later),
            Some(false) => (&mut self.later, &mut self.earlier),
            None => return,
        };
        to.extend(from.pop().map(|editor| std::mem::replace(&mut self.editor, editor)));
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell, cancel: AppCommand) {
        let size = extent(self.editor.spec(), &self.editor.diagram().board);
        let columns = Columns::new(ui.available_rect_before_wrap(), size.x / size.y, false);
        self.show_board(ui, shell, columns.board);
        within(ui, "side", columns.side, |ui| {
            filling_card(ui, |ui| {
                footer(ui, |ui| self.show_exits(ui, shell, cancel));
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.show_tools(ui, shell));
            });
        });
    }

    fn show_board(&mut self, ui: &Ui, shell: &Shell, space: egui::Rect) {
        let (game, pieces) = (self.editor.spec(), shell.preferences.pieces);
        let layout =
            Scene::upright(ui.painter(), space, game, self.editor.diagram(), pieces).layout;
        let response =
            ui.interact(layout.rect, ui.make_persistent_id("editor"), Sense::CLICK | Sense::DRAG);
        for (is_press, position) in button_events(&response) {
            let cell = layout.cell_at(&self.editor.diagram().board, position);
            match (is_press, cell, self.held.take()) {
                (true, Some(cell), _) => {
                    self.begin_change();
                    self.held = self.editor.put(cell, None).map(|piece| (cell, piece));
                    if self.held.is_none() {
                        self.editor.put(cell, Some(self.brush));
                    }
                }
                (false, Some(cell), Some((from, piece))) if cell != from => {
                    _ = self.editor.put(cell, Some(piece));
                }
                // A piece that is clicked, or dragged off the board, stays off.
                _ => {}
            }
        }
        let scene = Scene::upright(ui.painter(), space, game, self.editor.diagram(), pieces);
        Scene { coordinates: true, ..scene }.still();
        if let Some(((_, piece), pointer)) = self.held.zip(response.interact_pointer_pos()) {
            PiecePainter::new(ui.painter(), game, pieces, layout.unit).draw(piece, pointer, 1.0);
        }
        describe_for_screen_readers(
            ui,
            &response,
            &layout,
            self.editor.diagram(),
            game,
            shell.language,
        );
    }

    fn show_tools(&mut self, ui: &mut Ui, shell: &Shell) {
        let (game, kinds) = (self.editor.spec(), self.editor.palette());
        ui.add_space(4.0);
        section(ui, tr!(shell, "field-pieces"));
        let size = (ui.available_width() / kinds.len().min(7) as f32).min(56.0).floor();
        for line in kinds.chunks(7) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                for &piece in line {
                    let (rect, response) =
                        ui.allocate_exact_size(Vec2::splat(size), Sense::click());
                    let (name, is_chosen) = (shell.language.piece(piece), piece == self.brush);
                    response.widget_info(|| {
                        WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name)
                    });
                    if is_chosen || response.has_focus() {
                        ui.painter().rect(
                            rect,
                            8,
                            palette(ui).accent_wash,
                            (1.5, palette(ui).accent_text),
                            StrokeKind::Inside,
                        );
                    }
                    PiecePainter::new(ui.painter(), game, shell.preferences.pieces, size * 0.86)
                        .draw(piece, rect.center(), 0.0);
                    if response.on_hover_text(name).clicked() {
                        self.brush = piece;
                    }
                }
            });
        }
        ui.weak(tr!(shell, "setup-advice"));
        let sides = self.editor.sides().into_iter().map(|side| (side, shell.language.side(side)));
        let turn = choice(ui, &tr!(shell, "setup-turn"), &self.editor.turn, sides);
        if let Some(turn) = turn.filter(|&turn| turn != self.editor.turn) {
            self.begin_change();
            self.editor.turn = turn;
        }
        let resets: [(_, fn(&mut Editor)); 2] =
            [(msg!("setup-clear"), Editor::clear), (msg!("setup-reset"), Editor::reset)];
        if let Some(reset) =
            Button::row(ui, resets.map(|(id, reset)| (Button::new(shell.text(id)), reset)))
        {
            self.begin_change();
            reset(&mut self.editor);
        }
        self.show_history(ui, shell);
    }

    fn show_exits(&mut self, ui: &mut Ui, shell: &mut Shell, cancel: AppCommand) {
        let game = self.editor.game();
        if let (Err(why), None) = (&game, self.held) {
            banner(ui, palette(ui).accent, |ui| ui.label(shell.language.error(why)));
        }
        let game = game.ok();
        let open = game.as_ref().filter(|game| game.outcome().is_none());
        for (button, way) in [
            (Button::primary(tr!(shell, "play-on-computer")).with(Icon::PLAY), Way::Computer),
            (Button::new(tr!(shell, "play-on-here")).with(Icon::PEOPLE), Way::OneScreen),
        ] {
            if button.height(36.0).enabled(open.is_some()).show_wide(ui)
                && let Some(game) = open
            {
                self.played = Some(game.position());
                play_from(shell, game, way);
            }
        }
        let buttons = [
            (Button::new(tr!(shell, "cancel")), None),
            (Button::new(tr!(shell, "setup-study")).enabled(game.is_some()), game.as_ref()),
        ];
        match Button::row(ui, buttons) {
            Some(Some(game)) => {
                if let Ok(record) =
                    Record::starting_at(game.spec(), game.unusual_position().as_deref())
                {
                    shell.ask(Study::from(record).unsaved());
                }
            }
            Some(None) => shell.ask(cancel),
            None => {}
        }
    }
}
