//! Solving puzzles: what is said, what stays hidden, and what is kept.

use std::{fs, sync::Arc, time::Instant};

use client_core::Home;
use game_library::puzzles::{Attempt, Verdict};
use presenter::{
    Language, Verb, Viewer,
    puzzles::{Course, NoPuzzle, ProgressStore, PuzzleSet, Tone, Topic, Trainer},
    study::{Ink, Overlay, Study},
};
use tempfile::TempDir;

/// A mate in one by 马后炮.
const EASY: &str = "c0a7ea";

struct Desk(TempDir);

fn xiangqi() -> &'static PuzzleSet {
    PuzzleSet::nearest("xiangqi".parse().unwrap())
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn home(&self) -> Arc<Home> {
        Arc::new(Home::at(self.0.path()))
    }

    fn open(&self, topic: Topic, name: Option<&str>) -> Result<Trainer, NoPuzzle> {
        Trainer::new(Course::BuiltIn(xiangqi(), topic), name, self.home())
    }

    fn easy(&self) -> Trainer {
        self.open(Topic::Rated, Some(EASY)).unwrap()
    }
}

fn settle(trainer: &mut Trainer) {
    while let Some(due) = trainer.due() {
        trainer.advance(due);
    }
}

fn play(trainer: &mut Trainer, mv: &str) {
    trainer.play(mv, Instant::now()).unwrap();
    settle(trainer);
}

fn press(trainer: &mut Trainer, verb: Verb) {
    trainer.perform(verb, Instant::now());
    settle(trainer);
}

fn remark(trainer: &Trainer) -> (Tone, String) {
    trainer.panel(Viewer::default()).remark.unwrap()
}

#[test]
fn the_themes_are_told_only_once_a_puzzle_is_solved_and_the_rating_is_kept() {
    let desk = Desk::new();
    let mut trainer = desk.easy();
    let panel = trainer.panel(Viewer::default());
    assert_eq!((panel.task.as_str(), panel.about), ("Red to play and mate in 1.", None));
    assert!(trainer.record().is_none() && trainer.moves(Viewer::default()).is_empty());
    assert!(trainer.play("a0a9", Instant::now()).is_err());
    play(&mut trainer, "炮七平五");
    let panel = trainer.panel(Viewer { language: Language::Simplified, ..Viewer::default() });
    assert_eq!(panel.about.unwrap(), "难度 520 · 一步制胜 · 马后炮");
    assert!(panel.standing.unwrap().contains('+'));
    assert!(desk.easy().progress().rating() > 800);
}

#[test]
fn a_wrong_move_is_shown_then_judged_then_taken_back_and_the_puzzle_comes_again() {
    let desk = Desk::new();
    assert_eq!(desk.open(Topic::Missed, None).err(), Some(NoPuzzle::NoneMissed));
    let mut trainer = desk.easy();
    trainer.play("i3i4", Instant::now()).unwrap();
    assert!(trainer.needs_solver() && trainer.verbs().iter().all(|(_, is_allowed)| !is_allowed));
    trainer.advance(Instant::now());
    assert!(matches!(trainer.overlay(), Some(Overlay::Arrow(_, Ink::Mistake))));
    assert_eq!((trainer.game().plies(), remark(&trainer).0), (1, Tone::Bad));
    settle(&mut trainer);
    assert!(trainer.can_move() && trainer.game().plies() == 0);
    let rating = trainer.progress().rating();
    assert!(rating < 800);
    play(&mut trainer, "c4e4");

    let mut again = desk.open(Topic::Missed, None).unwrap();
    assert_eq!(again.name(), EASY);
    play(&mut again, "c4e4");
    assert_eq!((again.progress().rating(), again.progress().solved()), (rating, 1));
    press(&mut again, Verb::NextPuzzle);
    assert_eq!(again.course().topic(), Some(Topic::Rated));
}

#[test]
fn a_slow_quiet_mate_that_is_beyond_the_solver_is_accepted_and_played_to_its_end() {
    let desk = Desk::new();
    let mut trainer = desk.open(Topic::Rated, Some("10c82a")).unwrap();
    let mut by_solver_alone = Attempt::new(trainer.puzzle().clone()).unwrap();
    assert_eq!(by_solver_alone.play("e3f3").unwrap(), Verdict::Wrong);
    play(&mut trainer, "e3f3");
    assert_eq!(remark(&trainer), (Tone::Good, "That wins too. Keep going.".into()));
    press(&mut trainer, Verb::Solution);
    assert_eq!(trainer.game().outcome().unwrap().winner, Some(trainer.seat()));
}

#[test]
fn a_crushing_move_whose_mate_is_out_of_sight_is_accepted_and_must_still_be_followed_to_mate() {
    let desk = Desk::new();
    let mut trainer = desk.open(Topic::Rated, Some("327927")).unwrap();
    play(&mut trainer, "d0e1");
    assert_eq!(remark(&trainer), (Tone::Good, "That wins too. Keep going.".into()));
    assert!(trainer.can_move() && trainer.progress().solved() == 0);
    press(&mut trainer, Verb::Solution);
    assert_eq!(trainer.game().outcome().unwrap().winner, Some(trainer.seat()));
}

#[test]
fn a_hint_gives_the_piece_and_then_the_move_and_costs_no_rating() {
    let desk = Desk::new();
    let mut trainer = desk.easy();
    assert_eq!(trainer.advice(), None);
    press(&mut trainer, Verb::Hint);
    assert!(remark(&trainer).1.contains("cannon"));
    assert_eq!(trainer.advice().map(|it| (it.path.len(), it.text)), Some((1, String::new())));
    press(&mut trainer, Verb::Hint);
    assert_eq!(trainer.advice().unwrap().text, "c4e4");
    play(&mut trainer, "c4e4");
    assert_eq!((trainer.progress().rating(), trainer.progress().solved()), (800, 0));
    assert_eq!(desk.open(Topic::Missed, None).unwrap().name(), EASY);
}

#[test]
fn the_solution_plays_to_its_end_and_counts_as_a_miss() {
    let (desk, hardest) = (Desk::new(), xiangqi().puzzles().last().unwrap());
    let mut trainer = desk.open(Topic::Rated, Some(&hardest.id)).unwrap();
    press(&mut trainer, Verb::Solution);
    assert!(trainer.record().unwrap().main_line().eq(&hardest.solution));
    press(&mut trainer, Verb::Retry);
    assert!(trainer.can_move() && trainer.game().plies() == 0);
    assert_eq!(trainer.progress().missed(xiangqi()).count(), 1);
}

#[test]
fn two_windows_add_to_the_same_progress() {
    let (desk, other) = (Desk::new(), &xiangqi().puzzles()[0]);
    let (mut first, mut second) = (desk.easy(), desk.open(Topic::Rated, Some(&other.id)).unwrap());
    play(&mut first, "c4e4");
    play(&mut second, &other.solution[0]);
    assert_eq!(desk.home().load(xiangqi()).unwrap().solved(), 2);
}

#[test]
fn damaged_progress_is_named_and_left_as_it_is() {
    let desk = Desk::new();
    let file = desk.0.path().join("puzzles-xiangqi.json");
    fs::write(&file, "{\"format\": 1, \"solved\": [").unwrap();
    let mut trainer = desk.easy();
    play(&mut trainer, "c4e4");
    let trouble = trainer.panel(Viewer::default()).trouble.unwrap();
    assert!(trouble.contains("puzzles-xiangqi.json is damaged"), "{trouble}");
    assert!(fs::read_to_string(file).unwrap().ends_with('['));
}

#[test]
fn a_collection_keeps_its_numbers_hides_its_comments_and_leaves_the_rating_alone() {
    let collection = r#"
[FEN "4k4/R8/7R1/9/9/9/9/9/9/3K5 w"] {The chariot goes to the back rank.} 1. h7h9 1-0

[FEN "3k5/9/9/9/9/9/9/9/4p4/5K3 w"] *

[FEN "4k4/9/R8/7R1/9/9/9/9/2p2p3/3K5 w"] *"#;
    let (desk, study) = (Desk::new(), Study::from_text(collection, None).unwrap());
    let course = Course::of_file(None, &study);
    assert_eq!(Trainer::new(course.clone(), Some("4"), desk.home()).err(), Some(NoPuzzle::Unknown));
    let mut trainer = Trainer::new(course, None, desk.home()).unwrap();
    assert!(!format!("{:?}", trainer.panel(Viewer::default())).contains("back rank"));
    play(&mut trainer, "h7h9");
    assert!(trainer.panel(Viewer::default()).about.unwrap().contains("back rank"));
    press(&mut trainer, Verb::NextPuzzle);
    assert!(trainer.panel(Viewer::default()).task.contains("no moves to find"));
    press(&mut trainer, Verb::NextPuzzle);
    assert!(trainer.panel(Viewer::default()).task.contains("mate in"));
    assert_eq!(
        (trainer.number(), trainer.verbs().pop()),
        (Some((3, 3)), Some((Verb::NextPuzzle, false)))
    );
    assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 0);
}

#[test]
fn every_lesson_and_theme_has_words_in_every_language_and_a_lesson_leads_on_to_puzzles() {
    let desk = Desk::new();
    for set in PuzzleSet::all() {
        let mut trainer =
            Trainer::new(Course::BuiltIn(set, Topic::Lesson), None, desk.home()).unwrap();
        for step in set.lesson() {
            for language in Language::ALL {
                assert_ne!(trainer.panel(Viewer { language, ..Viewer::default() }).task, step.id);
            }
            step.solution.iter().step_by(2).for_each(|mv| play(&mut trainer, mv));
            assert!(remark(&trainer).1.starts_with("Well done"), "{}", step.id);
            press(&mut trainer, Verb::Continue);
        }
        assert!(trainer.puzzle().rating.is_some());
        for (topic, language) in Topic::all(set).flat_map(|it| Language::ALL.map(|of| (it, of))) {
            assert_ne!(topic.label(language), topic.to_string());
            assert_eq!(Topic::named(set, &topic.label(language)), Some(topic));
        }
    }
}
