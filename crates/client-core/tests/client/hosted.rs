//! Games that no lobby keeps: their results, and their records.

use std::time::Instant;

use client_core::{
    Dialer, Expecting, Home, Intent, Session, Stop, Update, saved_games, unfinished_games,
};
use game_records::{Reader, Record};
use lobby_server::Config;
use referee::{Reason, Seat};
use wire_protocol::{List, Page, Route, Seek};

use crate::{
    club::{Club, hear, loopback, pair, play},
    world::{World, seek},
};

/// The one game that is saved in `home`.
fn only_game(home: &Home) -> Record {
    let [file] = &saved_games(home)[..] else { panic!("{:?}", saved_games(home)) };
    Reader::open(file).next().unwrap().unwrap()
}

fn winner(record: &Record) -> Option<Seat> {
    record.tags.result.as_ref()?.outcome()?.winner
}

#[test]
fn a_guest_who_has_lost_the_host_is_told_no_result() {
    let (mut world, [_, guest]) = World::game("gomoku", "none");
    world.play("h8 h9");
    world.cut(guest);
    world.clients[guest].remote.handle_stop(Stop::HostLeft, Instant::now());
    assert!(!world.heard(guest).iter().any(|update| matches!(update, Update::Ended)));
    assert_eq!(world.table(guest).table.outcome(), None);
}

#[tokio::test]
async fn both_sides_save_a_hosted_game_as_it_is_played_and_a_host_who_leaves_loses() {
    let club = Club::open(Config::default());
    let homes = ["host", "guest"].map(|machine| club.home(machine));
    let mut host =
        Session::host(seek("gomoku", "none"), loopback(), homes[0].clone(), None).await.unwrap();
    hear!(host, Update::Waiting).await;
    let dialer = Dialer {
        expecting: Expecting::Table,
        ..Dialer::new(host.hosting_at()[0].into(), homes[1].clone())
    };
    let mut guest = Session::connect(&dialer).await.unwrap();
    guest.send(Intent::Attend);
    tokio::join!(hear!(host, Update::Started), hear!(guest, Update::Started));
    play(&mut host, &mut guest, "h8").await;
    for home in &homes {
        assert_eq!(only_game(home).root().continuation().count(), 1);
    }

    // A guest who has a seat gets the list that they ask for.
    guest.send(Intent::Browse(Some(Page { list: List::Players, number: 0 })));
    let answer = hear!(guest, Update::Listing(_) | Update::Rejected(_)).await;
    assert!(matches!(answer, Update::Listing(_)), "{answer:?}");

    // A guest who restarts goes on in the same file.
    drop(guest);
    tokio::task::yield_now().await;
    let mut guest = Session::connect(&dialer).await.unwrap();
    play(&mut guest, &mut host, "h9").await;
    host.close().await;
    hear!(guest, Update::Ended).await;
    let outcome = guest.view().table.as_ref().unwrap().table.outcome().unwrap();
    assert_eq!(outcome.reason, Reason::Abandonment);
    for home in &homes {
        let record = only_game(home);
        assert_eq!(
            (record.root().continuation().count(), winner(&record)),
            (2, Some(Seat::SECOND))
        );
        assert!(unfinished_games(home).is_empty());
    }
}

#[tokio::test]
async fn both_sides_save_a_direct_game_and_neither_one_that_the_lobby_keeps() {
    let club = Club::open(Config::default());
    let visit = async |name| {
        Session::connect(&Dialer { home: club.home(name), ..club.dialer(name) }).await.unwrap()
    };
    let (mut ann, mut bo) = (visit("ann").await, visit("bo").await);
    pair(&mut ann, &mut bo).await;
    play(&mut ann, &mut bo, "a1").await;
    ann.send(Intent::Resign);
    tokio::join!(hear!(ann, Update::Ended), hear!(bo, Update::Ended));

    let direct = Intent::Seek(Seek { route: Route::Direct, ..seek("gomoku", "none") });
    ann.send(direct.clone());
    hear!(ann, Update::Waiting).await;
    bo.send(direct);
    tokio::join!(hear!(ann, Update::Started), hear!(bo, Update::Started));
    play(&mut ann, &mut bo, "h8").await;
    bo.send(Intent::Resign);
    tokio::join!(hear!(ann, Update::Ended), hear!(bo, Update::Ended));
    for name in ["ann", "bo"] {
        let record = only_game(&club.home(name));
        assert_eq!(winner(&record), Some(Seat::FIRST));
        assert_eq!(record.tags.players[..2], ["ann", "bo"]);
    }
}
