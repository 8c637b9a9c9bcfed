//! The position index of the lobby's public games, which all browsers ask.
//!
//! Nothing is done for it until somebody first explores. From then on one thread keeps the index
//! and answers the questions.

mod indexer;

use std::{
    sync::{OnceLock, mpsc},
    thread,
};

use game_library::{Exploration, Search};
use game_records::Record;
use lobby_server::LobbyHandle;
use referee::{Game, GameSpec};
use tokio::sync::oneshot;
use wire_protocol::TableId;

use self::indexer::Indexer;

/// How many questions can wait. Each tab has at most one.
const MOST_WAITING: usize = 256;

/// What a tab wants to know.
#[derive(Debug)]
pub(crate) struct IndexQuestion {
    pub(crate) position: Game,
    /// Which of the games at that position to list.
    pub(crate) search: Search,
    /// How many of them.
    pub(crate) most: usize,
}

#[derive(Debug)]
pub(crate) struct Findings {
    pub(crate) exploration: Exploration,
    /// The games that fit, with their players' present names.
    pub(crate) games: Vec<(TableId, Record)>,
    pub(crate) has_more: bool,
    pub(crate) holdings: Vec<(GameSpec, u32)>,
    /// How many games have yet to be indexed.
    pub(crate) backlog: usize,
}

type QueuedQuestion = (IndexQuestion, oneshot::Sender<Findings>);

#[derive(Debug)]
pub(crate) struct PublicIndex {
    lobby: LobbyHandle,
    queue: OnceLock<mpsc::SyncSender<QueuedQuestion>>,
}

impl PublicIndex {
    pub(crate) fn new(lobby: LobbyHandle) -> Self {
        Self { lobby, queue: OnceLock::new() }
    }

    /// Queues a question. The receiver is closed if there will be no answer, as when the queue is
    /// full.
    pub(crate) fn ask(&self, question: IndexQuestion) -> oneshot::Receiver<Findings> {
        let (answer, answered) = oneshot::channel();
        self.queue.get_or_init(|| self.start()).try_send((question, answer)).ok();
        answered
    }

    /// Starts the indexer's thread, which ends when the sender is dropped.
    fn start(&self) -> mpsc::SyncSender<QueuedQuestion> {
        let (sender, queue) = mpsc::sync_channel(MOST_WAITING);
        let lobby = self.lobby.clone();
        thread::spawn(move || match Indexer::new() {
            Ok(indexer) => indexer.run(&lobby, &queue),
            Err(error) => tracing::warn!(%error, "cannot start the explorer"),
        });
        sender
    }
}
