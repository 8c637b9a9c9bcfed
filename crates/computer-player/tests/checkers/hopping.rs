//! Chinese checkers and Halma.

use checkers_rules::hopping::{Outcome, Reason};
use computer_player::{Limits, Score};
use referee::{Game, Seat};

use crate::{Result, game, limits, play_on, think};

/// The armies have passed each other, and are mirror images.
pub(crate) const RACE: &str = "1=a1,b1,c2,d1,d3,e6,e8,f6,g5,g7/2=q1,p1,o2,n1,n3,m6,m8,l6,k5,k7";

const EVERY_GAME: [&str; 12] = [
    "checkers",
    "checkers:pieces=15",
    "checkers:side-camps=closed",
    "checkers:hops=long",
    "checkers:pieces=15,hops=long,side-camps=closed",
    "checkers:players=3",
    "checkers:players=4",
    "checkers:players=6",
    "checkers:players=6,hops=long",
    "halma",
    "halma:players=4",
    "halma10",
];

fn reason(game: &Game) -> Option<Reason> {
    let outcome = match game {
        Game::ChineseCheckers(game) => game.outcome(),
        Game::Halma(game) => game.outcome(),
        _ => None,
    };
    outcome.as_ref().map(Outcome::reason)
}

#[test]
fn self_play_ends_with_the_goals_filled() -> Result {
    for name in EVERY_GAME {
        for level in [1, 4] {
            let mut game = game(name, None)?;
            play_on(&mut game, &[level], 1, usize::MAX)?;
            assert_eq!(reason(&game), Some(Reason::GoalFilled), "{name} at level {level}");
        }
    }
    Ok(())
}

#[test]
fn a_search_among_three_ends_after_thirteen_rounds() -> Result {
    let game = game("checkers:players=3", None)?;
    for (asked, searched) in [(12, 12), (14, 13)] {
        let found = think(&game, &Limits { depth: Some(asked), ..Limits::default() })?;
        assert_eq!(found.depth, searched);
    }
    Ok(())
}

#[test]
fn play_goes_on_as_players_retire() -> Result {
    for name in ["checkers:players=4", "halma:players=4"] {
        let mut game = game(name, None)?;
        for seat in Seat::all(3).skip(1) {
            play_on(&mut game, &[3], 1, 13)?;
            assert!(game.retire(seat).is_some());
        }
        play_on(&mut game, &[6], 1, usize::MAX)?;
        assert_eq!(reason(&game), Some(Reason::GoalFilled), "{name}");
    }
    Ok(())
}

#[test]
fn every_level_fills_the_last_hole_when_it_can() -> Result {
    let first = "1=a1,b1,b2,c1,c2,c3,d1,d2,d3,e9";
    let (second, third) = ("2=i1,i2,i3,i4,i5,i6,i7,i8,i9,j1", "3=k1,k2,k3,k4,k5,k6,k7,k8,k9,j2");
    let duel = game("checkers", Some(&format!("{first}/{second}")))?;
    let crowd = game("checkers:players=3", Some(&format!("{first}/{second}/{third}")))?;
    for level in 1..=8 {
        let analysis = think(&duel, &limits(level, 1)?)?;
        assert_eq!((analysis.best.as_str(), analysis.score()), ("e9-d4", Some(Score::Win(1))));
        assert_eq!(think(&crowd, &limits(level, 1)?)?.best, "e9-d4");
    }
    Ok(())
}

#[test]
fn the_side_to_move_wins_a_level_race_as_fast_as_it_foresaw() -> Result {
    let mut game = game("checkers", Some(RACE))?;
    let analysis = think(&game, &Limits { nodes: Some(50_000), ..limits(8, 1)? })?;
    assert!(analysis.score() > Some(Score::Points(0)));
    game.play_line(&analysis.lines[0].moves.join(" "), referee::Strictness::Game)?;
    assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Seat::FIRST));
    Ok(())
}

#[test]
fn a_piece_that_stays_at_home_does_not_keep_the_computer_out() -> Result {
    for level in [1, 4, 8] {
        let mut game = game(
            "checkers",
            Some("1=d1,d2,d3,d4,e5,e6,e7,e8,e9,f6/2=b1,m1,m2,m3,m4,m9,m10,m11,m12,m13"),
        )?;
        while game.outcome().is_none() {
            play_on(&mut game, &[level], 1, 1)?;
            let _ = game.replay("pass");
        }
        assert_eq!(reason(&game), Some(Reason::GoalFilled), "level {level}");
    }
    Ok(())
}

#[test]
fn a_beginner_never_opens_by_going_backward() -> Result {
    for seed in 0..10 {
        let moves = play_on(&mut game("checkers", None)?, &[1], seed, 30)?;
        for (from, to) in moves.iter().step_by(2).filter_map(|mv| mv.split_once('-')) {
            assert!(to[..1] <= from[..1], "{from}-{to}");
        }
    }
    Ok(())
}

#[test]
fn a_line_among_three_has_the_replies_of_the_others() -> Result {
    let analysis = think(&game("checkers:players=3", None)?, &limits(8, 1)?)?;
    assert!(analysis.lines[0].moves.len() > 3, "{analysis:?}");
    Ok(())
}

#[test]
fn not_even_the_leader_ends_a_game_by_repetition() -> Result {
    let position = "1=a1,b1,b2,c1,c2,c3,d1,d2,d3,f9/2=i1,i2,i3,i4,i5,i6,i7,i8,i9,j1";
    let mut game = game("checkers", Some(position))?;
    let to_and_fro = "f9-e9 j1-j2 e9-e10 j2-j1 e10-e9 j1-j2 e9-e10 j2-j1";
    game.play_line(to_and_fro, referee::Strictness::Game)?;
    play_on(&mut game, &[8], 1, usize::MAX)?;
    assert_eq!(reason(&game), Some(Reason::GoalFilled));
    Ok(())
}
