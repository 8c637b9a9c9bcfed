//! Arrows, circles, labels and marks.

use game_records::{Colour, Drawing, Format, Notation, Omission, Record, Symbol};
use referee::{GameSpec, diagram::Cell};

use crate::read;

fn drawn(record: &Record) -> Vec<String> {
    record.nodes().flat_map(|node| &node.notes().drawings).map(Drawing::to_string).collect()
}

#[test]
fn drawings_survive_each_games_usual_format() {
    for spec in GameSpec::all() {
        let mut record = Record::new(spec);
        let board = record.start().diagram().board;
        let (first, last) =
            (*board.cells.keys().next().unwrap(), *board.cells.keys().last().unwrap());
        record.extend([&*record.start().legal_moves()[0]]).unwrap();
        for node in [record.root().id(), record.last().id()] {
            let drawings = [
                (first, last, Colour::Green),
                (last, first, Colour::Red),
                (first, first, Colour::Green),
                (last, last, Colour::Yellow),
            ];
            record.notes_mut(node).unwrap().drawings = drawings
                .map(|(from, to, colour)| Drawing::new(&board, from, to, colour).unwrap())
                .into();
        }
        let (text, left_out) = record.to_text(Format::default_for(spec), Notation::Iccs).unwrap();
        assert!(left_out.is_empty(), "{left_out}");
        assert_eq!(read(&text), record, "{text}");
    }
}

#[test]
fn pgn_commands_are_taken_out_of_the_comment_unless_they_are_faulty() {
    let record = read("1. h2e2 {[%csl Re9][%cal Gh9g7, Bb9c7] Either horse.} h9g7 {[%cal Gxyz]}");
    assert_eq!(drawn(&record), ["Bb9c7", "Re9", "Gh9g7"]);
    assert_eq!(crate::comments(&record), [("h2e2", "Either horse."), ("h9g7", "[%cal Gxyz]")]);
}

#[test]
fn a_comment_that_looks_like_a_drawing_stays_a_comment() {
    let mut record = read("1. h2e2");
    record.notes_mut(record.last().id()).unwrap().comment = "Write [%cal Gh9g7].".into();
    assert_eq!(read(&record.to_text(Format::Pgn, Notation::Iccs).unwrap().0), record);
}

#[test]
fn sgf_has_arrows_and_circles_of_its_own() {
    let record = read("(;GM[4]SZ[15];B[hh]AR[hh:ii]CR[aa])");
    assert_eq!(drawn(&record), ["Ga15", "Gh8i7"]);
    let (text, _) = record.to_text(Format::Sgf, Notation::Iccs).unwrap();
    assert!(text.contains("AR[hh:ii]CR[aa]"), "{text}");
    let (_, left_out) = record.to_text(Format::Psq, Notation::Iccs).unwrap();
    assert!(left_out.iter().any(|omission| *omission == Omission::Markup));
}

#[test]
fn a_label_hides_a_mark_and_a_rectangle_marks_each_of_its_points() {
    let record = read("(;GM[4]SZ[15]TR[aa:ba]LB[ba:好:1][nonsense]CR[cc:cc])");
    let expected = [
        (Cell::new(0, 0), Symbol::Triangle),
        (Cell::new(0, 1), Symbol::Label("好:1".into())),
        (Cell::new(2, 2), Symbol::Circle),
    ];
    assert_eq!(record.root().notes().symbols(), expected.into());
}

#[test]
fn a_preface_with_no_move_is_kept_as_markup_and_not_lost_in_silence() {
    let record = read("(;GM[4]XC[first];B[hh])");
    assert!(record.to_text(Format::Sgf, Notation::Iccs).unwrap().0.contains("XC[first]"));
    let (_, left_out) = record.to_text(Format::Pgn, Notation::Iccs).unwrap();
    assert!(left_out.iter().eq([&Omission::Markup]));
}
