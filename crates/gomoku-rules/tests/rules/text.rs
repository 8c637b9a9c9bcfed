//! Reading moves and positions, and checking set-ups.

use gomoku_rules::{
    Color, Field, IllegalMove, Move, MoveError, ParseMoveError, ParsePositionError, Phase,
    Position, Rules, Setup,
};

use crate::{game_after, mv, point};

#[test]
fn a_move_is_read_as_people_type_it() {
    for text in ["H8", " h8\r\n", "h 8", "h08", "Ｈ８", "\u{feff}ｈ\u{3000}8"] {
        assert_eq!(text.parse(), Ok(mv("h8")), "{text}");
    }
    for text in ["Take Black", "take_black", "TAKEBLACK", "ｔａｋｅ－ｂｌａｃｋ", "take–black"]
    {
        assert_eq!(text.parse(), Ok(Move::TakeBlack), "{text}");
    }
}

#[test]
fn columns_include_i_and_rows_count_from_the_bottom() {
    assert_eq!((point("i1").column(), point("i1").row()), (8, 0));
    assert_eq!(Rules::RENJU.center(), point("h8"));
    assert_eq!(format!("{:>4}|{:<4}|{}", mv("h8"), mv("v22"), mv("a1")), "  h8|v22 |a1");
}

#[test]
fn an_unreadable_move_is_told_from_an_illegal_one() {
    let position = Position::default();
    for text in ["", "h", "8", "h1 2", "h8i9", "7,7", "h-8", "五"] {
        assert_eq!(position.parse_move(text), Err(ParseMoveError::Unreadable.into()), "{text}");
    }
    for text in ["h0", "z1", "a23", "a264", "a99999999999999999999"] {
        assert_eq!(position.parse_move(text), Err(ParseMoveError::NoSuchPoint.into()), "{text}");
    }
    let off_board = IllegalMove::OffBoard { point: point("a16"), size: 15 };
    assert_eq!(position.parse_move("a16"), Err(MoveError::Illegal(off_board)));
}

#[test]
fn a_position_is_read_as_people_type_it() {
    let game = game_after(Rules::RENJU, "h8 h9 i9");
    let clean = "rule=renju size=15 black=h8,i9 white=h9 turn=white";
    assert_eq!(game.position().to_string(), clean);
    for text in [
        clean,
        "white=h9 black=i9 h8 rule=renju",
        "\u{feff} Rule = Renju; Black = H8, I9; White = H9; Turn = W\r\n",
        "ｒｕｌｅ＝ｒｅｎｊｕ　ｂｌａｃｋ＝ｈ８、ｉ９，ｗｈｉｔｅ＝ｈ９",
        "rule=renju,size=15,opening=free\nblack=h8,i9\nwhite=h9",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(game.position()), "{text}");
    }
    assert_eq!("black= white=".parse(), Ok(Position::default()));
}

#[test]
fn known_rules_fill_in_the_text_and_may_not_be_contradicted() {
    let rules = Rules::RENJU.with_size(19).unwrap();
    assert_eq!(Position::parse(rules, "black=s19").unwrap().rules(), rules);
    assert_eq!(Position::parse(rules, "size=15"), Err(ParsePositionError::OtherRules(Field::Size)));
}

#[test]
fn the_swap2_phase_is_told_by_the_stones_while_they_can_tell_it() {
    let phase = |stones| {
        format!("opening=swap2 {stones}").parse().map(|position: Position| position.phase())
    };
    assert_eq!(phase("black=a1,a2 white=b1"), Ok(Phase::SecondChooses));
    assert_eq!(phase("black=a1,a2 white=b1,b2"), Ok(Phase::SecondPlaces));
    assert_eq!(phase("black=a1,a2,a3 white=b1,b2,b3"), Err(ParsePositionError::Phase));
}

#[test]
fn a_faulty_position_is_refused_with_its_cause() {
    for (text, message) in [
        ("h8 i9", "a position is written like \"black=h8,i9 white=h9 turn=white\""),
        (
            "size=15 red=h8",
            "field 2 is none of rule, size, opening, phase, black, white, turn, fifths and offered",
        ),
        ("black=h8 black=h9", "the field black is given twice"),
        ("rule=pente", "rule must be freestyle, standard or renju"),
        ("size=23", "size must be from 5 to 22"),
        ("size=large", "size must be from 5 to 22"),
        ("turn=red", "the turn must be black or white"),
        ("white=h8,z9", "white stone 2: that point is off the board"),
        ("black=h8,H8", "h8 is listed twice"),
        ("black=p1", "p1 is off the 15×15 board"),
        ("black=h8 white=h8", "h8 has both a black and a white stone"),
        ("black=a1,a2,a3,a4,a5 white=c1,c2,c3,c4,c5", "both colours have five in a row"),
        (
            "black=a1,a2,a3,a4,a5 turn=black",
            "Black has five in a row, so it cannot be Black's turn",
        ),
        ("phase=first-chooses", "the phase first-chooses needs an opening, such as swap2"),
        (
            "opening=swap2 black=a1,a2,a3",
            "Swap2 is never in the phase second-chooses with 3 black and 0 white stones \
             and White next",
        ),
    ] {
        assert_eq!(text.parse::<Position>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_board_is_from_5_to_22_points_wide() {
    let is_allowed = [4, 5, 22, 23].map(|size| Rules::FREESTYLE.with_size(size).is_ok());
    assert_eq!(is_allowed, [false, true, true, false]);
}

#[test]
fn a_position_is_at_most_16_384_bytes() {
    assert_eq!(format!("{:16384}", "black=").parse(), Ok(Position::default()));
    let refusal = format!("{:16385}", "black=").parse::<Position>().unwrap_err();
    assert_eq!(refusal.to_string(), "a position is at most 16384 bytes long");
}

#[test]
fn a_position_is_set_up_stone_by_stone() {
    let mut setup = Setup::empty(Rules::RENJU);
    setup.put(point("h9"), Color::Black);
    setup.put(point("h9"), Color::White);
    setup.put(point("a1"), Color::White);
    setup.remove(point("a1"));
    setup.put(point("h8"), Color::Black);
    assert_eq!(
        Position::try_from(setup).as_ref(),
        Ok(game_after(Rules::RENJU, "h8 h9").position())
    );
}

#[test]
fn a_set_up_five_is_a_finished_game() {
    let position: Position = "black=a1,b2,c3,d4,e5".parse().unwrap();
    assert_eq!(position.outcome().unwrap().winner(), Some(Color::Black));
}
