//! How much time the players have, and how that is written.

use std::{fmt, str::FromStr, time::Duration};

use board_rules::spelling;
use serde_with::{DeserializeFromStr, SerializeDisplay};

const DAY: Duration = Duration::from_hours(24);
/// The longest limit per move. No other time on a clock is longer than a day.
const LONGEST_PER_MOVE: Duration = DAY.saturating_mul(14);
const MOST_PERIODS: u8 = 100;

/// The clock of a game, written `none`, `10+5`, `30s+0`, `20s/move`, `3d/move`, `10+3x30s` or
/// `10+0,60s/move`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub enum TimeControl {
    /// No clock.
    #[default]
    Unlimited,
    /// A store of time, topped up after each move.
    Fischer {
        /// What each player starts with.
        main: Duration,
        /// What each move adds.
        increment: Duration,
    },
    /// The same limit for every move. Time left over is not kept. From a day up, it is a
    /// [correspondence](Self::is_correspondence) clock.
    PerMove(Duration),
    /// A store of time, then periods. A period is used up only by a move that outlasts it.
    Byoyomi {
        /// What each player starts with.
        main: Duration,
        /// How many periods follow.
        periods: u8,
        /// The length of each.
        period: Duration,
    },
    /// A store of time, and a limit for every move as well. Overstepping either loses. It is
    /// xiangqi's usual clock, in which the two are called 局时 and 步时.
    Capped {
        /// What each player starts with.
        main: Duration,
        /// What each move adds.
        increment: Duration,
        /// The most that one move may take.
        limit: Duration,
    },
}

impl TimeControl {
    /// Whether the players have a day or more for each move, and so need not stay at the table.
    /// Nobody is claimed against for being away, and the clock runs while they are.
    pub fn is_correspondence(self) -> bool {
        self.correspondence_limit().is_some()
    }

    /// The time for each move, in a correspondence game.
    pub fn correspondence_limit(self) -> Option<Duration> {
        match self {
            Self::PerMove(limit) if limit >= DAY => Some(limit),
            _ => None,
        }
    }
}

/// Why text is no [`TimeControl`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TimeControlError {
    /// It has none of the known forms.
    #[error(
        "a clock is written 10+5 (minutes, then seconds added), 30s+0, 20s/move, 3d/move, \
         10+3x30s (byoyomi), 10+0,60s/move (both limits) or none"
    )]
    Unreadable,
    /// The first player would lose at once.
    #[error("that clock leaves no time to move")]
    NoTime,
    /// One of its times is too long.
    #[error(
        "no time on a clock can be longer than 24 hours, or 14 days for a limit per move that stands alone"
    )]
    TooLong,
    /// It has no byoyomi period, or too many.
    #[error("byoyomi takes from 1 to {MOST_PERIODS} periods")]
    Periods,
}

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_mins(1);

/// Reads a time such as `1.5` or `30s`, in `bare_unit`s if it names none.
fn parse_time(
    text: &str,
    bare_unit: Duration,
    longest: Duration,
) -> Result<Duration, TimeControlError> {
    let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let unit = match &text[number.len()..] {
        "" => bare_unit,
        "s" => SECOND,
        "m" | "min" => MINUTE,
        "h" => 60 * MINUTE,
        "d" => DAY,
        _ => return Err(TimeControlError::Unreadable),
    };
    let count = number.parse::<f64>().ok().filter(|count| count.is_sign_positive());
    let count = count.ok_or(TimeControlError::Unreadable)?;
    let time = Duration::from_millis((count * unit.as_secs_f64() * 1000.0).round() as u64);
    if time > longest { Err(TimeControlError::TooLong) } else { Ok(time) }
}

fn above_zero(time: Duration) -> Result<Duration, TimeControlError> {
    if time.is_zero() { Err(TimeControlError::NoTime) } else { Ok(time) }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let text = spelling::compact(text).collect::<String>();
        if text == "none" {
            return Ok(Self::Unlimited);
        }
        if let Some(times) = text.strip_suffix("/move") {
            let Some((store, limit)) = times.split_once(',') else {
                return above_zero(parse_time(times, SECOND, LONGEST_PER_MOVE)?).map(Self::PerMove);
            };
            // Without its increment, `1,5s/move` could be a decimal comma.
            let (main, increment) = store.split_once('+').ok_or(TimeControlError::Unreadable)?;
            return Ok(Self::Capped {
                main: above_zero(parse_time(main, MINUTE, DAY)?)?,
                increment: parse_time(increment, SECOND, DAY)?,
                limit: above_zero(parse_time(limit, SECOND, DAY)?)?,
            });
        }
        let (main, extra) = text.split_once('+').ok_or(TimeControlError::Unreadable)?;
        let main = parse_time(main, MINUTE, DAY)?;
        let Some((periods, period)) = extra.split_once('x') else {
            let increment = parse_time(extra, SECOND, DAY)?;
            return Ok(Self::Fischer { main: above_zero(main)?, increment });
        };
        let periods = periods.parse().ok().filter(|count| (1..=MOST_PERIODS).contains(count));
        Ok(Self::Byoyomi {
            main,
            periods: periods.ok_or(TimeControlError::Periods)?,
            period: above_zero(parse_time(period, SECOND, DAY)?)?,
        })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = |time: Duration| f64::from(time.as_millis() as u32) / 1000.0;
        let main_time = |main: Duration| match main.as_millis() % MINUTE.as_millis() {
            0 => (main.as_secs() / 60).to_string(),
            _ => format!("{}s", seconds(main)),
        };
        match *self {
            Self::Unlimited => f.write_str("none"),
            Self::Fischer { main, increment } => {
                write!(f, "{}+{}", main_time(main), seconds(increment))
            }
            Self::PerMove(limit) if limit >= DAY && limit.as_millis() % DAY.as_millis() == 0 => {
                write!(f, "{}d/move", limit.as_secs() / DAY.as_secs())
            }
            Self::PerMove(limit) => write!(f, "{}s/move", seconds(limit)),
            Self::Byoyomi { main, periods, period } => {
                write!(f, "{}+{periods}x{}s", main_time(main), seconds(period))
            }
            Self::Capped { main, increment, limit } => {
                write!(f, "{},{}s/move", Self::Fischer { main, increment }, seconds(limit))
            }
        }
    }
}
