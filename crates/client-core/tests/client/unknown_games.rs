//! A lobby that has games which this version lacks, or cannot follow.

use client_core::{Intent, Link, Rejection, Update};
use referee::{Millis, Seat, TurnTime};
use wire_protocol::{
    ClientMessage, Contestant, GameLog, Known, PlayerKind, Presence, Request, ServerMessage,
    Snapshot, TableId, TableMessage, TableSummary, Unknown,
};

use crate::{
    assert_heard,
    world::{World, seek},
};

const TABLE: TableId = TableId(9);

fn shogi<T>() -> Known<T> {
    let (game, clock) = ("shogi".into(), "none".into());
    Known::No(Unknown { game, clock, table: Some(TABLE), players: Vec::new() })
}

/// What Ann is told and asks for, when `message` comes after her `intent`.
fn reaction(intent: Option<Intent>, message: ServerMessage) -> (Vec<Update>, Option<Request>) {
    let (mut world, [ann, _]) = World::game("gomoku", "none");
    world.heard(ann);
    let remote = &mut world.clients[ann].remote;
    if let Some(intent) = intent {
        remote.handle_intent(intent);
        remote.poll_message();
    }
    remote.handle_message(message, world.now);
    assert!(remote.view().is_playing() && remote.view().link() == Some(Link::Up));
    let request = remote.poll_message().map(|message| match message {
        ClientMessage::Request(_, request) => request,
        other => panic!("{other:?}"),
    });
    (std::iter::from_fn(|| remote.poll_update()).collect(), request)
}

#[test]
fn a_table_is_named_and_left_and_the_players_own_game_goes_on() {
    for message in
        [TableMessage::Snapshot(Box::new(shogi())), TableMessage::Waiting(Box::new(shogi()))]
    {
        let watch = Intent::Watch(TABLE.into());
        let (heard, request) = reaction(Some(watch), ServerMessage::Table(TABLE, message));
        assert_heard!(heard, Update::Rejected(Rejection::UnknownGame(label)) if label.game == "shogi");
        assert_eq!(request, Some(Request::Leave(TABLE)));
    }
}

#[test]
fn a_challenge_is_named_and_declined() {
    let (heard, request) = reaction(None, ServerMessage::Challenged(Box::new(shogi())));
    assert_heard!(heard, Update::UnknownChallenge(label) if label.game == "shogi");
    assert_eq!(request, Some(Request::DeclineChallenge(TABLE)));
}

#[test]
fn a_game_whose_players_do_not_fit_its_seats_is_left() {
    for (players, seat) in [(1, None), (3, None), (2, Some(Seat::ALL[2]))] {
        let player =
            Contestant { name: "cy".parse().unwrap(), kind: PlayerKind::Person, rating: None };
        let terms = seek("gomoku", "none").terms;
        let table = TableSummary { id: TABLE, terms, players: vec![player; players] };
        let log = GameLog { table, started: 0, events: Vec::new() };
        let presence = Presence { standings: Vec::new(), turn: TurnTime::Running(Millis(0)) };
        let snapshot = Known::Yes(Snapshot { log, seat, code: None, presence });
        let message = ServerMessage::Table(TABLE, TableMessage::Snapshot(Box::new(snapshot)));
        let (heard, request) = reaction(Some(Intent::Watch(TABLE.into())), message);
        assert_heard!(heard, Update::Rejected(Rejection::Incompatible(_)));
        assert_eq!(request, Some(Request::Leave(TABLE)));
    }
}
