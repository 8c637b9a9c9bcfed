//! The screen of a game at its table.

use std::{borrow::Cow, mem};

use client_core::{Player, TableView};
use presenter::{
    Action,
    selection::RepetitionWarning,
    table::{Chats, TablePanel, TableState},
};
use referee::{Event, Seat, Standing};
use wire_protocol::TableId;

use super::{canvas::Canvas, patch::MoveItems};
use crate::{
    computers::{ComputerName, Unavailable},
    pages::{
        BoardSetup, Context, Position, Region, chat,
        plates::{self, Nameplate, SeatState},
        table,
    },
    site::Keys,
};

#[derive(Debug)]
pub(super) struct GameScreen {
    pub(super) table: TableId,
    pub(super) state: TableState,
    pub(super) warning: RepetitionWarning,
    pub(super) has_new_chat: bool,
    /// Why the computer cannot come back to its seat, if it cannot.
    pub(super) lacks_computer: Option<Unavailable>,
    /// What the tab's board shows, once it has one.
    shown: Option<Shown>,
    /// What the position demands of the player, and the moves that need a button.
    demands: table::Demands,
    /// The actions on show, and whether the game was over then.
    buttons: Option<(Vec<Action>, bool)>,
    nameplates: Vec<Nameplate>,
    seats: Vec<SeatState>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Shown {
    turn: usize,
    ply: usize,
    is_over: bool,
}

/// How many events there have been up to the last that changed the position. Unlike the number of
/// moves, it is never the same again after a takeback.
fn turn(view: &TableView) -> usize {
    let moves = |event: &Event| {
        matches!(event, Event::Moved { .. } | Event::Retired { .. } | Event::TookBack { .. })
    };
    view.table.events().iter().rposition(moves).map_or(0, |last| last + 1)
}

/// What a tab calls the present turn of a game.
pub(super) fn turn_name(id: TableId, view: &TableView) -> String {
    format!("{id}.{}", turn(view))
}

/// The seats of the lobby's own computer.
pub(super) fn computer_seats(
    view: &TableView,
    keys: &Keys,
) -> impl Iterator<Item = (Seat, ComputerName)> {
    let name = |(seat, player): (Seat, &Player)| {
        Some((seat, ComputerName::of(player.contestant()?, keys)?))
    };
    view.table.seats().zip(&view.players).filter_map(name)
}

/// The game with the lobby's computer shown by its level, as the apps show theirs. It is never
/// shown as absent, since it is called back whenever it is needed.
fn with_computers<'a>(view: &'a TableView, keys: &Keys) -> Cow<'a, TableView> {
    let mut shown = Cow::Borrowed(view);
    for (seat, name) in computer_seats(view, keys) {
        shown.to_mut().players[seat.index()] = Player::Computer(name.level);
        shown.to_mut().standings[seat.index()] = Standing::Present;
    }
    shown
}

impl GameScreen {
    pub(super) fn new(table: TableId) -> Self {
        Self {
            table,
            state: TableState::default(),
            warning: RepetitionWarning::default(),
            has_new_chat: true,
            lacks_computer: None,
            shown: None,
            demands: table::Demands::default(),
            buttons: None,
            nameplates: Vec::new(),
            seats: Vec::new(),
        }
    }

    pub(super) fn draw(&mut self, context: Context<'_>, chats: &mut Chats, canvas: &mut Canvas) {
        let Context { view, viewer, .. } = context;
        let Some(table) = view.followed(self.table) else { return };
        let table = with_computers(table, &context.site.keys);
        let (listed, kept) = (self.state.moves().len(), self.state.follow(&table, viewer));
        if self.shown.is_none() {
            let terms = viewer.language.terms(&table.terms);
            canvas.paint(Region::Page, table::frame(context, &terms, table::Kind::Live));
            let setup = BoardSetup::new(table.table.game(), table.own_seat(), viewer.language);
            canvas.patch().board = Some(Box::new(setup));
        }
        if kept != listed || kept != self.state.moves().len() {
            let html = table::move_items(self.state.moves(), kept, |_| None).into_string();
            canvas.patch().moves = Some(MoveItems { kept, html });
        }
        self.draw_position(&table, context, canvas);

        let panel = TablePanel::new(view, &table, viewer);
        self.draw_seats(panel, canvas);
        let status = self
            .lacks_computer
            .map_or_else(|| panel.status(), |why| viewer.language.text(why.message()));
        canvas.paint(Region::Status, table::status(panel, &status, &self.demands, &self.state));
        canvas.set_title(status);
        // Most moves change none of the buttons, which take longer to write than all the rest.
        let (actions, is_over) = (panel.actions(), table.table.outcome().is_some());
        if self.buttons.as_ref().is_none_or(|shown| (&shown.0, shown.1) != (&actions, is_over)) {
            canvas.paint(Region::Actions, table::actions(panel, &actions));
            canvas.paint(Region::Result, table::result(panel));
            self.buttons = Some((actions, is_over));
        }
        canvas.paint(Region::Spectators, table::spectators(panel));
        if mem::take(&mut self.has_new_chat) {
            canvas.paint(Region::Chat, chat::lines(&chats.read(&table), viewer.language));
            canvas.paint(Region::ChatControls, chat::controls(context, Some(&table)));
            canvas.paint(Region::Share, table::share(context, &table));
        }
    }

    fn draw_seats(&mut self, panel: TablePanel<'_>, canvas: &mut Canvas) {
        let (nameplates, seats) = plates::seats(panel);
        if nameplates != self.nameplates {
            let (far, near) = plates::at_table(panel, &nameplates);
            canvas.paint(Region::FarPlates, far);
            canvas.paint(Region::NearPlate, near);
            // New plates show no clock or turn, so the seats must be sent again.
            (self.nameplates, self.seats) = (nameplates, Vec::new());
        }
        // A running clock is always sent. A new turn can begin with the same reading as the last,
        // and the script must still restart its countdown.
        if seats != self.seats || seats.iter().any(SeatState::is_running) {
            self.seats.clone_from(&seats);
            canvas.patch().seats = Some(seats);
        }
    }

    fn draw_position(&mut self, view: &TableView, context: Context<'_>, canvas: &mut Canvas) {
        let is_over = view.table.outcome().is_some();
        let shown = Shown { turn: turn(view), ply: self.state.shown_ply(), is_over };
        let before = self.shown.replace(shown);
        if before == self.shown {
            return;
        }
        let is_present = !self.state.is_looking_back();
        let game = if is_present {
            Cow::Borrowed(view.table.game())
        } else {
            Cow::Owned(self.state.shown_game(view))
        };
        let diagram = game.outline();
        let mut position = Position::new(&game, &diagram, shown.ply);
        position.turn = turn_name(self.table, view);
        position.is_over = is_over;
        position.is_new_turn = before.is_some_and(|before| before.turn != shown.turn);
        self.demands = table::Demands::default();
        if let Some(seat) = view.own_seat().filter(|_| is_present && view.is_playing()) {
            if view.is_own_turn() {
                self.demands = table::Demands::new(&game, &diagram, context.viewer);
            }
            position.allow_moves(seat, &game, diagram);
        }
        if before.is_none_or(|before| before.turn != shown.turn) {
            self.warning = RepetitionWarning::default();
        }
        canvas.patch().position = Some(Box::new(position));
    }
}
