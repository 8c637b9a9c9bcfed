//! Turns, offers and results.

use crate::sitting::{A, B, Sitting, third};
use proptest::{prelude::*, test_runner::RngSeed};
use referee::{Command, Event, Millis, OfferId, OfferKind::*, Reason, Refusal, Seat, Side, Table};

fn mv(ply: u32, text: &str) -> Command {
    Command::Move { ply, text: text.into() }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut at = Sitting::new("xiangqi", "none");
    assert_eq!(at.send(B, &mv(0, "h9g7")), Err(Refusal::NotYourTurn));
    assert_eq!(at.send(A, &mv(2, "h2e2")), Err(Refusal::StaleMove));
    assert_eq!(at.send(third(), &mv(0, "h2e2")), Err(Refusal::NotPlaying));
    let blocked = at.send(A, &mv(0, "b0d1")).unwrap_err().to_string();
    assert!(blocked.contains("leg") && blocked.contains("c0"), "{blocked}");
    assert_eq!(at.table.events(), []);
}

#[test]
fn deciding_changes_nothing_until_the_events_are_applied() {
    let at = Sitting::new("xiangqi", "none");
    let events = at.table.decide(A, &mv(0, "炮二平五"), at.now, at.lag).unwrap();
    assert_eq!(events, [Event::Moved { seat: A, text: "h2e2".into(), spent: Millis(0) }]);
    assert_eq!(at.table.ply(), 0);
}

#[test]
fn a_resent_move_is_played_once() {
    let mut at = Sitting::new("gomoku", "none");
    at.play("h8 h9");
    at.send(A, &mv(0, "h8")).unwrap();
    assert_eq!(at.moves(), "h8 h9");
}

#[test]
fn a_win_on_the_board_ends_the_game() {
    let mut at = Sitting::new("gomoku", "none");
    at.play("a1 a2 b1 b2 c1 c2 d1 d2 e1");
    assert_eq!(at.result(), Some((Some(A), Reason::FiveInARow)));
    assert_eq!(at.send(B, &mv(9, "e2")), Err(Refusal::GameOver));
    assert_eq!(at.send(B, &Command::Resign), Err(Refusal::GameOver));
}

#[test]
fn after_swap2_the_winner_is_a_seat_and_not_a_colour() {
    let mut at = Sitting::new("gomoku:opening=swap2", "none");
    at.play("a1 a2 b1 take-black b2 c1 c2 d1 d2 e1");
    assert_eq!(at.table.game().side(B), Side::Black);
    assert_eq!(at.result(), Some((Some(B), Reason::FiveInARow)));
}

#[test]
fn a_player_can_resign_out_of_turn() {
    let mut at = Sitting::new("english-draughts", "none");
    at.send(B, &Command::Resign).unwrap();
    assert_eq!(at.result(), Some((Some(A), Reason::Resignation)));
}

#[test]
fn a_game_can_be_aborted_only_before_both_have_moved() {
    let mut at = Sitting::new("gomoku", "none");
    at.play("h8");
    at.send(A, &Command::Abort).unwrap();
    assert_eq!(at.result(), Some((None, Reason::Aborted)));

    let mut at = Sitting::new("gomoku", "none");
    at.play("h8 h9");
    let offer = at.offer(A, Takeback);
    at.send(B, &Command::Accept(offer)).unwrap();
    assert_eq!(at.send(A, &Command::Abort), Err(Refusal::TooLateToAbort));
}

#[test]
fn a_takeback_returns_to_just_before_the_askers_last_move() {
    for (asker, answerer, left) in [(A, B, "h8 h9"), (B, A, "h8")] {
        let mut at = Sitting::new("gomoku", "none");
        at.play("h8 h9 i8");
        let offer = at.offer(asker, Takeback);
        assert_eq!(at.send(asker, &Command::Accept(offer)), Err(Refusal::NotAsked));
        at.send(answerer, &Command::Accept(offer)).unwrap();
        assert_eq!((at.moves().as_str(), at.table.game().to_move()), (left, asker));
    }
    let mut at = Sitting::new("gomoku", "none");
    at.play("h8");
    assert_eq!(at.send(B, &Command::Offer(Takeback)), Err(Refusal::NothingToTakeBack));
}

#[test]
fn a_move_lets_an_open_offer_lapse() {
    let mut at = Sitting::new("gomoku", "none");
    let offer = at.offer(A, Draw);
    at.play("h8");
    assert_eq!(at.send(B, &Command::Accept(offer)), Err(Refusal::NoSuchOffer));
}

#[test]
fn an_answer_cannot_land_on_a_later_offer() {
    let mut at = Sitting::new("gomoku", "none");
    at.play("h8");
    let takeback = at.offer(A, Takeback);
    at.offer(A, Draw);
    assert_eq!(at.send(B, &Command::Accept(takeback)), Err(Refusal::NoSuchOffer));
}

#[test]
fn crossing_draw_offers_are_an_agreement() {
    let mut at = Sitting::new("xiangqi", "none");
    at.offer(A, Draw);
    at.send(B, &Command::Offer(Draw)).unwrap();
    assert_eq!(at.result(), Some((None, Reason::Agreement)));
}

#[test]
fn a_player_has_ten_offers_between_moves() {
    let mut at = Sitting::new("gomoku", "none");
    for _ in 0..10 {
        let offer = at.offer(A, Draw);
        at.send(B, &Command::Decline(offer)).unwrap();
    }
    assert_eq!(at.send(A, &Command::Offer(Draw)), Err(Refusal::TooManyOffers));
    at.play("h8");
    at.offer(A, Draw);
}

#[test]
fn a_move_that_was_taken_back_still_restarts_the_count_of_offers() {
    let mut at = Sitting::new("gomoku", "none");
    at.play("h8 h9");
    for _ in 0..10 {
        at.play("i8");
        let offer = at.offer(A, Takeback);
        at.send(B, &Command::Accept(offer)).unwrap();
    }
    assert_eq!(at.moves(), "h8 h9");
    assert_eq!(at.send(A, &Command::Offer(Takeback)), Ok(()));
}

#[test]
fn a_whole_game_can_be_taken_back_until_the_log_is_full() {
    let mut at = Sitting::new("gomoku", "none");
    let opening = "a1 a2 c1 c2 e1 e2 g1 g2 i1 i2 k1 k2 m1 m2 a4 a5 c4 c5 e4 e5 g4 g5";
    let take_back = |at: &mut Sitting, times| {
        for _ in 0..times {
            let offer = at.offer(A, Takeback);
            at.send(B, &Command::Accept(offer)).unwrap();
        }
    };
    at.play(opening);
    take_back(&mut at, 11);
    assert_eq!(at.moves(), "");

    while at.table.next_event() < 29_970 {
        at.play("h8");
        take_back(&mut at, 1);
    }
    at.play(opening);
    take_back(&mut at, 10);
    assert_eq!(at.send(A, &Command::Offer(Takeback)), Err(Refusal::TooManyOffers));
}

#[test]
fn the_first_move_past_30_000_events_draws_the_game() {
    let mut at = Sitting::new("gomoku", "none");
    while at.table.next_event() < 29_996 {
        at.play("h8");
        let offer = at.offer(A, Takeback);
        at.send(B, &Command::Accept(offer)).unwrap();
    }
    at.play("h8 h9 i8 i9");
    assert_eq!((at.table.next_event(), at.result()), (30_000, None));
    at.play("j8");
    assert_eq!(at.result(), Some((None, Reason::MoveLimit)));
}

#[test]
fn a_rematch_needs_a_finished_game_and_everyones_word() {
    let mut at = Sitting::new("gomoku", "none");
    assert_eq!(at.send(A, &Command::Offer(Rematch)), Err(Refusal::GameRunning));
    at.send(A, &Command::Resign).unwrap();
    let offer = at.offer(A, Rematch);
    assert!(!at.table.rematch_agreed());
    at.send(B, &Command::Accept(offer)).unwrap();
    assert!(at.table.rematch_agreed());
}

#[test]
fn at_a_bigger_table_an_offer_needs_everyone() {
    let mut at = Sitting::new("checkers:players=3", "none");
    at.play_any(3);
    let offer = at.offer(A, Takeback);
    at.send(B, &Command::Accept(offer)).unwrap();
    assert_eq!(at.table.ply(), 3);
    at.send(third(), &Command::Accept(offer)).unwrap();
    assert_eq!(at.table.ply(), 0);
}

#[test]
fn at_a_bigger_table_the_rest_play_on_without_a_leaver() {
    let mut at = Sitting::new("checkers:players=3", "none");
    at.play_any(1);
    at.send(B, &Command::Resign).unwrap();
    assert_eq!((at.result(), at.table.game().to_move()), (None, third()));
    assert_eq!(at.send(A, &Command::Offer(Takeback)), Err(Refusal::NothingToTakeBack));
    at.send(A, &Command::Resign).unwrap();
    assert_eq!(at.result(), Some((Some(third()), Reason::LastAtTable)));
    assert_eq!(at.table.outcome().unwrap().places, [2, 3, 1]);
}

#[test]
fn nothing_that_the_rest_agree_on_undoes_a_players_finish() {
    let mut at = Sitting::new("checkers:players=3", "none");
    let position = Some("1=a1,b1,b2,c1,c2,c3,d2,d3,d4,e5/2=i2/3=i8/turn=3".into());
    at.table = Table::new(referee::Setup { position, ..at.table.setup().clone() }, at.now).unwrap();
    at.play("i8-i7 e5-d1");
    assert_eq!(at.send(third(), &Command::Offer(Takeback)), Err(Refusal::NothingToTakeBack));
    assert_eq!(at.send(third(), &Command::Offer(Draw)), Err(Refusal::AlreadyWon));
}

#[test]
fn a_player_cannot_retire_another_by_typing_it() {
    let mut at = Sitting::new("checkers:players=3", "none");
    assert!(matches!(at.send(A, &mv(0, "retire-2")), Err(Refusal::IllegalMove(_))));
}

#[test]
fn events_that_do_not_fit_are_refused() {
    let mut at = Sitting::new("gomoku", "10+0");
    for event in [
        Event::Moved { seat: third(), text: "h8".into(), spent: Millis(0) },
        Event::Moved { seat: A, text: "z99".into(), spent: Millis(0) },
        Event::TookBack { ply: 3, spent: Millis(0) },
        Event::Accepted(B),
        Event::Offered { seat: third(), kind: Draw },
    ] {
        at.table.apply(event, at.now).unwrap_err();
    }
    assert_eq!(at.table.events(), []);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_decided_applies_and_the_log_rebuilds_the_table(
        game in prop::sample::select(&["xiangqi", "renju:size=6,opening=swap2", "checkers:players=4", "halma10", "english-draughts"]),
        clock in prop::sample::select(&["none", "1+1", "5s/move", "10s+2x3s"]),
        steps in prop::collection::vec((0..4_u8, 0..40_u8, any::<prop::sample::Index>(), 0.0..2.0), 0..120),
    ) {
        let mut at = Sitting::new(game, clock);
        for (seat, kind, pick, seconds) in steps {
            at.wait(seconds);
            let offer = at.table.offer().map_or(OfferId(0), |offer| offer.id);
            let legal = at.table.game().legal_moves();
            let (seat, on_move) = (Seat::try_from(seat).unwrap(), at.table.game().to_move());
            let (seat, command) = match kind {
                0 => (seat, Command::Resign),
                1 => (seat, Command::Offer(*pick.get(&[Draw, Rematch]))),
                2..6 => (seat, Command::Offer(Takeback)),
                6..14 => (seat, Command::Accept(offer)),
                14 => (seat, Command::Decline(offer)),
                15 => (seat, Command::Withdraw(offer)),
                _ if legal.is_empty() => continue,
                _ => (on_move, mv(at.table.ply(), pick.get(&legal).as_str())),
            };
            at.send(seat, &command).ok();
        }
        let copy = Table::restore(at.table.setup().clone(), at.table.events().to_vec(), at.now).unwrap();
        prop_assert_eq!(copy.game().position(), at.table.game().position());
        prop_assert_eq!((copy.offer(), copy.outcome()), (at.table.offer(), at.table.outcome()));
        for seat in copy.seats().filter(|&seat| seat != copy.game().to_move()) {
            prop_assert_eq!(copy.clock(seat, at.now), at.table.clock(seat, at.now));
        }
    }
}
