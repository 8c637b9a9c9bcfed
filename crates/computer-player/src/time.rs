//! Time management: how much of a clock one move may use.

use std::time::{Duration, Instant};

use referee::{Table, TimeControl, TurnTime};

/// Kept back on every move, for a busy machine and for delivering the move.
const MARGIN: Duration = Duration::from_millis(50);
/// What a move is assumed to cost even if it is not thought about.
const OVERHEAD: Duration = Duration::from_millis(10);
/// How many such moves a clock must always be able to pay for.
const MOVES_IN_RESERVE: u32 = 300;
/// A clock that is down to its reserve still gives each move its time divided by this.
const LEAST_SHARE_DIVISOR: u32 = 500;
/// How many moves the main time is spread over, if no time control comes sooner.
const HORIZON: u32 = 30;

/// How long to think about a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Time {
    /// As long as the level, depth or nodes take. If none of them is a bound, two seconds.
    #[default]
    Usual,
    /// At most this long.
    Fixed(Duration),
    /// A fair share of this clock, and never all of it.
    Clock(Clock),
    /// Until the search is stopped, or reaches another limit.
    Infinite,
}

/// The clock of the player to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// What is left of the main time.
    pub remaining: Duration,
    /// What is added after each move.
    pub increment: Duration,
    /// What this move may take beyond the main time, and cannot save: a byoyomi period, say.
    pub period: Duration,
    /// The moves to make before the main time is topped up, if it ever is.
    pub moves_to_go: Option<u32>,
    /// The most that one move may take, however much is left.
    pub move_limit: Option<Duration>,
}

/// The time that one search may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    /// After this, a deeper search is not worth starting.
    pub target: Duration,
    /// At this, the search is cut off.
    pub most: Duration,
}

impl Allowance {
    pub(crate) fn exactly(time: Duration) -> Self {
        Self { target: time, most: time }
    }

    /// The time for a search that can only be given one figure.
    pub fn fixed(self) -> Duration {
        self.target.saturating_add(self.target / 2).min(self.most)
    }
}

impl Time {
    /// The time of the player to move at `table`: their clock, or with none the usual time.
    pub fn at(table: &Table, now: Instant) -> Self {
        let Some(reading) = table.clock(table.game().to_move(), now) else { return Self::Usual };
        let (remaining, none) = (reading.time, Clock::default());
        Self::Clock(match table.setup().clock {
            TimeControl::Fischer { increment, .. } => Clock { remaining, increment, ..none },
            TimeControl::Byoyomi { period, .. } if remaining > period => {
                Clock { remaining, period, ..none }
            }
            // The reading is the end of the main time or part of a period. Either way, no period
            // began before this turn did.
            TimeControl::Byoyomi { period, .. } => {
                let (TurnTime::Running(spent) | TurnTime::Paused(spent)) = table.turn_time(now);
                Clock { period: remaining.max(period.saturating_sub(spent.into())), ..none }
            }
            TimeControl::Capped { increment, .. } => Clock {
                remaining: reading.whole_game.unwrap_or(remaining),
                increment,
                move_limit: Some(remaining),
                ..none
            },
            TimeControl::PerMove(_) | TimeControl::Unlimited => Clock { period: remaining, ..none },
        })
    }
}

/// What can be used of a limit that must not be passed.
fn safely_within(limit: Duration) -> Duration {
    limit.saturating_sub(MARGIN + limit / 20).max(limit / 3)
}

impl Clock {
    pub(crate) fn allowance(self) -> Allowance {
        let moves = self.moves_to_go.unwrap_or(HORIZON).clamp(1, HORIZON);
        let shortfall = OVERHEAD.saturating_sub(self.increment.saturating_add(self.period));
        let owed = self.moves_to_go.unwrap_or(MOVES_IN_RESERVE).min(MOVES_IN_RESERVE);
        let usable = self.remaining.saturating_sub(MARGIN + shortfall * owed);

        let least_share = self.remaining / LEAST_SHARE_DIVISOR;
        let share = (usable / moves).saturating_add(self.increment / 4 * 3).max(least_share);
        let affordable = if moves == 1 { usable / 4 * 3 } else { usable / 2 };
        let from_main = share.saturating_mul(3).min(affordable).max(least_share);
        let from_period = safely_within(self.period);
        let cap = self.move_limit.map_or(Duration::MAX, safely_within);
        let most = from_main.saturating_add(from_period).min(cap);
        // The iteration that is under way at the target runs on past it.
        Allowance { target: (share.saturating_add(from_period) / 3 * 2).min(most), most }
    }
}

#[cfg(test)]
mod tests {
    use referee::{Command, Seat, Setup};

    use super::*;

    /// Plays up to 480 plies on a simulated clock, and returns the first seat's allowances. Each move
    /// is asked for `late`, uses all that it may, and takes a millisecond more to deliver.
    fn play_to_the_limit(clock: &str, late: Duration) -> Vec<Duration> {
        let game = "gomoku:rule=standard,size=22".parse().unwrap();
        let mut now = Instant::now();
        let setup = Setup { clock: clock.parse().unwrap(), ..Setup::new(game) };
        let mut table = Table::new(setup, now).unwrap();
        // Colours that change every second column and every row never make a five.
        let points = |seat: u8| {
            let all = (0..22).flat_map(|row| (0..22).map(move |column| (column, row)));
            let own = all.filter(move |(column, row)| (column / 2 + row) % 2 == seat);
            own.map(|(column, row)| gomoku_rules::Point::new(column, row).unwrap().to_string())
        };
        let mut allowances = Vec::new();
        for text in points(0).zip(points(1)).flat_map(<[String; 2]>::from).take(480) {
            now += late;
            let Time::Clock(left) = Time::at(&table, now) else { panic!("{clock} is a clock") };
            let (seat, allowance) = (table.game().to_move(), left.allowance());
            assert!(allowance.target <= allowance.fixed() && allowance.fixed() <= allowance.most);
            allowances.extend((seat == Seat::FIRST).then_some(allowance.most));
            now += allowance.most + Duration::from_millis(1);
            let command = Command::Move { ply: table.ply(), text };
            for event in table.decide(seat, &command, now, Duration::ZERO).unwrap() {
                table.apply(event, now).unwrap();
            }
            assert_eq!(table.outcome(), None, "{clock} at ply {}", table.ply());
            let periods = table.clock(seat, now).unwrap().periods;
            assert!(periods.is_none_or(|left| clock.contains(&format!("+{left}x"))), "{clock}");
        }
        allowances
    }

    #[test]
    fn no_clock_runs_out_and_no_period_is_lost() {
        let fischer = ["1s+0", "30s+0", "10+0", "24h+0", "0.1s+0.01", "1s+10", "10+5", "1+0.002"];
        let periods = ["0.01s/move", "20s/move", "0+1x1s", "10+3x30s", "1s+2x30s", "1+5x0.05s"];
        let capped = ["10+0,60s/move", "60+0,1s/move", "5s+0,60s/move", "1+30,5s/move"];
        for clock in fischer.into_iter().chain(periods).chain(capped) {
            play_to_the_limit(clock, Duration::ZERO);
        }
    }

    #[test]
    fn time_that_passed_before_the_search_began_is_not_spent_again() {
        for clock in ["1s/move", "0+3x1s", "5s+3x1s", "2s+1", "60+0,1s/move"] {
            play_to_the_limit(clock, Duration::from_millis(700));
        }
    }

    #[test]
    fn time_that_cannot_be_saved_is_used() {
        for clock in ["20s/move", "1+3x20s", "5s+1x20s", "1+20"] {
            let allowances = play_to_the_limit(clock, Duration::ZERO);
            assert!(allowances.iter().all(|&most| most > Duration::from_secs(15)), "{clock}");
        }
    }

    #[test]
    fn with_no_increment_each_move_gets_a_500th_of_the_last_three_seconds() {
        let most = |millis| {
            Clock { remaining: Duration::from_millis(millis), ..Clock::default() }.allowance().most
        };
        assert_eq!([most(2000), most(3000)], [4, 6].map(Duration::from_millis));
        assert_eq!(most(6050), Duration::from_millis(300));
    }

    #[test]
    fn absurd_clocks_do_not_overflow() {
        let [remaining, increment, period] = [Duration::MAX; 3];
        let clock = Clock { remaining, increment, period, moves_to_go: Some(0), move_limit: None };
        assert!(clock.allowance().fixed() > Duration::from_hours(24));
        assert_eq!(Clock::default().allowance().most, Duration::ZERO);
    }
}
