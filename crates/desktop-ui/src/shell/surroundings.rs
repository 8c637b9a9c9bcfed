//! What the app takes from the machine that it runs on.

use std::{
    fmt,
    path::PathBuf,
    pin::Pin,
    sync::Arc,
    time::{Duration, Instant},
};

use client_core::{FoundLobby, Home, Hosting, find_lobbies};
use game_records::Format;
use lobby_server::{ListenAddress, Server};
use rfd::AsyncFileDialog;
use wire_protocol::DEFAULT_PORT;

use crate::{
    Fonts,
    sound::{MUSIC_EXTENSIONS, OpenSpeaker, Speaker},
};

/// What the user is asked to find among their files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileQuestion {
    /// A record to open.
    Record,
    /// Any number of records, to add to the library.
    Records,
    /// Any number of tracks.
    Music,
    /// An engine.
    Program,
    /// Where to save a record, with a name to suggest.
    SaveAs(String),
    /// A folder to put many records in, or to take them from.
    Folder,
}

/// The system has no file dialog to show.
#[derive(Clone, Copy, Debug)]
pub struct NoDialog;

type Later<T> = Pin<Box<dyn Future<Output = T> + Send>>;

/// Opens a file dialog with this title. It gives no paths if the user cancels.
pub type Chooser = Box<dyn Fn(FileQuestion, String) -> Later<Result<Vec<PathBuf>, NoDialog>>>;

/// Looks once for the lobbies that are near.
pub type LobbyFinder = Arc<dyn Fn() -> Later<Vec<FoundLobby>> + Send + Sync>;

/// The parts of the outside world that an [`App`](crate::App) touches.
pub struct Surroundings {
    /// Where it keeps its files.
    pub home: Home,
    /// How a table is hosted.
    pub hosting: Hosting,
    /// How the start screen finds lobbies.
    pub finder: LobbyFinder,
    /// Its fonts.
    pub fonts: Fonts,
    /// Its audio device.
    pub speaker: OpenSpeaker,
    /// Its file dialogs.
    pub chooser: Chooser,
}

impl Surroundings {
    /// The system's own network, fonts, sound and dialogs. A hosted table is given to `attach`.
    pub fn real(home: Home, attach: fn(&mut Server)) -> Self {
        Self {
            home,
            hosting: Hosting { listen: ListenAddress::everywhere(DEFAULT_PORT), attach },
            finder: Arc::new(|| Box::pin(find_lobbies())),
            fonts: Fonts::system(),
            speaker: Box::new(Speaker::system),
            chooser: Box::new(|question, title| Box::pin(ask_system(question, title))),
        }
    }
}

async fn ask_system(question: FileQuestion, title: String) -> Result<Vec<PathBuf>, NoDialog> {
    /// A dialog that cannot open gives the same result as a cancelled one, but sooner than a person
    /// could cancel it.
    const QUICKEST_CANCEL: Duration = Duration::from_millis(300);

    let asked = Instant::now();
    let dialog = AsyncFileDialog::new().set_title(title.trim_end_matches('…'));
    let files = match question {
        FileQuestion::Record => {
            Vec::from_iter(filtered(dialog, &Format::ALL.map(Format::extension)).pick_file().await)
        }
        FileQuestion::Records => {
            let dialog = filtered(dialog, &Format::ALL.map(Format::extension));
            dialog.pick_files().await.unwrap_or_default()
        }
        FileQuestion::Music => {
            filtered(dialog, &MUSIC_EXTENSIONS).pick_files().await.unwrap_or_default()
        }
        FileQuestion::Program => Vec::from_iter(dialog.pick_file().await),
        FileQuestion::SaveAs(name) => Vec::from_iter(dialog.set_file_name(name).save_file().await),
        FileQuestion::Folder => Vec::from_iter(dialog.pick_folder().await),
    };
    if cfg!(target_os = "linux") && files.is_empty() && asked.elapsed() < QUICKEST_CANCEL {
        return Err(NoDialog);
    }
    Ok(files.into_iter().map(PathBuf::from).collect())
}

fn filtered(dialog: AsyncFileDialog, extensions: &[&str]) -> AsyncFileDialog {
    // Filters tell case apart on Linux, and many older records are named in capitals.
    let capitals: Vec<_> = extensions.iter().map(|extension| extension.to_uppercase()).collect();
    let either: Vec<_> =
        extensions.iter().copied().chain(capitals.iter().map(|name| &**name)).collect();
    dialog.add_filter(capitals.join(", "), &either)
}

impl fmt::Debug for Surroundings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Surroundings").field("home", &self.home).finish_non_exhaustive()
    }
}
