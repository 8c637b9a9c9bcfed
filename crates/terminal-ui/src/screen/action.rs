//! The actions that keys and clicks are turned into.

use std::{path::PathBuf, sync::Arc};

use client_core::{Intent, LocalGame};
use game_records::{Encoding, NodeId};
use presenter::{
    Confirmation, Settings, Verb,
    form::LobbyForm,
    lobby::{Choice, Tab},
    new_game::{Lineup, NewGame, Way},
    puzzles::{Course, PuzzleSet},
    sign_in::SignIn,
    study::{Draft, SaveTarget, Study},
};
use ratatui::crossterm::event::KeyCode;
use referee::diagram::Cell;
use wire_protocol::Name;

use super::look::Preferences;

#[derive(Clone, Debug)]
pub(super) enum Action {
    Quit,
    /// Closes the dialog.
    Dismiss,
    /// Goes back to the page that this one was reached from.
    Back,
    Open(DialogKind),
    /// Shows the open dialog again with another choice made, and keeps what is typed in it.
    Revise(DialogKind),
    /// Acts on what has been typed or chosen in the dialog.
    Submit(Request),
    Tell(String),
    Complain(String),
    Send(Intent),
    Resume(PathBuf),
    Play(Box<LocalGame>),
    Practise(Course),
    /// Shows the games of the study in front as puzzles.
    Solve,
    /// Shows one of a study's games.
    Replay(Arc<Study>, usize),
    /// Gives up the edits to the record, and does something else.
    Discard(Box<Action>),
    Restore(Arc<Draft>),
    DiscardDraft(Arc<Draft>),
    /// Does what a key does, for a label that names it.
    Press(KeyCode),
    /// Does what a key does in one row of a list or dialog.
    PressIn(usize, KeyCode),
    Page(PageAction),
}

/// Something that only the page in front understands.
#[derive(Clone, Debug)]
pub(super) enum PageAction {
    Point(Cell),
    /// Chooses a move by its text.
    Play(String),
    Flip,
    /// Presses one of a puzzle's buttons.
    Puzzle(Verb),
    Talk,
    Replay,
    /// Shows the position after so many moves.
    LookBack(usize),
    GoTo(NodeId),
    /// Changes the record, or the place in it.
    Study(fn(&mut Study)),
    /// Does one of the things that the record's coach offers.
    Coach(Verb),
    Show(Tab),
}

#[derive(Clone, Debug)]
pub(super) enum DialogKind {
    Menu,
    Keys,
    /// Asks for confirmation before an action.
    Confirm(Confirmation, Box<Action>),
    /// A form, with the choices for a new game unless they are the last ones.
    Form(Form, Option<NewGame>),
    /// Who sits where in a game on this screen.
    Lineup(Box<Lineup>),
    /// The same, for a new game with these choices.
    ChoosePlayers(NewGame),
    Settings,
    ChangedSettings(Box<Settings>, Preferences),
    /// The topics of a game's puzzles, or with none of the game that was played last.
    Puzzles(Option<&'static PuzzleSet>),
    EnterLobby,
    JoinTable,
    HostTable,
    /// What can be done with a row of the lobby's list, under its title.
    Row(String, Vec<(Verb, Choice)>),
    Leaderboards,
    Phrases,
    /// The players who can be blocked or reported.
    Neighbours,
    /// The same choice for one of them.
    Neighbour(Name),
    SavedGames,
    /// Asks whether to save the record's edits, and holds the action that waits for the answer.
    Unsaved(Box<Action>),
    Save(Saving),
}

/// The forms that start a game, get in somewhere, or ask something of a lobby.
#[derive(Clone, Debug)]
pub(super) enum Form {
    Local(Way),
    SignIn(Box<SignIn>),
    Lobby(Box<LobbyForm>),
}

/// The state of the dialog that saves the game or the record in front.
#[derive(Clone, Debug, Default)]
pub(super) struct Saving {
    pub(super) encoding: Option<Encoding>,
    /// What was held up by the unsaved edits.
    pub(super) then: Option<Box<Action>>,
}

#[derive(Clone, Debug)]
pub(super) enum Request {
    Form(Form, NewGame),
    Lineup(Box<Lineup>),
    /// Enters one of the lobbies that were found, under the name in this form.
    EnterFound(Box<SignIn>, usize),
    OpenTyped,
    Open(PathBuf),
    Save(Saving),
    /// Saves over another program's changes.
    SaveOver(SaveTarget, Saving),
}

impl From<DialogKind> for Action {
    fn from(kind: DialogKind) -> Self {
        Self::Open(kind)
    }
}

impl From<PageAction> for Action {
    fn from(action: PageAction) -> Self {
        Self::Page(action)
    }
}

impl From<LobbyForm> for Action {
    fn from(form: LobbyForm) -> Self {
        DialogKind::Form(Form::Lobby(form.into()), None).into()
    }
}

impl From<Choice> for Action {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Send(intent) => Self::Send(intent),
            Choice::Open(tab) => PageAction::Show(tab).into(),
            Choice::Challenge(rival) => LobbyForm::new_game(Some(&rival)).into(),
        }
    }
}
