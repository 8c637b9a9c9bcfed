//! The files of CCBridge, Movesky, QQ and XQStudio, put together here.

use encoding_rs::{BIG5, Encoding, GBK};
use game_records::{Date, Reader, Record};
use referee::{Reason, Seat};

use crate::{comments, lines, main_line, outcomes};

fn read(bytes: impl Into<Vec<u8>>) -> Record {
    Reader::from_bytes(bytes).next().expect("a game").expect("a good game")
}

fn outcome(bytes: impl Into<Vec<u8>>) -> String {
    outcomes(Reader::from_bytes(bytes)).join(" | ")
}

/// Version 10, with a root that claims a move and has this comment.
fn xqf_diagram(comment: &[u8]) -> Vec<u8> {
    let mut file = vec![0; 1024];
    file[..3].copy_from_slice(b"XQ\x0a");
    file[16..48].fill(0xff);
    (file[16], file[20], file[36]) = (3, 40, 39);
    file.extend([0x18, 0x20, 0xf0, 0xff]);
    file.extend((comment.len() as u32).to_le_bytes());
    file.extend(comment);
    file
}

#[test]
fn an_xqf_diagram_is_read_though_its_root_claims_a_move() {
    let record = read(xqf_diagram(b""));
    assert_eq!(record.start().position(), "3k5/9/9/9/9/9/R8/9/9/4K4 w - - 0 1");
    assert_eq!(main_line(&record), "");
}

#[test]
fn xqf_from_a_traditional_system_is_big5() {
    let comment = "單車對單將，紅方必勝的殘局";
    assert_eq!(comments(&read(xqf_diagram(&BIG5.encode(comment).0))), [("", comment)]);
}

#[test]
fn a_short_comment_in_xqf_is_gbk_whatever_else_it_could_be() {
    // The first three are also well-formed UTF-8, and the last has a character of the user's own.
    for comment in ["实战", "图23", "杀!", "炮卒巧胜单兵双士\u{e468}（红先负）"] {
        assert_eq!(comments(&read(xqf_diagram(&GBK.encode(comment).0))), [("", comment)]);
    }
}

fn first_version_cbr() -> Vec<u8> {
    let mut file = vec![0; 1958];
    file[..20].copy_from_slice(b"CCBridge Record\0\0\0\0\x01");
    // Whatever was in memory follows the end of a field.
    file[948..956].copy_from_slice(b"\x32\x75\0\0\xff\xd8\xff\xff");
    (file[1820], file[1856], file[1860]) = (2, 1, 12);
    let rows = "!\"#$%$#\"!|.........|.&.....&.|'.'.'.'.'".split('|');
    for (row, pieces) in rows.enumerate() {
        for (column, code) in pieces.bytes().enumerate().filter(|&(_, code)| code != b'.') {
            file[1864 + 9 * row + column] = code;
            file[1864 + 9 * (9 - row) + column] = code - 0x10;
        }
    }
    file.extend([0, 0, 0, 0, 0, 0, 0x77, 0x47, 2, 0, 0x70, 0x62, 1, 0, 0x79, 0x67]);
    file.extend([5, 0, 0x72, 0x42, 2, 0, 0, 0, 0x7d, 0x59]);
    file
}

#[test]
fn the_first_version_of_cbr_is_read() {
    let record = read(first_version_cbr());
    assert_eq!(lines(&record), ["h2e2 h9g7 h0g2", "h2e2 h7e7"]);
    assert_eq!(comments(&record), [("h7e7", "好")]);
    assert_eq!(record.tags.players[0], "甲");
    assert!(record.start().position().ends_with(" w - - 0 12"));
    assert_eq!(record.tags.result.unwrap().winner, Some(Seat::SECOND));
}

#[test]
fn a_result_that_varies_by_line_is_no_draw() {
    let mut file = first_version_cbr();
    file[1820] = 4;
    assert_eq!(read(file).tags.result, None);
}

fn cbf(head: &str, moves: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<ChineseChessRecord Version=\"1.0\">\n\
         <Head>{head}</Head>\n<MoveList>\n{moves}\n</MoveList>\n</ChineseChessRecord>\n"
    )
}

#[test]
fn cbf_keeps_its_tags_variations_and_comments() {
    let record = read(cbf(
        "<Name>练习</Name><Round /><Red>甲 &amp; 乙</Red><RecordResult>1</RecordResult>",
        r#"<Move value="00-00"><![CDATA[开局练习]]></Move><Move value="77-47" />
           <Move value="70-62" branch="1" /><Move value="79-67" end="1" />
           <Move value="72-42" end="1"><![CDATA[<顺炮>]]></Move>"#,
    ));
    assert_eq!(lines(&record), ["h2e2 h9g7 h0g2", "h2e2 h7e7"]);
    assert_eq!(comments(&record), [("", "开局练习"), ("h7e7", "<顺炮>")]);
    assert_eq!((&*record.tags.other["Title"], &*record.tags.players[0]), ("练习", "甲 & 乙"));
    assert_eq!(record.tags.result.unwrap().winner, Some(Seat::FIRST));
}

#[test]
fn cbf_starts_from_its_fen() {
    let record = read(cbf("<FEN>r3k4/9/9/9/9/9/9/9/9/3K5 w</FEN>", r#"<Move value="00-04"/>"#));
    assert_eq!(record.start().position(), "r3k4/9/9/9/9/9/9/9/9/3K5 b - - 0 1");
    assert_eq!(main_line(&record), "a9a5");
}

#[test]
fn a_fault_in_cbf_names_its_line_and_spares_the_next_game() {
    let good = cbf("", r#"<Move value="77-47" end="1"/>"#);
    for (bad, message) in [
        (cbf("", r#"<Move value="77-4"/>"#), "line 5: expected a move like 77-47"),
        (cbf("", r#"<Move value="77-47" end="1"/><Move value="70-62"/>"#), "line 5: a variation"),
        (cbf("<FEN>9/9 w</FEN>", ""), "line 3: the start position"),
        (good.replace("</ChineseChessRecord>", ""), "line 2: a <ChineseChessRecord> is never"),
    ] {
        let found = outcome(bad + &good);
        assert!(found.contains(message) && found.ends_with(" | h2e2"), "{found}");
    }
}

/// A library of games in which Black's chariot goes from a9 to a5 and, in a variation, Red's general
/// answers in another way. It claims to hold `count` games, and holds two.
fn old_library(count: u32) -> Vec<u8> {
    let counted = |text: &str| {
        let bytes = GBK.encode(text).0;
        [&(bytes.len() as u32).to_le_bytes()[..], &bytes].concat()
    };
    let mut game = vec![0; 32 + 12];
    (game[4], game[16], game[20]) = (0x4a, 0x11, 0x51);
    game.extend(["单车", "", "", "", "", "甲", "乙"].map(counted).concat());
    game.extend([2, 0, 0, 0]);
    game.extend(["", "", "", "", "黑先||必胜"].map(counted).concat());
    game.extend([0; 1 + 38]);
    game.extend([3, 0, 0, 0, 1, 0, 0x00, 0x04, 0, 0, 2, 0, 0x39, 0x38, 0, 0]);
    game.extend([2, 0, 0x39, 0x38, 0, 0]);
    game.extend(GBK.encode("\r\n\r\n只此一着\r\n").0.iter());
    let game = [&(game.len() as u32 + 4).to_le_bytes()[..], &game].concat();
    let content = [&[0; 5 * 4 + 38][..], &count.to_le_bytes(), &counted("说明"), &game, &game];
    let stream = miniz_oxide::deflate::compress_to_vec_zlib(&content.concat(), 6);
    [&b"CCBridge\x15\0\0\0\x01\0\0\0\0\0\0\0"[..], &stream].concat()
}

#[test]
fn an_old_library_is_unpacked() {
    assert_eq!(outcome(old_library(2)), "a9a5 d0d1 | a9a5 d0d1");
    let record = read(old_library(2));
    assert_eq!(lines(&record), ["a9a5 d0d1", "a9a5 d0d1"]);
    assert_eq!(comments(&record), [("", "黑先\n必胜"), ("d0d1", "只此一着")]);
    assert_eq!(record.tags.players[..2], ["甲", "乙"]);
    assert_eq!(record.tags.result.unwrap().winner, Some(Seat::SECOND));
}

#[test]
fn damage_to_an_old_library_is_reported() {
    assert!(outcome(old_library(9)).ends_with("d0d1 | game 3: the file is cut short"));
    let mut file = old_library(2);
    assert_eq!(outcome(&file[..60]), "game 1: the file is cut short");
    *file.last_mut().unwrap() ^= 1;
    assert!(outcome(file).contains("damaged"));
}

fn mxq(encoding: &'static Encoding, pairing: &str, ending: &str) -> Vec<u8> {
    let fields = format!(
        "大厅|2020年1月2日 10点00分|{pairing}|1500|1400|25|3|60|10|10|{ending}|\
         Moves|7C-4C|7J-6H|Ends|Comments|End"
    );
    let fields =
        if encoding == BIG5 { fields.replace('厅', "廳").replace('点', "點") } else { fields };
    let string = |field| {
        let bytes = encoding.encode(field).0;
        [&[bytes.len() as u8][..], &bytes].concat()
    };
    fields.split('|').flat_map(string).collect()
}

#[test]
fn mxq_names_its_players_and_result() {
    for (file, winner) in [
        (mxq(GBK, "annlee(1r)-胜-bochen(1r)", "黑方认输"), Seat::FIRST),
        (mxq(BIG5, "annlee(1r)-負-bochen(1r)", "紅方投子認負"), Seat::SECOND),
    ] {
        let record = read(file);
        assert_eq!(main_line(&record), "h2e2 h9g7");
        assert_eq!(record.tags.players[..2], ["annlee", "bochen"]);
        assert_eq!(record.tags.date, Some(Date::new(2020, 1, 2)));
        let result = record.tags.result.unwrap();
        assert_eq!((result.winner, result.reason), (Some(winner), Some(Reason::Resignation)));
    }
}

#[test]
fn mxq_that_ends_among_its_moves_is_refused() {
    let file = mxq(GBK, "a-和-b", "");
    assert_eq!(outcome(&file[..file.len() - 18]), "game 1: the file is cut short");
}

const CHE: &str = "1 2 25 32 1 2 1 2 4 0 1 0 6 32 0 9 1 7 2 0 2 0 ";

#[test]
fn che_counts_files_from_reds_right() {
    assert_eq!(outcome(CHE), "h2e2 h9g7");
    assert_eq!(outcome(&CHE[..40]), "game 1, line 1: the file is cut short");
    assert!(outcome(CHE.replace(" 9 ", " x ")).contains("expected a number"));
}

#[test]
fn a_game_on_a_server_may_end_with_the_loss_of_a_general() {
    let che = |moves: &[&str]| {
        let entries = moves.iter().map(|points| format!(" 1 32 0 {points} 0 0 0"));
        format!("1 {}{}", moves.len(), entries.collect::<String>())
    };
    let moves = [
        "2 1 2 4", "7 1 7 4", "0 7 2 8", "9 1 7 2", "2 8 0 7", "7 4 3 4", "0 0 1 0", "3 4 0 4",
        "1 0 2 0",
    ];
    let record = read(che(&moves[..8]));
    assert_eq!(comments(&record), [("e7e3", "Illegal (违规): i0i1 e3e0")]);
    assert!(outcome(che(&moves)).contains("(ply 7): the general would still be in check"));
}

#[test]
fn no_damaged_byte_makes_these_readers_panic() {
    let cbf = cbf("", r#"<Move value="77-47"/>"#).into_bytes();
    for whole in [first_version_cbr(), old_library(2), mxq(GBK, "a-和-b", ""), cbf, CHE.into()] {
        for at in whole.len().saturating_sub(180)..whole.len() {
            for byte in [0, b'9', 0xff] {
                let mut file = whole.clone();
                file[at] = byte;
                assert!(Reader::from_bytes(file).count() > 0);
            }
        }
    }
}

#[test]
fn a_variation_that_leaves_the_general_in_check_is_kept_as_a_comment() {
    let fen = "<FEN>r3k4/9/9/9/9/9/9/9/9/3K5 b</FEN>";
    let into_check = r#"<Move value="40-30">错着</Move><Move value="39-30" end="1"/>"#;
    let record =
        read(cbf(fen, &format!(r#"<Move value="00-04" branch="1" end="1"/>{into_check}"#)));
    assert_eq!((lines(&record), record.illegal_lines()), (vec!["a9a5".into()], 1));
    assert_eq!(comments(&record), [("", "Illegal (违规): e9d9 (错着) d0d9")]);

    assert!(outcome(cbf(fen, into_check)).contains("(ply 1): the generals would face"));
    let impossible = r#"<Move value="00-04" branch="1" end="1"/><Move value="00-11" end="1"/>"#;
    assert!(outcome(cbf(fen, impossible)).contains("(ply 1, in a variation)"));
}

#[test]
fn a_game_has_at_most_a_thousand_illegal_variations() {
    let game = |variations: usize| {
        let into_check = r#"<Move value="40-30" branch="1" end="1"/>"#.repeat(variations - 1);
        let moves = format!(
            r#"<Move value="00-04" branch="1" end="1"/>{into_check}<Move value="40-30" end="1"/>"#
        );
        cbf("<FEN>r3k4/9/9/9/9/9/9/9/9/3K5 b</FEN>", &moves)
    };
    assert_eq!(read(game(1000)).illegal_lines(), 1000);
    assert!(outcome(game(1001)).contains("(ply 1, in a variation)"));
}
