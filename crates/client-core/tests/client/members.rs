//! What organisers do to players: names, bans, deletion and the roster.

use std::fs;

use client_core::{ConnectError, Dialer, Intent, Session, Stop, Update, record_of};
use lobby_server::{
    Config,
    admin::Admin,
    desk::{Card, Done, Order},
    store::{Entry, Exposure, Sanction, unix_time},
};
use referee::{Reason, Seat};
use wire_protocol::{Answer, Farewell, Proof, Query, SignInCode};

use crate::{
    club::{Club, hear, pair, play},
    desk::{DAY, name},
    trust::{order, refusal},
};

impl Club {
    fn on(&self, machine: &str, name: &str) -> Dialer {
        Dialer { home: self.home(machine), trust: Some(self.fingerprint), ..self.dialer(name) }
    }

    async fn cards(&self, wanted: Order) -> Vec<Card> {
        let Done::Cards(cards) = order(self, wanted).await else { panic!() };
        cards
    }

    /// The files of the data folder that hold `text`.
    pub(crate) fn files_with(&self, text: &str) -> Vec<String> {
        let files = fs::read_dir(self.folder.path().join("data")).unwrap().map(Result::unwrap);
        let holds = |bytes: Vec<u8>| {
            bytes.windows(text.len()).any(|part| part.eq_ignore_ascii_case(text.as_bytes()))
        };
        let found = files.filter(|file| fs::read(file.path()).is_ok_and(holds));
        found.map(|file| file.file_name().display().to_string()).collect()
    }
}

fn own_name(session: &Session) -> &str {
    session.view().online.as_ref().unwrap().name.as_str()
}

async fn farewell(session: &mut Session) -> Farewell {
    match hear!(*session, Update::Stopped(_)).await {
        Update::Stopped(Stop::Refused(ConnectError::Refused(why))) => why,
        other => panic!("{other:?}"),
    }
}

#[tokio::test]
async fn a_renamed_player_plays_on_and_nobody_else_gets_either_name() {
    let club = Club::open(Config::default());
    let (_, mut ann, mut bo) = club.seated("none").await;
    play(&mut ann, &mut bo, "h8").await;
    order(&club, Order::Rename(name("ann"), name("安安"))).await;
    hear!(ann, Update::Connected).await;
    play(&mut bo, &mut ann, "h9").await;
    assert_eq!(own_name(&ann), "安安");
    assert_eq!(bo.view().table.as_ref().unwrap().name(Seat::FIRST), "安安");

    drop(ann);
    for typed in ["ann", "安安"] {
        assert_eq!(refusal(&club.on("library", typed)).await, Farewell::NameTaken);
        assert_eq!(own_name(&club.visit(typed).await), "安安");
    }
}

#[tokio::test]
async fn a_banned_machine_takes_no_new_name_and_its_classmates_keep_theirs() {
    let club = Club::open(Config::default());
    drop((club.visit("ann").await, club.visit("bo").await, club.visit("").await));
    order(&club, Order::Impose(Sanction::Ban, name("ann"))).await;
    for typed in ["ann again", ""] {
        assert_eq!(refusal(&club.dialer(typed)).await, Farewell::MachineBanned);
    }
    assert!(club.store().player(&name("ann again")).unwrap().is_none());
    club.visit("bo").await;
    Session::connect(&club.on("next desk", "cy")).await.unwrap();

    // A stranger who tries the banned name does not get their own machine banned.
    assert_eq!(refusal(&club.on("next desk", "ann")).await, Farewell::Banned);
    Session::connect(&club.on("next desk", "di")).await.unwrap();
    order(&club, Order::Lift(Sanction::Ban, name("ann"))).await;
    club.visit("ann again").await;
}

#[tokio::test]
async fn deletion_leaves_no_name_on_the_disk_and_the_opponent_their_whole_game() {
    let club = Club::open(Config::default());
    let (mut pupil, mut bo) = (club.visit("Zebedee").await, club.visit("bo").await);
    pair(&mut pupil, &mut bo).await;
    let table = bo.view().table.as_ref().unwrap().id.unwrap();
    play(&mut pupil, &mut bo, "h8").await;
    play(&mut bo, &mut pupil, "h9").await;
    pupil.send(Intent::Resign);
    tokio::join!(hear!(pupil, Update::Ended), hear!(bo, Update::Ended));
    pair(&mut pupil, &mut bo).await;
    order(&club, Order::Rename(name("Zebedee"), name("Zacharias"))).await;
    hear!(pupil, Update::Connected).await;
    club.cards(Order::Enrol(vec![name("Zacharias")])).await;
    assert!(!club.files_with("Zebedee").is_empty());

    order(&club, Order::Delete(name("Zacharias"))).await;
    assert_eq!(farewell(&mut pupil).await, Farewell::Deleted);
    hear!(bo, Update::Ended).await;
    let unfinished = bo.view().table.as_ref().unwrap();
    assert_eq!(unfinished.table.outcome().unwrap().reason, Reason::Aborted);
    assert_eq!(unfinished.name(Seat::FIRST), "(deleted 1)");
    assert_eq!([club.files_with("Zebedee"), club.files_with("Zacharias")].concat(), [""; 0]);

    bo.send(Intent::Query(Query::Game(table.into())));
    let Update::Answer(Answer::Game(log)) = hear!(bo, Update::Answer(_)).await else { panic!() };
    assert_eq!(log.known().unwrap().events.len(), 3);
    assert_eq!(record_of(log).unwrap().tags.players[..2], ["(deleted 1)", "bo"]);

    // The name is free again, and has no past.
    let mut namesake = Session::connect(&club.on("library", "Zacharias")).await.unwrap();
    namesake.send(Intent::Query(Query::History { player: name("Zacharias"), before: None }));
    hear!(namesake, Update::Answer(Answer::History(_, games, _)) if games.is_empty()).await;
}

/// Pages that have been split keep stale copies of their rows.
#[tokio::test]
async fn deletion_leaves_no_name_on_the_disk_of_a_big_club() {
    let club = Club::open(Config::default());
    let mut random = fastrand::Rng::with_seed(1);
    let names: Vec<_> = (0..600).map(|_| name(&format!("pupil {:08x}", random.u32(..)))).collect();
    club.cards(Order::Enrol(names.clone())).await;
    let mut by_key = names.clone();
    by_key.sort_by_key(wire_protocol::Name::key);
    for gone in names.iter().step_by(60).chain(by_key.iter().skip(7).step_by(31)) {
        if club.attempt(Order::Delete(gone.clone())).await.is_ok() {
            assert_eq!(club.files_with(gone.as_str()), [""; 0], "{gone}");
        }
    }
    assert!(club.store().players().unwrap().len() <= 580);
}

#[tokio::test]
async fn with_roster_only_entry_a_card_is_the_only_way_in() {
    let club = Club::open(Config::default());
    let (mut ann, mut stranger) = (club.visit("ann").await, club.visit("stranger").await);
    let cards = club.cards(Order::Enrol(["ann", "小明", "ANN"].map(name).into())).await;
    let [_, Card { code, .. }] = cards[..] else { panic!("{cards:?}") };
    order(&club, Order::SetEntry(Entry::Roster)).await;
    assert_eq!(farewell(&mut stranger).await, Farewell::NotOnRoster);
    for typed in ["stranger", "newcomer", ""] {
        assert_eq!(refusal(&club.dialer(typed)).await, Farewell::NotOnRoster);
    }

    let with = |code, dialer| Dialer { proof: Some(Proof::Code(code)), ..dialer };
    assert_eq!(refusal(&club.on("tablet", "小明")).await, Farewell::NameTaken);
    assert_eq!(refusal(&with(code, club.on("tablet", "ann"))).await, Farewell::WrongProof);
    for machine in ["tablet", "home"] {
        Session::connect(&with(code, club.on(machine, "小明"))).await.unwrap();
    }
    assert!(club.cards(Order::Enrol(vec![name("小明")])).await.is_empty());
    let renewed = club.cards(Order::NewCards(Some(name("小明")))).await[0].code;
    assert_eq!(refusal(&with(code, club.on("third", "小明"))).await, Farewell::WrongProof);
    Session::connect(&with(renewed, club.on("third", "小明"))).await.unwrap();

    order(&club, Order::StrikeOff(name("ann"))).await;
    assert_eq!(farewell(&mut ann).await, Farewell::NotOnRoster);
}

#[tokio::test]
async fn the_link_on_a_card_works_for_two_weeks() {
    let club = Club::open(Config::default());
    let cards = club.cards(Order::Enrol(vec![name("ann")])).await;
    let key: SignInCode = cards[0].link.rsplit_once('/').unwrap().1.parse().unwrap();
    let works_after = |days| {
        let time = unix_time() + days * DAY;
        club.store().card_holder(key.into(), Exposure::Private, time).unwrap().is_some()
    };
    assert_eq!([13, 14].map(works_after), [true, false]);
}

#[tokio::test]
async fn a_backup_holds_the_organisers_the_roster_the_rules_the_bans_and_the_log() {
    let mut club = Club::open(Config::default());
    drop(club.visit("ann").await);
    order(&club, Order::Impose(Sanction::Ban, name("ann"))).await;
    order(&club, Order::Appoint(name("Wang"))).await;
    let code = club.cards(Order::Enrol(vec![name("小明")])).await[0].code;
    order(&club, Order::SetEntry(Entry::Roster)).await;
    let (log, data) = (club.log(), club.folder.path().join("data"));
    Admin::open(&data).unwrap().back_up(&club.folder.path().join("backup")).unwrap();
    club.stop().await;
    fs::remove_dir_all(&data).unwrap();
    fs::rename(club.folder.path().join("backup"), &data).unwrap();

    club.start("data", Config::default());
    assert_eq!((club.log(), club.store().organisers().unwrap()), (log, vec![name("Wang")]));
    assert_eq!(refusal(&club.on("tablet", "stranger")).await, Farewell::NotOnRoster);
    let with_card = Dialer { proof: Some(Proof::Code(code)), ..club.on("tablet", "小明") };
    Session::connect(&with_card).await.unwrap();
    order(&club, Order::SetEntry(Entry::Anyone)).await;
    assert_eq!(refusal(&club.dialer("ann again")).await, Farewell::MachineBanned);
}
