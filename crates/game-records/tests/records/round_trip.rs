//! Writing and reading again changes nothing.

use std::time::Duration;

use game_records::{Cursor, Date, Format, GameResult, Glyph, Notation, Reader, Record};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use referee::{Game, GameSpec, Reason, Seat};

use crate::{main_line, read};

/// Every game that there is, and some with options.
fn games() -> Vec<&'static str> {
    let with_options = [
        "xiangqi:quiet-limit=60",
        "gomoku:rule=standard,size=22",
        "gomoku:size=5,opening=swap2",
        "renju:opening=swap2",
        "renju:opening=rif",
        "renju:size=7,opening=yamaguchi",
        "renju:size=7,opening=soosyrv8",
        "renju:opening=taraguchi10",
        "chinese-checkers:pieces=15,side-camps=closed",
        "chinese-checkers:players=3,hops=long",
        "chinese-checkers:players=6",
        "halma:players=4",
    ];
    GameSpec::names().chain(with_options).collect()
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(6);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Text made of everything that is syntax in some format.
fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = [
        "\"",
        "\\",
        "{",
        "}",
        "[",
        "]",
        "(",
        ")",
        ";",
        ":",
        "\n",
        " ",
        "\t",
        "|",
        "%",
        "&#125;",
        "&",
        "<br>",
        "”］",
        "｝",
        "\u{3000}",
        "棋",
        "é",
        "😀",
        "a",
        "1-0",
        "\n[Event \"x\"]\n",
        "[%emt 0:00:01]",
        "[/DhtmlXQ]",
        "(;GM[4]",
        " 3k5/9/9/9/9/9/9/9/9/4K4 w",
        " W:W31:B20",
        "\n红方：",
        "\u{1b}[2J",
    ];
    let text = prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..6);
    text.prop_map(|pieces| format!("x{}", pieces.concat()))
        .prop_flat_map(|text| prop_oneof![Just(text.chars().rev().collect()), Just(text)])
}

#[derive(Clone, Debug)]
enum Edit {
    Play(Index),
    Pass,
    Retire(Index),
    Back,
    Promote,
    Delete,
    Comment(String),
    Preface(String),
    Glyph(u16),
    Time(u32),
}

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        30 => any::<Index>().prop_map(Edit::Play),
        1 => Just(Edit::Pass),
        1 => any::<Index>().prop_map(Edit::Retire),
        8 => Just(Edit::Back),
        1 => Just(Edit::Promote),
        1 => Just(Edit::Delete),
        3 => awkward_text().prop_map(Edit::Comment),
        1 => awkward_text().prop_map(Edit::Preface),
        2 => (0..9_u16).prop_map(Edit::Glyph),
        2 => any::<u32>().prop_map(Edit::Time),
    ]
}

fn pick(game: &Game, index: Index) -> Option<String> {
    let moves = game.legal_moves();
    (!moves.is_empty()).then(|| index.get(&moves).to_string())
}

fn apply(cursor: &mut Cursor, edit: Edit) {
    let is_move = cursor.node().played().is_some();
    match edit {
        Edit::Play(index) => {
            _ = pick(cursor.game(), index).map(|mv| cursor.play(&mv).expect("legal"));
        }
        Edit::Pass => _ = cursor.play("pass"),
        Edit::Retire(index) => _ = cursor.play(&format!("retire-{}", index.index(6) + 1)),
        Edit::Back => _ = cursor.back(),
        Edit::Promote => _ = cursor.promote(),
        Edit::Delete => _ = cursor.delete(),
        Edit::Comment(text) => cursor.notes_mut().comment = text,
        Edit::Preface(text) if is_move => cursor.notes_mut().preface = text,
        Edit::Preface(_) => {}
        Edit::Glyph(number) => cursor.notes_mut().glyphs.push(Glyph(number)),
        Edit::Time(ms) => cursor.notes_mut().spent = Some(Duration::from_millis(ms.into())),
    }
}

fn result(spec: GameSpec) -> impl Strategy<Value = GameResult> {
    let seats: Vec<_> = Seat::all(spec.seats()).collect();
    let reasons = vec![Reason::Resignation, Reason::Timeout, Reason::Aborted, Reason::Repetition];
    let places = if seats.len() > 2 { (1..=seats.len() as u8).rev().collect() } else { Vec::new() };
    (prop::option::of(prop::sample::select(seats)), prop::option::of(prop::sample::select(reasons)))
        .prop_map(move |(winner, reason)| GameResult { winner, reason, places: places.clone() })
}

prop_compose! {
    fn record(games: Vec<&'static str>)
        (spec in prop::sample::select(games).prop_map(|name| name.parse::<GameSpec>().expect("a game")))
        (
            spec in Just(spec),
            opening in prop_oneof![Just(Vec::new()), prop::collection::vec(any::<Index>(), 1..8)],
            edits in prop::collection::vec(edit(), 0..60),
            texts in prop::collection::vec(awkward_text(), 9),
            result in prop::option::of(result(spec)),
            month in prop::option::of(1..=12_u8),
        ) -> Record
    {
        let mut game = Game::new(spec);
        for index in opening {
            pick(&game, index).map(|mv| game.play(&mv));
        }
        let start = Record::starting_at(spec, Some(&game.position())).expect("a position");
        let mut cursor = Cursor::new(start);
        for edit in edits {
            apply(&mut cursor, edit);
        }
        let tags = cursor.tags_mut();
        tags.players[..spec.seats()].clone_from_slice(&texts[..spec.seats()]);
        tags.event.clone_from(&texts[6]);
        tags.other.insert("Title".into(), texts[7].clone());
        tags.other.insert("Clock".into(), texts[8].clone());
        tags.date = Some(Date::Calendar { year: 2024, month, day: month });
        tags.result = result;
        cursor.into_record()
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_game_survives_its_default_format_whole(
        record in record(games()),
        notation in prop::sample::select(Notation::ALL.to_vec()),
    ) {
        let (text, left_out) = record.to_text(Format::default_for(record.spec()), notation)?;
        prop_assert!(left_out.is_empty(), "{left_out}");
        let again = read(&text);
        prop_assert_eq!(&again.tags, &record.tags, "{}", text);
        prop_assert!(again == record, "{text}");
    }

    #[test]
    fn one_pgn_file_holds_any_mix_of_games(records in prop::collection::vec(record(games()), 3)) {
        let mut text = String::new();
        for record in &records {
            text += &record.to_text(Format::Pgn, Notation::Iccs)?.0;
            text.push('\n');
        }
        let again = Reader::from_text(&text).collect::<Result<Vec<_>, _>>()?;
        let gist = |record: &Record| (record.spec(), main_line(record), record.tags.clone());
        let gists = |records: &[Record]| records.iter().map(gist).collect::<Vec<_>>();
        prop_assert_eq!(gists(&again), gists(&records), "{}", text);
    }

    #[test]
    fn dhtmlxq_keeps_the_tree_the_tags_and_the_comments(mut record in record(vec!["xiangqi"])) {
        for id in record.nodes().map(game_records::Node::id).collect::<Vec<_>>() {
            let notes = record.notes_mut(id).expect("a node");
            (notes.preface, notes.glyphs, notes.spent) = Default::default();
        }
        let (text, left_out) = record.to_text(Format::DhtmlXq, Notation::Iccs)?;
        prop_assert!(left_out.is_empty(), "{left_out}");
        prop_assert!(read(&text) == record, "{text}");
    }

    #[test]
    fn the_barest_formats_keep_the_main_line(
        record in record(vec!["xiangqi", "gomoku", "gomoku:size=20"]),
        format in prop::sample::select(vec![Format::Psq, Format::MoveList]),
        notation in prop::sample::select(Notation::ALL.to_vec()),
    ) {
        if let Ok((text, _)) = record.to_text(format, notation) {
            let again = read(&text);
            prop_assert_eq!(main_line(&again), main_line(&record), "{}", text);
            if format == Format::Psq {
                prop_assert_eq!(again.tags.players, record.tags.players);
            }
        }
    }

    #[test]
    fn damaged_text_never_panics_and_always_ends(
        record in record(games()),
        format in prop::sample::select(Format::ALL.to_vec()),
        damage in prop::collection::vec((any::<Index>(), awkward_text(), 0..9_usize), 1..5),
    ) {
        let format = if format.can_write(record.spec()) { format } else { Format::default_for(record.spec()) };
        let written = record.to_text(format, Notation::Wxf).map(|(text, _)| text);
        let mut text: Vec<_> = written.unwrap_or_default().chars().collect();
        for (place, insert, cut) in damage {
            let at = place.index(text.len() + 1);
            text.splice(at..text.len().min(at + cut), insert.chars().skip(1));
        }
        let games = Reader::from_text(&String::from_iter(text)).take(1000).count();
        prop_assert!((1..1000).contains(&games));
    }
}
