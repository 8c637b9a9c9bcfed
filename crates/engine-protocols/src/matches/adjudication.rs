//! Ending games early when both engines agree on the result.

use computer_player::Score;
use referee::Seat;

/// A score this far from level counts as decided.
const DECISIVE: i32 = 900;
/// The plies in a row that must agree on the winner.
const PLIES_TO_WIN: usize = 6;
/// A score this close to level counts as drawn.
const DRAWN: i32 = 30;
/// The plies in a row whose scores must count as drawn.
const PLIES_TO_DRAW: usize = 24;
/// No game is drawn before the engines have played this many plies.
const EARLIEST_DRAW: usize = 80;

/// What the scores of a game for two settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Win(Seat),
    Draw,
}

/// The verdict on a game, given each ply's score as the first seat sees it. An engine that gives no
/// scores agrees to nothing.
pub(super) fn adjudicate(scores: &[Option<Score>]) -> Option<Verdict> {
    let last = |plies, agrees: fn(Score) -> bool| {
        let recent = scores.iter().rev().take_while(|score| score.is_some_and(agrees));
        recent.take(plies).count() == plies
    };
    let is_drawn =
        |score| matches!(score, Score::Points(points) if (-DRAWN..=DRAWN).contains(&points));
    if last(PLIES_TO_WIN, |score| score >= Score::Points(DECISIVE)) {
        Some(Verdict::Win(Seat::FIRST))
    } else if last(PLIES_TO_WIN, |score| score <= Score::Points(-DECISIVE)) {
        Some(Verdict::Win(Seat::SECOND))
    } else {
        (scores.len() >= EARLIEST_DRAW && last(PLIES_TO_DRAW, is_drawn)).then_some(Verdict::Draw)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_needs_both_engines_to_agree_for_a_while() {
        let (lost, unsure) = (Some(Score::Loss(9)), Some(Score::Points(-300)));
        assert_eq!(adjudicate(&[lost; PLIES_TO_WIN]), Some(Verdict::Win(Seat::SECOND)));
        assert_eq!(adjudicate(&[lost; PLIES_TO_WIN - 1]), None);
        assert_eq!(adjudicate(&[lost, unsure].repeat(20)), None);
        assert_eq!(adjudicate(&[None, lost].repeat(20)), None);
    }

    #[test]
    fn a_win_is_900_points_and_a_draw_24_plies_within_30() {
        let after = |plies, points| {
            let scores = [vec![None; 80], vec![Some(Score::Points(points)); plies]].concat();
            adjudicate(&scores)
        };
        assert_eq!([after(6, 899), after(6, 900)], [None, Some(Verdict::Win(Seat::FIRST))]);
        assert_eq!([after(24, -31), after(23, -30)], [None; 2]);
        assert_eq!(after(24, -30), Some(Verdict::Draw));
    }

    #[test]
    fn a_level_opening_is_no_draw() {
        let level = Some(Score::Points(5));
        assert_eq!(adjudicate(&[level; EARLIEST_DRAW - 1]), None);
        assert_eq!(adjudicate(&[level; EARLIEST_DRAW]), Some(Verdict::Draw));
    }
}
