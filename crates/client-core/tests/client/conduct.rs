//! Chat's modes, and what players can do about each other.

use client_core::{Intent, Rejection, Session, Update};
use lobby_server::{
    Config,
    desk::{Desk, Order},
    store::{Actor, PlayerReport},
};
use wire_protocol::{Access, ChatMode, ChatScope, MOST_BLOCKED, Phrase, Refusal, Seek};

use crate::{
    club::{Club, hear, pair},
    desk::name,
    trust::order,
    world::seek,
};

fn shout(text: &str) -> Intent {
    Intent::Chat(ChatScope::Lobby, text.parse().unwrap())
}

/// Says something in the lobby, and waits until it has been passed on.
async fn say(session: &mut Session, text: &str) {
    session.send(shout(text));
    hear!(*session, Update::Chat(line) if line.text.as_str() == text).await;
}

async fn refusal(session: &mut Session, intent: Intent) -> Refusal {
    session.send(intent);
    match hear!(*session, Update::Rejected(_)).await {
        Update::Rejected(Rejection::Refused(why)) => why,
        other => panic!("{other:?}"),
    }
}

fn heard(session: &Session) -> Vec<&str> {
    session.view().chat.iter().map(|line| line.text.as_str()).collect()
}

#[tokio::test]
async fn chat_is_free_or_phrases_or_off_at_once_and_after_a_restart() {
    let mut club = Club::open(Config::default());
    let (_, mut ann, _bo) = club.seated("none").await;
    order(&club, Order::SetChat(ChatMode::Phrases)).await;
    hear!(ann, Update::ChatMode(ChatMode::Phrases)).await;
    for scope in [ChatScope::Lobby, ChatScope::Table] {
        let more = Intent::Chat(scope, "Good luck! You need it".parse().unwrap());
        assert_eq!(refusal(&mut ann, more).await, Refusal::PhrasesOnly);
        ann.send(Intent::Chat(scope, Phrase::GoodLuck.into()));
        hear!(ann, Update::Chat(line) if line.scope == scope).await;
    }

    club.stop().await;
    order(&club, Order::SetChat(ChatMode::Off)).await;
    club.start("data", Config::default());
    hear!(ann, Update::ChatMode(ChatMode::Off)).await;
    assert_eq!(refusal(&mut ann, shout("Hello!")).await, Refusal::ChatOff);
    order(&club, Order::SetChat(ChatMode::Free)).await;
    say(&mut ann, "at last").await;
}

#[tokio::test]
async fn no_organiser_can_switch_on_chat_that_the_operator_has_switched_off() {
    let club = Club::open(Config { chat: false, ..Config::default() });
    club.attempt(Order::SetChat(ChatMode::Phrases)).await.unwrap();
    let mut ann = club.visit("ann").await;
    assert_eq!(ann.view().chat_rules.mode, ChatMode::Off);
    assert_eq!(refusal(&mut ann, shout("Hello!")).await, Refusal::ChatOff);
}

#[tokio::test]
async fn a_blocked_player_is_not_heard_and_not_met_under_any_name() {
    let club = Club::open(Config::default());
    let (mut ann, mut bo, mut cy) =
        (club.visit("ann").await, club.visit("bo").await, club.visit("cy").await);
    say(&mut bo, "before").await;
    ann.send(Intent::Block(name("BO")));
    hear!(ann, Update::Blocked(_)).await;
    order(&club, Order::Rename(name("bo"), name("bob"))).await;
    hear!(bo, Update::Connected).await;
    say(&mut bo, "after").await;
    say(&mut ann, "quiet here").await;
    assert_eq!(heard(&ann), ["quiet here"]);
    hear!(cy, Update::Chat(line) if line.text.as_str() == "after").await;

    drop(ann);
    let mut ann = club.visit("ann").await;
    assert_eq!(ann.view().chat_rules.blocked, [name("bob")]);
    let challenge = Seek { access: Access::Challenge(vec![name("ann")]), ..seek("gomoku", "none") };
    assert_eq!(refusal(&mut bo, Intent::Seek(challenge)).await, Refusal::Blocked(name("ann")));
    for session in [&mut ann, &mut bo] {
        session.send(Intent::Seek(seek("gomoku", "none")));
        hear!(*session, Update::Waiting).await;
    }

    ann.send(Intent::Unblock(name("bob")));
    hear!(ann, Update::Unblocked(_)).await;
    for session in [&mut ann, &mut bo] {
        session.send(Intent::Leave);
        hear!(*session, Update::Left).await;
    }
    pair(&mut ann, &mut bo).await;
}

#[tokio::test]
async fn a_player_can_block_two_hundred_others() {
    let club = Club::open(Config::default());
    let others: Vec<_> = (0..=MOST_BLOCKED).map(|it| name(&format!("p{it}"))).collect();
    order(&club, Order::Enrol(others.clone())).await;
    let mut ann = club.visit("ann").await;
    let (player, store) = (club.store().player(&name("ann")).unwrap().unwrap().id, club.store());
    let ids: Vec<_> = others[2..].iter().map(|it| store.player(it).unwrap().unwrap().id).collect();
    let block_all = move |desk: &Desk| {
        ids.into_iter().try_for_each(|other| desk.store().set_block(player, other, true))
    };
    let lobby = club.handle.as_ref().unwrap();
    lobby.at_desk(Actor::Operator, block_all).await.unwrap().unwrap();
    ann.send(Intent::Block(name("p1")));
    hear!(ann, Update::Blocked(_)).await;
    assert_eq!(refusal(&mut ann, Intent::Block(name("p0"))).await, Refusal::TooManyBlocked(200));
}

#[tokio::test]
async fn a_report_holds_the_two_players_lines_until_it_is_closed_or_one_is_deleted() {
    let club = Club::open(Config::default());
    let (mut ann, mut bo, mut cy) =
        (club.visit("ann").await, club.visit("bo").await, club.visit("cy").await);
    say(&mut ann, "hello").await;
    say(&mut cy, "none of their business").await;
    say(&mut bo, "you smell").await;
    for _ in 0..10 {
        ann.send(Intent::Report(name("bo"), "rude".parse().ok()));
        hear!(ann, Update::Reported(_)).await;
    }
    let again = || Intent::Report(name("bo"), None);
    assert_eq!(refusal(&mut ann, again()).await, Refusal::TooManyReports);

    let (id, report) = club.store().reports().unwrap().swap_remove(0);
    assert_eq!((report.reported, report.reason), (name("bo"), "rude".parse().ok()));
    let lines = report.lines.iter().map(|line| (line.speaker.as_str(), line.text.as_str()));
    assert_eq!(lines.collect::<Vec<_>>(), [("ann", "hello"), ("bo", "you smell")]);
    order(&club, Order::CloseReport(id)).await;
    ann.send(again());
    hear!(ann, Update::Reported(_)).await;

    assert!(!club.files_with("you smell").is_empty());
    order(&club, Order::Delete(name("bo"))).await;
    assert_eq!((club.store().reports().unwrap(), club.files_with("you smell")), (vec![], vec![]));
}

#[tokio::test]
async fn a_lobby_holds_a_thousand_open_reports() {
    let club = Club::open(Config::default());
    order(&club, Order::Enrol(vec![name("bo"), name("cy")])).await;
    let mut ann = club.visit("ann").await;
    let [bo, cy] = ["bo", "cy"].map(|it| club.store().player(&name(it)).unwrap().unwrap().id);
    let report =
        PlayerReport { time: 0, reporter: bo, reported: cy, reason: None, lines: Vec::new() };
    let fill = move |desk: &Desk| (0..999).try_for_each(|_| desk.store().add_report(&report));
    club.handle.as_ref().unwrap().at_desk(Actor::Operator, fill).await.unwrap().unwrap();
    let another = || Intent::Report(name("bo"), None);
    ann.send(another());
    hear!(ann, Update::Reported(_)).await;
    assert_eq!(refusal(&mut ann, another()).await, Refusal::TooManyReports);
}
