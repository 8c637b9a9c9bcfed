//! Tournament Report Files as programs and people write them.

use tournament::{Color, Crosstable, Entry, Player, Points, swiss};

use crate::{event, number, written};

const CLEAN: &str = include_str!("data/007-players-4-rounds.trf");

fn read(text: &str) -> Crosstable {
    text.parse().unwrap()
}

fn refusal(text: &str) -> String {
    text.parse::<Crosstable>().unwrap_err().to_string()
}

#[test]
fn line_ends_marks_and_the_ways_to_give_the_scoring_do_not_matter() {
    let scoring = "162  W 2.0    D 1.0";
    for text in [
        CLEAN.replace('\n', "\r"),
        format!("\u{feff}{}", CLEAN.replace('\n', "  \r\n\r\n")),
        CLEAN.replace(".0 ", ",0 "),
        CLEAN.replace(scoring, "BBW  2.0\nBBD  1.0"),
        CLEAN.replace(scoring, "XXS WW=2 BW=2 D=1"),
        CLEAN.replace(scoring, ""),
    ] {
        assert_eq!(read(&text), read(CLEAN), "{text}");
    }
}

#[test]
fn a_chinese_name_may_be_padded_by_characters_by_width_or_by_bytes() {
    for missing in [0, 3, 6] {
        let padded = format!("{:1$}", "甲乙丙", "Test0001 Player0001".len() - missing);
        let event = read(&CLEAN.replace("Test0001 Player0001", &padded));
        let rating = read(CLEAN).player(number(1)).unwrap().rating;
        assert_eq!(event.player(number(1)), Some(&Player { name: "甲乙丙".into(), rating }));
        assert!(event.history(number(1)).eq(read(CLEAN).history(number(1))));
    }
}

#[test]
fn the_lines_of_pairing_programs_bear_on_the_next_round() {
    let pair = |lines: &str| {
        written(&swiss::pair(&read(&format!("{}{lines}", event(6, 3)))).unwrap().boards)
    };
    assert_eq!(pair(""), "1-4 5-2 3-6");
    assert_eq!(pair("XXC black1"), "4-1 2-5 6-3");
    assert_eq!(pair("XXZ 1 2"), "3-5 6-4");
    assert_eq!(pair("240 H   1    1    2"), "3-5 6-4");
    assert_eq!(pair("XXP 1 4"), "1-5 4-2 3-6");
    assert_eq!(pair("260   1   3    1    4"), "1-5 4-2 3-6");
    assert_eq!(pair("260   2   3    1    4"), "1-4 5-2 3-6");
}

#[test]
fn all_that_a_crosstable_holds_is_read_back() {
    let mut event = read(CLEAN);
    (event.planned_rounds, event.initial_color) = (Some(7), Color::Second);
    event.keep_apart(number(2), number(5));
    event.accelerate(4, number(3), Points::tenths(5)).unwrap();
    event.record_bye(5, number(4), Entry::HalfPointBye).unwrap();
    event.withdraw(number(6)).unwrap();
    assert_eq!(read(&event.to_string()), event);
}

#[test]
fn a_name_cannot_add_a_line() {
    let mut event = event(1, 3);
    event.enter(Player { name: "甲\nXXR 9".repeat(9), rating: Some(u16::MAX) }).unwrap();
    let again = read(&event.to_string());
    assert_eq!((again.planned_rounds, again.numbers().count()), (Some(3), 2));
}

#[test]
fn a_faulty_report_is_refused_with_its_line_and_cause() {
    let first_round = &CLEAN.lines().nth(1).unwrap()[89..99];
    for (text, expected) in [
        ("1. e4 e5".into(), "this is no Tournament Report File"),
        (CLEAN.replace("001    3", "001    9"), "line 5: the players must be numbered"),
        (CLEAN.replacen(first_round, "     4 x 1", 1), "line 2: round 1 should be"),
        (CLEAN.replacen(first_round, "     2 w 1", 1), "line 2: round 1 does not agree"),
        (CLEAN.replace("W 2.0", "W 3.0"), "line 2: the line gives 5.0 points"),
        (format!("{CLEAN}XXR seven"), "should go on like `7`"),
        (format!("{CLEAN}XXP 1 99"), "there is no player 99"),
        (format!("{CLEAN}013 Team"), "a team event cannot be paired"),
    ] {
        assert!(refusal(&text).contains(expected), "{}", refusal(&text));
    }
}

#[test]
fn no_damage_to_a_report_makes_it_panic() {
    let mut random = fastrand::Rng::with_seed(1);
    let report: Vec<_> =
        format!("{CLEAN}XXR 6\nXXP 1 2\nXXA    1  1.0\n240 H   5    1").chars().collect();
    let mut paired = 0;
    for _ in 0..3000 {
        let mut text = report.clone();
        let place = random.usize(..text.len());
        text.splice(
            place..=place,
            random.choice(["", "0", "9", " ", "\n", "+", "-", "w", "棋", "99999"]).unwrap().chars(),
        );
        if let Ok(event) = text.into_iter().collect::<String>().parse::<Crosstable>() {
            assert_eq!(read(&event.to_string()).rounds(), event.rounds());
            paired += usize::from(swiss::pair(&event).is_ok());
        }
    }
    assert!(paired > 1000, "{paired}");
}

#[test]
fn a_report_keeps_at_most_a_million_pairs_apart() {
    // A line of 125 players makes 7,750 pairs, so 129 such lines leave room for 250 more.
    let group: Vec<_> = (1..=125).map(|number| number.to_string()).collect();
    let groups = format!("XXP {}\n", group.join(" ")).repeat(129);
    let with_pairs = |pairs| format!("{}{groups}{}", event(125, 3), "XXP 1 2\n".repeat(pairs));
    assert_eq!(read(&with_pairs(250)).kept_apart().count(), 7750);
    assert!(refusal(&with_pairs(251)).contains("over a million pairs"));
}
