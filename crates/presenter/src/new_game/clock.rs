//! The form's lines for the clock: the usual ones, or a custom one part by part.

use std::time::Duration;

use referee::TimeControl;

use super::{Field, NewGame, Way, fields::field};
use crate::{Language, tr};

const CLOCKS: &str = "none 1+1 3+2 5+3 10+5 15+10 30+20 30s/move 60s/move 10+3x30s \
    10+0,60s/move 20+0,120s/move";
const CORRESPONDENCE_CLOCKS: &str = "1d/move 3d/move 7d/move 14d/move";

const LONGER_MINUTES: [u64; 10] = [25, 30, 40, 45, 50, 60, 75, 90, 120, 180];
const LONGER_INCREMENTS: [u64; 5] = [12, 15, 20, 30, 60];
const MOVE_SECONDS: [u64; 14] = [0, 5, 10, 15, 20, 30, 40, 45, 60, 90, 120, 180, 300, 600];
const PERIODS: [u8; 7] = [0, 1, 2, 3, 4, 5, 10];

/// A clock taken apart. A part that it lacks is zero.
#[derive(Clone, Copy, Default)]
struct Parts {
    main: Duration,
    increment: Duration,
    /// The limit for every move or, if there are periods, the length of each.
    per_move: Duration,
    periods: u8,
}

impl From<TimeControl> for Parts {
    fn from(clock: TimeControl) -> Self {
        let none = Self::default();
        match clock {
            TimeControl::Unlimited => none,
            TimeControl::Fischer { main, increment } => Self { main, increment, ..none },
            TimeControl::PerMove(per_move) => Self { per_move, ..none },
            TimeControl::Byoyomi { main, periods, period } => {
                Self { main, periods, per_move: period, ..none }
            }
            TimeControl::Capped { main, increment, limit } => {
                Self { main, increment, per_move: limit, ..none }
            }
        }
    }
}

impl From<Parts> for TimeControl {
    fn from(Parts { main, increment, per_move, periods }: Parts) -> Self {
        match (main, per_move, periods) {
            (Duration::ZERO, Duration::ZERO, _) => Self::Unlimited,
            (_, Duration::ZERO, _) => Self::Fischer { main, increment },
            (_, period, 1..) => Self::Byoyomi { main, periods, period },
            (Duration::ZERO, limit, 0) => Self::PerMove(limit),
            (_, limit, 0) => Self::Capped { main, increment, limit },
        }
    }
}

impl NewGame {
    /// The clocks that a form offers by name.
    pub fn usual_clocks(way: Way) -> impl Iterator<Item = TimeControl> {
        let slow = CORRESPONDENCE_CLOCKS.split(' ').filter(move |_| way.is_in_lobby());
        CLOCKS.split(' ').chain(slow).filter_map(|clock| clock.parse().ok())
    }

    pub(super) fn clock_fields(self, way: Way, language: Language) -> Vec<Field> {
        let usual = Self::usual_clocks(way).map(Some);
        let own = self.applicable_clock(way);
        // A custom clock starts from the chosen one. It is for a live game.
        let live = if own.is_correspondence() { TimeControl::Unlimited } else { own };
        let choice = |clock: Option<TimeControl>| match clock {
            Some(clock) => {
                (language.time_control(clock), Self { clock, is_clock_custom: false, ..self })
            }
            None => {
                (tr!(language, "clock-custom"), Self { clock: live, is_clock_custom: true, ..self })
            }
        };
        let current = (!self.is_clock_custom).then_some(own);
        let mut fields =
            vec![field(tr!(language, "field-clock"), current, usual.chain([None]), choice)];
        if self.is_clock_custom {
            fields.extend(self.part_fields(live.into(), language));
        }
        fields
    }

    /// A line for each part that can go with the others.
    fn part_fields(self, parts: Parts, language: Language) -> Vec<Field> {
        let none = || tr!(language, "clock-part-none");
        let with = |parts: Parts| Self { clock: parts.into(), ..self };
        let time_field = |label, current, seconds: Vec<u64>, put: &dyn Fn(Duration) -> Parts| {
            field(label, current, seconds.into_iter().map(Duration::from_secs), |time| {
                let name = if time.is_zero() { none() } else { language.length_of_time(time) };
                (name, with(put(time)))
            })
        };

        let seconds = (0..=20).chain(LONGER_MINUTES).map(|minutes| 60 * minutes).collect();
        let put = |main| Parts { main, ..parts };
        let mut fields =
            vec![time_field(tr!(language, "field-main-time"), parts.main, seconds, &put)];
        if !parts.main.is_zero() && parts.periods == 0 {
            let seconds = (0..=10).chain(LONGER_INCREMENTS).collect();
            let put = |increment| Parts { increment, ..parts };
            let label = tr!(language, "field-increment");
            fields.push(time_field(label, parts.increment, seconds, &put));
        }
        let put = |per_move| Parts { per_move, ..parts };
        let label = tr!(language, "field-move-time");
        fields.push(time_field(label, parts.per_move, MOVE_SECONDS.into(), &put));
        if !parts.per_move.is_zero() {
            fields.push(field(tr!(language, "field-periods"), parts.periods, PERIODS, |periods| {
                let name = if periods == 0 { none() } else { periods.to_string() };
                (name, with(Parts { periods, ..parts }))
            }));
        }
        fields
    }
}
