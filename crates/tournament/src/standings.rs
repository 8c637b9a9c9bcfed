//! The players in order of points and tie-breaks.

use std::cmp::Reverse;

use crate::{Crosstable, Number, Points, TieBreak, tie_break::Scores};

/// One line of the standings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The place, from 1. Players who are level on every tie-break share the better one.
    pub place: usize,
    /// The player.
    pub number: Number,
    /// Their score.
    pub points: Points,
    /// The value of each tie-break, in the order asked for.
    pub tie_breaks: Vec<Points>,
}

impl Standing {
    fn is_level_with(&self, other: &Self) -> bool {
        (self.points, &self.tie_breaks) == (other.points, &other.tie_breaks)
    }
}

impl Crosstable {
    /// The players by points, and then by each of `tie_breaks` in turn.
    pub fn standings(&self, tie_breaks: &[TieBreak]) -> Vec<Standing> {
        let line = |number| Standing {
            place: 0,
            number,
            points: self.points(number),
            tie_breaks: Vec::new(),
        };
        let mut lines: Vec<_> = self.numbers().map(line).collect();
        lines.sort_by_key(|line| Reverse(line.points));

        let scores = Scores::new(self);
        for &tie_break in tie_breaks {
            for level in lines.chunk_by_mut(Standing::is_level_with) {
                let numbers: Vec<_> = level.iter().map(|line| line.number).collect();
                for (line, value) in level.iter_mut().zip(scores.values(tie_break, &numbers)) {
                    line.tie_breaks.push(value);
                }
                level.sort_by_key(|line| Reverse(line.tie_breaks.last().copied()));
            }
        }
        let mut place = 1;
        for level in lines.chunk_by_mut(Standing::is_level_with) {
            for line in &mut *level {
                line.place = place;
            }
            place += level.len();
        }
        lines
    }
}
