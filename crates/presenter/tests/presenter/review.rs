//! Reviews, trying mistakes again, variations and drawings.

use std::sync::mpsc;

use computer_player::{Level, Line, Mark, Score, Stop, Time};
use game_records::{Colour, Drawing, Format, GameResult, Node, Notation, Symbol};
use presenter::{
    Language, Verb, Viewer,
    study::{Coach, Effort, Finisher, Ink, Overlay, Scorer, Study},
};
use referee::{Seat, diagram::Cell};

/// Black throws away half of the game, and Red gives it back.
const SCORED: &str = "1. h2e2 {[%eval 0.00]} h7h1?? {[%eval #9]} (1... h9g7 {[%eval 0.00]}) \
    2. a0a1?? {[%eval 0.00]} (2. i0i1 {[%eval #8]}) h1h7 {[%eval 0.00]} *";

fn study(text: &str) -> Study {
    Study::from_text(text, None).unwrap()
}

fn iccs() -> Viewer {
    Viewer { notation: Notation::Iccs, ..Viewer::default() }
}

fn cells(study: &Study, names: &str) -> Vec<Cell> {
    let board = study.game().diagram().board;
    names.split(' ').map(|name| board.cell_named(name).unwrap()).collect()
}

/// Has the coach do something with the built-in engine, and waits until that is done.
fn with_engine(
    coach: &mut Coach,
    study: &mut Study,
    act: impl FnOnce(&mut Coach, &mut Study, Scorer),
) {
    let (wake, wakes) = mpsc::channel();
    let wake = move || _ = wake.send(());
    act(
        coach,
        study,
        Scorer::new(Level::FULL.into(), study.game().spec(), Effort::default(), wake),
    );
    while coach.is_scoring() {
        wakes.recv().unwrap();
        coach.keep_up(study).unwrap();
    }
}

pub(crate) fn score(coach: &mut Coach, study: &mut Study) {
    with_engine(coach, study, |coach, study, scorer| {
        coach.perform(Verb::Score, study, || Some(scorer));
    });
}

/// Tries a move, and returns what the player is told of it.
fn attempt(coach: &mut Coach, study: &mut Study, text: &str) -> String {
    with_engine(coach, study, |coach, study, scorer| {
        coach.play(text, study, || Some(scorer)).unwrap();
    });
    coach.retry().unwrap().prompt(iccs()).join(" ")
}

#[test]
fn accuracy_halves_for_each_tenth_of_the_game_that_the_average_move_gives_away() {
    let report = study(SCORED).report();
    // Each side has lost a half in two moves, and 2 to the power of -2.5 is 0.177.
    assert_eq!(report.performances.iter().map(|it| it.accuracy).collect::<Vec<_>>(), [18, 18]);
    assert_eq!([Mark::Blunder, Mark::Mistake].map(|mark| report.count(Seat::SECOND, mark)), [1, 0]);
    let level = study("1. h2e2 {[%eval 0.20]} h9g7 {[%eval 0.20]} *").report();
    assert!(level.performances.iter().all(|it| it.accuracy == 100));
    assert!(study("1. h2e2 h9g7").report().performances.is_empty());
}

#[test]
fn the_next_mistake_goes_round_the_game_and_shows_the_better_move() {
    let (mut coach, mut study) = (Coach::default(), study(SCORED));
    let plies = [(); 3].map(|()| {
        coach.perform(Verb::NextMistake, &mut study, || None);
        study.ply()
    });
    assert_eq!(plies, [2, 3, 2]);
    assert_eq!(study.verdict(iccs()).unwrap(), ["A blunder.", "h9g7 was better."]);
    let overlays = coach.overlays(&study);
    assert!(overlays.contains(&Overlay::Arrow(cells(&study, "h9 g7"), Ink::Better)));
    assert!(overlays.contains(&Overlay::Verdict(cells(&study, "h1")[0], Mark::Blunder)));
    assert_eq!(coach.balance(&study, Language::English).unwrap().text, "Red wins in 9");
}

#[test]
fn the_report_stays_while_the_better_move_is_looked_at() {
    let mut study = study(SCORED);
    let whole = study.report();
    study.play_line(&["h2e2", "h9g7"]).unwrap();
    assert_eq!((study.report().performances, study.report().ply), (whole.performances, 1));
}

#[test]
fn a_mistake_is_tried_again_without_changing_the_record() {
    let (mut coach, mut study) =
        (Coach::default(), study("[FEN \"4k4/9/9/9/1r7/9/9/9/1R7/3K5 w\"]\n1. b1b2 b5b2 *"));
    score(&mut coach, &mut study);
    let scored = study.revision();
    coach.perform(Verb::TryAgain, &mut study, || None);
    assert!(attempt(&mut coach, &mut study, "b1b2").starts_with("That was the mistake."));
    assert!(attempt(&mut coach, &mut study, "b1b3").starts_with("b1b3 is not good enough."));
    assert_eq!(coach.game(&study).hash(), study.record().start().hash());
    assert_eq!(attempt(&mut coach, &mut study, "b1b5"), "Well done! The best move is b1b5.");
    assert_eq!(study.revision(), scored);
}

#[test]
fn any_move_that_is_no_mistake_is_accepted() {
    let mut study = study("1. h2h6? {[%eval -2.00]} (1. h2e2 {[%eval 0.20]}) *");
    let mut coach = Coach::default();
    coach.perform(Verb::TryAgain, &mut study, || None);
    let told = attempt(&mut coach, &mut study, "h0g2");
    assert!(told.contains("is good too"), "{told}");
}

#[test]
fn the_viewers_own_mistakes_are_tried_first_and_stepping_away_ends_that() {
    let (mut coach, mut study) = (Coach::of(Some(Seat::FIRST)), study(SCORED));
    coach.perform(Verb::TryAgain, &mut study, || None);
    assert_eq!(coach.overlays(&study), [Overlay::Arrow(cells(&study, "a0 a1"), Ink::Mistake)]);
    assert_eq!(coach.verbs(&study, &study.report()), [Verb::Answer, Verb::Done]);
    study.go_to(0);
    coach.keep_up(&mut study).unwrap();
    assert!(coach.retry().is_none());
}

#[test]
fn every_game_is_scored_for_each_of_its_seats() {
    for spec in ["gomoku", "english-draughts", "chinese-checkers:players=3"] {
        let mut game = referee::Game::new(spec.parse().unwrap());
        for _ in 0..game.spec().seats() {
            game.play(&game.legal_moves()[0]).unwrap();
        }
        let mut study = Study::from(game_records::Record::from(&game));
        score(&mut Coach::default(), &mut study);
        assert_eq!(study.report().performances.len(), game.spec().seats(), "{spec}");
    }
}

#[test]
fn analysis_of_gomoku_puts_a_win_rate_on_each_lines_point() {
    let mut study = study("(;GM[4]SZ[15];B[hh];W[aa];B[ih];W[ca];B[jh];W[ea])");
    study.go_to(6);
    let (mut coach, (wake, wakes)) = (Coach::default(), mpsc::channel());
    coach.perform(Verb::Analyse, &mut study, || None);
    let rates = loop {
        let (wake, effort) = (wake.clone(), Effort { lines: 5, ..Effort::default() });
        coach.analyse(&study, Level::FULL.into(), effort, move || _ = wake.send(())).unwrap();
        let rates = coach.overlays(&study);
        if rates.iter().any(|it| matches!(it, Overlay::WinRate { percent: 100, is_best: true, .. }))
        {
            break rates;
        }
        wakes.recv().unwrap();
    };
    let count = |is_wanted: fn(&&Overlay) -> bool| rates.iter().filter(is_wanted).count();
    assert_eq!(count(|it| matches!(it, Overlay::WinRate { .. })), 5, "{rates:?}");
    // After the open four come a block and the five.
    assert_eq!(count(|it| matches!(it, Overlay::Step { .. })), 2, "{rates:?}");
    let told = |points| Language::English.score(study.game(), Score::Points(points));
    assert_eq!([told(0), told(-500)], ["Black 50%", "White 91%"]);
}

#[test]
fn a_proven_win_is_played_out_to_the_five_and_a_false_one_is_not() {
    // A four on k8 makes an open three down its file.
    let mut study =
        study("(;GM[4]SZ[15];B[hh];W[gh];B[ih];W[aa];B[jh];W[ca];B[ki];W[ea];B[kj];W[ga])");
    study.go_to(10);
    let finished = |score, first: &str| {
        let (mut line, mut game) =
            (Line { score, moves: vec![first.into()] }, study.game().clone());
        Finisher::default().finish(&game, std::slice::from_mut(&mut line), &Stop::new());
        line.moves.iter().for_each(|text| _ = game.play(text).unwrap());
        (line.moves.len(), game.outcome().and_then(|outcome| outcome.winner))
    };
    assert_eq!(finished(Score::Win(5), "k8"), (5, Some(Seat::FIRST)));
    assert_eq!(finished(Score::Win(3), "k8"), (1, None));
}

#[test]
fn up_to_ten_lines_can_be_asked_for() {
    let lines = |lines| Effort { lines, ..Effort::default() }.limits().lines;
    assert_eq!([0, 1, 10, 11].map(lines), [1, 1, 10, 10]);
    let limits =
        Effort { seconds: None, threads: 2, hash_mebibytes: 256, ..Effort::default() }.limits();
    assert_eq!(
        (limits.time, limits.threads, limits.hash_size.mebibytes()),
        (Time::Infinite, 2, 256)
    );
}

fn outline(study: &Study) -> Vec<String> {
    let paragraphs = study.tree(iccs()).into_iter().map(|paragraph| {
        let moves: Vec<_> =
            paragraph.moves.iter().map(|(_, mv)| format!("{}.{}", mv.round, mv.text)).collect();
        format!(
            "{}{}{}",
            ">".repeat(paragraph.depth),
            moves.join(" "),
            if paragraph.is_folded { "…" } else { "" }
        )
    });
    paragraphs.collect()
}

#[test]
fn the_tree_has_each_variation_under_the_move_that_it_replaces() {
    let study = study("1. h2e2 h9g7 (1... h7e7 2. h0g2 (2. b0c2) h9g7) (1... b9c7) 2. h0g2 *");
    let expected = ["1.h2e2 1.h9g7", ">1.h7e7 2.h0g2", ">>2.b0c2", ">2.h9g7", ">1.b9c7", "2.h0g2"];
    assert_eq!(outline(&study), expected);
}

/// After h8 and i7, a line of `length` moves for each of 15 points.
fn library(length: u8) -> Study {
    let line = |row: char| {
        let moves = (0..length).map(|at| {
            format!(
                ";{}[{}{}]",
                ["B", "W"][usize::from(at % 2)],
                char::from(b'a' + at % 7),
                char::from(b'a' + (row as u8 - b'a' + 2 * (at / 7)) % 15)
            )
        });
        format!("({})", moves.collect::<String>())
    };
    study(&format!(
        "(;GM[4]SZ[15];B[hh];W[ii]LB[aa:A]{})",
        ('a'..='o').map(line).collect::<String>()
    ))
}

#[test]
fn a_library_opens_at_its_first_choice_with_every_branch_on_the_board() {
    let mut study = library(2);
    study.skip_bare_opening();
    assert_eq!((study.ply(), study.branches(iccs()).len()), (2, 15));
    study.turn(-1);
    let overlays = Coach::default().overlays(&study);
    let followed = |overlay: &Overlay| match *overlay {
        Overlay::Branch { cell, is_followed, .. } => Some((cell, is_followed)),
        _ => None,
    };
    let branches: Vec<_> = overlays.iter().filter_map(followed).collect();
    assert_eq!((branches.len(), branches[0]), (15, (cells(&study, "a1")[0], true)));
    assert!(overlays.contains(&Overlay::Symbol(Cell::new(0, 0), Symbol::Label("A".into()))));
    study.go_to_next_fork();
    assert_eq!(study.node().played(), Some("b1"));
    study.go_to_previous_fork();
    assert_eq!(study.ply(), 2);
}

#[test]
fn in_a_large_library_only_the_variation_that_is_followed_is_unfolded() {
    let folded = |study: &Study| outline(study).iter().filter(|line| line.ends_with('…')).count();
    assert_eq!(folded(&library(19)), 0);
    let mut large = library(20);
    assert_eq!(folded(&large), 14);
    large.go_to(2);
    large.turn(1);
    assert_eq!(folded(&large), 13);
}

#[test]
fn a_drawing_is_recoloured_erased_undone_and_saved() {
    let mut study = study("1. h2e2");
    let (board, ends) = (study.game().diagram().board, cells(&study, "b0 c2"));
    let arrow = |colour| Drawing::new(&board, ends[0], ends[1], colour).unwrap();
    for colour in [Colour::Green, Colour::Red, Colour::Red] {
        study.draw(arrow(colour));
    }
    assert_eq!(Coach::default().overlays(&study), []);
    study.undo();
    assert_eq!(
        Coach::default().overlays(&study),
        [Overlay::Arrow(ends.clone(), Ink::Drawn(Colour::Red))]
    );
    let (text, _) = study.record().to_text(Format::Pgn, Notation::Iccs).unwrap();
    assert!(text.contains("{[%cal Rb0c2]}"), "{text}");
}

#[test]
fn an_engines_line_is_played_as_one_edit_or_not_at_all() {
    let mut study = study("1. h2e2");
    assert!(study.play_line(&["h2e2", "h9g7", "a0a9"]).is_err() && !study.is_edited());
    study.play_line(&["h2e2", "h9g7", "h0g2"]).unwrap();
    assert_eq!(study.ply(), 3);
    study.undo();
    assert_eq!(study.line().filter_map(Node::played).collect::<Vec<_>>(), ["h2e2"]);
}

#[test]
fn a_title_leads_and_the_computer_is_named_in_the_readers_language() {
    let mut study = study("[Black \"Computer 3\"]\n1. h2e2 1-0");
    let chinese = Language::Simplified;
    assert_eq!(chinese.record_title(study.record()), "红方 – 电脑 3 级");
    study.set_title("中炮".into());
    study.set_result(Some(GameResult::default()));
    assert_eq!(chinese.record_title(study.record()), "中炮");
    assert_eq!(chinese.record_summary(study.record()), "红方 – 电脑 3 级 · 1/2-1/2");
    let names: Vec<_> =
        study.results(Language::English).into_iter().map(|(_, name)| name).collect();
    assert_eq!(names, ["Red won", "Black won", "Drawn", "Unfinished"]);
}
