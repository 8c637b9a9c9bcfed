//! Large and deep input.

use std::io::{self, Read};

use game_records::{Fault, Format, Notation, Reader, limits};

use crate::{main_line, outcomes, read};

fn fault(reader: Reader) -> Fault {
    *reader.into_iter().find_map(Result::err).expect("a fault").fault
}

/// Variations inside variations, each starting with a move of its own.
fn nested(depth: usize) -> String {
    let shuffle = ["h0g2", "h9g7", "g2h0", "g7h9"];
    let opened = (0..depth).map(|ply| format!("{0} ({0} ", shuffle[ply % 4]));
    format!("[Event \"\"] {}{}", opened.collect::<Vec<_>>().concat(), ")".repeat(depth))
}

#[test]
fn the_deepest_tree_needs_little_stack() {
    let job = || {
        let record = read(&nested(limits::NESTING));
        assert_eq!(record.nodes().count(), 2 * limits::NESTING + 1);
        for format in [Format::Pgn, Format::DhtmlXq] {
            assert!(read(&record.to_text(format, Notation::Iccs).unwrap().0) == record.clone());
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(job).unwrap().join().unwrap();
}

#[test]
fn nesting_past_the_limit_is_refused() {
    assert!(matches!(fault(Reader::from_text(&nested(limits::NESTING + 1))), Fault::TooDeep));
    let sgf = |depth| format!("(;B[hh]{})", "(;".repeat(depth) + &")".repeat(depth));
    assert_eq!(main_line(&read(&sgf(10_000))), "h8");
    assert!(matches!(fault(Reader::from_text(&sgf(10_001))), Fault::TooDeep));
}

#[test]
fn a_comment_is_at_most_1_mib_with_its_brackets() {
    for (start, end) in [("[Event \"\"] {", "}"), ("(;C[", "])")] {
        let game = |bytes: usize| [start, &"x".repeat(bytes - 2), end].concat();
        assert_eq!(read(&game(1 << 20)).root().notes().comment.len(), (1 << 20) - 2);
        assert!(matches!(fault(Reader::from_text(&game((1 << 20) + 1))), Fault::TextTooLong(_)));
    }
}

#[test]
fn a_games_text_is_at_most_64_mib() {
    let game = |bytes: usize| {
        let (start, end) = ("<database>\n", "<game id='1'><move>h8</move></game>");
        Reader::from_bytes([start, &"x".repeat(bytes - start.len() - end.len()), end].concat())
    };
    assert_eq!(outcomes(game(64 << 20)), ["h8"]);
    assert!(matches!(fault(game((64 << 20) + 1)), Fault::GameTooLarge));
}

/// A RenLib library with the move h8, and then `rest`.
fn library(rest: &[u8]) -> Reader {
    Reader::from_bytes([&b"\xffRenLib\xff"[..], &[0; 12], b"\x78\0", rest].concat())
}

#[test]
fn a_binary_file_is_at_most_64_mib() {
    let padded = |bytes: usize| library(&b" ".repeat(bytes - 22));
    assert_eq!(outcomes(padded(64 << 20)), ["h8"]);
    assert!(matches!(fault(padded((64 << 20) + 1)), Fault::GameTooLarge));
}

#[test]
#[ignore = "takes seconds and much memory"]
fn a_game_has_at_most_five_million_moves() {
    let with_passes = |moves: usize| library(&vec![0; 2 * (moves - 1)]);
    assert_eq!(with_passes(5_000_000).next().unwrap().unwrap().main_line().count(), 5_000_000);
    assert!(matches!(fault(with_passes(5_000_001)), Fault::TooManyMoves));
}

#[test]
fn an_ambiguous_move_is_settled_within_100_plies() {
    let settled_after = |plies, telling_move| {
        let idle = ["d9d8", "e0e1", "d8d9", "e1e0"].repeat(25)[..plies].join(" ");
        let text = format!("3k5/9/r8/2P6/9/2P6/9/9/9/4K4 w\nP7+1 {idle} {telling_move}");
        outcomes(Reader::from_text(&text)).remove(0)
    };
    assert!(settled_after(99, "c7c8").starts_with("c6c7 "));
    assert!(settled_after(98, "a7f7").starts_with("c4c5 "));
    assert!(settled_after(100, "a7f7").contains("(ply 1): that could be"));
}

#[test]
fn an_endless_comment_is_refused() {
    for start in [&b"[Event \"\"] {"[..], b"(;C[", b"<database><!--"] {
        let endless = Reader::new(start.chain(io::repeat(b'x')));
        assert!(matches!(fault(endless), Fault::TextTooLong(_)));
    }
}

#[test]
fn games_stream_from_input_that_has_no_end() {
    let games = "[Event \"\"] h2e2 *\n".repeat(3);
    let endless = Reader::new(io::Cursor::new(games).chain(io::repeat(b'?')));
    assert_eq!(endless.take(2).flatten().count(), 2);
}

#[test]
#[cfg(unix)]
fn a_file_over_4_gib_is_refused_unread() {
    let sparse = tempfile::NamedTempFile::new().unwrap();
    let first_game = format!("[Event \"{:256}\"] h2e2 * and so on", "");
    std::fs::write(&sparse, first_game).unwrap();
    sparse.as_file().set_len(4 << 30).unwrap();
    assert_eq!(main_line(&Reader::open(sparse.path()).next().unwrap().unwrap()), "h2e2");
    sparse.as_file().set_len((4 << 30) + 1).unwrap();
    assert!(matches!(fault(Reader::open(sparse.path())), Fault::FileTooLarge));
}

#[test]
#[ignore = "takes seconds and much memory"]
fn a_game_has_at_most_two_million_notes() {
    let marked = |marks| Reader::from_text(&format!("[Event \"\"] h2e2{} *", " $1".repeat(marks)));
    // The event and the result are two more.
    assert_eq!(outcomes(marked(limits::NOTES - 2)), ["h2e2"]);
    assert!(matches!(fault(marked(limits::NOTES - 1)), Fault::TooManyNotes));
    let labelled = format!("(;B[hh]LB{})", "[]".repeat(limits::NOTES));
    assert!(matches!(fault(Reader::from_text(&labelled)), Fault::TooManyNotes));
}

#[test]
fn up_to_64_kib_of_prose_above_a_game_is_kept() {
    let read_under = |bytes: usize| {
        let mut reader = Reader::from_text(&format!("{}\n(;GM[4];B[hh])", "x".repeat(bytes)));
        let kept = reader.next().unwrap().unwrap().root().notes().comment.len();
        (kept, reader.passed_over().is_some())
    };
    assert_eq!(read_under(64 << 10), (64 << 10, false));
    assert_eq!(read_under((64 << 10) + 1), (0, true));
}
