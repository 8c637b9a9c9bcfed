//! Sessions over real connections.

use std::num::NonZeroU32;

use client_core::{
    Bot, Dialer, Download, DownloadEvent, Expecting, Intent, Opponents, Rejection, Session, Stop,
    SyncCause, Update, Visitor,
};
use computer_player::{Computer, Level, Limits};
use lobby_server::Config;
use referee::{Seat, Standing};
use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
    sync::watch,
};
use wire_protocol::{
    ClientMessage, DirectEndpoint, DirectFailure, DirectReport, DirectStep, PAGE_SIZE, Refusal,
    Request, RequestId, Route, Seek, ServerMessage, TableMessage,
};

use crate::{
    club::{Club, hear, loopback, next, pair, play},
    world::seek,
};

#[tokio::test]
async fn clients_find_their_game_again_after_the_lobby_restarts() {
    let mut club = Club::open(Config::default());
    let (mut ann, mut bo) = (club.visit("ann").await, club.visit("bo").await);
    pair(&mut ann, &mut bo).await;
    play(&mut ann, &mut bo, "h8").await;
    club.stop().await;
    hear!(bo, Update::Reconnecting).await;
    club.start("data", Config::default());
    hear!(ann, Update::Synced(SyncCause::CaughtUp)).await;
    play(&mut bo, &mut ann, "h9").await;
}

#[tokio::test]
async fn unnamed_clients_of_one_folder_differ_and_one_that_restarts_gets_its_seat_back() {
    let club = Club::open(Config::default());
    let (idler, mut first, mut second) =
        (club.visit("").await, club.visit("").await, club.visit("").await);
    pair(&mut first, &mut second).await;
    drop((idler, second));
    hear!(first, Update::Standing(Seat::SECOND, Standing::Away)).await;
    let viewer =
        Session::connect(&Dialer { visitor: Visitor::Spectator, ..club.dialer("") }).await.unwrap();
    assert!(viewer.view().table.is_none());
    let restarted = club.visit("").await;
    assert_eq!(restarted.view().table.as_ref().unwrap().own_seat(), Some(Seat::SECOND));
}

#[tokio::test]
async fn the_usual_name_is_taken_up_only_where_it_displaces_nobody() {
    let club = Club::open(Config::default());
    let visit = async |machine, visitor| {
        let (home, usual_name) = (club.home(machine), "ANN".parse().ok());
        Session::connect(&Dialer { home, usual_name, visitor, ..club.dialer("") }).await.unwrap()
    };
    let name = |session: &Session| session.view().online.as_ref().unwrap().name.to_string();
    let named = club.visit("ann").await;
    assert!(name(&visit("laptop", Visitor::Player).await).starts_with("guest-"));
    drop(named);
    // The connection's task lets go of the name when it is next run.
    tokio::task::yield_now().await;
    assert!(name(&visit("desk", Visitor::Player).await).starts_with("guest-"));
    assert!(name(&visit("laptop", Visitor::Bot).await).starts_with("computer-"));
    let first = visit("laptop", Visitor::Player).await;
    assert_eq!(name(&first), "ann");
    assert!(name(&visit("laptop", Visitor::Player).await).starts_with("guest-"));
}

#[tokio::test]
async fn both_ends_notice_a_connection_that_has_gone_silent() {
    let club = Club::open(Config::default());
    let relay = TcpListener::bind(loopback().0).await.unwrap();
    let through_relay =
        Dialer { address: relay.local_addr().unwrap().into(), ..club.dialer("ann") };
    let (freeze, mut frozen) = watch::channel(());
    let lobby = club.address;
    tokio::spawn(async move {
        let (mut near, mut far) =
            (relay.accept().await.unwrap().0, TcpStream::connect(lobby).await.unwrap());
        tokio::select! {
            _ = copy_bidirectional(&mut near, &mut far) => {}
            _ = frozen.changed() => std::future::pending().await,
        }
    });
    let (mut ann, mut bo) =
        (Session::connect(&through_relay).await.unwrap(), club.visit("bo").await);
    pair(&mut ann, &mut bo).await;
    freeze.send(()).unwrap();
    tokio::join!(
        hear!(ann, Update::Reconnecting),
        hear!(bo, Update::Standing(Seat::FIRST, Standing::Away))
    );
}

#[tokio::test]
async fn a_hosted_game_starts_by_itself_and_has_no_third_seat() {
    let club = Club::open(Config::default());
    let mut host =
        Session::host(seek("gomoku", "none"), loopback(), club.home("laptop"), None).await.unwrap();
    hear!(host, Update::Waiting).await;
    let dialer = Dialer {
        expecting: Expecting::Table,
        ..Dialer::new(host.hosting_at()[0].into(), club.home("laptop"))
    };
    let (mut guest, mut late) =
        (Session::connect(&dialer).await.unwrap(), Session::connect(&dialer).await.unwrap());
    let wish = Intent::Seek(guest.view().hosted_terms().unwrap().clone().into());
    guest.send(wish.clone());
    tokio::join!(hear!(host, Update::Started), hear!(guest, Update::Started));
    late.send(wish);
    hear!(late, Update::Rejected(Rejection::Refused(Refusal::TableFull))).await;
    play(&mut host, &mut guest, "h8").await;
    host.close().await;
    hear!(guest, Update::Ended).await;
    hear!(guest, Update::Stopped(Stop::HostLeft)).await;
}

fn direct() -> Seek {
    Seek { route: Route::Direct, ..seek("gomoku", "none") }
}

#[tokio::test]
async fn a_direct_game_goes_on_without_the_lobby_and_its_players_come_back() {
    let mut club = Club::open(Config::default());
    let (mut ann, mut bo) = (club.visit("ann").await, club.visit("bo").await);
    ann.send(Intent::Seek(direct()));
    hear!(ann, Update::Waiting).await;
    bo.send(Intent::Seek(direct()));
    tokio::join!(hear!(ann, Update::Started), hear!(bo, Update::Started));
    club.stop().await;
    play(&mut ann, &mut bo, "h8").await;
    club.start("data", Config::default());
    ann.send(Intent::Resign);
    hear!(ann, Update::Ended).await;
    ann.send(Intent::Leave);
    tokio::join!(hear!(ann, Update::Connected), hear!(bo, Update::Connected));
    assert_eq!([ann.view().hosted_terms(), bo.view().hosted_terms()], [None, None]);
}

#[tokio::test]
async fn a_game_is_direct_only_if_both_ask() {
    let club = Club::open(Config::default());
    let (mut ann, mut line) = (club.visit("ann").await, club.bare_line("bo").await);
    ann.send(Intent::Seek(seek("gomoku", "none")));
    hear!(ann, Update::Waiting).await;
    line.send(&ClientMessage::Request(RequestId(1), Request::Seek(direct().into()))).await.unwrap();
    loop {
        match next(&mut line).await {
            ServerMessage::Table(_, TableMessage::Snapshot(_)) => break,
            message => {
                assert!(!matches!(message, ServerMessage::Table(_, TableMessage::Direct(_))));
            }
        }
    }
}

#[tokio::test]
async fn when_the_host_cannot_be_reached_the_cause_is_told_and_the_lobby_runs_the_game() {
    let club = Club::open(Config::default());
    let (mut host, mut guest) = (club.bare_line("ann").await, club.visit("bo").await);
    host.send(&ClientMessage::Request(RequestId(1), Request::Seek(direct().into()))).await.unwrap();
    while !matches!(next(&mut host).await, ServerMessage::Table(_, TableMessage::Waiting(_))) {}
    guest.send(Intent::Seek(direct()));
    while !matches!(next(&mut host).await, ServerMessage::Table(_, TableMessage::Direct(step)) if matches!(*step, DirectStep::Host(_)))
    {
    }
    // A port that is ours, and on which nothing listens.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind(loopback().0).unwrap();
    let endpoint = DirectEndpoint {
        port: closed.local_addr().unwrap().port(),
        fingerprint: club.fingerprint,
        ticket: "ticket".parse().unwrap(),
    };
    host.send(&ClientMessage::Request(
        RequestId(2),
        Request::Direct(DirectReport::Listening(endpoint.into())),
    ))
    .await
    .unwrap();
    hear!(guest, Update::Direct(Err(DirectFailure::Refused))).await;
    hear!(guest, Update::Started).await;
}

#[tokio::test]
async fn a_port_that_was_opened_for_a_direct_game_is_closed_if_the_player_leaves_first() {
    let club = Club::open(Config::default());
    let (mut host, mut guest) = (club.visit("ann").await, club.bare_line("bo").await);
    host.send(Intent::Seek(direct()));
    hear!(host, Update::Waiting).await;
    guest
        .send(&ClientMessage::Request(RequestId(1), Request::Seek(direct().into())))
        .await
        .unwrap();
    while host.hosting_at().is_empty() {
        host.step().await;
    }
    host.send(Intent::Leave);
    hear!(host, Update::Left).await;
    assert_eq!(host.hosting_at(), []);
}

#[tokio::test]
async fn a_download_goes_on_past_a_full_page_of_history() {
    let mut config = Config::default();
    config.limits.requests_per_second = NonZeroU32::new(1000).unwrap();
    let club = Club::open(config);
    let (mut ann, mut bo) = (club.visit("ann").await, club.visit("bo").await);
    for (round, games) in [PAGE_SIZE, 1].into_iter().enumerate() {
        for _ in 0..games {
            pair(&mut ann, &mut bo).await;
            ann.send(Intent::Resign);
            tokio::join!(hear!(ann, Update::Ended), hear!(bo, Update::Ended));
        }
        let folder = club.folder.path().join(round.to_string());
        let mut download = Download::new(&ann, &folder).unwrap();
        download.run(&mut ann, |_| {}).await.unwrap();
        assert_eq!([download.saved(), folder.read_dir().unwrap().count()], [50 + round; 2]);
    }
}

#[tokio::test]
async fn a_download_passes_on_the_news_of_a_game() {
    let club = Club::open(Config::default());
    let (mut ann, mut bo) = (club.visit("ann").await, club.visit("bo").await);
    pair(&mut ann, &mut bo).await;
    bo.send(Intent::Resign);
    hear!(bo, Update::Ended).await;
    let mut has_ended = false;
    let listener = |event: DownloadEvent<'_>| {
        has_ended |= matches!(event, DownloadEvent::Other(Update::Ended, _));
    };
    let mut download = Download::new(&ann, &club.folder.path().join("games")).unwrap();
    download.run(&mut ann, listener).await.unwrap();
    assert!(has_ended);
}

#[tokio::test]
async fn a_tables_creator_fills_it_with_bots() {
    let club = Club::open(Config::default());
    let mut ann = club.visit("ann").await;
    ann.send(Intent::Seek(seek("checkers:players=3", "none")));
    hear!(ann, Update::Waiting).await;
    ann.send(Intent::Fill(Level::BEGINNER.into()));
    hear!(ann, Update::Started).await;
    let view = ann.view().table.as_ref().unwrap();
    assert_eq!(
        view.table.seats().map(|seat| view.is_bot(seat)).collect::<Vec<_>>(),
        [false, true, true]
    );
    ann.send(Intent::Hint);
    hear!(ann, Update::Rejected(Rejection::NoHintsOnline)).await;
    ann.send(Intent::Move("n1-m5".into()));
    hear!(ann, Update::Moved { ply: 3, .. }).await;
}

#[tokio::test]
async fn bots_play_their_games_out_and_the_games_can_be_downloaded_once() {
    let club = Club::open(Config::default());
    let run = async |name| {
        let session =
            Session::connect(&Dialer { visitor: Visitor::Bot, ..club.dialer(name) }).await.unwrap();
        let bot = Bot {
            engine: Computer::at(Level::BEGINNER),
            limits: Limits::default(),
            opponents: Opponents::Anyone(seek("gomoku:size=7", "none").terms),
            games: NonZeroU32::new(2),
        };
        bot.run(session, |_, _| {}).await.unwrap();
    };
    tokio::join!(run("one"), run("two"));
    let (mut session, folder, mut files) =
        (club.visit("one").await, club.folder.path().join("games"), Vec::new());
    for _ in 0..2 {
        let mut download = Download::new(&session, &folder).unwrap();
        download
            .run(&mut session, |event| {
                if let DownloadEvent::Saved(file) = event {
                    files.push(file.to_owned());
                }
            })
            .await
            .unwrap();
    }
    assert_eq!(files.len(), 2);
    let record = game_records::Reader::open(&files[0]).next().unwrap().unwrap();
    assert_eq!(record.end().outcome(), record.tags.result.as_ref().unwrap().outcome());
    assert!(record.tags.players.contains(&"two".into()));
}
