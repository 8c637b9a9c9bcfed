//! The words for lengths of time, time controls, and what a clock shows.

use std::time::Duration;

use referee::{Reading, TimeControl};

use super::Language;
use crate::tr;

const HOUR: u128 = 60 * 60;
const DAY: u128 = 24 * HOUR;

impl Language {
    /// A length of time, in the largest unit that it is a whole number of.
    pub(crate) fn length_of_time(self, time: Duration) -> String {
        match time.as_millis() {
            whole @ 1.. if whole % (DAY * 1000) == 0 => {
                tr!(self, "days", count = whole / (DAY * 1000))
            }
            whole @ 1.. if whole % 60_000 == 0 => tr!(self, "minutes", count = whole / 60_000),
            _ => tr!(self, "seconds", count = time.as_secs_f64()),
        }
    }

    /// A game's clock.
    pub fn time_control(self, clock: TimeControl) -> String {
        let time = |time| self.length_of_time(time);
        match clock {
            TimeControl::Unlimited => tr!(self, "clock-none"),
            TimeControl::Fischer { main, increment: Duration::ZERO } => time(main),
            TimeControl::Fischer { main, increment } => {
                tr!(self, "clock-fischer", main = time(main), increment = time(increment))
            }
            TimeControl::PerMove(limit) => tr!(self, "clock-per-move", limit = time(limit)),
            TimeControl::Byoyomi { main, periods, period } => {
                tr!(
                    self,
                    "clock-byoyomi",
                    main = time(main),
                    count = periods,
                    period = time(period)
                )
            }
            TimeControl::Capped { main, increment, limit } => {
                let main = self.time_control(TimeControl::Fischer { main, increment });
                tr!(self, "clock-capped", main = main, limit = time(limit))
            }
        }
    }

    /// What a clock shows, such as `9:58` or `2 d 23 h`. In brackets come the byoyomi periods that are
    /// left, as in `0:25 (3)`, or the time for the game after that for the move, as in `0:58 (9:58)`.
    pub fn reading(self, Reading { time, periods, whole_game }: Reading) -> String {
        let face = |time: Duration| match time.as_millis().div_ceil(1000) {
            seconds @ DAY.. => {
                tr!(self, "days-and-hours", days = seconds / DAY, hours = seconds % DAY / HOUR)
            }
            seconds if seconds > 2 * HOUR => {
                format!("{}:{:02}:{:02}", seconds / HOUR, seconds / 60 % 60, seconds % 60)
            }
            seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
        };
        match periods.map(|count| count.to_string()).or(whole_game.map(face)) {
            Some(reserve) => format!("{} ({reserve})", face(time)),
            None => face(time),
        }
    }
}
