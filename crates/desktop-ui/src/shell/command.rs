//! What views ask of the app as a whole. No screen is named here, so none depends on another.

use std::path::PathBuf;

use client_core::{Intent, LocalGame, Session};
use game_records::Encoding;
use presenter::{
    Action, Confirmation,
    new_game::Lineup,
    puzzles::{Topic, Trainer},
    study::{Draft, Editor, SaveTarget, SavedStudy, Study},
};
use referee::Seat;

use super::Dialog;

pub(crate) enum AppCommand {
    Show(Box<dyn Dialog>),
    /// Asks a question, and after a yes does something.
    Confirm(Confirmation, Box<AppCommand>),
    Say(String),
    Send(Box<Intent>),
    /// Asks who sits where in a game on this screen, and then starts it.
    Seat(Box<Lineup>),
    /// Starts a game on this screen.
    Play(Box<LocalGame>),
    /// Goes into a lobby, or to a hosted table.
    Enter(Box<Session>),
    /// Brings the session's page to the front.
    Return,
    /// Ends the session.
    Leave,
    /// Saves the player's games from the lobby in a folder.
    Download(PathBuf),
    /// Reads the lists of saved games again.
    Refresh,
    /// Opens one of the lists of games, or closes them.
    Library(Option<LibraryTab>),
    /// Deletes one of the player's saved games.
    DiscardGame(PathBuf),
    ChooseRecord,
    Open(PathBuf),
    /// Opens the position editor on the game that is chosen.
    SetUp,
    /// Closes the position editor, and then does something else.
    CloseSetup(Option<Box<AppCommand>>),
    Study(Box<Study>, StudyPurpose),
    CloseStudy,
    /// Saves the study, and then does something else.
    Save(SaveDestination, Option<Box<AppCommand>>),
    /// Notes that a save has finished, and then does something else.
    Saved(Box<SavedStudy>, Option<Box<AppCommand>>),
    /// Throws the study's edits away, and then does something else.
    Discard(Box<AppCommand>),
    /// Opens the edits that an earlier run left unsaved.
    Restore(Box<Draft>),
    /// Opens puzzles of the game that is chosen.
    Practise(Topic),
    /// Opens a study's games as puzzles.
    Solve(Box<Study>),
    /// Shows a puzzle, in place of any study.
    Puzzles(Box<Trainer>),
    ClosePuzzles,
    AddMusic(Vec<PathBuf>),
    Quit,
}

/// Where a study is to be saved.
#[derive(Debug)]
pub(crate) enum SaveDestination {
    /// Its own file or, where that would lose something, one that the player chooses.
    Usual,
    /// A file that the player chooses.
    Chosen(Option<Encoding>),
    Known(SaveTarget),
}

/// The two lists of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LibraryTab {
    MyGames,
    Collection,
}

/// What a study is opened for.
pub(crate) enum StudyPurpose {
    Reading,
    /// For the player in this seat, with their side at the bottom and their mistakes first.
    Reviewing(Seat),
    Exploring,
    SettingUp,
    /// To go on with an arrangement that an earlier run left unsaved.
    Resuming(Box<Editor>),
}

impl<D: Dialog> From<D> for AppCommand {
    fn from(dialog: D) -> Self {
        Self::Show(Box::new(dialog))
    }
}

impl From<Action> for AppCommand {
    fn from(action: Action) -> Self {
        let confirmation = action.confirmation();
        Self::from(action.intent).confirmed(confirmation)
    }
}

impl AppCommand {
    pub(crate) fn study(study: impl Into<Study>, purpose: StudyPurpose) -> Self {
        Self::Study(Box::new(study.into()), purpose)
    }

    /// The same, once the player has said yes to the question if there is one.
    pub(crate) fn confirmed(self, confirmation: Option<Confirmation>) -> Self {
        match confirmation {
            Some(confirmation) => Self::Confirm(confirmation, self.into()),
            None => self,
        }
    }
}

impl From<Intent> for AppCommand {
    fn from(intent: Intent) -> Self {
        Self::Send(Box::new(intent))
    }
}

impl From<Lineup> for AppCommand {
    fn from(lineup: Lineup) -> Self {
        Self::Seat(Box::new(lineup))
    }
}

impl From<LocalGame> for AppCommand {
    fn from(game: LocalGame) -> Self {
        Self::Play(Box::new(game))
    }
}

impl From<Study> for AppCommand {
    fn from(study: Study) -> Self {
        Self::study(study, StudyPurpose::Reading)
    }
}
