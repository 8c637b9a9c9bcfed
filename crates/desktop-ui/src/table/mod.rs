//! A game being played or watched.

mod announcement;
mod plate;
mod playhead;
mod premove;
mod prompt;
mod saving;

use std::time::Instant;

use client_core::{Intent, SyncCause, TableView, Update, View};
use egui::Ui;
use presenter::{
    Verb,
    table::{Premove, TablePanel, TableState},
    tr,
};
use referee::{Seat, Setup};
use wire_protocol::ChatScope;

use self::playhead::Playhead;
use crate::{
    boards::{Board, BoardOptions},
    look::Icon,
    shell::{Shell, Shortcut},
    sound::Effect,
    widgets::{
        Button, Chat, Columns, MoveField, MoveTable, filling_card, footer, move_buttons, stepper,
        tabs, titled_card, within,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tab {
    Moves,
    Chat,
}

/// A state of the game that has a sound, which is played once when the state begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Alarm {
    LowTime,
    GameEnd,
}

pub(crate) struct TableScreen {
    setup: Setup,
    board: Board,
    playhead: Playhead,
    is_flipped: bool,
    /// The player's move and the hash of the position that it answers, until the referee replies.
    sent: Option<(u64, String)>,
    premove: Premove,
    alarm: Option<Alarm>,
    /// Whether the result has been clicked off the board.
    is_result_dismissed: bool,
    move_table: MoveTable,
    move_field: MoveField,
    tab: Tab,
    chat: Chat,
}

impl TableScreen {
    pub(crate) fn new(table: &TableView) -> Self {
        let game = table.table.game();
        Self {
            setup: table.terms.setup.clone(),
            board: Board::new(game),
            playhead: Playhead::new(game.clone(), table.table.moves().map(String::from).collect()),
            is_flipped: false,
            sent: None,
            premove: Premove::None,
            is_result_dismissed: false,
            alarm: table.table.outcome().map(|_| Alarm::GameEnd),
            move_table: MoveTable::default(),
            move_field: MoveField::default(),
            tab: Tab::Moves,
            chat: Chat::default(),
        }
    }

    pub(crate) fn handle_update(&mut self, update: &Update) {
        use Update::{Ended, Rejected, Stopped, Synced};
        self.sent.take_if(|_| matches!(update, Synced(_) | Ended | Rejected(_) | Stopped(_)));
        if matches!(update, Synced(SyncCause::Takeback)) {
            self.premove = Premove::None;
        }
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        view: &View,
        state: &mut TableState,
    ) {
        let Some(panel @ TablePanel { table, .. }) = state.panel(view, shell.viewer()) else {
            return;
        };
        // The view may show another game a frame before the update that says so.
        if self.setup != table.terms.setup {
            *self = Self::new(table);
        }
        if self.sent.is_none()
            && let Some(text) = self.premove.take_due(table)
        {
            self.send(shell, table, text);
        }
        let can_move = self.advance_board(ui, shell, panel, state);
        let columns = Columns::new(
            ui.available_rect_before_wrap(),
            self.board.aspect_ratio(),
            view.online.is_some(),
        );
        let own = table.own_seat().unwrap_or(Seat::FIRST);
        let options = BoardOptions {
            bottom: own,
            is_flipped: self.is_flipped,
            can_move,
            arrows: state.hint().filter(|_| can_move).map(String::from).into_iter().collect(),
            ..shell.board_options()
        };
        let mut chosen = within(ui, "board", columns.board, |ui| {
            self.show_board(ui, shell, panel, state, &options)
        });

        if let Some(rect) = columns.extra {
            within(ui, "extra", rect, |ui| {
                titled_card(ui, tr!(shell, "chat"), |ui| {
                    self.show_chat(ui, shell, panel, state);
                });
            });
        }
        within(ui, "side", columns.side, |ui| {
            let seats: Vec<_> = table.table.seats().collect();
            let lowest =
                if self.is_flipped && seats.len() == 2 { seats[1 - own.index()] } else { own };
            ui.spacing_mut().item_spacing.y = if seats.len() > 2 { 5.0 } else { 8.0 };
            footer(ui, |ui| {
                plate::show(ui, shell, panel, self.playhead.game(), lowest);
                prompt::show_actions(ui, shell, panel);
            });
            prompt::show_other_games(ui, shell, panel);
            for &seat in seats.iter().cycle().skip(lowest.index() + 1).take(seats.len() - 1) {
                plate::show(ui, shell, panel, self.playhead.game(), seat);
            }
            filling_card(ui, |ui| {
                let is_cramped = ui.available_height() < 210.0;
                footer(ui, |ui| {
                    prompt::show(ui, shell, panel);
                    // In a small window, a question must not be pushed out of sight.
                    let has_room = !is_cramped || ui.min_rect().height() == 0.0;
                    if has_room {
                        prompt::show_turn(ui, shell, panel, &self.board, self.premove);
                    }
                    if can_move {
                        chosen = move_buttons(ui, shell, &mut self.board).or(chosen.take());
                    }
                    if has_room && table.is_playing() {
                        let not_yet = (!can_move).then(|| tr!(shell, "board-not-current"));
                        // Text that is no move at all is passed to the board, whose refusal says
                        // so.
                        let why_not = |typed: &str| {
                            let is_move = table.unreadable(typed).is_none();
                            panel.why_no_move(None).or(not_yet).filter(|_| is_move)
                        };
                        chosen = self
                            .move_field
                            .show(ui, shell, &mut self.board, why_not)
                            .or(chosen.take());
                    }
                    self.show_tools(ui, shell, panel, state);
                });
                self.show_tabs(ui, shell, panel, state, columns.extra.is_none());
            });
        });
        if let Some(text) = chosen {
            self.send(shell, table, text);
        }
    }

    fn send(&mut self, shell: &mut Shell, table: &TableView, text: String) {
        self.sent = Some((table.table.game().hash(), text.clone()));
        shell.ask(Intent::Move(text));
    }

    /// Shows the board with all that is laid on it, and returns the move that is chosen there.
    fn show_board(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        panel: TablePanel<'_>,
        state: &TableState,
        options: &BoardOptions,
    ) -> Option<String> {
        let (table, game) = (panel.table, self.playhead.game());
        let shown = self.board.show(ui, game, options);
        // A piece that was taken up in advance stays in hand when the turn comes.
        if let (true, Premove::Selected(cell)) = (options.can_move, self.premove) {
            self.premove = Premove::None;
            self.board.select(cell);
            ui.ctx().request_repaint();
        }
        let (scene, selection) = (self.board.scene(ui, &shown, options), self.board.selection());
        let may_premove =
            shell.preferences.premoves && !options.can_move && !state.is_looking_back();
        if let Some(seat) = Premove::seat_at(table).filter(|_| may_premove) {
            premove::show(ui, &shown.response, &scene, (game, seat), &mut self.premove);
        }

        let is_present = selection.shows(table.table.game()) && !self.board.is_moving();
        match (panel.end(), selection.cue(shell.language)) {
            _ if !is_present => {}
            (Some(_), _) if self.is_result_dismissed => {}
            (Some(end), _) => self.is_result_dismissed = announcement::result(ui, &scene, &end),
            // No announcement is shown while a piece is selected, since it could hide a
            // destination.
            (None, _) if selection.selected().is_some() => {}
            (None, Some(cue)) if scene.diagram.highlights.check.is_some() => {
                announcement::check(ui, &scene, &cue);
            }
            (None, Some(cue)) if options.can_move && scene.diagram.next_piece.is_some() => {
                announcement::instruction(ui, &scene, &cue);
            }
            (None, _) => {}
        }
        shell.handle_board(shown)
    }

    /// Moves the board towards what it should show, and says whether the player can move on it.
    fn advance_board(
        &mut self,
        ui: &Ui,
        shell: &Shell,
        panel: TablePanel<'_>,
        state: &TableState,
    ) -> bool {
        let table = panel.table;
        self.sent.take_if(|(position, _)| *position != table.table.game().hash());
        let moves = table.table.moves().chain(self.sent.as_ref().map(|(_, text)| &**text));
        let moves: Vec<_> = moves
            .take(if state.is_looking_back() { state.shown_ply() } else { usize::MAX })
            .collect();
        let is_there = self.playhead.approach(&moves, self.board.is_moving());
        if !is_there {
            ui.ctx().request_repaint();
        }

        let alarm = if table.table.outcome().is_some() {
            is_there.then_some(Alarm::GameEnd).or(self.alarm)
        } else {
            panel.is_short_of_time(Instant::now()).then_some(Alarm::LowTime)
        };
        match alarm.filter(|_| alarm != self.alarm) {
            Some(Alarm::LowTime) => shell.play(Effect::LowTime),
            Some(Alarm::GameEnd) => shell.play(Effect::GameEnd),
            None => {}
        }
        self.alarm = alarm;
        is_there && table.is_own_turn() && self.sent.is_none() && !state.is_looking_back()
    }

    fn show_tools(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        panel: TablePanel<'_>,
        state: &mut TableState,
    ) {
        enum Tool {
            Flip,
            Step(usize),
            Hint,
            Save,
        }

        let flip =
            (Button::icon(Icon::FLIP, tr!(shell, "flip")).shortcut(Shortcut::FLIP), Tool::Flip);
        let steps = stepper(shell, state.shown_ply(), state.moves().len())
            .map(|(button, ply)| (button, Tool::Step(ply)));
        let hint = prompt::action(panel, Verb::Hint).map(|action| {
            let button = Button::icon(Icon::HINT, tr!(shell, "hint")).shortcut(Shortcut::HINT);
            (button.enabled(action.is_allowed), Tool::Hint)
        });
        let save =
            (Button::icon(Icon::SAVE, tr!(shell, "save")).shortcut(Shortcut::SAVE), Tool::Save);
        ui.spacing_mut().item_spacing.x = 2.0;
        match Button::row(ui, [flip].into_iter().chain(steps).chain(hint).chain([save])) {
            Some(Tool::Save) => saving::save(shell, panel.table),
            Some(Tool::Flip) => self.is_flipped ^= true,
            Some(Tool::Step(ply)) => state.look_at(ply),
            Some(Tool::Hint) => {
                shell.say(tr!(shell, "hint-coming"));
                shell.ask(Intent::Hint);
            }
            None => {}
        }
    }

    fn show_tabs(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        panel: TablePanel<'_>,
        state: &mut TableState,
        has_chat_tab: bool,
    ) {
        let chat = match state.unread(panel.table) {
            0 => tr!(shell, "chat"),
            unread => shell.language.aside(&tr!(shell, "chat"), &unread.to_string()),
        };
        let chat = (has_chat_tab && panel.view.online.is_some()).then_some((Tab::Chat, chat));
        let names: Vec<_> = [(Tab::Moves, tr!(shell, "moves"))].into_iter().chain(chat).collect();
        if ui.available_height() < 40.0 {
            return;
        }
        tabs(ui, &mut self.tab, &names);
        if self.tab == Tab::Chat {
            return self.show_chat(ui, shell, panel, state);
        }
        let seats = panel.table.terms.setup.game.seats();
        if let Some(ply) =
            self.move_table.show(ui, state.moves(), seats, self.playhead.ply(), |_| None)
        {
            state.look_at(ply);
        }
    }

    fn show_chat(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        panel: TablePanel<'_>,
        state: &mut TableState,
    ) {
        let spectators = &panel.table.spectators;
        if spectators.count > 0 {
            let text = tr!(
                shell,
                "spectators",
                count = spectators.count,
                names = shell.language.list(&spectators.names)
            );
            ui.add(egui::Label::new(egui::RichText::new(text).small().weak()).truncate());
        }
        self.chat.show(ui, shell, panel.view, (ChatScope::Table, state.read_chat(panel.table)));
    }
}
