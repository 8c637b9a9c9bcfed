//! Renju's tournament openings, and passing.

use std::collections::HashSet;

use gomoku_rules::{
    Color, Game, IllegalMove, Move,
    Opening::{self, Rif, Soosyrv8, Taraguchi10, Yamaguchi},
    Outcome, Player, Position, Rule, Rules, perft,
};

use crate::{game_after, mv, point};

fn after(opening: Opening, moves: &str) -> Game {
    game_after(Rules::RENJU.with_opening(opening), moves)
}

/// Plays a whole opening. Each word is who acts, how many moves they have, and the one that they make.
fn assert_steps(opening: Opening, steps: &str, black: Player) {
    let mut game = after(opening, "");
    for step in steps.split_whitespace() {
        let [actor, count, text] = step.split(':').collect::<Vec<_>>()[..] else { panic!() };
        assert!(!game.position().phase().is_settled() && !game.position().is_legal(Move::Pass));
        let actor = if actor == "A" { Player::First } else { Player::Second };
        let found = (game.player_to_act(), game.legal_moves().len());
        assert_eq!(found, (actor, count.parse().unwrap()), "{opening}, {step}");
        game.play(game.parse_move(text).unwrap()).unwrap();
    }
    let position = game.position();
    assert!(position.phase().is_settled() && position.offered().is_empty());
    assert_eq!((position.stone_count(), position.turn()), (5, Color::White));
    assert_eq!((position.player_of(Color::Black), game.player_to_act()), (Some(black), !black));
}

#[test]
fn rif_has_one_swap_and_two_fifth_moves() {
    let start = "A:1:h8 A:8:h9 A:23:j10";
    let kept = format!("{start} B:2:take-white B:222:g8 A:221:i9 A:220:g7 B:2:g7");
    assert_steps(Rif, &kept, Player::First);
    let swapped = format!("{start} B:2:take-black A:222:g8 B:221:i9 B:220:g7 A:2:i9");
    assert_steps(Rif, &swapped, Player::Second);
}

#[test]
fn yamaguchi_declares_the_fifth_moves_before_the_swap() {
    let steps = "A:1:h8 A:8:h9 A:23:j10 A:12:declare-3 B:2:take-black A:222:g8 \
        B:221:i9 B:220:g7 B:219:a1 A:3:a1";
    assert_steps(Yamaguchi, steps, Player::Second);
}

#[test]
fn soosyrv_declares_them_with_the_fourth_stone_and_swaps_again() {
    let start = "A:1:h8 A:8:h9 A:23:j10";
    let twice = "B:2:take-black A:222:g8 A:8:declare-2 B:2:take-white A:221:i9 A:220:g7 B:2:g7";
    assert_steps(Soosyrv8, &format!("{start} {twice}"), Player::First);
    let late = "B:2:take-white B:222:g8 B:8:declare-1 A:2:take-white B:221:i9 A:1:i9";
    assert_steps(Soosyrv8, &format!("{start} {late}"), Player::Second);
}

#[test]
fn taraguchi_swaps_after_each_stone_or_offers_ten_fifth_moves() {
    let start = "A:1:h8 B:2:take-black A:8:h9 B:2:take-black B:23:j10 A:2:take-black B:46:e5";
    let fifth = "A:3:take-white B:77:d12 A:2:take-black";
    assert_steps(Taraguchi10, &format!("{start} {fifth}"), Player::First);
    let offers: Vec<_> = (1..=10).map(|row| format!("A:{}:a{row}", 222 - row)).collect();
    let ten = format!("{start} A:3:declare-10 {} B:10:a7", offers.join(" "));
    assert_steps(Taraguchi10, &ten, Player::First);
}

#[test]
fn there_are_26_openings_up_to_symmetry() {
    let mut openings = HashSet::new();
    for second in after(Rif, "h8").legal_moves() {
        let game = after(Rif, &format!("h8 {second}"));
        let is_direct = second.point().is_some_and(|it| it.row() == 7 || it.column() == 7);
        if ["h9", "i9"].contains(&&*second.to_string()) {
            let thirds = game.legal_moves().points().iter();
            openings.extend(thirds.map(|third| (is_direct, game.position().mirror_images(third))));
        }
    }
    assert_eq!(openings.len(), 26);
    assert_eq!(perft(after(Rif, "").position(), 3), 8 * 23);
}

#[test]
fn fifth_moves_must_differ_under_every_symmetry_of_the_position() {
    for (stones, offered, image) in [
        ("h8 h9 h10 take-white h7", "g9", "i9"),
        ("h8 i9 j10 take-white g7", "h9", "i8"),
        // The two white stones change places in this mirror.
        ("h8 g9 h10 take-white i9", "g7", "i7"),
    ] {
        let mut game = after(Rif, &format!("{stones} offer-{offered}"));
        let refusal = IllegalMove::MirrorsOffer { point: point(image), offered: point(offered) };
        assert_eq!(game.play(Move::Offer(point(image))), Err(refusal));
        assert_eq!(game.legal_moves().len(), 219);
    }
}

#[test]
fn a_mirror_image_may_be_offered_once_no_other_point_is_left() {
    let rules = Rules::RENJU.with_opening(Yamaguchi).with_size(5).unwrap();
    let mut game = game_after(rules, "c3 c4 c2 declare-12 take-white c5");
    for text in "a1 a2 a3 a4 a5 b1 b2 b3 b4 b5".split(' ') {
        game.play(Move::Offer(point(text))).unwrap();
    }
    let refusal = IllegalMove::MirrorsOffer { point: point("e1"), offered: point("a1") };
    assert_eq!(game.play(mv("offer-e1")), Err(refusal));

    game.play(mv("offer-c1")).unwrap();
    assert_eq!(game.legal_moves().points(), crate::points("d1 d2 d3 d4 d5 e1 e2 e3 e4 e5"));
    game.play(mv("offer-e1")).unwrap();
    assert_eq!((game.player_to_act(), game.legal_moves().len()), (Player::Second, 12));
}

#[test]
fn each_step_says_why_it_refuses_a_move() {
    let offering = "h8 h9 j10 declare-2 take-white g8 offer-i9";
    for (before, text, reason) in [
        ("", "h9", "the first stone goes at the centre, h8"),
        ("h8", "h10", "this stone goes within the central 3×3 points"),
        ("h8 h9", "pass", "you may not pass during the opening"),
        ("h8 h9 j10", "declare-13", "from declare-1 to declare-12"),
        ("h8 h9 j10 declare-2", "place-two", "first choose take-black or take-white"),
        (offering, "i9", "there is already a black stone at i9"),
        (offering, "pass", "first offer a fifth move"),
        (&format!("{offering} offer-g7"), "a1", "first keep one of the fifth moves"),
    ] {
        let refusal = after(Yamaguchi, before).parse_move(text).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn after_the_opening_either_player_may_pass_and_two_passes_in_a_row_draw() {
    let mut game = after(Rif, "h8 h9 j10 take-white g8 offer-i9 offer-g7 g7 a1 pass a2 a3 pass");
    assert_eq!((game.outcome(), game.position().turn()), (None, Color::Black));
    game.play(Move::Pass).unwrap();
    assert_eq!((game.outcome(), game.legal_moves().len()), (Some(Outcome::BothPassed), 0));
    assert_eq!(game.play(mv("a4")), Err(IllegalMove::GameOver));
    game.undo();
    assert_eq!(game.outcome(), None);
}

#[test]
fn these_openings_are_played_under_renjus_rule() {
    let rules = |text: &str| text.parse::<Rules>().map_err(|error| error.to_string());
    assert_eq!(rules("gomoku:opening=soosyrv8"), rules("renju:opening=soosyrv8"));
    assert_eq!(rules("gomoku:opening=rif").unwrap().rule(), Rule::Renju);
    for text in ["gomoku:rule=standard,opening=rif", "gomoku:opening=rif,rule=freestyle"] {
        assert_eq!(rules(text), Err("rule must be renju".into()));
    }
}

#[test]
fn a_position_must_be_one_that_its_opening_reaches() {
    let stones = "opening=rif black=h8,j10 white=h9,g8";
    let read = |rest: &str| format!("{stones} {rest}").parse::<Position>();
    let offering = after(Rif, "h8 h9 j10 take-black g8 offer-i9");
    assert_eq!(read("phase=second-offers fifths=2 offered=i9").as_ref(), Ok(offering.position()));
    for wrong in [
        "",
        "phase=second-offers",
        "phase=second-offers fifths=3",
        "phase=second-offers fifths=2 offered=h9",
        "phase=second-offers fifths=2 offered=i9,g7",
        "phase=first-keeps fifths=2 offered=i9",
        "phase=first-keeps fifths=2 offered=i9,t20",
        "phase=first-declares",
        "phase=first-is-black fifths=2",
    ] {
        assert!(read(wrong).is_err(), "{wrong}");
    }
}
