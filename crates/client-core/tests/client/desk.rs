//! What organisers do to games, and who may give orders.

use std::time::Duration;

use client_core::{Intent, Rejection, Session, SyncCause, Update};
use lobby_server::{
    Config,
    admin::Admin,
    desk::{DeskError, Done, Order},
    store::{Action, Actor, Deed, Store, unix_time},
};
use referee::{Reason, Ruling, RulingError, Seat};
use wire_protocol::{Name, Refusal, Secret, TableId};

use crate::{
    club::{Club, hear, play},
    trust::order,
    world::{World, seek},
};

/// In seconds.
pub(crate) const DAY: i64 = 24 * 60 * 60;

pub(crate) fn name(text: &str) -> Name {
    text.parse().unwrap()
}

impl Club {
    pub(crate) fn store(&self) -> std::sync::Arc<dyn Store> {
        Admin::open(&self.folder.path().join("data")).unwrap().store().unwrap()
    }

    /// The log, oldest first.
    pub(crate) fn log(&self) -> Vec<Action> {
        self.store().actions(None, 100).unwrap().into_iter().rev().map(|(_, it)| it).collect()
    }

    /// An order of the organiser Wang's.
    pub(crate) async fn attempt(&self, order: Order) -> Result<Done, DeskError> {
        let (lobby, wang) = (self.handle.as_ref().unwrap(), Actor::Organiser(name("Wang")));
        lobby.at_desk(wang, |desk| desk.carry_out(order)).await.unwrap()
    }

    /// Seats ann and bo at a game of gomoku.
    async fn seat(&self, clock: &str) -> TableId {
        let seat = Order::Seat(seek("gomoku", clock).terms, vec![name("ann"), name("bo")]);
        let Ok(Done::Table(table)) = self.attempt(seat).await else { panic!() };
        table
    }

    /// A game between ann and bo, which both have in front of them.
    pub(crate) async fn seated(&self, clock: &str) -> (TableId, Session, Session) {
        let (mut ann, mut bo) = (self.visit("ann").await, self.visit("bo").await);
        let table = self.seat(clock).await;
        tokio::join!(hear!(ann, Update::Started), hear!(bo, Update::Started));
        (table, ann, bo)
    }
}

fn more_time(seat: Option<Seat>, time: Duration) -> Ruling {
    Ruling::AddTime { seat, time: time.into() }
}

#[tokio::test]
async fn a_pause_outlasts_a_restart_and_an_adjudication_is_logged_with_all_that_led_to_it() {
    let mut club = Club::open(Config::default());
    let (table, mut ann, mut bo) = club.seated("10+0").await;
    play(&mut ann, &mut bo, "h8").await;
    club.attempt(Order::Rule(table, Ruling::Pause)).await.unwrap();
    hear!(bo, Update::Synced(SyncCause::Paused)).await;
    club.stop().await;
    club.start("data", Config::default());
    tokio::join!(hear!(ann, Update::Connected), hear!(bo, Update::Synced(SyncCause::CaughtUp)));
    bo.send(Intent::Move("h9".into()));
    hear!(bo, Update::Rejected(Rejection::Refused(Refusal::Table(referee::Refusal::Paused)))).await;

    order(&club, Order::Rule(table, Ruling::Resume)).await;
    hear!(bo, Update::Synced(SyncCause::Resumed)).await;
    play(&mut bo, &mut ann, "h9").await;
    let award = Ruling::Adjudicate { winner: Some(Seat::SECOND) };
    club.attempt(Order::Rule(table, award)).await.unwrap();
    hear!(ann, Update::Ended).await;
    let outcome = ann.view().table.as_ref().unwrap().table.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Seat::SECOND), Reason::Adjudication));

    let wang = || Actor::Organiser(name("Wang"));
    assert!(club.log().iter().all(|action| action.players == [name("ann"), name("bo")]));
    assert_eq!(
        club.log().into_iter().map(|action| (action.actor, action.deed)).collect::<Vec<_>>(),
        [
            (wang(), Deed::Seated),
            (wang(), Deed::Ruled(table, Ruling::Pause)),
            (Actor::Operator, Deed::Ruled(table, Ruling::Resume)),
            (wang(), Deed::Ruled(table, award)),
        ]
    );
}

#[tokio::test]
async fn an_order_that_does_not_fit_says_why_and_is_not_logged() {
    let club = Club::open(Config::default());
    let (table, mut ann, _bo) = club.seated("none").await;
    let minute = more_time(None, Duration::from_mins(1));
    let seat = |other| Order::Seat(seek("gomoku", "none").terms, vec![name("ann"), name(other)]);
    for (order, why) in [
        (Order::Rule(table, Ruling::Resume), RulingError::NotPaused.into()),
        (Order::Rule(table, minute), RulingError::NoClock.into()),
        (Order::Rule(TableId(99), Ruling::Pause), DeskError::NoSuchGame(TableId(99))),
        (seat("nobody"), DeskError::NoSuchPlayer(name("nobody"))),
        (seat("ANN"), Refusal::PlayersNeeded(2).into()),
        (Order::Rename(name("ann"), name("BO")), DeskError::NameTaken(name("BO"))),
        (Order::Appoint(name("ann")), DeskError::OperatorOnly),
        (Order::Dismiss(name("Wang")), DeskError::OperatorOnly),
    ] {
        assert_eq!(club.attempt(order).await.unwrap_err(), why);
    }
    assert_eq!(club.log().len(), 1);

    club.attempt(Order::Rule(table, Ruling::CallOff)).await.unwrap();
    hear!(ann, Update::Ended).await;
    assert_eq!(ann.view().table.as_ref().unwrap().table.outcome().unwrap().reason, Reason::Aborted);
}

#[tokio::test]
async fn an_organisers_link_works_once_within_a_week_and_dismissal_ends_their_sessions() {
    let club = Club::open(Config::default());
    let lobby = club.handle.as_ref().unwrap();
    let appoint = async || {
        let Done::Links(links) = order(&club, Order::Appoint(name("Wang"))).await else { panic!() };
        let key = links[0].strip_prefix(&format!("http://{}/desk/sign-in?key=", club.address));
        Secret(hex::decode(key.unwrap()).unwrap().try_into().unwrap())
    };
    let (replaced, link) = (appoint().await, appoint().await);
    assert!(lobby.sign_in_organiser(replaced).await.is_none());
    assert!(lobby.organiser(link).await.is_none());
    let sign_in_after = async |seconds| {
        let time = unix_time() + seconds;
        let sign_in =
            lobby.at_desk(Actor::Operator, move |it| it.store().sign_in_organiser(link, time));
        sign_in.await.unwrap().unwrap()
    };
    assert!(sign_in_after(7 * DAY).await.is_none());
    let session = sign_in_after(6 * DAY).await.unwrap();
    assert!(lobby.sign_in_organiser(link).await.is_none());
    assert_eq!(lobby.organiser(session).await, Some(name("Wang")));
    // The session's 180 days count from the sign-in, on the sixth.
    let holder_after = |days| club.store().organiser(session.into(), unix_time() + days * DAY);
    assert_eq!([185, 186].map(|days| holder_after(days).unwrap()), [Some(name("Wang")), None]);

    order(&club, Order::Dismiss(name("wang"))).await;
    assert_eq!(lobby.organiser(session).await, None);
}

impl World {
    fn rule(&mut self, table: TableId, ruling: Ruling) -> Result<(), DeskError> {
        let asked = self.lobby.rule(table, ruling, self.time()).unwrap();
        self.run();
        let (answered, result) = self.lobby.poll_ruling().unwrap();
        assert_eq!(answered, asked);
        result
    }
}

#[test]
fn a_paused_game_costs_nobody_time_and_nobody_can_be_claimed_against_for_it() {
    let (mut world, [ann, bo]) = World::game("gomoku", "1+0");
    let table = world.table(ann).id.unwrap();
    world.wait(10);
    world.rule(table, Ruling::Pause).unwrap();
    world.cut(ann);
    world.wait(3_600);
    assert!(matches!(world.refusal(bo, Intent::Claim), Refusal::Table(_)));
    world.rule(table, more_time(Some(Seat::FIRST), Duration::from_secs(30))).unwrap();
    world.rule(table, Ruling::Resume).unwrap();
    assert!(matches!(world.refusal(bo, Intent::Claim), Refusal::Table(_)));
    world.connect(ann);
    world.wait(79);
    assert_eq!(world.clocks(bo), [1, 60]);
    world.wait(5);
    assert_eq!(world.table(bo).table.outcome().unwrap().reason, Reason::Timeout);
}

#[test]
fn a_ruling_that_cannot_be_stored_changes_nothing() {
    let (mut world, [ann, _]) = World::game("gomoku", "none");
    let table = world.table(ann).id.unwrap();
    world.is_disk_full = true;
    assert_eq!(world.rule(table, Ruling::CallOff), Err(Refusal::Storage.into()));
    world.is_disk_full = false;
    world.wait(10);
    world.play("h8");
    assert_eq!(world.moves(ann), "h8");
}

#[test]
fn time_can_be_added_to_a_correspondence_game_that_nobody_has_open() {
    const DAY: u64 = 24 * 60 * 60;
    let (mut world, [ann, bo]) = World::game("gomoku", "1d/move");
    let table = world.table(ann).id.unwrap();
    world.play("h8 h9");
    for who in [ann, bo] {
        world.act(who, Intent::Leave);
    }
    world.restart(0);
    world.connect(bo);
    assert_eq!(world.rule(table, Ruling::Pause), Err(RulingError::Correspondence.into()));
    world.rule(table, more_time(None, Duration::from_secs(DAY))).unwrap();
    let is_running = |world: &World| world.lobby.census().games.len() == 1;
    world.pass(Duration::from_secs(2 * DAY - 60));
    world.run();
    assert!(is_running(&world));
    world.wait(120);
    assert!(!is_running(&world));
}
