//! `qiyuan puzzle`, where it prints lines.

use std::{io, time::Instant};

use presenter::{
    Language, Verb, Viewer,
    puzzles::{Panel, Puzzle, Topic, Trainer},
    tr,
};
use serde_json::json;

use crate::{board, output, stdin, words};

/// Writes a line of JSON for each puzzle.
///
/// # Errors
/// If stdout is closed.
pub fn list_json(puzzles: &[&Puzzle]) -> io::Result<()> {
    puzzles.iter().try_for_each(|Puzzle { id, position, solution, rating, .. }| {
        output::json(
            &json!({"id": id, "position": position, "solution": solution, "rating": rating}),
        )
    })
}

/// Writes each puzzle's id, rating and themes.
///
/// # Errors
/// If stdout is closed.
pub fn list(puzzles: &[&Puzzle], language: Language) -> io::Result<()> {
    output::columns(puzzles.iter().map(|puzzle| {
        let themes = puzzle.themes.iter().map(|&theme| Topic::Theme(theme).label(language));
        let rating = puzzle.rating.map(|rating| rating.to_string());
        [puzzle.id.clone(), rating.unwrap_or_default(), language.list(themes)]
    }))
}

/// Sets puzzles, and reads moves and commands from stdin until that ends or says `quit`.
///
/// # Errors
/// If stdin or stdout cannot be used.
pub fn solve(mut trainer: Trainer, viewer: Viewer) -> io::Result<()> {
    show(&trainer, viewer, None)?;
    for line in stdin::lines() {
        let line = match line? {
            Ok(line) => line,
            Err(why) => {
                output::remark(viewer.language.error(&why));
                continue;
            }
        };
        let verbs = trainer.verbs();
        let word = words::command_word(&line);
        let is_named = |verb: &Verb| words::is_name_of(&word, *verb, viewer.language);
        let mut allowed = verbs.iter().filter(|(_, is_allowed)| *is_allowed).map(|&(verb, _)| verb);
        let onward = verbs.last().map(|&(verb, _)| verb).filter(|_| trainer.is_finished());
        let before = trainer.clone();
        if is_named(&Verb::Quit) {
            break;
        } else if let Some(verb) = allowed.find(is_named).or(onward.filter(|_| word.is_empty())) {
            trainer.perform(verb, Instant::now());
        } else if word.is_empty() || !trainer.can_move() {
            advise(&trainer, viewer.language);
            continue;
        } else if let Err(why) = trainer.play(line.trim_end(), Instant::now()) {
            output::remark(viewer.language.error(&why));
            continue;
        }
        while let Some(due) = trainer.due() {
            trainer.advance(due);
        }
        show(&trainer, viewer, Some(&before).filter(|it| it.puzzle() == trainer.puzzle()))?;
    }
    Ok(())
}

/// Prints what is new since the puzzle stood as it did `before`, or else all of it.
fn show(trainer: &Trainer, viewer: Viewer, before: Option<&Trainer>) -> io::Result<()> {
    let Panel { title, subtitle, task, remark, standing, about, trouble } = trainer.panel(viewer);
    let (game, language) = (trainer.game(), viewer.language);
    let shown = before.map(|before| before.game().plies());
    if before.is_none() {
        output::line(format_args!("{title} · {subtitle}"))?;
    }
    for mv in trainer.moves(viewer).iter().skip(shown.unwrap_or(0)) {
        output::line(format_args!("{}: {}", language.side(game.side(mv.seat)), mv.text))?;
    }
    if shown != Some(game.plies()) {
        board::print(game, trainer.seat(), language)?;
    }
    // Nothing can be marked on a printed board, so the marked cells are named.
    let marked = trainer.advice().map(|advice| {
        let board = game.diagram().board;
        let names: Vec<_> = advice.path.iter().map(|&cell| board.name(cell)).collect();
        tr!(language, "puzzle-marked", cells = names.join(" → "))
    });
    let task = Some(task).filter(|_| before.is_none());
    let standing = standing.filter(|_| before.is_none() || trainer.is_finished());
    let parts = [task, remark.map(|(_, text)| text), marked, about, standing];
    parts.iter().flatten().flat_map(|part| part.lines()).try_for_each(output::line)?;
    trouble.into_iter().for_each(output::remark);
    if before.is_none() || trainer.is_finished() {
        advise(trainer, language);
    }
    Ok(())
}

fn advise(trainer: &Trainer, language: Language) {
    let verbs = trainer.verbs().into_iter().filter(|(_, is_allowed)| *is_allowed);
    let commands = language.list(verbs.map(|(verb, _)| verb).chain([Verb::Quit]));
    output::remark(if trainer.can_move() {
        tr!(language, "puzzles-type", commands = commands)
    } else {
        tr!(language, "puzzles-type-command", commands = commands)
    });
}
