//! A session on the background thread, and the window's channels to it.

use std::{net::SocketAddr, path::PathBuf, sync::mpsc};

use client_core::{DownloadError, DownloadEvent, Intent, Session, Update, View, download};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use crate::shell::{Background, Task};

/// All that a session knows, at one moment.
#[derive(Debug, Default)]
pub(crate) struct Snapshot {
    pub(crate) view: View,
    pub(crate) hosting_at: Vec<SocketAddr>,
    /// The best link for guests with browsers.
    pub(crate) hosting_link: Option<String>,
}

#[derive(Debug)]
pub(super) enum SessionEvent {
    Update(Update),
    /// A download has ended, with the number of games that it saved.
    Downloaded(Result<usize, DownloadError>),
}

#[derive(Debug)]
pub(super) enum SessionRequest {
    Send(Intent),
    Download(PathBuf),
}

#[derive(Debug)]
pub(super) struct SessionThread {
    requests: UnboundedSender<SessionRequest>,
    events: mpsc::Receiver<(Snapshot, Option<SessionEvent>)>,
    task: Task<()>,
}

impl SessionThread {
    /// `session` is called on the background thread, where a session must be made.
    pub(super) fn open(
        session: impl FnOnce() -> Session + Send + 'static,
        background: &Background,
    ) -> Self {
        let ((requests, mut inbox), (outbox, events)) = (unbounded_channel(), mpsc::channel());
        let wake = background.waker();
        let task = background.spawn(async move {
            let mut session = session();
            let (hosting_at, mut event) = (session.hosting_at(), None);
            let hosting_link = session.hosting_links().first().cloned();
            let publish = move |view: &View, event| {
                let snapshot = Snapshot {
                    view: view.clone(),
                    hosting_at: hosting_at.clone(),
                    hosting_link: hosting_link.clone(),
                };
                outbox.send((snapshot, event)).ok();
                wake();
            };
            loop {
                publish(session.view(), event.take());
                tokio::select! {
                    biased;
                    request = inbox.recv() => match request {
                        Some(SessionRequest::Send(intent)) => session.send(intent),
                        Some(SessionRequest::Download(folder)) => {
                            let mut count = 0;
                            let result = download(&mut session, &folder, |event| match event {
DownloadEvent::Saved(_) => count += 1,
DownloadEvent::Other(update, view) => publish(view, Some(SessionEvent::Update(update))),
}).await;
                            event = Some(SessionEvent::Downloaded(result.map(|()| count)));
                        }
                        None => break,
                    },
                    update = session.next() => event = Some(SessionEvent::Update(update)),
                }
            }
            session.close().await;
        });
        Self { requests, events, task }
    }

    pub(super) fn send(&self, request: SessionRequest) {
        self.requests.send(request).ok();
    }

    pub(super) fn receive(&self) -> Option<(Snapshot, Option<SessionEvent>)> {
        self.events.try_recv().ok()
    }

    /// Finishes once the game is saved, or the guests have been told.
    pub(super) fn close(self) -> impl Future<Output = ()> {
        self.task.finished()
    }
}
