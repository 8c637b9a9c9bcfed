//! The client's state, and the loop of drawing and waiting.

mod actions;
mod dialogs;
mod input;
mod puzzles;
mod requests;
mod settings;
mod tasks;

use std::{borrow::Cow, future, time::Duration};

use client_core::{FoundLobby, Update};
use presenter::{
    Notice, Prompt, Remembered, Settings, Verb,
    study::{Draft, Drafts, Study},
    tr,
};
use ratatui::{Frame, layout::Rect};
use referee::Game;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep_until},
};

use self::{settings::look, tasks::TaskResult};
use super::{
    Opening, Surroundings,
    action::{Action, DialogKind},
    canvas::Canvas,
    dialog::{Dialog, menus},
    look::{ALARM, Look, Preferences},
    menu_item::MenuItem,
    puzzles::PuzzlePage,
    replay::ReplayPage,
    start::{StartPage, Unfinished},
    visit::Visit,
};

/// How often a running clock is redrawn. Only what has changed goes to the terminal.
const TICK: Duration = Duration::from_millis(200);
/// Below this many columns and rows, nothing but a request for more is drawn.
const SMALLEST: (u16, u16) = (40, 12);

/// The full-screen client. Make it and use it inside a tokio runtime.
///
/// In a loop: [`draw`](Self::draw), then [`handle`](Self::handle) an event or [`wait`](Self::wait),
/// whichever comes first. Once it [is done](Self::is_done), [`close`](Self::close) it.
#[derive(Debug)]
pub struct App {
    surroundings: Surroundings,
    settings: Settings,
    preferences: Preferences,
    look: Look,
    /// The pages, each of which lies over those before it.
    start: StartPage,
    puzzles: Option<Box<PuzzlePage>>,
    visit: Option<Visit>,
    replay: Option<ReplayPage>,
    drafts: Drafts,
    dialog: Option<Dialog>,
    /// The list that the record on show was chosen from, which comes back after it.
    list_behind_replay: Option<Dialog>,
    notice: Option<Notice>,
    unfinished: Option<Box<Unfinished>>,
    found: Vec<FoundLobby>,
    /// What the dialog is waiting for. Closing it calls them off.
    dialog_tasks: JoinSet<TaskResult>,
    /// Tasks that must finish before the client exits, such as a session that is saving its game.
    lasting_tasks: JoinSet<TaskResult>,
    hotspots: Vec<(Rect, Action)>,
    /// Where the mouse button went down, if it took up a piece there.
    dragged_from: Option<Rect>,
    wants_bell: bool,
    is_done: bool,
}

/// What `future` gives, or nothing ever if there is none.
async fn or_never<T>(future: Option<impl Future<Output = T>>) -> T {
    match future {
        Some(future) => future.await,
        None => future::pending().await,
    }
}

impl App {
    /// The client with the player's settings, at its opening page.
    pub fn new(surroundings: Surroundings, opening: Opening) -> Self {
        let home = &surroundings.home;
        let mut fault = None;
        let settings = Settings::load(home).map_err(|why| fault = Some(why)).unwrap_or_default();
        let preferences =
            Preferences::load(home).map_err(|why| fault = Some(why)).unwrap_or_default();
        let look = look(&surroundings, &settings, preferences);
        let mut app = Self {
            start: StartPage::new(None, &Game::new(settings.new_game.game), look.language),
            drafts: Drafts::new(home.clone()),
            surroundings,
            settings,
            preferences,
            look,
            puzzles: None,
            visit: None,
            replay: None,
            dialog: None,
            list_behind_replay: None,
            notice: None,
            unfinished: None,
            found: Vec::new(),
            dialog_tasks: JoinSet::new(),
            lasting_tasks: JoinSet::new(),
            hotspots: Vec::new(),
            dragged_from: None,
            wants_bell: false,
            is_done: false,
        };
        app.receive(tasks::latest_unfinished(&app.surroundings.home));
        if !matches!(opening, Opening::Session(..)) {
            // Only the desktop app has a position editor.
            let draft = Draft::left_in(&app.surroundings.home).find(|it| it.editor().is_none());
            app.dialog = draft.map(|draft| menus::draft(draft.into(), look.language));
        }
        match opening {
            Opening::Start => {}
            Opening::NoLobby(game) => {
                app.settings.new_game.game = game.unwrap_or(app.settings.new_game.game);
                app.refresh_start();
                app.act(Action::Tell(tr!(look.language, "tui-no-lobby")));
            }
            Opening::Puzzles(trainer) => app.puzzles = Some(PuzzlePage::new(*trainer).into()),
            Opening::Session(session, intents) => app.begin(session, intents),
            Opening::Replay(study, pace) => app.replay = Some(ReplayPage::new(*study, pace)),
        }
        app.notice = fault.map(|why| Notice::problem(look.language.error(&why))).or(app.notice);
        app.follow();
        app
    }

    /// Whether the player has quit.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Whether something has happened, since this was last asked, that the player should hear.
    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.wants_bell) && self.preferences.rings_bell
    }

    /// Waits until the screen may have changed without the player. Cancelling it loses nothing.
    pub async fn wait(&mut self) {
        let tick =
            self.visit.as_ref().filter(|visit| visit.is_ticking()).map(|_| Instant::now() + TICK);
        let next_step = self.replay.as_ref().and_then(|replay| replay.next_step);
        let due = self.puzzles_in_front().and_then(|page| page.trainer.due());
        tokio::select! {
            biased;
            update = or_never(self.visit.as_mut().map(Visit::step)) => update.into_iter().for_each(|update| self.handle_update(update)),
            Some(Ok(result)) = self.dialog_tasks.join_next() => self.receive(result),
            Some(Ok(result)) = self.lasting_tasks.join_next() => self.receive(result),
            () = or_never(next_step.map(sleep_until)) => self.replay.iter_mut().for_each(ReplayPage::autoplay),
            () = or_never(self.replay.as_ref().map(ReplayPage::engine_news)) => {}
            () = or_never(due.map(|due| sleep_until(due.into()))) => self.puzzles.iter_mut().for_each(|page| page.advance()),
            () = or_never(tick.map(sleep_until)) => {}
        }
        self.follow();
    }

    /// Ends the session, once its game is saved or its guests are told.
    pub async fn close(mut self) {
        self.end_visit();
        while self.lasting_tasks.join_next().await.is_some() {}
    }

    /// Draws the whole screen.
    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        let (mut area, commands) = (frame.area(), self.commands());
        let connection = self.visit.as_ref().and_then(Visit::connection);
        let call = self.call().map(|call| Notice::news(call.text));
        let viewer = self.viewer();
        let mut canvas = Canvas {
            buffer: frame.buffer_mut(),
            look: self.look,
            notice: self.notice.as_ref().or(connection.as_ref()).or(call.as_ref()),
            hotspots: Vec::new(),
            caret: None,
        };
        if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
            canvas.paragraph(&mut area, &tr!(canvas, "tui-too-small"), ALARM);
        } else {
            match (&mut self.replay, &mut self.visit) {
                (Some(replay), _) => replay.draw(&mut canvas, area, &commands),
                (None, Some(visit)) => visit.draw(&mut canvas, area, &commands),
                (None, None) if let Some(puzzles) = &self.puzzles => {
                    puzzles.draw(&mut canvas, area, &commands, viewer);
                }
                (None, None) => self.start.draw(&mut canvas, area),
            }
            if let Some(dialog) = &self.dialog {
                dialog.draw(&mut canvas, area);
            }
        }
        let Canvas { buffer, hotspots, caret, .. } = canvas;
        self.look.restrict(buffer);
        self.hotspots = hotspots;
        if let Some(caret) = caret {
            frame.set_cursor_position(caret);
        }
    }

    /// What the session wants of the player while they are looking at a record.
    fn call(&self) -> Option<Prompt> {
        self.replay.as_ref().and(self.visit.as_ref())?.call()
    }

    fn commands(&self) -> Vec<MenuItem> {
        let mut commands = match (&self.replay, &self.visit) {
            (Some(replay), _) => replay.commands(self.settings.new_game),
            (None, Some(visit)) => visit.commands(),
            (None, None) if let Some(puzzles) = &self.puzzles => {
                puzzles.commands(self.settings.new_game)
            }
            (None, None) => Vec::new(),
        };
        if self.replay.is_some() && self.visit.is_none() {
            commands.push(MenuItem::new(Verb::Solve, Action::Solve));
        }
        let answers = self.call().into_iter().flat_map(|call| call.answers);
        commands.splice(..0, answers.map(MenuItem::from));
        commands.push(MenuItem::new(Verb::Settings, DialogKind::Settings));
        commands.push(MenuItem::new(Verb::Quit, Action::Quit));
        commands
    }

    fn follow(&mut self) {
        let viewer = self.viewer();
        self.puzzles.iter_mut().for_each(|page| page.follow());
        self.visit.iter_mut().for_each(|visit| visit.follow(viewer));
        let followed = self.replay.as_mut().map(|it| it.follow(self.look, self.settings.effort));
        if let Some(Err(why)) = followed {
            self.notice = Some(Notice::problem(self.look.language.error(&why)));
        }
        let study = self.replay.as_ref().map(|replay| &replay.study);
        if let Err(why) = self.drafts.follow(study, None) {
            let why = self.look.language.error(&why);
            self.notice =
                Some(Notice::problem(tr!(self.look.language, "draft-not-kept", why = why)));
        }
    }

    /// What saving saves: the record in front, or else the game.
    fn study(&self) -> Option<Cow<'_, Study>> {
        let game = || Some(self.visit.as_ref()?.session.view().table.as_ref()?.record().into());
        let record = self.replay.as_ref().map(|replay| Cow::Borrowed(&replay.study));
        record.or_else(|| game().map(Cow::Owned))
    }

    fn handle_update(&mut self, update: Update) {
        let Some(visit) = &mut self.visit else { return };
        match update {
            Update::Stopped(_) | Update::Moved { .. } | Update::Left | Update::Connected => {
                self.notice = None;
            }
            // A game that starts cannot wait for a question about saving. Replacing the drafts
            // leaves the edits on disk, to be offered at the next start.
            Update::Started => {
                self.drafts = Drafts::new(self.surroundings.home.clone());
                (self.dialog, self.replay) = (None, None);
            }
            _ => {}
        }
        let (reaction, action) = visit.handle_update(update);
        self.wants_bell |= reaction.alert.is_some();
        self.notice = reaction.notice.or(self.notice.take());
        if let Some(action) = action {
            self.act(action);
        }
    }

    fn refresh_start(&mut self) {
        let usual = Game::new(self.settings.new_game.game);
        self.start = StartPage::new(self.unfinished.as_deref(), &usual, self.look.language);
    }
}
