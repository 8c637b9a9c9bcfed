//! Going through records.

use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

use insta::assert_snapshot;
use presenter::{Language, study::Study};
use ratatui::crossterm::event::KeyCode::{Down, End, Left, Right, Up};
use terminal_ui::screen::Opening;

use crate::player::Player;

const RECORD: &str = "[Red \"甲\"]\n[Black \"乙\"]\n[Event \"Spring cup\"]\n\
    1. 炮二平五 {The central cannon.\u{1b}[2J} 马８进７ (1... 炮８平５ 2. 马二进三) 2. 车一进一 1-0\n";

fn opened(pace: Option<Duration>) -> Player {
    Player::at(Opening::Replay(Study::from_text(RECORD, None).unwrap().into(), pace))
}

#[tokio::test]
async fn a_record_shows_its_comments_and_variations() {
    let screen = opened(None).press(&[Right]).screen();
    assert!(!screen.contains('\u{1b}'));
    assert_snapshot!(screen);
}

#[tokio::test]
async fn a_variation_is_entered_kept_to_and_left() {
    let mut player = opened(None);
    let end = player.press(&[Right, Down, End]).shows("^Z Main line").screen();
    assert_eq!(player.press(&[Left, Left, Right, Right]).screen(), end);
    assert!(!player.control('z').press(&[End]).screen().contains("Main line"));
}

#[tokio::test]
async fn a_move_that_is_tried_becomes_a_variation() {
    opened(None).plays("g3g4").shows("│  1. P3+1");
}

#[tokio::test]
async fn a_record_plays_by_itself_to_its_end() {
    opened(Some(Duration::ZERO)).sees("(車)").await.shows("Space Play");
}

#[tokio::test]
async fn one_of_a_files_games_is_picked_and_saved() {
    let mut player = Player::at(Opening::Start);
    let [file, copy] = ["two.pgn", "copy.pgn"].map(|name| player.folder.path().join(name));
    fs::write(&file, [RECORD, &RECORD.replace('甲', "丙")].join("\n")).unwrap();
    player.click("Replay a record").types(&format!("{}\n", file.display())).sees("2. 丙").await;
    assert_snapshot!("games_of_a_file", player.dialog());
    assert_snapshot!(
        "save",
        player.click("2. 丙").control('s').shows("two.pgn").control('u').dialog()
    );
    player.types(&format!("{}\n", copy.display()));
    player.sees("Saved as").await;
    assert!(fs::read_to_string(copy).unwrap().contains('丙'));
    player.control('q').shows("1. 甲");
}

#[tokio::test]
async fn up_to_20000_of_a_files_games_are_listed() {
    for count in [20_000, 20_001] {
        let mut player = Player::at(Opening::Start);
        let file = player.folder.path().join("many.pgn");
        fs::write(&file, "[Red \"甲\"]\n1. h2e2 *\n".repeat(count)).unwrap();
        player.click("Replay a record").types(&format!("{}\n", file.display())).sees("1. 甲").await;
        assert!(!player.press(&[Up]).shows("20000. 甲").screen().contains("20001."));
    }
}

#[tokio::test]
async fn up_to_5000_of_a_folders_files_are_listed() {
    let folder = tempfile::tempdir().unwrap();
    let create = |name: &str| File::create(folder.path().join(name)).unwrap();
    create("oldest.pgn").set_modified(SystemTime::now() - Duration::from_mins(10)).unwrap();
    for number in 2..5000 {
        create(&format!("{number}.pgn"));
    }
    for (count, is_oldest_listed) in [(5000, true), (5001, false)] {
        create(&format!("{count}.pgn"));
        let mut player = Player::at(Opening::Start);
        let typed = format!("{}\n", folder.path().display());
        player.click("Replay a record").types(&typed).sees(".pgn").await;
        assert_eq!(player.press(&[Up]).screen().contains("oldest.pgn"), is_oldest_listed);
    }
}

#[tokio::test]
async fn a_long_event_does_not_hide_a_games_title() {
    for length in [100, 70_000] {
        let mut player = Player::at(Opening::Start);
        let file = player.folder.path().join("two.pgn");
        fs::write(&file, RECORD.replace("Spring cup", &"x".repeat(length)).repeat(2)).unwrap();
        player.click("Replay a record").types(&format!("{}\n", file.display())).sees("xxx…").await;
        player.shows("2. 甲");
    }
}

#[tokio::test]
async fn only_the_file_that_was_chosen_last_is_opened() {
    let mut player = Player::at(Opening::Start);
    let [first, second] = ["first.pgn", "second.pgn"].map(|name| player.folder.path().join(name));
    fs::write(&first, RECORD).unwrap();
    fs::write(&second, RECORD.replace('甲', "丙")).unwrap();
    player.click("Replay a record").types(&format!("{}\n", first.display()));
    player.control('u').types(&format!("{}\n", second.display()));
    player.app.wait().await;
    player.shows("丙");
}

#[tokio::test]
async fn what_goes_wrong_with_a_file_is_told_in_the_players_language() {
    let mut player = Player::with(Opening::Start, |it| it.language = Some(Language::Simplified));
    let [file, list] = ["one.pgn", "one.txt"].map(|name| player.folder.path().join(name));
    let typed = format!("{}\n", file.display());
    player.click("打开棋谱").types(&typed).sees("找不到").await;
    fs::write(&file, RECORD).unwrap();
    player.types("\n").sees("Spring cup").await;
    let taken = player.folder.path().join("taken.pgn");
    fs::write(&taken, RECORD).unwrap();
    player.control('s').control('u').types(&format!("{}\n", taken.display())).sees("存在").await;
    player.control('u').types(&format!("{}\n", list.display())).sees("变着").await;
}

#[tokio::test]
async fn the_computer_plays_on_from_a_position_of_the_record() {
    opened(None)
        .press(&[Right])
        .control('g')
        .shows("You play")
        .click("Start")
        .shows("Your move")
        .plays("h9g7")
        .shows("Computer 3 is thinking");
}

#[tokio::test]
async fn new_moves_are_undone_and_quitting_offers_to_save_them() {
    let mut player = opened(None);
    let file = player.folder.path().join("mine.pgn");
    assert!(!player.plays("g3g4").control('b').screen().contains("P3+1"));
    player.control('r').control('c').shows("Save your changes?");
    assert!(!player.app.is_done());
    player.types("\n").control('u').types(&format!("{}\n", file.display())).sees("Saved as").await;
    assert!(player.app.is_done() && fs::read_to_string(file).unwrap().contains("P3+1"));
}

#[tokio::test]
async fn saving_asks_before_it_replaces_another_programs_changes() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("one.pgn");
    fs::write(&file, RECORD).unwrap();
    let mut player = Player::at(Opening::Replay(Study::open(&file).unwrap().into(), None));
    fs::write(&file, RECORD.repeat(2)).unwrap();
    player.plays("g3g4").control('s').types("\n").sees("The file has changed").await;
    assert_eq!(fs::read_to_string(&file).unwrap(), RECORD.repeat(2));
    player.click("Replace it").sees("Saved as one.pgn").await;
    assert!(fs::read_to_string(file).unwrap().contains("P3+1"));
}

#[tokio::test]
async fn moves_that_were_not_saved_are_offered_at_the_next_start() {
    let mut player = opened(None);
    player.plays("g3g4").restart().restart().shows("Unsaved changes").types("\n").shows("P3+1");
    player.control('q').click("Don't save").restart();
    assert!(!player.restart().screen().contains("Unsaved changes"));
}

#[tokio::test]
async fn a_game_is_scored_and_its_mistake_is_tried_again() {
    let record = "[FEN \"4k4/9/9/9/1r7/9/9/9/1R7/3K5 w\"]\n\n1. b1b2 b5b2 *";
    let mut player =
        Player::at(Opening::Replay(Study::from_text(record, None).unwrap().into(), None));
    player.control('e').sees("100% 0?! 0? 0??").await;
    player.control('n').shows("A blunder.").shows("R8+4 was better.").shows("1??");
    assert!(!player.control('t').shows("Find a better move").screen().contains("R8+4"));
    player.plays("b1b3").sees("R8+2 is not good").await;
    player.plays("b1b5").shows("Well done!").control('x').shows("R8+1??");
}

#[tokio::test]
async fn analysis_follows_the_position() {
    let record = "[FEN \"4k4/R8/9/9/9/9/9/9/1R7/3K5 b\"]\n\n1... e9f9 *";
    let mut player =
        Player::at(Opening::Replay(Study::from_text(record, None).unwrap().into(), None));
    player.control('a').sees("Depth").await;
    player.press(&[Right]).sees("Red wins in 1: R8").await;
    assert!(!player.control('a').screen().contains("Depth"));
}
