//! A widget that shows any of the games, and lets the user choose a move.
//!
//! Keep a [`Board`] beside your [`Game`]. Each frame, [`show`](Board::show) it the game as it
//! stands, and play the move that it reports. It notices changes by itself, and animates them.
//! `examples/embed.rs` is a whole app:
//!
//! ```ignore
#![doc = include_str!("../../examples/embed.rs")]
//! ```

mod accessibility;
mod art;
mod goals;
mod highlights;
mod holes;
mod layout;
mod material;
mod motion;
mod move_aids;
mod overlays;
mod pieces;
mod pointer;
mod points;
mod scene;
mod squares;

use egui::{Align2, CursorIcon, FontId, Pos2, Response, Sense, Ui};
use presenter::{Language, selection::Selection, table::places};
pub use presenter::{
    selection::Pick,
    study::{Ink, Overlay},
};
use referee::{
    Game, Seat,
    diagram::{Cell, Grid},
};

pub use self::pieces::PieceSet;
pub(crate) use self::{
    accessibility::describe_for_screen_readers,
    art::Art,
    layout::{Layout, extent},
    pieces::PiecePainter,
    pointer::button_events,
    scene::{Scene, write_centred},
};
use self::{motion::Motion, pointer::Drag};

/// How a board is shown.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct BoardOptions {
    /// The seat whose side is at the bottom.
    pub bottom: Seat,
    /// Whether the board is turned round from there.
    pub is_flipped: bool,
    /// Whether the user may make the next move.
    pub can_move: bool,
    /// Whether pieces travel, or just appear where they have gone.
    pub animates: bool,
    /// Whether stones show the order in which they were played.
    pub move_numbers: bool,
    /// Whether a board that has numerals of its own shows coordinates in their place.
    pub coordinates: bool,
    /// The faces of pieces that have characters.
    pub pieces: PieceSet,
    /// Legal moves to point out, in the game's standard notation and the best first.
    pub arrows: Vec<String>,
    /// Any other arrows, labels and marks.
    pub overlays: Vec<Overlay>,
    /// The language in which screen readers hear the board.
    pub language: Language,
}

impl Default for BoardOptions {
    fn default() -> Self {
        Self {
            bottom: Seat::FIRST,
            is_flipped: false,
            can_move: true,
            animates: true,
            move_numbers: false,
            coordinates: false,
            pieces: PieceSet::default(),
            arrows: Vec::new(),
            overlays: Vec::new(),
            language: Language::default(),
        }
    }
}

/// What happened on a board in one frame.
#[derive(Debug)]
pub struct BoardResponse {
    /// The board's own area.
    pub response: Response,
    /// The move that the user chose, or why they cannot.
    pub pick: Option<Pick>,
    /// Whether a moving piece touched the board, which is when to play a sound.
    pub landing: Option<Landing>,
    layout: Layout,
}

/// How a piece comes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    /// With no capture and no check.
    Quiet,
    /// Having taken another.
    Capture,
    /// Giving check.
    Check,
}

/// What a board remembers from frame to frame.
#[derive(Clone, Debug)]
pub struct Board {
    selection: Selection,
    drag: Drag,
    motion: Option<Motion>,
    /// Whether the piece of the move last chosen was carried to its place.
    was_dragged: bool,
    /// Of several captures with the same ends, the one whose button is being pointed at.
    previewed_capture: Option<String>,
    /// The finishing place of each player who has one, in the position on the board.
    places: Vec<(Seat, u8)>,
}

impl Board {
    /// A board that shows `game`.
    pub fn new(game: &Game) -> Self {
        Self {
            selection: Selection::new(game),
            drag: Drag::Empty,
            motion: None,
            was_dragged: false,
            previewed_capture: None,
            places: places(game),
        }
    }

    /// The position on the board, and the piece that is selected.
    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    /// The cell at a place on the screen, where the board was `shown`.
    pub fn cell_at(&self, shown: &BoardResponse, position: Pos2) -> Option<Cell> {
        shown.layout.cell_at(&self.selection.diagram().board, position)
    }

    /// Chooses a move by its text, in any of the game's notations.
    pub fn submit(&mut self, text: &str) -> Pick {
        self.was_dragged = false;
        self.selection.submit(text)
    }

    /// Puts a piece in the user's hand, as a click on it would.
    pub(crate) fn select(&mut self, cell: Cell) {
        if self.selection.diagram().owner(cell) == Some(self.selection.game().to_move()) {
            self.selection.pick(cell);
        }
    }

    /// Shows only this one of the captures that the user is choosing between, or with none all of
    /// them. Says whether that is a change.
    pub(crate) fn preview_capture(&mut self, rival: Option<String>) -> bool {
        std::mem::replace(&mut self.previewed_capture, rival) != self.previewed_capture
    }

    /// Whether a move is still being shown.
    pub fn is_moving(&self) -> bool {
        self.motion.is_some()
    }

    /// The board's width divided by its height.
    pub fn aspect_ratio(&self) -> f32 {
        let extent = layout::extent(self.selection.game().spec(), &self.selection.diagram().board);
        extent.x / extent.y
    }

    /// Shows `game` as large as fits in the space that is left in `ui`.
    pub fn show(&mut self, ui: &mut Ui, game: &Game, options: &BoardOptions) -> BoardResponse {
        let landing = self.sync_with(game, options.animates, ui.input(|input| input.time));
        let (spec, diagram) = (game.spec(), self.selection.diagram());
        let degrees = diagram.board.rotation(options.bottom) + 180 * u16::from(options.is_flipped);
        let (id, space) = ui.allocate_space(ui.available_size());
        let layout =
            Layout::new(spec, &diagram.board, space, f32::from(degrees % 360).to_radians());
        let response = ui.interact(layout.rect, id, Sense::CLICK | Sense::DRAG);

        let mut pick = None;
        if !options.can_move || response.secondary_clicked() {
            self.selection.clear();
            self.drag = Drag::Empty;
        } else if let Some((chosen, by_dragging)) =
            self.drag.follow(&response, &layout, &mut self.selection)
        {
            (pick, self.was_dragged) = (Some(chosen), by_dragging);
        }
        if pick.is_some() || self.is_moving() {
            ui.ctx().request_repaint();
        }
        if matches!(pick, Some(Pick::Play(_))) && self.was_dragged {
            // Otherwise the piece would be seen back at its start for a frame.
            ui.ctx().request_discard("a piece was dropped");
        }
        self.draw(ui, &response, layout, options);
        describe_for_screen_readers(
            ui,
            &response,
            &layout,
            self.selection.diagram(),
            spec,
            options.language,
        );
        BoardResponse { response, pick, landing, layout }
    }

    /// Starts an animation if `game` has changed, and advances the current one. Returns a landing
    /// in this frame.
    fn sync_with(&mut self, game: &Game, animates: bool, now: f64) -> Option<Landing> {
        if !self.selection.shows(game) {
            let before = std::mem::replace(&mut self.selection, Selection::new(game));
            (self.drag, self.places) = (Drag::Empty, places(game));
            self.motion = Motion::between(&before, &self.selection, now);
            if std::mem::take(&mut self.was_dragged) || !animates {
                self.motion.iter_mut().for_each(Motion::cut_short);
            }
        }
        let landing = self.motion.as_mut()?.advance(if animates { now } else { f64::INFINITY });
        self.motion.take_if(|motion| motion.is_over());
        landing
    }

    /// The board as it has been `shown`, for drawing more on it.
    pub(crate) fn scene<'a>(
        &'a self,
        ui: &'a Ui,
        shown: &BoardResponse,
        options: &BoardOptions,
    ) -> Scene<'a> {
        self.scene_at(ui, shown.layout, options)
    }

    fn scene_at<'a>(&'a self, ui: &'a Ui, layout: Layout, options: &BoardOptions) -> Scene<'a> {
        let (game, diagram) = (self.selection.game().spec(), self.selection.diagram());
        let BoardOptions { pieces, coordinates, .. } = *options;
        Scene {
            painter: ui.painter(),
            layout,
            game,
            art: Art::of(game),
            diagram,
            pieces,
            coordinates,
        }
    }

    fn draw(&self, ui: &Ui, response: &Response, layout: Layout, options: &BoardOptions) {
        let scene @ Scene { diagram, .. } = self.scene_at(ui, layout, options);
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        let hovered = pointer.and_then(|pointer| layout.cell_at(&diagram.board, pointer));
        let is_dragging = ui.input(|input| input.pointer.is_decidedly_dragging());
        let carried = self.drag.held().zip(pointer).filter(|_| is_dragging);
        let awaited = self.motion.as_ref().and_then(Motion::destination);

        scene.surface();
        scene.mark_goals();
        scene.highlights_below();
        if options.can_move {
            scene.choices_below(&self.selection);
        }
        let set = scene.piece_painter();
        for (&cell, &piece) in diagram.pieces.iter().filter(|&(&cell, _)| Some(cell) != awaited) {
            if carried.is_some_and(|(from, _)| from == cell) {
                set.ghost(piece, layout.at(cell), 0.25);
            } else {
                set.draw(
                    piece,
                    layout.at(cell),
                    if self.selection.selected() == Some(cell) { 0.7 } else { 0.0 },
                );
            }
        }
        match self.previewed_capture.as_ref().and_then(|text| diagram.legal_move(text)) {
            Some(rival) => scene.capture_route(rival),
            None => scene.choices_above(&self.selection, hovered),
        }
        if let Some(motion) = &self.motion {
            motion.draw(&set, &layout);
        }
        scene.placement_highlights(options.move_numbers);
        if !self.is_moving() {
            scene.mark_places(&self.places);
        }
        if let Some(cell) = self.selection.obstacle() {
            // Only the English sentences name its point.
            scene.obstacle(cell, options.language == Language::English);
        }
        scene.overlays(&options.overlays);
        scene.arrows(&options.arrows);

        if let Some((from, pointer)) = carried {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
            diagram
                .piece(from)
                .into_iter()
                .for_each(|piece| set.draw(piece, layout.rect.clamp(pointer), 1.0));
        } else if let Some(cell) = hovered.filter(|&cell| options.can_move && self.can_pick(cell)) {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            if let Some(piece) = diagram.next_piece {
                set.ghost(piece, layout.at(cell), 0.4);
            }
        }
        // A round board has no edge on which to write the names of its holes.
        if let (Grid::Holes, Some(cell)) = (diagram.board.grid, hovered) {
            let (font, ink) = (FontId::proportional(14.0), ui.visuals().weak_text_color());
            ui.painter().text(
                layout.rect.left_bottom(),
                Align2::LEFT_BOTTOM,
                diagram.board.name(cell),
                font,
                ink,
            );
        }
    }

    fn can_pick(&self, cell: Cell) -> bool {
        let mut moves = self.selection.diagram().moves.iter();
        moves.any(|mv| mv.path.first() == Some(&cell))
            || self.selection.destinations().any(|to| to == cell)
    }
}

/// The colour of a seat's marbles.
pub(crate) fn marble_colour(seat: Seat, seats: usize) -> egui::Color32 {
    pieces::CampColour::of(seat, seats).colour
}
