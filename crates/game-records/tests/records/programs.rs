//! What is written suits the programs and specifications that players have.

use std::fs;

use encoding_rs::{BIG5, GBK};
use game_records::{
    Encoding, Format, NodeId, Notation, Reader, Record, SaveOptions, WriteError, save,
};

use crate::read;

fn written(record: &Record, format: Format) -> String {
    record.to_text(format, Notation::Iccs).expect("a format for the game").0
}

fn saved_in(encoding: Encoding, record: &Record) -> Result<Vec<u8>, WriteError> {
    let folder = tempfile::tempdir().expect("a folder");
    let path = folder.path().join("a.pgn");
    save(&path, [record], SaveOptions { encoding: Some(encoding), ..SaveOptions::default() })?;
    Ok(fs::read(path).expect("a file"))
}

#[test]
fn xqbase_gets_each_move_as_eight_bytes_and_no_lone_parenthesis() {
    let record = read("1. h2e2 {a) (b)} h9g7 {(c)} *");
    for (encoding, charset, reply) in
        [(Encoding::GBK, GBK, "马８进７"), (Encoding::BIG5, BIG5, "馬８進７")]
    {
        let bytes = saved_in(encoding, &record).unwrap();
        let text = charset.decode(&bytes).0;
        assert!(text.contains(&format!("{{a&#41; &#40;b&#41;}} 1... {reply} {{(c)}}")), "{text}");
        assert_eq!(charset.encode(reply).0.len(), 8);
        assert_eq!(Reader::from_bytes(bytes.clone()).next().unwrap().unwrap(), record);
    }
}

#[test]
fn a_character_that_the_chosen_encoding_lacks_is_named() {
    let refusal = saved_in(Encoding::BIG5, &read("[Red \"许\"] h2e2 *")).unwrap_err();
    assert_eq!(refusal.to_string(), "Big5 has no '许'; UTF-8 holds any text");
}

#[test]
fn what_could_not_be_read_back_is_not_written() {
    let half = format!("{{{}}}", "x".repeat(600_000));
    let record = read(&format!("[Red \"a\"] h2e2 {half} {half} *"));
    assert!(matches!(saved_in(Encoding::UTF_8, &record), Err(WriteError::TooLarge)));
}

#[test]
#[ignore = "takes seconds"]
fn a_line_is_written_as_dhtmlxq_only_if_its_one_value_can_be_read_back() {
    let check = |plies: usize| {
        let moves = ["h0g2 ", "h9g7 ", "g2h0 ", "g7h9 "].into_iter().cycle().take(plies);
        let record = read(&moves.collect::<String>());
        record.check_size(&written(&record, Format::DhtmlXq))
    };
    assert!(check(260_000).is_ok());
    assert!(matches!(check(263_000), Err(WriteError::TooLarge)));
}

#[test]
fn a_value_is_measured_as_it_is_written() {
    let is_saved = |edit: &dyn Fn(&mut Record)| {
        let mut record = read("h2e2");
        edit(&mut record);
        match saved_in(Encoding::UTF_8, &record) {
            Ok(_) => true,
            Err(WriteError::TooLarge) => false,
            Err(other) => panic!("{other}"),
        }
    };
    let with_comment = |comment: String| {
        is_saved(&|record: &mut Record| {
            record.notes_mut(NodeId::ROOT).unwrap().comment.clone_from(&comment);
        })
    };
    assert!(with_comment("x".repeat((1 << 20) - 2)));
    assert!(!with_comment("x".repeat((1 << 20) - 1)));
    assert!(!with_comment("}".repeat(200_000)), "each brace is written as six bytes");
    assert!(!is_saved(&|record: &mut Record| record.tags.event = "x".repeat(1 << 20)));
    assert!(!is_saved(&|record: &mut Record| {
        let last = record.last().id();
        record.notes_mut(last).unwrap().preface = "x".repeat(1 << 20);
    }));
}

#[test]
fn move_numbers_go_on_from_the_start_position() {
    let board = "3k5/9/9/9/9/9/9/9/9/4K3R";
    for (text, format, expected) in [
        (
            format!("[FEN \"{board} w - - 0 150\"] 1. i0i1 d9d8 2. i1i2 *"),
            Format::Pgn,
            "150. I0-I1 D9-D8\n151. I1-I2",
        ),
        (
            format!("[FEN \"{board} b - - 0 150\"] d9d8 i0i1 *"),
            Format::MoveList,
            "150... d9d8\n151. i0i1",
        ),
        (
            format!("[FEN \"{board} w\"] 40. i0i1 (40. i0i2) d9d8 *"),
            Format::Pgn,
            "40. I0-I1 (40. I0-I2) 40... D9-D8",
        ),
        (
            "[FEN \"W:W46:B5\"] 31. 46-41 5-10 32. 41-37 *".into(),
            Format::Pdn,
            "31. 46-41 5-10 32. 41-37",
        ),
    ] {
        let record = read(&text);
        let text = written(&record, format);
        assert!(text.contains(expected), "{text}");
        assert_eq!(read(&text), record);
    }
}

#[test]
fn pdn_ends_with_a_star_and_has_a_time_control() {
    for (clock, expected) in [
        ("10+5", "[TimeControl \"600+5\"]"),
        ("20s/move", "[Clock \"20s/move\"]\n[TimeControl \"1/20\"]"),
        ("10+3x30s", "[Clock \"10+3x30s\"]\n[TimeControl \"1/630:1/30\"]"),
    ] {
        // This is how version 0.1.0 saved a game.
        let old = read(&format!(
            "[Result \"2-0\"]\n[Clock \"{clock}\"]\n[GameType \"20\"]\n\n1. 32-28 {{[%emt 0:00:03.250]}} 2-0"
        ));
        let text = written(&old, Format::Pdn);
        assert!(text.contains(&format!("[Result \"2-0\"]\n{expected}\n[GameType")), "{text}");
        assert!(text.ends_with("{[%emt 0:00:03] [%ms 250]} *\n"), "{text}");
        assert_eq!((old.clock().to_string().as_str(), read(&text)), (clock, old));
    }
}

#[test]
fn psq_never_has_a_name_that_piskvork_would_run() {
    let long = "x".repeat(300);
    for (names, expected, is_whole) in [
        (String::new(), "homo-1\nhomo-2", true),
        ("PB[calc.exe]".into(), "homo-calc.exe\nhomo-2", true),
        ("PB[2]PW[a\nb]".into(), "homo-&#50;\nhomo-a&#10;b", true),
        (format!("PB[{long}]PW[Bo]"), "homo-1\nhomo-Bo", false),
    ] {
        let record = read(&format!("(;GM[4]{names};B[hh])"));
        let (text, left_out) = record.to_text(Format::Psq, Notation::Iccs).unwrap();
        assert_eq!(text, format!("Piskvorky 15x15, 0:0, 0\n8,8,0\n{expected}\n-1\n"));
        assert_eq!((left_out.is_empty(), read(&text) == record), (is_whole, is_whole));
    }
    assert_eq!(read("Piskvorky 15x15, 0:0, 0\n8,8,0\nAnn\n?\n-1\n").tags.players[..2], ["Ann", ""]);
}
