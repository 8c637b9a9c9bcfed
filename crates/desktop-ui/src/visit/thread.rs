//! A session on the background thread, and the window's channels to it.

use std::{
    collections::VecDeque, future::ready, net::SocketAddr, ops::ControlFlow, path::PathBuf,
    sync::mpsc,
};

use client_core::{Download, DownloadError, DownloadEvent, Intent, Session, Update, View};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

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
        let ((requests, inbox), (outbox, events)) = (unbounded_channel(), mpsc::channel());
        let wake = background.waker();
        let task = background.spawn(async move {
            let session = session();
            let hosting_at = session.hosting_at();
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
            Runner { session, downloads: VecDeque::new(), publish }.run(inbox).await;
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

/// The background thread's side: it carries out the window's requests, and publishes what comes.
struct Runner<Publish> {
    session: Session,
    downloads: VecDeque<Download>,
    publish: Publish,
}

impl<Publish: Fn(&View, Option<SessionEvent>)> Runner<Publish> {
    async fn run(mut self, mut inbox: UnboundedReceiver<SessionRequest>) {
        self.publish(None);
        loop {
            tokio::select! {
                biased;
                request = inbox.recv() => match request {
                    Some(request) => self.carry_out(request),
                    None => break,
                },
                () = ready(()), if self.may_download() => self.download().await,
                update = self.session.step() => if let Some(update) = update {
                    self.publish(Some(SessionEvent::Update(update)));
                },
            }
        }
        // The player has left, and still gets the games that they asked for.
        while !self.downloads.is_empty() {
            if self.session.is_settled() {
                self.download().await;
            } else {
                self.session.step().await;
            }
        }
        self.session.close().await;
    }

    fn carry_out(&mut self, request: SessionRequest) {
        match request {
            SessionRequest::Send(intent) => {
                self.session.send(intent);
                self.publish(None);
            }
            SessionRequest::Download(folder) => match Download::new(&self.session, &folder) {
                Ok(download) => self.downloads.push_back(download),
                Err(why) => self.publish(Some(SessionEvent::Downloaded(Err(why)))),
            },
        }
    }

    /// A download gives way to all that the player asks. It also waits during a game, since it would
    /// use up the requests that the lobby allows for moves.
    fn may_download(&self) -> bool {
        !self.downloads.is_empty() && self.session.is_settled() && !self.session.view().is_playing()
    }

    /// Takes one step of the oldest download.
    async fn download(&mut self) {
        let Some(download) = self.downloads.front_mut() else { return };
        let pass_on = |event: DownloadEvent<'_>| {
            if let DownloadEvent::Other(update, view) = event {
                (self.publish)(view, Some(SessionEvent::Update(update)));
            }
        };
        let result = match download.step(&mut self.session, pass_on).await {
            Ok(ControlFlow::Continue(())) => return,
            Ok(ControlFlow::Break(())) => Ok(download.saved()),
            Err(why) => Err(why),
        };
        self.downloads.pop_front();
        self.publish(Some(SessionEvent::Downloaded(result)));
    }

    fn publish(&self, event: Option<SessionEvent>) {
        (self.publish)(self.session.view(), event);
    }
}
