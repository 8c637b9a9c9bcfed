//! How the computer plays xiangqi.

use std::{collections::HashSet, env, error::Error, fs, path::PathBuf, time::Duration};

use computer_player::{
    Analysis, Book, Computer, Engine, Level, Limits, Purpose, Score, Stop, Time,
};
use referee::{Game, Seat, Strictness};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// A chariot against a lone cannon, which is a win.
const CHARIOT_AND_CANNON: &str = "3k5/9/c8/9/9/9/9/9/1R7/4K4 w";

fn game(position: Option<&str>, moves: &str) -> Result<Game> {
    let mut game = Game::starting_at("xiangqi".parse()?, position)?;
    game.play_line(moves, Strictness::Game)?;
    Ok(game)
}

fn limits(level: Level, seed: u64) -> Limits {
    Limits { level, nodes: Some(4000), seed: Some(seed), ..Limits::default() }
}

fn think(game: &Game, limits: Limits) -> Result<Analysis> {
    Ok(Computer::new().think(game, &limits, &Stop::new(), &mut |_| {})?)
}

/// Plays on for up to `plies`, each seat within its own limits, and gives the moves.
fn play_on(game: &mut Game, limits: &[Limits; 2], plies: usize) -> Result<Vec<String>> {
    let (mut computers, mut moves) = ([Computer::new(), Computer::new()], Vec::new());
    while game.outcome().is_none() && moves.len() < plies {
        let seat = game.to_move().index();
        let analysis = computers[seat].think(game, &limits[seat], &Stop::new(), &mut |_| {})?;
        moves.push(game.play(&analysis.best)?);
    }
    Ok(moves)
}

fn winner(game: &Game) -> Option<usize> {
    game.outcome().and_then(|outcome| outcome.winner).map(Seat::index)
}

#[test]
fn two_chariots_mate_by_the_shortest_way() -> Result {
    let mut game = game(Some("4k4/9/9/9/9/9/9/9/RR7/3K5 w"), "")?;
    let limits = limits(Level::FULL, 1);
    assert_eq!(think(&game, limits)?.score(), Some(Score::Win(3)));
    assert_eq!(play_on(&mut game, &[limits; 2], 10)?.len(), 3);
    Ok(())
}

#[test]
fn one_ply_sees_the_mate_that_a_pinned_advisor_only_seems_to_prevent() -> Result {
    // Red threatens d2d9, with a cannon pinning the centre and the general behind the chariot.
    let game = game(Some("2bak4/4a4/4b4/9/4C4/9/9/3R5/8p/3K5 b"), "")?;
    let limits = Limits { depth: Some(1), lines: 99, ..limits(Level::FULL, 1) };
    let lines = think(&game, limits)?.lines;
    let idle = lines.iter().find(|line| line.moves[0] == "i1i0");
    assert_eq!(idle.map(|line| line.score), Some(Score::Loss(2)));
    Ok(())
}

#[test]
fn it_knows_a_won_ending_from_a_drawn_one() -> Result {
    let score =
        |fen| -> Result<_> { Ok(think(&game(Some(fen), "")?, limits(Level::FULL, 1))?.score()) };
    assert!(score("3ak4/9/4b4/9/9/9/9/9/9/R2K5 w")? > Some(Score::Points(400)));
    assert!(score("2bak4/4a4/4b4/9/9/9/9/9/9/R2K5 w")? < Some(Score::Points(150)));
    Ok(())
}

#[test]
fn stalemate_is_a_win() -> Result {
    let mut game = game(Some("3k5/9/2P6/9/9/9/9/9/9/4K4 w"), "")?;
    play_on(&mut game, &[limits(Level::FULL, 1); 2], 1)?;
    assert_eq!(game.verdict().as_deref(), Some("Red wins by stalemate"));
    Ok(())
}

#[test]
fn no_level_throws_a_won_game_away_by_chasing() -> Result {
    let chase = "b1a1 a7b7 a1b1 b7a7 b1a1 a7b7";
    assert_eq!(winner(&game(Some(CHARIOT_AND_CANNON), &format!("{chase} a1b1 b7a7"))?), Some(1));
    let game = game(Some(CHARIOT_AND_CANNON), chase)?;
    for level in Level::all() {
        for seed in 0..20 {
            assert_ne!(think(&game, limits(level, seed))?.best, "a1b1", "level {level}");
        }
    }
    Ok(())
}

#[test]
fn it_breaks_off_a_chase_and_wins() -> Result {
    let mut game = game(Some(CHARIOT_AND_CANNON), "b1a1 a7b7 a1b1 b7a7 b1a1 a7b7")?;
    play_on(&mut game, &[Limits { nodes: Some(20_000), ..limits(Level::FULL, 1) }; 2], 100)?;
    assert_eq!(winner(&game), Some(0));
    Ok(())
}

#[test]
fn it_knows_that_perpetual_check_does_not_save_a_lost_game() -> Result {
    let game = game(Some("4k4/R8/9/9/9/9/9/9/7rr/3K5 w"), "")?;
    let limits = Limits { nodes: Some(200_000), ..limits(Level::FULL, 1) };
    assert!(matches!(think(&game, limits)?.score(), Some(Score::Loss(_))));
    Ok(())
}

#[test]
fn it_completes_a_repetition_that_the_opponent_loses_by() -> Result {
    let game = game(Some(CHARIOT_AND_CANNON), "b1a1 a7b7 a1b1 b7a7 b1a1 a7b7 a1b1")?;
    let analysis = think(&game, limits(Level::FULL, 1))?;
    assert_eq!((analysis.best.as_str(), analysis.score()), ("b7a7", Some(Score::Win(1))));
    Ok(())
}

#[test]
fn every_level_varies_its_play_and_a_seed_repeats_it() -> Result {
    for level in Level::all() {
        let opening = |seed| play_on(&mut game(None, "")?, &[limits(level, seed); 2], 10);
        let openings = (0..5).map(opening).collect::<Result<HashSet<_>>>()?;
        assert!(openings.len() >= 4, "level {level}: {openings:?}");
        assert!(openings.contains(&opening(0)?), "level {level}");
    }
    Ok(())
}

#[test]
fn the_same_line_played_again_gets_other_replies() -> Result {
    let game = game(None, "h2e2 h9g7 h0g2")?;
    let reply = |seed| Ok(think(&game, limits(Level::FULL, seed))?.best);
    assert!((0..10).map(reply).collect::<Result<HashSet<_>>>()?.len() > 1);
    Ok(())
}

/// The moves that twenty seeds give with no time to think, which only a book can make good ones.
fn instant_moves(game: &Game, limits: Limits) -> Result<HashSet<String>> {
    let time = Time::Fixed(Duration::ZERO);
    (0..20).map(|seed| Ok(think(game, Limits { time, seed: Some(seed), ..limits })?.best)).collect()
}

#[test]
fn the_book_answers_a_central_cannon_from_either_wing() -> Result {
    for (cannon, answers) in
        [("h2e2", ["h9g7", "b9c7", "h7e7"]), ("b2e2", ["b9c7", "h9g7", "b7e7"])]
    {
        let moves = instant_moves(&game(None, cannon)?, Limits::default())?;
        assert!(moves.contains(answers[0]) && moves.len() > 1, "{moves:?}");
        assert!(moves.iter().all(|mv| answers.contains(&mv.as_str())), "{moves:?}");
    }
    Ok(())
}

#[test]
fn the_book_is_only_for_play_at_full_strength() -> Result {
    let (game, usual) = (game(None, "h2e2")?, Limits::default());
    let from_book = instant_moves(&game, usual)?;
    for limits in [
        Limits { book: Book::Closed, ..usual },
        Limits { purpose: Purpose::Analysis, ..usual },
        Limits { level: 7.try_into()?, ..usual },
        Limits { lines: 2, ..usual },
        Limits { depth: Some(1), ..usual },
    ] {
        assert!(!instant_moves(&game, limits)?.is_subset(&from_book), "{limits:?}");
    }
    Ok(())
}

#[test]
fn only_a_beginner_gives_a_chariot_for_a_protected_horse() -> Result {
    let game = game(Some("r2ak4/4a4/n8/9/9/9/9/9/4A4/R2K1A3 w"), "")?;
    let blunders = |level: u8, seeds: u64| -> Result<usize> {
        let level = level.try_into()?;
        let moves = (0..seeds).map(|seed| Ok(think(&game, limits(level, seed))?.best));
        Ok(moves.collect::<Result<Vec<_>>>()?.iter().filter(|&mv| mv == "a0a7").count())
    };
    let by_a_beginner = blunders(1, 400)?;
    assert!((60..140).contains(&by_a_beginner), "{by_a_beginner}");
    assert_eq!(blunders(4, 40)?, 0);
    Ok(())
}

#[test]
fn level_four_beats_a_beginner_with_either_colour() -> Result {
    for seat in [0, 1] {
        let (mut game, mut players) = (game(None, "")?, [limits(Level::BEGINNER, 1); 2]);
        players[seat].level = 4.try_into()?;
        play_on(&mut game, &players, 200)?;
        assert_eq!(winner(&game), Some(seat));
    }
    Ok(())
}

#[test]
#[ignore = "needs QIYUAN_TEST_DATA"]
fn every_repetition_that_wins_on_the_spot_is_found() -> Result {
    let table = PathBuf::from(env::var("QIYUAN_TEST_DATA")?).join("oracles/xiangqi-cycles.tsv");
    let mut wins = 0;
    for row in fs::read_to_string(table)?.lines().skip(1) {
        let cells: Vec<_> = row.split('\t').collect();
        let mut game = game(Some(cells[0]), cells[1])?;
        game.undo();
        if cells[2] == ["red", "black"][game.to_move().index()] {
            assert_eq!(think(&game, limits(Level::FULL, 1))?.score(), Some(Score::Win(1)), "{row}");
            wins += 1;
        }
    }
    assert!(wins > 0);
    Ok(())
}
