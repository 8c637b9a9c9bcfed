use game_library::{GameId, Library, Period, Search};
use game_records::{Reader, Record};

use crate::{game, library_of, record};

fn library() -> Library {
    let xiangqi = |moves, [red, black, event, date, round]: [&str; 5]| {
        let tags =
            [("Red", red), ("Black", black), ("Event", event), ("Date", date), ("Round", round)];
        record("xiangqi", moves, &tags)
    };
    library_of(&[
        xiangqi("h2e2 h9g7", ["胡榮華", "柳大華", "全國個人賽", "1980.09.10", "a"]),
        xiangqi("b2e2", ["李来群", "胡荣华", "五羊杯", "19900425", "b"]),
        xiangqi("c3c4", ["Zoë O'Neil", "刘殿中", "100% Open", "4/5/1986", "c"]),
        xiangqi("g0e2", ["", "", "", "", "d"]),
        record(
            "renju:opening=rif",
            "h8",
            &[("Date", "2024"), ("Title", "浦月研究"), ("Round", "e")],
        ),
    ])
}

/// The rounds of the games that are found, in order.
fn found(search: &Search) -> String {
    let games = library().search(search, 9).unwrap().games;
    games.into_iter().map(|game| game.record.tags.round).collect()
}

#[test]
fn the_latest_games_come_first_and_a_page_knows_of_more() {
    assert_eq!(found(&Search::default()), "ebcad");
    let has_more = |most| library().search(&Search::default(), most).unwrap().has_more;
    assert!(has_more(4) && !has_more(5));
}

#[test]
fn players_are_found_in_either_script_and_in_pinyin() {
    let cases = [
        ("胡荣华", "ba"),
        ("胡榮華", "ba"),
        ("Hu Ronghua", "ba"),
        ("柳大华　胡荣华", "a"),
        ("李", "b"),
        ("ＺＯＥ o'neil", "c"),
        ("五羊", ""),
        ("') OR 1 --", ""),
    ];
    for (player, games) in cases {
        assert_eq!(
            found(&Search { player: player.into(), ..Search::default() }),
            games,
            "{player}"
        );
    }
}

#[test]
fn events_and_titles_are_found() {
    for (event, games) in [("个人赛", "a"), ("100%", "c"), ("浦月", "e")] {
        assert_eq!(found(&Search { event: event.into(), ..Search::default() }), games, "{event}");
    }
}

#[test]
fn dates_are_found_by_year_month_day_and_range() {
    let cases = [
        ("1980", "a"),
        ("1990年4月", "b"),
        ("1990-04-25", "b"),
        ("1990-04-26", ""),
        ("1980..1986", "ca"),
        ("1981-1990", "bc"),
        ("1990 ~", "eb"),
        ("..1980.9.10", "a"),
        ("..1980.9.9", ""),
    ];
    for (period, games) in cases {
        let search = Search { period: Some(period.parse().unwrap()), ..Search::default() };
        assert_eq!(found(&search), games, "{period}");
    }
    for text in ["", "soon", "4/5/1986", "1990-13", "1999..1990"] {
        assert!(text.parse::<Period>().is_err(), "{text}");
    }
}

#[test]
fn conditions_combine() {
    let position = Some(game("xiangqi", "h2e2"));
    assert_eq!(found(&Search { position: position.clone(), ..Search::default() }), "ba");
    assert_eq!(found(&Search { position, player: "柳".into(), ..Search::default() }), "a");
    assert_eq!(found(&Search { game: "renju".parse().ok(), ..Search::default() }), "e");
    assert_eq!(found(&Search { game: "halma".parse().ok(), ..Search::default() }), "");
    let among = Some([2, 3].into_iter().filter_map(GameId::new).collect());
    assert_eq!(found(&Search { among, player: "胡".into(), ..Search::default() }), "b");
}

#[test]
fn a_very_common_position_is_searched_by_date() {
    let dated = |day: usize| {
        let mv = if day == 2002 { "a1" } else { "h8" };
        record("gomoku", mv, &[("Date", &(1000 + day).to_string())])
    };
    let library = library_of(&(0..=2002).map(dated).collect::<Vec<_>>());
    let search = Search { position: Some(game("gomoku", "h8")), ..Search::default() };
    let games = library.search(&search, 2).unwrap().games;
    assert_eq!(
        games.into_iter().map(|game| game.record).collect::<Vec<_>>(),
        [dated(2001), dated(2000)]
    );
}

#[test]
fn a_game_comes_back_with_its_comments_and_variations() {
    let text = "[Annotator \"Bo\"]\n1. 炮二平五 {当头炮} 马８进７ (1... 炮８平５) 1-0";
    let stored: Record = Reader::from_text(text).next().unwrap().unwrap();
    let library = library_of(std::slice::from_ref(&stored));
    assert_eq!(library.search(&Search::default(), 1).unwrap().games[0].record, stored);
}

#[test]
fn only_the_first_16_words_of_a_search_are_used() {
    let ending_in_a_miss = |words: usize| {
        found(&Search { player: "zoe ".repeat(words - 1) + "nobody", ..Search::default() })
    };
    assert_eq!(ending_in_a_miss(16), "");
    assert_eq!(ending_in_a_miss(17), "c");
}
