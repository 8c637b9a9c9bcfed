//! Making a move: by cursor, by mouse or by typing.

use std::cmp::Ordering;

use presenter::{
    Language,
    selection::{Pick, Selection},
    tr, written,
};
use ratatui::{
    crossterm::event::{Event, KeyCode, KeyEvent},
    layout::Rect,
};
use referee::{
    Game, Seat,
    diagram::{Cell, MovePath},
};
use tui_input::{Input, backend::crossterm::EventHandler};

use super::{
    action::{Action, PageAction},
    board::BoardView,
    canvas::{Canvas, Cut},
    look::{ALARM, CHOSEN, FAINT, PLAIN},
    menu_item::MenuItem,
};
use crate::words;

/// A board, and what the player is doing on it.
#[derive(Debug)]
pub(super) struct MoveInput {
    selection: Selection,
    is_flipped: bool,
    cursor: Cell,
    shows_cursor: bool,
    /// The column that the cursor keeps to as it goes through staggered rows.
    preferred_column: u8,
    /// Which of the [choices](Selection::choices) is highlighted.
    choice: usize,
    pub(super) typed: Input,
    /// The cells of a move that is recommended.
    pub(super) advised: Vec<Cell>,
}

/// What a key or a click asks for, which the page must act on.
pub(super) enum Gesture {
    Point(Cell),
    Play(String),
    Do(Action),
}

/// The first of `cells` that one comes to, heading toward the greater or the lesser ones.
fn first(cells: impl Iterator<Item = Cell>, heading: Ordering) -> Option<Cell> {
    if heading == Ordering::Greater { cells.min() } else { cells.max() }
}

impl MoveInput {
    /// With `viewer`'s side at the bottom.
    pub(super) fn new(game: &Game, viewer: Seat) -> Self {
        let selection = Selection::new(game);
        let diagram = selection.diagram();
        let middle = Cell { row: diagram.board.rows / 2, column: diagram.board.columns / 2 };
        let own =
            diagram.pieces.keys().copied().filter(|&cell| diagram.owner(cell) == Some(viewer));
        let distance =
            |cell: &Cell| cell.row.abs_diff(middle.row) + cell.column.abs_diff(middle.column);
        let cursor = own.min_by_key(distance).unwrap_or(middle);
        Self {
            is_flipped: diagram.board.is_upside_down_for(viewer),
            selection,
            cursor,
            shows_cursor: false,
            preferred_column: cursor.column,
            choice: 0,
            typed: Input::default(),
            advised: Vec::new(),
        }
    }

    pub(super) fn follow(&mut self, game: &Game) {
        if self.selection.follow(game) {
            self.choice = 0;
        }
    }

    pub(super) fn flip(&mut self) {
        self.is_flipped = !self.is_flipped;
    }

    /// Drops what is typed or else the selected piece, and says whether there was either.
    pub(super) fn cancel(&mut self) -> bool {
        !self.typed.value_and_reset().is_empty() || self.selection.clear()
    }

    pub(super) fn has_selection(&self) -> bool {
        self.selection.selected().is_some()
    }

    pub(super) fn press(
        &mut self,
        key: KeyEvent,
        commands: &[MenuItem],
        language: Language,
    ) -> Option<Gesture> {
        let (is_typing, choices) = (!self.typed.value().is_empty(), self.keyed_choices().len());
        match key.code {
            KeyCode::Enter if is_typing => return Some(self.enter(commands, language)),
            KeyCode::Char(' ') | KeyCode::Left | KeyCode::Right if is_typing => self.edit(key),
            KeyCode::Enter | KeyCode::Char(' ') if choices > 0 => {
                return Some(Gesture::Play(self.keyed_choices()[self.choice % choices].into()));
            }
            KeyCode::Enter | KeyCode::Char(' ') if self.shows_cursor => {
                return Some(Gesture::Point(self.cursor));
            }
            KeyCode::Enter | KeyCode::Char(' ') => self.shows_cursor = true,
            KeyCode::Down | KeyCode::Right | KeyCode::Tab if choices > 0 => self.choice += 1,
            KeyCode::Up | KeyCode::Left | KeyCode::BackTab if choices > 0 => {
                self.choice += choices - 1;
            }
            KeyCode::Up | KeyCode::Down => self.change_row(self.heading(key.code)),
            KeyCode::Left | KeyCode::Right => self.change_column(self.heading(key.code)),
            KeyCode::Tab | KeyCode::BackTab => self.cycle(self.heading(key.code)),
            _ => self.edit(key),
        }
        None
    }

    /// The choices that the keys go through. A pass beside other moves is only clicked or typed, so
    /// that the keys stay with the cursor.
    fn keyed_choices(&self) -> Vec<&str> {
        let mut moves = self.selection.diagram().moves.iter();
        let can_point = self.selection.rivals().is_empty() && moves.any(|mv| mv.to().is_some());
        if can_point { Vec::new() } else { self.selection.choices() }
    }

    fn edit(&mut self, key: KeyEvent) {
        self.typed.handle_event(&Event::Key(key));
    }

    /// What is typed is a command's name, a cell's name or a move.
    fn enter(&mut self, commands: &[MenuItem], language: Language) -> Gesture {
        let text = self.typed.value_and_reset();
        let word = words::command_word(&text);
        let named = commands.iter().find(|item| words::is_name_of(&word, item.verb, language));
        match (named, self.selection.diagram().board.cell_named(&word)) {
            (Some(command), _) => Gesture::Do(command.action.clone()),
            (None, Some(cell)) => Gesture::Point(cell),
            (None, None) => Gesture::Play(text),
        }
    }

    fn place_cursor(&mut self, cell: Cell) {
        (self.cursor, self.preferred_column) = (cell, cell.column);
    }

    /// The way that a key points, on the board as it lies unflipped.
    fn heading(&self, key: KeyCode) -> Ordering {
        let is_onward = matches!(key, KeyCode::Right | KeyCode::Down | KeyCode::Tab);
        if is_onward == self.is_flipped { Ordering::Less } else { Ordering::Greater }
    }

    fn change_column(&mut self, heading: Ordering) {
        let cells = self.selection.diagram().board.cells.keys().copied();
        let row = cells.filter(|cell| cell.row == self.cursor.row);
        let next = first(row.filter(|cell| cell.cmp(&self.cursor) == heading), heading);
        self.show_cursor_at(next);
    }

    fn change_row(&mut self, heading: Ordering) {
        let row = self.cursor.row.wrapping_add_signed(heading as i8);
        let cells = self.selection.diagram().board.cells.keys().filter(|cell| cell.row == row);
        let nearest = cells.min_by_key(|cell| cell.column.abs_diff(self.preferred_column));
        (self.cursor, self.shows_cursor) = (nearest.copied().unwrap_or(self.cursor), true);
    }

    /// Goes to the next destination of the selected piece, or else to the next piece that can move.
    fn cycle(&mut self, heading: Ordering) {
        let mut stops: Vec<_> = self.selection.destinations().collect();
        if stops.is_empty() {
            stops.extend(self.selection.diagram().moves.iter().filter_map(MovePath::from));
        }
        let ahead = stops.iter().copied().filter(|cell| cell.cmp(&self.cursor) == heading);
        let next = first(ahead, heading).or_else(|| first(stops.iter().copied(), heading));
        self.show_cursor_at(next);
    }

    fn show_cursor_at(&mut self, cell: Option<Cell>) {
        self.place_cursor(cell.unwrap_or(self.cursor));
        self.shows_cursor = true;
    }

    /// Takes up a move, so that Enter plays it.
    pub(super) fn suggest(&mut self, text: &str) {
        let Some(mv) = self.selection.diagram().legal_move(text).cloned() else { return };
        self.selection.clear();
        if let Some(from) = mv.from() {
            self.selection.pick(from);
        }
        self.choice =
            self.selection.choices().iter().position(|&choice| choice == text).unwrap_or(0);
        self.show_cursor_at(mv.to());
    }

    /// The legal move that a gesture completes, if it does.
    ///
    /// # Errors
    /// Whatever else must be done, such as saying why the move is refused.
    pub(super) fn resolve(
        &mut self,
        gesture: Gesture,
        language: Language,
    ) -> Result<Option<String>, Box<Action>> {
        let pick = match gesture {
            Gesture::Do(action) => return Err(action.into()),
            Gesture::Play(text) => self.selection.submit(&text),
            Gesture::Point(cell) => {
                self.shows_cursor &= cell == self.cursor;
                self.place_cursor(cell);
                self.selection.pick(cell)
            }
        };
        match pick {
            Pick::Changed => Ok(None),
            Pick::Play(text) => Ok(Some(text)),
            Pick::LosesByRepetition => {
                Err(Action::Complain(tr!(language, "warning-repetition")).into())
            }
            Pick::Refused(why) => Err(Action::Complain(language.error(&why)).into()),
        }
    }

    /// Draws the board, and returns the panel beside it.
    pub(super) fn draw_board(&self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let rivals = self.selection.rivals();
        let view = BoardView {
            selection: &self.selection,
            is_flipped: self.is_flipped,
            cursor: Some(self.cursor)
                .filter(|_| self.shows_cursor && self.keyed_choices().is_empty()),
            route: self.choice.checked_rem(rivals.len()).map(|index| &rivals[index]),
            advised: &self.advised,
            shows_numbers: !self.typed.value().is_empty(),
        };
        view.draw(canvas, area)
    }

    /// Draws the line to type a move in, cut off the bottom of `panel`.
    pub(super) fn draw_prompt(&self, canvas: &mut Canvas<'_>, panel: &mut Rect) {
        let mut line = panel.cut_bottom(1);
        if self.shows_cursor {
            canvas.last_word(&mut line, self.selection.diagram().board.name(self.cursor), FAINT);
        }
        let (game, look) = (self.selection.game(), canvas.look);
        let moves = &self.selection.diagram().moves;
        let example = moves.get(moves.len() / 2).map(|mv| {
            let example = written(game, &mv.text, look.notation, look.language);
            tr!(look.language, "tui-type-a-move", example = example)
        });
        let example = example.filter(|_| self.keyed_choices().is_empty());
        canvas.prompt(&mut line, &self.typed, &example.unwrap_or_default());
    }

    /// Draws what the position demands of the player on move, cut off the bottom of `panel`.
    pub(super) fn draw_choices(&self, canvas: &mut Canvas<'_>, panel: &mut Rect) {
        let (choices, look) = (self.selection.choices(), canvas.look);
        let rows = panel.cut_bottom(choices.len() as u16).rows();
        for ((index, text), row) in choices.iter().enumerate().zip(rows) {
            let label = written(self.selection.game(), text, look.notation, look.language);
            let style = if Some(index) == self.choice.checked_rem(self.keyed_choices().len()) {
                CHOSEN
            } else {
                PLAIN
            };
            canvas.text(row, &format!(" {label} "), style);
            canvas.on_click(row, Action::Page(PageAction::Play((*text).into())));
        }
        if let Some(cue) = self.selection.cue(look.language) {
            canvas.footnote(panel, &cue, ALARM);
        }
    }
}
