//! Adding files to the library in the background.

use std::{
    ops::ControlFlow,
    path::PathBuf,
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use client_core::Home;
use egui::Ui;
use game_library::{ImportEvent, Library};
use game_records::Reader;
use presenter::{Language, library, msg, tr};

use crate::{
    look::Icon,
    shell::{AppCommand, FileQuestion, Shell, blocking},
    widgets::Button,
};

#[derive(Default)]
struct Progress {
    read: AtomicUsize,
    is_stopped: AtomicBool,
}

/// The buttons that add files, and in their place how far that has come.
#[derive(Default)]
pub(super) struct Importer {
    /// The background task holds the strong reference, so this upgrades only while an import is
    /// running.
    progress: Weak<Progress>,
    was_busy: bool,
}

impl Importer {
    /// Whether files were being added when it was last shown.
    pub(super) fn is_busy(&self) -> bool {
        self.was_busy
    }

    /// Says whether the library may have changed since last time.
    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        let progress = self.progress.upgrade();
        let has_ended =
            std::mem::replace(&mut self.was_busy, progress.is_some()) && progress.is_none();
        if let Some(progress) = progress {
            if Button::new(tr!(shell, "library-stop")).show(ui) {
                progress.is_stopped.store(true, Relaxed);
            }
            ui.weak(tr!(shell, "library-adding", count = progress.read.load(Relaxed)));
            ui.ctx().request_repaint_after_secs(0.25);
            return false;
        }
        let ways = [
            (msg!("library-add-folder"), FileQuestion::Folder),
            (msg!("library-add-files"), FileQuestion::Records),
        ];
        for (label, question) in ways {
            if Button::new(shell.text(label)).with(Icon::FOLDER).show(ui) {
                let paths = shell.choose_files(question, label);
                self.begin(shell, paths);
            }
        }
        has_ended
    }

    fn begin(
        &mut self,
        shell: &mut Shell,
        paths: impl Future<Output = Vec<PathBuf>> + Send + 'static,
    ) {
        let (progress, home, language) = (Arc::default(), shell.home.clone(), shell.language);
        (self.progress, self.was_busy) = (Arc::downgrade(&progress), true);
        shell.spawn(async move {
            let paths = Some(paths.await).filter(|paths| !paths.is_empty())?;
            Some(AppCommand::Say(
                blocking(move || import(&home, &paths, &progress, language)).await,
            ))
        });
    }
}

/// Returns what there is to tell the player.
fn import(home: &Home, paths: &[PathBuf], progress: &Progress, language: Language) -> String {
    let mut first_fault = None;
    let listen = |event| {
        match event {
            ImportEvent::Progress(totals) => progress.read.store(totals.read, Relaxed),
            ImportEvent::Fault(why) => _ = first_fault.get_or_insert(why),
            ImportEvent::InDoubt(..) => {}
        }
        if progress.is_stopped.load(Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let add =
        |mut library: Library| Ok(library.import(paths, |path| Reader::open(path), listen)?);
    match library::open_to_add(home).and_then(add) {
        Ok(totals) => language.imported(totals, first_fault.as_ref()),
        Err(why) => language.error(&why),
    }
}
