//! The latest chat, which is kept in memory so that a report can show it.

use std::collections::VecDeque;

use crate::store::{PlayerId, SpokenLine};

/// How many lines are kept, of all players together.
const KEPT_LINES: usize = 20_000;
/// How many lines of each of its two players a report has.
const REPORTED_LINES: usize = 20;

/// The lobby's latest chat lines, oldest first.
#[derive(Debug, Default)]
pub(super) struct Transcript(VecDeque<SpokenLine<PlayerId>>);

impl Transcript {
    pub(super) fn add(&mut self, line: SpokenLine<PlayerId>) {
        if self.0.len() == KEPT_LINES {
            self.0.pop_front();
        }
        self.0.push_back(line);
    }

    pub(super) fn forget(&mut self, speaker: PlayerId) {
        self.0.retain(|line| line.speaker != speaker);
    }

    /// The latest lines of two players, oldest first. Each player's are counted apart, so that
    /// neither can push the other's out of a report.
    pub(super) fn last_lines(&self, players: [PlayerId; 2]) -> Vec<SpokenLine<PlayerId>> {
        let mut counts = [0; 2];
        let is_wanted = |line: &&SpokenLine<PlayerId>| {
            players.iter().position(|&player| player == line.speaker).is_some_and(|whose| {
                counts[whose] += 1;
                counts[whose] <= REPORTED_LINES
            })
        };
        let mut lines: Vec<_> = self.0.iter().rev().filter(is_wanted).cloned().collect();
        lines.reverse();
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAYERS: [PlayerId; 2] = [PlayerId(1), PlayerId(2)];

    fn line(speaker: PlayerId, time: i64) -> SpokenLine<PlayerId> {
        SpokenLine { time, speaker, table: None, text: "hi".parse().unwrap() }
    }

    fn reported_times(transcript: &Transcript) -> Vec<i64> {
        transcript.last_lines(PLAYERS).iter().map(|line| line.time).collect()
    }

    #[test]
    fn a_report_has_the_last_twenty_lines_of_each_player() {
        let mut transcript = Transcript::default();
        transcript.add(line(PLAYERS[0], 0));
        for time in 1..=20 {
            transcript.add(line(PLAYERS[1], time));
        }
        assert_eq!(reported_times(&transcript), (0..=20).collect::<Vec<i64>>());
        transcript.add(line(PLAYERS[1], 21));
        assert_eq!(
            reported_times(&transcript),
            (0..=21).filter(|&time| time != 1).collect::<Vec<i64>>()
        );
    }

    #[test]
    fn the_lobby_keeps_its_last_twenty_thousand_lines() {
        let (mut transcript, bystander) = (Transcript::default(), PlayerId(3));
        transcript.add(line(PLAYERS[0], 0));
        for time in 1..20_000 {
            transcript.add(line(bystander, time));
        }
        assert_eq!(reported_times(&transcript), [0]);
        transcript.add(line(bystander, 20_000));
        assert!(reported_times(&transcript).is_empty());
    }
}
