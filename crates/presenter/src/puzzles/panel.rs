//! What is said beside a puzzle's board.

use game_library::puzzles::{Goal, Grade, Progress, Verdict};
use referee::diagram::Shape;
use wire_protocol::printable;

use super::{Course, Topic, Trainer, exercise::Stage};
use crate::{Language, Viewer, msg, tr, written};

/// The words of a puzzle's screen. Until it is finished, none gives away more than its task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    /// The game and what is being done with it, or the file.
    pub title: String,
    /// Which puzzle it is.
    pub subtitle: String,
    /// What the player is to do.
    pub task: String,
    /// How their last move was, or what a hint points at.
    pub remark: Option<(Tone, String)>,
    /// Their rating, with what this puzzle has done to it, and how many they have solved.
    pub standing: Option<String>,
    /// The puzzle's rating and themes, or the record's comment.
    pub about: Option<String>,
    /// Why their progress is not being kept.
    pub trouble: Option<String>,
}

/// What kind of news a remark is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names need no more words")]
pub enum Tone {
    Good,
    Bad,
    Neutral,
}

impl Trainer {
    /// All that is said beside the board.
    pub fn panel(&self, viewer: Viewer) -> Panel {
        let language = viewer.language;
        let game = language.game_name(self.puzzle().game);
        let place = self.number().map(|(number, count)| format!("{number} / {count}"));
        let (title, subtitle) = match &self.course {
            Course::BuiltIn(_, Topic::Lesson) => (tr!(language, "lesson-of", game = game), place),
            Course::BuiltIn(_, topic) => (
                tr!(language, "puzzles-of", game = game),
                Some(format!("{} · #{}", topic.label(language), self.puzzle().id)),
            ),
            Course::File(name, records) => {
                let title = records.get(self.place).map(|record| language.record_title(record));
                let subtitle = place.zip(title).map(|(place, title)| format!("{place} · {title}"));
                let name = name.as_deref().map(|name| printable(name).into_owned());
                (name.unwrap_or_else(|| tr!(language, "puzzles")), subtitle)
            }
        };
        let trouble = self.trouble.as_ref().map(|why| language.error(&**why));
        Panel {
            title,
            subtitle: subtitle.unwrap_or_default(),
            task: self.task(language),
            remark: self.remark(viewer),
            standing: self.puzzle().rating.map(|_| standing(&self.progress, self.change, language)),
            about: self.about(language),
            trouble: trouble.map(|why| tr!(language, "puzzles-not-kept", why = why)),
        }
    }

    fn task(&self, language: Language) -> String {
        let puzzle = self.puzzle();
        let task = match puzzle.goal {
            _ if puzzle.solution.is_empty() => msg!("task-none"),
            Goal::Learn => return language.name_of("lesson", &puzzle.id),
            Goal::Mate => msg!("task-mate"),
            Goal::Five => msg!("task-five"),
            Goal::Material => msg!("task-material"),
            Goal::Race => msg!("task-race"),
            Goal::Follow => msg!("task-follow"),
        };
        let side = language.side(self.start().side(self.seat()));
        tr!(language, task, side = side, count = puzzle.length())
    }

    fn remark(&self, viewer: Viewer) -> Option<(Tone, String)> {
        let (exercise, goal, language) = (&self.exercise, self.puzzle().goal, viewer.language);
        let is_last_step = self.number().is_some_and(|(number, count)| number == count);
        let (tone, message) = match exercise.stage {
            Stage::Revealed => (Tone::Neutral, msg!("puzzle-revealed")),
            Stage::Moved(_) if self.is_finished() => match (goal, exercise.grade) {
                (Goal::Learn, _) if is_last_step => (Tone::Good, msg!("lesson-finished")),
                (Goal::Learn, _) => (Tone::Good, msg!("lesson-well-done")),
                (_, Some(Grade::Solved)) => (Tone::Good, msg!("puzzle-solved")),
                _ if self.puzzle().rating.is_none() => (Tone::Good, msg!("puzzle-solved")),
                _ => (Tone::Good, msg!("puzzle-solved-at-last")),
            },
            Stage::Hinted => return Some((Tone::Neutral, self.hint(viewer)?)),
            Stage::Fresh | Stage::Tried(_) => return None,
            Stage::Moved(Verdict::Right) => (Tone::Good, msg!("puzzle-right")),
            Stage::Moved(Verdict::AlsoWins) => (Tone::Good, msg!("puzzle-also-wins")),
            Stage::Moved(Verdict::Wrong) => match goal {
                Goal::Follow => (Tone::Bad, msg!("puzzle-not-in-record")),
                Goal::Learn => (Tone::Bad, msg!("lesson-wrong")),
                _ => (Tone::Bad, msg!("puzzle-wrong")),
            },
        };
        Some((tone, language.text(message)))
    }

    fn hint(&self, Viewer { language, notation, .. }: Viewer) -> Option<String> {
        let (advice, diagram) = (self.advice()?, self.game().diagram());
        let marked = *advice.path.first()?;
        Some(match diagram.piece(marked).filter(|_| advice.text.is_empty()) {
            Some(_) if diagram.next_piece.is_some() => {
                tr!(language, "puzzle-hint-stone", at = diagram.board.name(marked))
            }
            // Players of xiangqi name the piece, and not its point.
            Some(piece) if matches!(piece.shape, Shape::Carved(_)) => {
                tr!(language, "puzzle-hint-piece", piece = language.piece(piece))
            }
            Some(_) => tr!(language, "puzzle-hint-cell", at = diagram.board.name(marked)),
            None => {
                let text = written(self.game(), &advice.text, notation, language);
                tr!(language, "puzzle-hint-move", text = text)
            }
        })
    }

    fn about(&self, language: Language) -> Option<String> {
        let (puzzle, record) = (self.puzzle(), self.record()?);
        let Some(rating) = puzzle.rating else {
            let comment = record.root().notes().comment.trim();
            return (!comment.is_empty()).then(|| comment.into());
        };
        let themes = puzzle.themes.iter().map(|&theme| Topic::Theme(theme).label(language));
        let rating = tr!(language, "puzzle-rating", rating = rating);
        Some([rating].into_iter().chain(themes).collect::<Vec<_>>().join(" · "))
    }
}

/// A player's rating, with its last `change` if there was one, and how many puzzles they have solved.
pub fn standing(progress: &Progress, change: i32, language: Language) -> String {
    let rating = match progress.rating().to_string() {
        rating if change == 0 => rating,
        rating => language.aside(&rating, &format!("{change:+}")),
    };
    tr!(language, "puzzles-standing", rating = rating, count = progress.solved())
}
