use std::{path::PathBuf, sync::Arc};

use anyhow::{Context, anyhow, bail};
use game_records::Encoding;
use presenter::{
    Language, Remembered, Settings, Viewer,
    puzzles::{Course, ProgressStore, PuzzleSet, Topic, Trainer},
};
use referee::GameSpec;
use terminal_ui::{
    output, puzzles,
    records::Input,
    screen::{self, Opening, Surroundings},
};

use crate::interface::Screen;

/// Solve puzzles, or take a game's first lesson
#[derive(clap::Args)]
#[command(after_help = "Examples:
  qiyuan puzzle xiangqi                  those that suit your puzzle rating
  qiyuan puzzle renju --theme vcf
  qiyuan puzzle gomoku --lesson          for somebody who does not know the rules
  qiyuan puzzle --file endgames.pgn      any record or collection, with the answers hidden")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct Puzzle {
    /// The game [default: the one that you played last]. With --file, the one to assume where a
    /// record does not say
    game: Option<GameSpec>,
    /// Only puzzles with this theme, such as 2-moves, 马后炮 or vcf
    #[arg(long, value_name = "NAME", group = "course")]
    theme: Option<String>,
    /// Try again those that you have missed
    #[arg(long, group = "course")]
    missed: bool,
    /// Learn how the game is played
    #[arg(long, group = "course")]
    lesson: bool,
    /// Solve the records in this file
    #[arg(long, value_name = "FILE", group = "course")]
    file: Option<PathBuf>,
    /// The file's encoding, such as gbk, big5 or windows-1252 [default: told from the content]
    #[arg(long, value_name = "LABEL", requires = "file")]
    encoding: Option<Encoding>,
    /// Start at the puzzle with this id, or in a file or a lesson at this number
    #[arg(long, value_name = "ID")]
    id: Option<String>,
    /// List the built-in puzzles, easiest first
    #[arg(long, conflicts_with_all = ["lesson", "file", "id"])]
    list: bool,
    /// List them as JSON, with their positions and solutions
    #[arg(long, requires = "list")]
    json: bool,
    /// Read typed lines, and print each board
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    screen: Screen,
}

impl Puzzle {
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        let surroundings = self.screen.surroundings()?;
        let Surroundings { home, language, .. } = surroundings.clone();
        let settings = Settings::load(&home).unwrap_or_default();
        let language = language.unwrap_or_else(|| settings.language());
        let course = self.course(settings.new_game.game, language)?;
        if let (true, Course::BuiltIn(set, topic)) = (self.list, &course) {
            let listed: Vec<_> = match topic {
                Topic::Missed => home.load(set)?.missed(set).collect(),
                Topic::Theme(theme) => set.with_theme(Some(*theme)).collect(),
                Topic::Rated | Topic::Lesson => set.with_theme(None).collect(),
            };
            let printed = if self.json {
                puzzles::list_json(&listed)
            } else {
                puzzles::list(&listed, language)
            };
            return Ok(printed?);
        }
        let name = self.id.as_deref().map(|id| id.trim().trim_start_matches('#'));
        let trainer = Trainer::new(course, name, Arc::new(home))
            .map_err(|why| anyhow!(language.error(&why)))?;
        if !self.plain && screen::is_available() {
            return Ok(screen::run(surroundings, Opening::Puzzles(trainer.into())).await?);
        }
        let notation = settings.notation.unwrap_or(language.notation());
        Ok(puzzles::solve(trainer, Viewer { language, notation, new_game: settings.new_game })?)
    }

    fn course(&self, usual: GameSpec, language: Language) -> anyhow::Result<Course> {
        if let Some(path) = &self.file {
            let study = Input { path, game: self.game, encoding: self.encoding }.collection()?;
            study.opening_notice(language).into_iter().for_each(output::remark);
            return Ok(Course::of_file(Some(path), &study));
        }
        let set = match self.game {
            Some(game) if !self.lesson && PuzzleSet::of(game).is_none() => {
                let names: Vec<_> = PuzzleSet::all().map(PuzzleSet::name).collect();
                bail!("{game} has no built-in puzzles; the games that do are {}", names.join(", "));
            }
            game => PuzzleSet::nearest(game.unwrap_or(usual)),
        };
        let topic = match &self.theme {
            Some(name) => Topic::named(set, name.trim()).with_context(|| {
                let themes = Language::English.list(set.themes().into_keys());
                format!("{} has no theme {name:?}; its themes are {themes}", set.name())
            })?,
            None if self.missed => Topic::Missed,
            None if self.lesson => Topic::Lesson,
            None => Topic::Rated,
        };
        Ok(Course::BuiltIn(set, topic))
    }
}
