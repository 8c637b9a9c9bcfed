//! Writing a study to a file.

use std::path::PathBuf;

use game_records::Format;
use presenter::{
    msg,
    study::{NotSaved, SaveTarget, file_name},
    tr,
};

use super::StudyScreen;
use crate::{
    dialogs::ChangedDialog,
    shell::{AppCommand, FileQuestion, SaveDestination, Shell, blocking},
};

impl StudyScreen {
    /// Saves in the background, and if that works goes on with `then`.
    pub(crate) fn save(
        &self,
        shell: &mut Shell,
        to: SaveDestination,
        then: Option<Box<AppCommand>>,
    ) {
        let (language, save) = (shell.language, self.study.begin_save(shell.notation()));
        let (known, encoding) = match to {
            SaveDestination::Usual => {
                (self.study.safe_path().map(|own| PathBuf::from(own).into()), None)
            }
            SaveDestination::Chosen(encoding) => (None, encoding),
            SaveDestination::Known(target) => (Some(target), None),
        };
        let question = FileQuestion::SaveAs(file_name(&self.study.suggested_path()));
        let choice = known.is_none().then(|| shell.choose_files(question, msg!("save-as")));
        let usual = Format::default_for(self.study.record().spec());
        shell.spawn(async move {
            let target = match choice {
                Some(choice) => {
                    SaveTarget { encoding, ..SaveTarget::chosen(choice.await.pop()?, usual) }
                }
                None => known?,
            };
            Some(match blocking(move || save.run(target)).await {
                Ok(saved) => AppCommand::Saved(saved.into(), then),
                Err(NotSaved::Changed(target)) => ChangedDialog { target, then }.into(),
                Err(why) => AppCommand::Say(tr!(language, "not-saved", why = language.error(&why))),
            })
        });
    }
}
