//! Carries out a tab's requests.

use client_core::{Intent, Rejection};
use presenter::{
    Notice, Viewer,
    form::LobbyForm,
    new_game::{NewGame, Way},
    tr,
};
use wire_protocol::{Access, ChatScope, ChatText, Route as MoveRoute, Seek, TableKey};

use super::{
    Opponent, Request,
    screen::Screen,
    tab::TabId,
    task::{Asker, Browser, Job, Question},
};
use crate::{
    computers::Permit,
    pages::{Route, new_game},
};

/// What is wrong with a request, in the player's language.
pub(super) type Problem = String;

impl Browser {
    pub(super) fn handle(&mut self, id: TabId, request: Request) {
        let is_move = matches!(request, Request::Move { .. });
        if let Err(problem) = self.attempt(id, request)
            && let Some(tab) = self.tab(id)
        {
            tab.notify(Notice::problem(problem));
            tab.canvas.patch().is_refused |= is_move;
        }
    }

    fn attempt(&mut self, id: TabId, request: Request) -> Result<(), Problem> {
        let Some(tab) = self.tabs.iter_mut().find(|tab| tab.id == id) else { return Ok(()) };
        let (viewer, language) = (tab.viewer, tab.viewer.language);
        // Whatever is done at a table is done in the game that is in front.
        self.session.turn_to(tab.screen.table());
        match request {
            Request::Open { .. } | Request::Pong { .. } => {}
            Request::Go { path } => self.jobs.push_front(Job::Go(id, path.parse().ok())),
            Request::Refresh => tab.is_stale = true,
            Request::ChooseGame { game } => tab.choose(NewGame { game, ..viewer.new_game }),
            Request::Choose { field, choice } if let Screen::PlayOut(lineup) = &mut tab.screen => {
                let field = lineup.fields(language).into_iter().nth(field);
                if let Some(chosen) = field.and_then(|field| field.choices.into_iter().nth(choice))
                {
                    (**lineup, tab.is_stale) = (chosen.form, true);
                }
            }
            Request::Choose { field, choice } => {
                let Screen::NewGame(opponent, _) = tab.screen else { return Ok(()) };
                let fields = new_game::fields(viewer, opponent);
                let chosen = fields.get(field).and_then(|field| field.choices.get(choice));
                tab.choose(chosen.map_or(viewer.new_game, |choice| choice.form));
            }
            Request::Start { way, form, names } => {
                let new_game =
                    NewGame { route: MoveRoute::Lobby, ..form.unwrap_or(viewer.new_game) };
                self.start(id, way, Viewer { new_game, ..viewer }, &names)?;
            }
            Request::PlayOut => {
                if let Screen::PlayOut(lineup) = &tab.screen
                    && let Some((setup, seat, level)) = lineup.against_computer()
                {
                    self.start_computer_game(id, setup, Some(seat), level)?;
                }
            }
            Request::Join { table } => {
                let mut form = LobbyForm::join_by_code();
                form.form.fields[0].value = table;
                self.seek(id, form.submit(viewer)?, Vec::new());
            }
            Request::Attend => self.seek(id, [Intent::Attend], Vec::new()),
            Request::Decline { table } => {
                self.ask(id, Question::Plain, Intent::DeclineChallenge(table));
            }
            Request::Entry { tournament, request } => {
                self.ask(id, Question::Plain, Intent::Tournament(tournament, request));
            }
            Request::StopWaiting => {
                self.is_seeking = false;
                self.session.turn_to(None);
                self.ask(id, Question::Plain, Intent::Leave);
            }
            Request::Fill => {
                let waiting = self.session.view().waiting.as_ref().filter(|it| it.can_be_filled);
                let table = &waiting.ok_or_else(|| language.error(&Rejection::CannotFill))?.table;
                let permits =
                    self.reserve(table.terms.setup.game.seats() - table.players.len(), language)?;
                self.show_wait(id, permits);
            }
            Request::Move { .. }
            | Request::Act { .. }
            | Request::Look { .. }
            | Request::Search(_)
            | Request::MoreGames => self.at_board(id, request)?,
            Request::Say { text } => {
                let scope = tab.screen.table().map_or(ChatScope::Lobby, |_| ChatScope::Table);
                let text = text
                    .parse()
                    .map_err(|_| tr!(language, "web-bad-chat", count = ChatText::LONGEST))?;
                self.ask(id, Question::Plain, Intent::Chat(scope, text));
            }
            Request::Block { name } => self.ask(id, Question::Plain, Intent::Block(name)),
            Request::Unblock { name } => self.ask(id, Question::Plain, Intent::Unblock(name)),
            Request::Report { name, reason } => {
                for intent in LobbyForm::report(name, reason).submit(viewer)? {
                    self.ask(id, Question::Plain, intent);
                }
            }
        }
        Ok(())
    }

    fn start(
        &mut self,
        id: TabId,
        opponent: Opponent,
        viewer: Viewer,
        names: &str,
    ) -> Result<(), Problem> {
        let (form, language) = (viewer.new_game, viewer.language);
        let seek = |is_private| {
            NewGame { is_private, ..form }.seek(Way::Lobby).map_err(|why| language.error(&why))
        };
        match opponent {
            Opponent::Anyone => self.seek(id, [Intent::Seek(seek(false)?)], Vec::new()),
            Opponent::Friend => self.seek(id, [Intent::Seek(seek(true)?)], Vec::new()),
            Opponent::Named => {
                self.seek(id, LobbyForm::challenge(names.into()).submit(viewer)?, Vec::new());
            }
            Opponent::Computer => {
                self.start_computer_game(
                    id,
                    form.setup(Way::Computer),
                    seek(true)?.seat,
                    form.level,
                )?;
            }
        }
        Ok(())
    }

    pub(super) fn seek(
        &mut self,
        id: TabId,
        intents: impl IntoIterator<Item = Intent>,
        permits: Vec<Permit>,
    ) {
        (self.is_seeking, self.seek) = (true, None);
        for intent in intents {
            if let Intent::Seek(seek) = &intent
                && permits.is_empty()
                && !matches!(seek.access, Access::Challenge(_))
            {
                self.seek = Some(Box::new(seek.clone()));
            }
            self.session.send(intent);
        }
        self.asker = Some(Asker::Tab(id, Question::Seat(permits)));
    }

    /// Opens again, under the same code, a table that was lost with a connection or a restart.
    pub(super) fn seek_again(&mut self, id: TabId) {
        let lost = self.tab(id).and_then(|tab| tab.lost_seek.take());
        self.seek(
            id,
            lost.map(|seek| Intent::Seek(Seek { route: MoveRoute::Lobby, ..*seek })),
            Vec::new(),
        );
    }

    /// Shows the table at which the player now waits, and seats the computer there for each permit.
    pub(super) fn show_wait(&mut self, id: TabId, permits: Vec<Permit>) {
        let Some(waiting) = &self.session.view().waiting else { return };
        let private = waiting.code.map(TableKey::Code);
        let key = private.unwrap_or(waiting.table.id.into());
        let Some(tab) = self.tab(id) else { return };
        let screen = if permits.is_empty() { Screen::Waiting } else { Screen::Filling };
        // An open table's number is given out again after a restart, so it is no address to keep.
        tab.show(&private.map_or(Route::Waiting, Route::Game), screen);
        for permit in permits {
            permit.take_seat(tab.viewer.new_game.level, key);
        }
    }
}
