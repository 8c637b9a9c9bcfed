//! Opening puzzles. This reads files, so it is done in the background.

use std::sync::Arc;

use presenter::{
    msg,
    puzzles::{Course, Trainer},
    study::Study,
};

use crate::shell::{AppCommand, FileQuestion, Shell, blocking};

/// Shows a course, at the puzzle with this name or else at the one that suits the player.
pub(crate) fn open(shell: &mut Shell, course: Course, name: Option<String>) {
    let (home, language) = (Arc::new(shell.home.clone()), shell.language);
    shell.spawn(blocking(move || {
        Some(match Trainer::new(course, name.as_deref(), home) {
            Ok(trainer) => AppCommand::Puzzles(trainer.into()),
            Err(why) => AppCommand::Say(language.error(&why)),
        })
    }));
}

/// Shows a study's games as puzzles, from the one that is on its board.
pub(crate) fn solve(shell: &mut Shell, study: &Study) {
    if let Some(notice) = study.opening_notice(shell.language) {
        shell.say(notice);
    }
    let number = (study.current() + 1).to_string();
    open(shell, Course::of_file(study.path(), study), Some(number));
}

/// Asks for a file, and shows its records as puzzles.
pub(crate) fn choose_file(shell: &mut Shell) {
    let choice = shell.choose_files(FileQuestion::Record, msg!("puzzles-open"));
    let language = shell.language;
    shell.spawn(async move {
        let path = choice.await.pop()?;
        Some(match blocking(move || Study::open(&path)).await {
            Ok(study) => AppCommand::Solve(study.into()),
            Err(why) => AppCommand::Say(language.error(&why)),
        })
    });
}
