//! Time controls, and waiting for players.

use std::time::Duration;

use crate::sitting::{A, B, Sitting, third};
use referee::{
    Attendance, Command, Millis, OfferKind, Patience, Reason, Refusal, Ruling, RulingError,
    Standing::*, TimeControl, TimeControlError,
};

#[test]
fn clocks_are_read_as_typed_and_written_one_way() {
    for (typed, written) in [
        ("10+5", "10+5"),
        (" １０＋５ ", "10+5"),
        ("0.5+0", "30s+0"),
        ("600S+1.5", "10+1.5"),
        ("1h+30s", "60+30"),
        ("20s/move", "20s/move"),
        ("10 + 3×30", "10+3x30s"),
        ("0+1x1m", "0+1x60s"),
        ("3D/move", "3d/move"),
        ("24h/move", "1d/move"),
        ("1.5d/move", "129600s/move"),
        ("None", "none"),
    ] {
        let clock: TimeControl = typed.parse().unwrap();
        assert_eq!((clock.to_string().as_str(), written.parse()), (written, Ok(clock)));
    }
}

#[test]
fn a_clock_that_cannot_be_played_is_refused() {
    use TimeControlError::*;
    for (typed, error) in [
        ("10", Unreadable),
        ("-1+0", Unreadable),
        ("nan+0", Unreadable),
        ("0+5", NoTime),
        ("1e300+0", TooLong),
    ] {
        assert_eq!(typed.parse::<TimeControl>(), Err(error), "{typed}");
    }
}

#[test]
fn a_clock_has_times_of_up_to_24_hours_or_14_days_a_move_and_from_1_to_100_periods() {
    use TimeControlError::*;
    for (within, past, error) in [
        ("24h+0", "86400.001s+0", TooLong),
        ("1+24h", "1+86400.001", TooLong),
        ("14d/move", "1209600.001s/move", TooLong),
        ("0+1x24h", "0+1x86400.001s", TooLong),
        ("0.001s/move", "0s/move", NoTime),
        ("10+0,24h/move", "10+0,2d/move", TooLong),
        ("1s+0,1s/move", "0+5,30s/move", NoTime),
        ("5+1x30s", "5+0x30s", Periods),
        ("24h+100x24h", "5+101x30s", Periods),
    ] {
        assert!(Sitting::new("gomoku", within).table.deadline().is_some(), "{within}");
        assert_eq!(past.parse::<TimeControl>(), Err(error), "{past}");
    }
}

#[test]
fn a_ruling_adds_from_one_second_to_14_days() {
    let at = Sitting::new("gomoku", "10+0");
    let add = |millis: u32| {
        let ruling = Ruling::AddTime { seat: Some(A), time: Millis(millis) };
        at.table.decide_ruling(ruling, at.now).map(|events| events.len())
    };
    let fortnight = 14 * 24 * 60 * 60 * 1000;
    assert_eq!([1000, fortnight].map(add), [Ok(1); 2]);
    assert_eq!([999, fortnight + 1].map(add), [Err(RulingError::BadTime); 2]);
}

#[test]
fn fischer_charges_the_move_and_adds_the_increment() {
    let mut at = Sitting::new("gomoku", "1+5");
    at.wait(12.0);
    at.play("h8");
    at.wait(3.0);
    assert_eq!((at.clock(A), at.clock(B)), ((53_000, None), (57_000, None)));
}

#[test]
fn a_limit_per_move_keeps_nothing() {
    let mut at = Sitting::new("gomoku", "20s/move");
    at.wait(19.0);
    at.play("h8 h9");
    at.wait(5.0);
    assert_eq!(at.clock(A), (15_000, None));
}

#[test]
fn a_time_for_the_game_with_a_limit_per_move_is_lost_by_overstepping_either() {
    let clock: TimeControl = "１ + 2， 25/move".parse().unwrap();
    assert_eq!(clock.to_string(), "1+2,25s/move");
    let mut slow_move = Sitting::new("xiangqi", "1+2,25s/move");
    let deadline = slow_move.table.deadline().unwrap();
    assert_eq!(deadline.since(slow_move.now), Duration::from_millis(25_500));
    slow_move.wait(25.1);
    slow_move.play("h2e2");
    assert_eq!(slow_move.result(), Some((Some(B), Reason::Timeout)));

    let mut at = Sitting::new("xiangqi", "1+2,25s/move");
    for (for_the_move, for_the_game) in [(1, 36), (1, 14)] {
        at.wait(24.0);
        let reading = at.table.clock(A, at.now).unwrap();
        assert_eq!(reading.time, Duration::from_secs(for_the_move));
        assert_eq!(reading.whole_game, Some(Duration::from_secs(for_the_game)));
        at.play_any(2);
    }
    assert_eq!((at.clock(A), at.clock(B)), ((16_000, None), (25_000, None)));
    at.wait(16.1);
    at.play_any(1);
    assert_eq!(at.result(), Some((Some(B), Reason::Timeout)));
}

#[test]
fn byoyomi_uses_up_only_the_periods_that_a_move_outlasts() {
    let mut at = Sitting::new("gomoku", "10s+3x5s");
    at.wait(14.0);
    assert_eq!(at.clock(A), (1_000, Some(3)));
    at.play("h8 h9");
    assert_eq!(at.clock(A), (5_000, Some(3)));
    at.wait(11.0);
    at.play("i8 i9");
    assert_eq!(at.clock(A), (5_000, Some(1)));
    at.wait(5.1);
    at.play("j8");
    assert_eq!(at.result(), Some((Some(B), Reason::Timeout)));
}

#[test]
fn running_out_loses_at_the_deadline_and_not_before() {
    let mut at = Sitting::new("xiangqi", "30s+0");
    let deadline = at.table.deadline().unwrap();
    assert_eq!(deadline.since(at.now), Duration::from_millis(30_500));
    assert_eq!(at.table.decide_timeout(deadline - Duration::from_millis(1)), None);
    at.apply(at.table.decide_timeout(deadline).unwrap());
    assert_eq!(
        (at.result(), at.clock(A), at.table.deadline()),
        (Some((Some(B), Reason::Timeout)), (0, None), None)
    );
}

#[test]
fn lag_is_forgiven_up_to_half_a_second() {
    for (lag, left) in [(200, 27_200), (500, 27_500), (501, 27_500), (60_000, 27_500)] {
        let mut at = Sitting::new("gomoku", "30s+0");
        at.lag = Duration::from_millis(lag);
        at.wait(3.0);
        at.play("h8");
        assert_eq!(at.clock(A).0, left);
    }
}

#[test]
fn the_time_spent_storing_is_on_nobodys_clock() {
    let mut at = Sitting::new("gomoku", "30s+0");
    let command = Command::Move { ply: 0, text: "h8".into() };
    let events = at.table.decide(A, &command, at.now, at.lag).unwrap();
    at.wait(4.0);
    at.apply(events);
    assert_eq!((at.clock(A).0, at.clock(B).0), (30_000, 30_000));
}

#[test]
fn after_a_takeback_each_clock_stays_with_its_player() {
    let mut at = Sitting::new("gomoku", "1+0");
    at.wait(10.0);
    at.play("h8");
    at.wait(3.0);
    let offer = at.offer(A, OfferKind::Takeback);
    at.send(B, &Command::Accept(offer)).unwrap();
    at.wait(1.0);
    assert_eq!((at.clock(A).0, at.clock(B).0), (49_000, 57_000));
}

#[test]
fn another_players_leaving_does_not_reset_the_running_clock() {
    let mut at = Sitting::new("checkers:players=3", "20s/move");
    at.wait(8.0);
    at.send(third(), &Command::Resign).unwrap();
    assert_eq!(at.clock(A).0, 12_000);
}

fn attended(at: &Sitting) -> Attendance {
    let mut attendance = Attendance::new(&at.table, Patience::default(), at.now);
    at.table.seats().for_each(|seat| attendance.arrive(&at.table, seat, at.now));
    attendance
}

fn standings(attendance: &Attendance, at: &Sitting) -> Vec<referee::Standing> {
    attendance.standings(&at.table, at.now).collect()
}

#[test]
fn a_slow_player_is_reminded_and_later_can_be_claimed_against() {
    let mut at = Sitting::new("gomoku", "none");
    let mut attendance = attended(&at);
    at.wait(119.0);
    assert_eq!(standings(&attendance, &at), [Present, Present]);
    assert_eq!(attendance.next_change(&at.table, at.now), Some(at.now + Duration::from_secs(1)));
    at.wait(1.0);
    assert_eq!(standings(&attendance, &at), [Slow, Present]);
    at.wait(179.0);
    assert_eq!(attendance.claim(&at.table, B, at.now), Err(Refusal::NothingToClaim));
    assert_eq!(attendance.next_change(&at.table, at.now), Some(at.now + Duration::from_secs(1)));
    at.wait(1.0);
    assert_eq!(standings(&attendance, &at), [Stalling, Present]);

    attendance.wait(&at.table, B, at.now).unwrap();
    assert_eq!(standings(&attendance, &at), [Slow, Present]);
    at.wait(180.0);
    assert_eq!(attendance.claim(&at.table, A, at.now), Err(Refusal::NothingToClaim));
    at.apply(attendance.claim(&at.table, B, at.now).unwrap());
    assert_eq!(at.result(), Some((Some(B), Reason::Abandonment)));
}

#[test]
fn a_clock_is_its_own_reminder() {
    let mut at = Sitting::new("gomoku", "60+0");
    let attendance = attended(&at);
    at.wait(600.0);
    assert_eq!(standings(&attendance, &at), [Present, Present]);
}

#[test]
fn the_grace_period_counts_only_while_somebody_is_waiting() {
    let mut at = Sitting::new("gomoku", "none");
    let mut attendance = Attendance::new(&at.table, Patience::default(), at.now);
    at.wait(3600.0);
    attendance.arrive(&at.table, B, at.now);
    at.wait(59.0);
    assert_eq!(standings(&attendance, &at), [Away, Present]);
    at.wait(1.0);
    assert_eq!(standings(&attendance, &at), [Gone, Present]);
    assert_eq!(attendance.decide(&at.table, at.now), None);
}

#[test]
fn a_bigger_table_goes_on_without_a_player_who_is_gone() {
    let mut at = Sitting::new("checkers:players=3", "none");
    let mut attendance = attended(&at);
    attendance.leave(A, at.now);
    at.wait(60.0);
    at.apply(attendance.decide(&at.table, at.now).unwrap());
    assert_eq!(at.table.playing().collect::<Vec<_>>(), [B, third()]);
}

#[test]
fn a_game_that_everyone_has_left_is_called_off_after_a_week() {
    let mut at = Sitting::new("gomoku", "none");
    let attendance = Attendance::new(&at.table, Patience::default(), at.now);
    let change = attendance.next_change(&at.table, at.now).unwrap();
    assert_eq!(change.since(at.now), Duration::from_hours(168));
    at.wait(168.0 * 3600.0 - 1.0);
    assert_eq!(attendance.decide(&at.table, at.now), None);
    at.apply(attendance.decide(&at.table, change).unwrap());
    assert_eq!(at.result(), Some((None, Reason::Aborted)));
}
