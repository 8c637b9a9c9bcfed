//! Games on one screen.

use client_core::{
    Home, Intent, LocalGame, Rejection, Role, Session, SyncCause, Update, unfinished_games,
};
use computer_player::Level;
use referee::{OfferKind, Reason, Seat};
use tempfile::TempDir;

use crate::{club::hear, world::seek};

fn game(name: &str, clock: &str) -> LocalGame {
    LocalGame::new(seek(name, clock).terms.setup).unwrap()
}

fn against(level: Level, name: &str) -> LocalGame {
    let mut game = game(name, "none");
    game.seat_engine(&level.into(), &[Seat::FIRST]);
    game
}

fn moves(session: &Session) -> Vec<String> {
    session.view().table.as_ref().unwrap().table.moves().map(String::from).collect()
}

async fn play(session: &mut Session, text: &str) {
    session.send(Intent::Move(text.into()));
    hear!(*session, Update::Moved { .. }).await;
}

#[tokio::test]
async fn at_one_screen_a_takeback_needs_no_answer_and_a_flag_falls() {
    let mut session = Session::local(game("gomoku", "none"), None);
    play(&mut session, "h8").await;
    play(&mut session, "h9").await;
    session.send(Intent::Offer(OfferKind::Takeback));
    assert_eq!(moves(&session), ["h8"]);

    let mut session = Session::local(game("gomoku", "0.01s+0"), None);
    hear!(session, Update::Ended).await;
    assert_eq!(
        session.view().table.as_ref().unwrap().table.outcome().unwrap().reason,
        Reason::Timeout
    );
}

#[tokio::test]
async fn every_game_is_on_disk_when_its_move_is_announced_and_resumes_whole() {
    for name in [
        "xiangqi:quiet-limit=60",
        "renju:opening=swap2",
        "checkers:players=3",
        "halma10",
        "english-draughts",
    ] {
        let folder = TempDir::new().unwrap();
        let home = Home::at(folder.path());
        let mut session = Session::local(game(name, "10+5"), Some(home.clone()));
        for _ in 0..7 {
            let first =
                session.view().table.as_ref().unwrap().table.game().legal_moves().swap_remove(0);
            play(&mut session, &first).await;
        }
        let [file] = &unfinished_games(&home)[..] else { panic!("{name} has not one file") };
        let (saved, table) =
            (LocalGame::open(file).unwrap(), &session.view().table.as_ref().unwrap().table);
        assert_eq!(
            (saved.table().setup(), saved.table().events()),
            (table.setup(), table.events())
        );

        let mut resumed = Session::local(saved, Some(home.clone()));
        resumed.send(Intent::Offer(OfferKind::Draw));
        resumed.close().await;
        assert!(unfinished_games(&home).is_empty());
        assert_eq!(
            std::fs::read_dir(folder.path().join("games")).unwrap().count(),
            2,
            "the game, and the empty folder"
        );
    }
}

#[tokio::test]
async fn an_unfinished_game_that_has_been_annotated_keeps_its_file_when_it_is_resumed() {
    for notes in ["{Bold}", "(1. c3c4)", "!", "{[%eval 0.30]}"] {
        let folder = TempDir::new().unwrap();
        let home = Home::at(folder.path());
        let file = folder.path().join("games/unfinished/annotated.pgn");
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        let annotated = format!("[Red \"Ann\"]\n\n1. h2e2 {notes} *\n");
        std::fs::write(&file, &annotated).unwrap();

        let mut resumed = Session::local(LocalGame::open(&file).unwrap(), Some(home.clone()));
        play(&mut resumed, "h9g7").await;
        assert_eq!(std::fs::read_to_string(file).unwrap(), annotated);
        assert_eq!(unfinished_games(&home).len(), 2, "{notes}");
    }
}

#[tokio::test]
async fn a_resumed_game_keeps_the_details_that_were_added_to_its_record() {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    let file = folder.path().join("games/unfinished/named.pgn");
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    let tags =
        ["[Red \"Ann\"]", "[Event \"Club night\"]", "[Date \"2020.01.02\"]", "[Title \"A\"]"];
    std::fs::write(&file, format!("{}\n\n1. h2e2 *\n", tags.join("\n"))).unwrap();

    let mut resumed = Session::local(LocalGame::open(&file).unwrap(), Some(home.clone()));
    play(&mut resumed, "h9g7").await;
    let [saved] = &unfinished_games(&home)[..] else { panic!("the old file is replaced") };
    let saved = std::fs::read_to_string(saved).unwrap();
    assert!(tags.iter().all(|tag| saved.contains(tag)) && saved.contains("马８进７"), "{saved}");
}

#[tokio::test]
async fn the_computer_answers_keeps_its_seat_in_a_saved_game_and_swaps_it_in_a_rematch() {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    let mut session = Session::local(against(Level::BEGINNER, "gomoku"), Some(home.clone()));
    session.send(Intent::Move("h8".into()));
    hear!(session, Update::Moved { ply: 2, .. }).await;
    let saved = LocalGame::open(&unfinished_games(&home)[0]).unwrap();
    assert_eq!(saved.engines, [(Seat::SECOND, Level::BEGINNER.into())].into());

    session.send(Intent::Resign);
    session.send(Intent::Offer(OfferKind::Rematch));
    hear!(session, Update::Moved { ply: 1, .. }).await;
    assert_eq!(session.view().table.as_ref().unwrap().role, Role::Seat(Seat::SECOND));
}

#[tokio::test]
async fn while_the_computer_thinks_its_pieces_are_refused_and_a_takeback_drops_its_search() {
    let mut session = Session::local(against(Level::FULL, "xiangqi"), None);
    session.send(Intent::Move("h2e2".into()));
    session.send(Intent::Move("h9g7".into()));
    assert!(session.is_thinking());
    session.send(Intent::Offer(OfferKind::Takeback));
    assert!(!session.is_thinking());
    hear!(session, Update::Rejected(Rejection::Refused(_))).await;
    hear!(session, Update::Synced(SyncCause::Takeback)).await;

    session.send(Intent::Hint);
    let Update::Hint(hint) = hear!(session, Update::Hint(_) | Update::Moved { .. }).await else {
        panic!("it moved")
    };
    assert!(moves(&session).is_empty());
    play(&mut session, &hint).await;
}

#[tokio::test]
async fn the_names_at_one_screen_are_saved_and_come_back_with_the_game() {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    let mut named = game("checkers:players=3", "none");
    named.names.insert(Seat::SECOND, "小明".parse().unwrap());
    let mut session = Session::local(named.clone(), Some(home.clone()));
    play(&mut session, "n1-m5").await;
    assert_eq!(LocalGame::open(&unfinished_games(&home)[0]).unwrap().names, named.names);
}

#[tokio::test]
async fn the_computer_takes_a_draw_in_a_lost_game_but_not_at_the_start_of_its_rematch() {
    let mut setup = seek("xiangqi", "none").terms.setup;
    let without_chariots = "1nbakabn1/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";
    setup.position = Some(without_chariots.into());
    let mut odds = LocalGame::new(setup).unwrap();
    odds.seat_engine(&Level::FULL.into(), &[Seat::FIRST]);
    odds.limits.nodes = Some(20_000);
    let mut session = Session::local(odds, None);
    let is_over =
        |session: &Session| session.view().table.as_ref().unwrap().table.outcome().is_some();

    session.send(Intent::Move("h2e2".into()));
    hear!(session, Update::Moved { ply: 2, .. }).await;
    session.send(Intent::Offer(OfferKind::Draw));
    assert!(is_over(&session));
    session.send(Intent::Offer(OfferKind::Rematch));
    session.send(Intent::Offer(OfferKind::Draw));
    assert!(!is_over(&session));
}
