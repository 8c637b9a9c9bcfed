//! Getting into a real lobby, on loopback, and what it shows.

use std::future;

use client_core::{Home, Intent, Session};
use lobby_server::{Config, Server};
use presenter::{
    Alert,
    Language::{English, Simplified},
    Message, Settings, Verb, Viewer,
    form::{Form, LobbyForm},
    lobby::{self, Choice, Tab},
    msg,
    new_game::{NewGame, Way},
    sign_in::{Destination, SignIn},
};
use referee::OfferKind;
use tempfile::{TempDir, tempdir};
use wire_protocol::{ChatScope, List, Page, Phrase};

use crate::screen::Screen;

struct Club {
    address: String,
    folder: TempDir,
}

fn type_in(form: &mut Form, label: Message, text: &str) {
    let field = form.fields.iter_mut().find(|field| field.label == label);
    field.expect("the form has that line").value = text.into();
}

impl Club {
    fn open(password: Option<&str>) -> Self {
        let folder = tempdir().expect("there is room");
        let config = Config {
            listen: "127.0.0.1:0".parse().expect("it is an address"),
            announce: false,
            password: password.and_then(|text| text.parse().ok()),
            ..Config::default()
        };
        let server = Server::lobby(&folder.path().join("lobby"), config).expect("it starts");
        let address = server.address().to_string();
        tokio::spawn(server.run(future::pending()));
        Self { address, folder }
    }

    fn sign_in(&self, name: &str) -> SignIn {
        let settings = Settings {
            server: self.address.clone(),
            name: name.parse().ok(),
            ..Settings::default()
        };
        SignIn::new(Destination::Lobby, &settings)
    }

    async fn try_once(&self, sign_in: &mut SignIn) -> Option<Session> {
        let attempt =
            sign_in.attempt(Home::at(self.folder.path().join("home")), Viewer::default())?;
        attempt.await.map_err(|why| sign_in.turn_back(&why, English)).ok()
    }

    async fn admit(&self, name: &str) -> Screen {
        Screen::new(self.try_once(&mut self.sign_in(name)).await.expect("anyone gets in"))
    }
}

async fn submit(screen: &mut Screen, form: &LobbyForm) {
    screen.send(form.submit(screen.viewer).expect("the form is filled in")).await;
}

fn table_chat(screen: &mut Screen) -> Vec<String> {
    let table = screen.session.view().table.as_ref().expect("a game is in front");
    screen.state.table.read_chat(table).iter().map(|line| line.text.to_string()).collect()
}

/// What the first row of the open tab does first, once there is one.
async fn first_choice(screen: &mut Screen) -> (Verb, Choice) {
    screen.until(|screen| screen.contents().is_some_and(|list| !list.rows.is_empty())).await;
    screen.contents().expect("it has come").rows.remove(0).choices.remove(0)
}

#[tokio::test]
async fn a_lobbys_password_is_asked_for_and_then_trust_in_its_key() {
    let club = Club::open(Some("open sesame"));
    let mut sign_in = club.sign_in("Ann");
    assert!(club.try_once(&mut sign_in).await.is_none());
    type_in(&mut sign_in.form, msg!("lobby-password"), "open sesame");
    assert!(!format!("{sign_in:?}").contains("sesame"));
    assert!(club.try_once(&mut sign_in).await.is_none() && sign_in.form.grants_trust);
    assert!(club.try_once(&mut sign_in).await.is_some());
}

#[tokio::test]
async fn a_password_for_one_lobby_does_not_go_to_another() {
    let [first, second] = [(); 2].map(|()| Club::open(Some("open sesame")));
    let mut sign_in = first.sign_in("Ann");
    first.try_once(&mut sign_in).await;
    type_in(&mut sign_in.form, msg!("lobby-password"), "open sesame");
    first.try_once(&mut sign_in).await;
    type_in(&mut sign_in.form, msg!("address"), &second.address);
    assert!(second.try_once(&mut sign_in).await.is_none() && !sign_in.form.grants_trust);
    assert!(sign_in.form.fields.iter().all(|field| !field.value.contains("sesame")));
}

#[tokio::test]
async fn what_is_mistyped_is_named_before_anything_is_sent() {
    let club = Club::open(None);
    let mut sign_in = club.sign_in("Ann");
    type_in(&mut sign_in.form, msg!("your-name"), &"x".repeat(33));
    assert!(club.try_once(&mut sign_in).await.is_none());
    assert_eq!(sign_in.form.problem.unwrap(), "A name has 1 to 32 visible characters");
    assert!(LobbyForm::join_by_code().submit(Viewer::default()).unwrap_err().contains("code"));
}

#[tokio::test]
async fn a_table_is_joined_from_its_row_and_its_game_is_in_the_history() {
    let club = Club::open(None);
    let (mut ann, mut bo) = (club.admit("Ann").await, club.admit("Bo").await);
    submit(&mut ann, &LobbyForm::new_game(None)).await;
    let (Verb::Join, Choice::Send(join)) = first_choice(&mut bo).await else { panic!("no seat") };
    bo.send([join]).await;
    ann.until(|screen| screen.view().table.is_some()).await;
    assert_eq!([ann.panel().status(), bo.panel().status()], ["Your move", "Ann to move"]);

    ann.play("h2e2").await;
    bo.until(|screen| screen.panel().table.is_own_turn()).await;
    assert!(bo.reactions.iter().any(|reaction| reaction.alert == Some(Alert::Turn)));
    bo.play("h9g7").await;
    bo.send([Intent::Offer(OfferKind::Draw)]).await;
    ann.until(|screen| !screen.panel().prompts().is_empty()).await;
    assert_eq!(bo.panel().prompts()[0].answers[0].verb, Verb::Withdraw);
    ann.send([ann.panel().prompts().remove(0).answers.remove(0).intent]).await;
    assert_eq!(ann.panel().end().unwrap().headline, "Drawn");

    ann.send(ann.state.exit(ann.view(), false).intent).await;
    ann.state.lobby.open(Tab::History("Bo".parse().unwrap(), None));
    let (Verb::Replay, Choice::Send(fetch)) = first_choice(&mut ann).await else {
        panic!("no game")
    };
    ann.send([fetch]).await;
    assert!(ann.reactions.iter().any(|reaction| reaction.opened.is_some()));
}

#[tokio::test]
async fn a_player_is_challenged_from_their_row() {
    let club = Club::open(None);
    let (mut ann, mut bo) = (club.admit("Ann").await, club.admit("Bo").await);
    bo.state.lobby.open(Tab::Live(Page { list: List::Players, number: 0 }));
    let (_, Choice::Challenge(rival)) = first_choice(&mut bo).await else { panic!("no rival") };
    submit(&mut bo, &LobbyForm::new_game(Some(&rival))).await;
    ann.until(|screen| !screen.view().challenges.is_empty()).await;
    let mut prompt = lobby::challenges(ann.view(), ann.viewer).next().unwrap();
    assert_eq!(prompt.text, "Bo challenges you: Xiangqi");
    ann.send([prompt.answers.remove(0).intent]).await;
    ann.until(|screen| screen.view().is_playing()).await;
}

#[tokio::test]
async fn the_games_that_await_a_move_come_first_and_are_switched_between() {
    let club = Club::open(None);
    let (mut ann, mut bo) = (club.admit("Ann").await, club.admit("Bo").await);
    for (game, count) in [("xiangqi", 1), ("gomoku", 2)] {
        let (game, clock) = (game.parse().unwrap(), "3d/move".parse().unwrap());
        ann.viewer.new_game = NewGame { game, clock, ..NewGame::default() };
        bo.viewer.new_game = NewGame { seat: None, ..ann.viewer.new_game };
        for screen in [&mut ann, &mut bo] {
            submit(screen, &LobbyForm::new_game(None)).await;
        }
        for screen in [&mut ann, &mut bo] {
            screen
                .until(|screen| screen.view().games.len() == count && screen.view().table.is_some())
                .await;
            let exit = screen.state.exit(screen.view(), false);
            assert_eq!(exit.confirmation, None, "a correspondence game waits");
            screen.send(exit.intent).await;
        }
    }
    let (Verb::Resume, Choice::Send(first)) = first_choice(&mut ann).await else {
        panic!("no game")
    };
    ann.send([first]).await;
    ann.play("h2e2").await;
    ann.send([Intent::Chat(ChatScope::Table, "Good luck".parse().unwrap())]).await;
    ann.until(|screen| screen.state.table.unread(screen.panel().table) == 1).await;
    let mut others = ann.panel().other_games().unwrap();
    assert_eq!(others.text, "Your move in another game");
    ann.send([others.answers.remove(0).intent]).await;
    assert_eq!(ann.panel().other_games().unwrap().text, "One other game");
    assert_eq!(table_chat(&mut ann), [""; 0]);
    ann.send([ann.panel().other_games().unwrap().answers.remove(0).intent]).await;
    assert_eq!(table_chat(&mut ann), ["Good luck"], "each table keeps its chat");
    bo.send([Intent::Watch(bo.view().games[0].id.into())]).await;
    assert_eq!(table_chat(&mut bo), ["Good luck"], "also what was said while it was not in front");

    ann.send([Intent::Leave]).await;
    let rows = ann.contents().unwrap().rows;
    let told: Vec<_> = rows
        .iter()
        .map(|row| (&*row.detail, row.figure.as_ref().unwrap().split(" · ").next().unwrap()))
        .collect();
    assert_eq!(
        told,
        [("Gomoku · 3 days a move", "Your move"), ("Xiangqi · 3 days a move", "Their move")]
    );
    assert_eq!(ann.state.lobby.tab().name(ann.view(), English), "My games (1)");
}

#[tokio::test]
async fn what_the_terms_forbid_is_said_and_not_offered() {
    let club = Club::open(None);
    let (mut ann, mut bo) = (club.admit("Ann").await, club.admit("Bo").await);
    let mut seek = NewGame { seat: None, ..NewGame::default() }.seek(Way::Lobby).unwrap();
    (seek.terms.forbidden.abort, seek.terms.forbidden.draws_before) = (true, 20);
    assert_eq!(
        English.terms(&seek.terms),
        "Xiangqi · no calling off · no draw offers before ply 20"
    );
    ann.send([Intent::Seek(seek.clone())]).await;
    bo.send([Intent::Seek(seek)]).await;
    bo.until(|screen| screen.view().is_playing()).await;
    assert_eq!(bo.allowed(), [Verb::Resign]);
}

#[test]
fn only_a_lobby_has_correspondence_clocks() {
    let form = NewGame { clock: "3d/move".parse().unwrap(), ..NewGame::default() };
    for (way, lasts) in
        [(Way::Lobby, true), (Way::Challenge, true), (Way::Host, false), (Way::Computer, false)]
    {
        let mut choices = form.fields(way, English).into_iter().flat_map(|field| field.choices);
        assert_eq!(choices.any(|choice| choice.label == "14 days a move"), lasts);
        assert_eq!(form.setup(way).clock.is_correspondence(), lasts);
    }
}

#[tokio::test]
async fn a_phrase_over_another_screen_is_translated_and_goes_when_its_speaker_is_blocked() {
    let club = Club::open(None);
    let (mut ann, mut bo) = (club.admit("Ann").await, club.admit("Bo").await);
    ann.viewer.language = Simplified;
    let call = |screen: &Screen| screen.state.call(screen.view(), screen.viewer);
    bo.send([Intent::Chat(ChatScope::Lobby, Phrase::GoodLuck.into())]).await;
    ann.until(|screen| call(screen).is_some()).await;
    assert_eq!(call(&ann).unwrap().text, "Bo：祝你好运！");
    ann.send([Intent::Block("Bo".parse().unwrap())]).await;
    assert_eq!(call(&ann), None);
}
