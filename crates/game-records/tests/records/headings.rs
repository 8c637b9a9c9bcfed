//! Titles, labels and positions above the moves, and files that are in no known format.

use game_records::{Date, Format, Notation, Reader, Record};

use crate::{comments, main_line, outcomes, read};

const FEN: &str = "3k5/9/9/9/9/9/R8/9/9/4K4 w - - 0 1";

fn games(text: &str) -> Vec<Record> {
    Reader::from_text(text).map(|game| game.unwrap_or_else(|error| panic!("{error}"))).collect()
}

#[test]
fn labels_may_be_spaced_out_and_share_a_line() {
    let record = read(
        "比赛日期：2020年1月2日  比赛地点：杭州\n\
         红    方：安小雨  耗时：  1分 5秒\n\
         黑　　方：白大川  耗时：  2分 9秒\n\
         比赛结果：    裁判员：\n\
         赛事：全国赛 第一阶段：小组   天气：晴\n  1.  炮二平五       马８进７",
    );
    let tags = &record.tags;
    assert_eq!(tags.players[..2], ["安小雨", "白大川"]);
    assert_eq!((&tags.date, &*tags.site), (&Some(Date::new(2020, 1, 2)), "杭州"));
    assert_eq!((&*tags.other["RedTime"], &*tags.other["BlackTime"]), ("1分 5秒", "2分 9秒"));
    assert_eq!((&*tags.event, &tags.result), ("全国赛 第一阶段：小组", &None));
    assert_eq!(comments(&record), [("", "天气：晴")]);
    assert_eq!(
        read("Red: Ann Lee, Black: Bo Chen\nh2e2").tags.players[..2],
        ["Ann Lee", "Bo Chen"]
    );
}

#[test]
fn wxf_keeps_what_follows_a_players_name() {
    let record = read("FORMAT WXF\nRED Ann Lee;2400;Hangzhou;\nSTART{ 1. C2.5 }END");
    assert_eq!((&*record.tags.players[0], &*record.tags.other["RedElo"]), ("Ann Lee", "2400"));
    assert_eq!(comments(&record), [("", "Hangzhou")]);
}

#[test]
fn a_title_starts_another_list_of_unnumbered_moves() {
    for [first, second] in [
        ["Ann Lee - Bo Chen\nSpring Cup", "\nCy Wu - Di Ma\nSpring Cup"],
        ["Game 1", "Game 2"],
        ["安小雨对白大川", "\n曹荣对柳观"],
        ["第一局", "第二局"],
    ] {
        for moves in ["h2e2 h9g7 h0g2", "h2e2 h9g7"] {
            let text = format!("{first}\n{moves}\n{second}\nc3c4 g6g5\n");
            assert_eq!(outcomes(Reader::from_text(&text)), [moves, "c3c4 g6g5"], "{text}");
        }
    }
}

#[test]
fn a_remark_between_unnumbered_moves_starts_no_game() {
    let record = read("中炮开局\n炮二平五 马8进7\n\n红方出马\n马二进三 车9平8");
    assert_eq!(main_line(&record), "h2e2 h9g7 h0g2 i9h9");
}

#[test]
fn each_position_of_a_list_keeps_its_title() {
    let titles = ["单车练习", "2. 炮二平五 的变化"];
    for layout in ["T|F", "F|T", "T\tF", "F bm a3d3; id \"T\";", "标题：T\nF"] {
        let line = |title| layout.replace('F', FEN).replace('T', title) + "\n";
        let layout_titles = if layout == "F|T" { ["单车练习", "Mate in 1"] } else { titles };
        let records = games(&layout_titles.map(line).concat());
        let found: Vec<_> = records.iter().map(|record| &record.tags.other["Title"]).collect();
        assert_eq!(found, layout_titles, "{layout}");
        assert_eq!(records[0].start().position(), FEN);
        let (converted, _) = records[0].to_text(Format::Pgn, Notation::Iccs).unwrap();
        assert!(converted.contains("[Title \"单车练习\"]"), "{converted}");
    }
}

#[test]
fn epd_keeps_its_operations_and_a_label_is_no_title() {
    let record = read(&format!("FEN: {FEN} bm a3d3; c0 \"a; b\";"));
    assert_eq!(comments(&record), [("", "bm a3d3\nc0 \"a; b\"")]);
    assert!(record.tags.other.is_empty());
    assert_eq!(main_line(&read(&format!("{FEN}|a3a4 d9d8"))), "a3a4 d9d8");
}

#[test]
fn empty_brackets_after_the_board_do_not_end_a_fen() {
    for line in
        ["3k5/9/9/9/9/9/R8/9/9/4K4[] b - - 0 9", "[FEN 3k5/9/9/9/9/9/R8/9/9/4K4[] b - - 0 9]"]
    {
        assert_eq!(read(line).start().position(), "3k5/9/9/9/9/9/R8/9/9/4K4 b - - 0 9");
    }
}

#[test]
fn many_games_may_share_one_line() {
    for game in ["[Event \"A\"] 1. h2e2 h9g7 * ", "1. h2e2 h9g7 1-0 "] {
        assert_eq!(outcomes(Reader::from_text(&game.repeat(500))), vec!["h2e2 h9g7"; 500]);
    }
}

#[test]
fn a_file_in_another_format_is_told_which_are_read() {
    for file in [
        &b"PK\x03\x04\0\0\0\0"[..],
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"<?xml version=\"1.0\"?><n m=\"h6f7\"><![CDATA[h2e2]]></n>",
        b"Dear diary",
        &[&b"%PDF-1.4\n1 0 obj\nstream\n"[..], &b"x\x9c\x03\x11h2e2 \xff\n".repeat(40)].concat(),
    ] {
        let message = outcomes(Reader::from_bytes(file)).concat();
        assert!(!message.contains("UTF-16"), "{message}");
        for name in ["PGN", "PDN", "SGF", "XQF", "CBF", "MXQ", "CHE", "POS", "RenLib"] {
            assert!(message.contains(name), "{message}");
        }
    }
    assert!(outcomes(Reader::from_bytes(*b"h\x002\0e\x002\0"))[0].contains("byte-order mark"));
}

#[test]
fn a_repeated_tag_takes_a_number_that_is_free() {
    let record = read("[Annotator \"a\"]\n[Annotator_2 \"b\"]\n[Annotator \"c\"]\n\n1. h2e2 *");
    let kept = ["Annotator", "Annotator_2", "Annotator_3"].map(|name| &*record.tags.other[name]);
    assert_eq!(kept, ["a", "b", "c"]);
}

#[test]
fn a_tag_that_is_repeated_in_another_case_is_kept() {
    let record = read("[Event \"a\"]\n[EVENT \"b\"]\n\n1. h2e2 *");
    assert_eq!([&record.tags.event, &record.tags.other["Event_2"]], ["a", "b"]);
}

#[test]
fn a_position_that_a_comment_quotes_starts_no_game() {
    for (game, moves, line) in [
        ("xiangqi", "1. {FEN} h2e2 h9g7", "h2e2 h9g7"),
        ("renju", "1. h8 {FEN} h9", "h8 h9"),
        ("renju", "1. h8\nh9 {FEN} 2. i9", "h8 h9 i9"),
        ("renju", "1. h8 ; FEN\nh9", "h8 h9"),
    ] {
        let record = read(&format!("[Variant \"{game}\"]\n\n{} *", moves.replace("FEN", FEN)));
        assert_eq!(main_line(&record), line);
        assert_eq!(record.start().unusual_position(), None);
    }
}
