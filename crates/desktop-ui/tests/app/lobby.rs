//! Windows in a real lobby, on loopback.

use std::{
    future::ready,
    net::SocketAddr,
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use client_core::FoundLobby;
use egui::{Event, ImeEvent, Key, MissingGlyphPolicy};
use lobby_server::{
    Config, ListenAddress, Server,
    admin::Admin,
    desk::Order,
    store::{self, Accounts, Journal, Sqlite},
    tournaments::{self, Plan},
};
use referee::{Patience, Setup};
use tempfile::{TempDir, tempdir};
use tokio::{runtime::Builder, sync::oneshot};
use wire_protocol::{ChatMode, Fingerprint, System, TournamentId};

use crate::{
    past,
    window::{Window, loopback},
};

struct Lobby {
    folder: TempDir,
    address: SocketAddr,
    fingerprint: Fingerprint,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Lobby {
    fn open(config: Config) -> Self {
        let mut lobby = Self {
            folder: tempdir().unwrap(),
            address: loopback().0,
            fingerprint: Fingerprint([0; 32]),
            running: None,
        };
        lobby.start(config);
        lobby
    }

    fn start(&mut self, config: Config) {
        let config = Config {
            listen: ListenAddress(self.address),
            announce: false,
            name: "Club".parse().ok(),
            ..config
        };
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let server = runtime
            .block_on(async { Server::lobby(&self.folder.path().join("data"), config) })
            .unwrap();
        (self.address, self.fingerprint) = (server.address(), server.fingerprint());
        let (alive, dropped) = oneshot::channel();
        let serve =
            move || runtime.block_on(server.run(async { dropped.await.unwrap_or_default() }));
        self.running = Some((alive, thread::spawn(serve)));
    }

    fn stop(&mut self) {
        let (alive, thread) = self.running.take().unwrap();
        drop(alive);
        thread.join().unwrap();
    }

    fn knock(&self, name: &str) -> Window {
        let mut window = Window::open();
        window.click("Gomoku");
        window.click("Enter a lobby by address");
        window.fill("Address", &self.address.to_string());
        window.enter("Your name", name);
        window
    }

    fn admit(&self, name: &str) -> Window {
        let mut window = self.knock(name);
        window.expect(&format!("You are {name}"));
        window
    }

    fn admit_two(&self) -> [Window; 2] {
        ["Ann", "Bo"].map(|name| self.admit(name))
    }

    /// Ann, who has Black, and Bo.
    fn seat_two(&self, switches: &[&str]) -> [Window; 2] {
        let [mut ann, mut bo] = self.admit_two();
        seek(&mut ann, switches);
        bo.click("Sit down");
        [ann, bo]
    }
}

fn seek(window: &mut Window, switches: &[&str]) {
    window.click("New game");
    for switch in switches {
        window.click(switch);
    }
    window.click("Find a game");
}

fn play(window: &mut Window, point: &str) {
    window.expect("Your move");
    window.click_cells(point);
    window.until("the turn to pass", |window| !window.shows("Your move"));
}

#[test]
fn a_rated_game_is_played_watched_ranked_reviewed_and_downloaded() {
    let lobby = Lobby::open(Config::default());
    let [mut ann, mut bo] = lobby.seat_two(&["Rated"]);
    let mut cy = lobby.admit("Cy");
    cy.click("Watch");
    cy.click("Spectate");
    ann.expect("1 watching: Cy");
    for column in ["d", "e", "f", "g"] {
        play(&mut ann, &format!("{column}8"));
        play(&mut bo, &format!("{column}9"));
    }
    play(&mut ann, "h8");
    ann.expect("You win");
    cy.expect("Ann wins");
    assert!(cy.shows("Five in a row"));

    ann.click("Back");
    let store = Sqlite::open(&lobby.folder.path().join("data/lobby.sqlite")).unwrap();
    past::rank(&(Arc::new(store) as _), ["Di", "Ed"], 100, store::unix_time());
    ann.click("Leaders");
    ann.expect("30 rated games");
    let names: Vec<_> = ann
        .texts()
        .into_iter()
        .filter(|text| ["Bo", "Di", "Ed"].contains(&text.as_str()))
        .collect();
    assert_eq!(names, ["Di", "Ed"]);
    ann.click("Games");
    ann.expect("Games of Ed");
    ann.click("Your games");
    let folder = tempdir().unwrap();
    ann.will_choose(folder.path());
    ann.click("Download all…");
    ann.expect("One game is saved");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    ann.click("Review");
    ann.click("To the end");
    ann.expect("h8, Black stone");
}

#[test]
fn a_long_download_gives_way_to_a_game() {
    // At the lobby's rate of requests, these would take two minutes.
    const GAMES: usize = 6_000;
    let mut lobby = Lobby::open(Config::default());
    let [mut ann, mut bo] = lobby.admit_two();
    let store = Sqlite::open(&lobby.folder.path().join("data/lobby.sqlite")).unwrap();
    let id_of = |name: &str| store.player(&name.parse().unwrap()).unwrap().unwrap().id;
    let players = ["Ann", "Bo"].map(id_of);
    let games = (100..).take(GAMES).flat_map(|table| past::won_game(table, players, &["h8"]));
    store.commit(&games.collect::<Vec<_>>(), store::unix_time()).unwrap();

    let folder = tempdir().unwrap();
    let saved = || folder.path().read_dir().unwrap().count();
    seek(&mut bo, &[]);
    ann.click("History");
    ann.will_choose(folder.path());
    ann.click("Download all…");
    ann.until("the download to begin", |_| saved() > 0);
    ann.click("Tables");
    ann.click("Sit down");
    play(&mut bo, "h8");
    play(&mut ann, "h9");
    let during_game = saved();
    play(&mut bo, "h10");
    ann.click("Draw");
    ann.expect("h10, Black stone");
    assert!(saved() == during_game && during_game < GAMES);
    bo.click("Accept");
    ann.until("the download to go on", |_| saved() > during_game);
    lobby.stop();
}

#[test]
fn offers_are_answered_and_a_lost_connection_is_shown_until_it_is_back() {
    let mut lobby = Lobby::open(Config::default());
    let [mut ann, mut bo] = lobby.seat_two(&[]);
    play(&mut ann, "h8");
    ann.click("Take back");
    bo.expect("Ann asks for a takeback");
    bo.click("Accept");
    play(&mut ann, "a1");

    lobby.stop();
    bo.expect("Reconnecting");
    lobby.start(Config::default());
    bo.until("the connection", |window| !window.shows("Reconnecting"));
    play(&mut bo, "b2");
    ann.expect("b2, White stone");
    assert!(!ann.shows("h8, "));
    ann.click("Draw");
    bo.click("Accept");
    ann.expect("Drawn");
}

#[test]
fn a_challenge_is_sent_from_the_list_of_players() {
    let lobby = Lobby::open(Config::default());
    let [mut ann, mut bo] = lobby.admit_two();
    ann.click("Players");
    ann.click("Challenge");
    ann.click("Send the challenge");
    bo.expect("Ann challenges you");
    ann.expect("Waiting for");
    assert!(!ann.shows("Seat the computer"));
    bo.click("Accept");
    ann.expect("Your move");
}

#[test]
fn a_tile_shows_who_waits_and_pairs_them_and_a_move_is_chosen_in_advance() {
    let lobby = Lobby::open(Config::default());
    let [mut ann, mut bo] = lobby.admit_two();
    bo.expect("Challenge Ann");
    ann.click("5 min + 3 s");
    bo.click("5 min + 3 s, 1 waiting");
    for window in [&mut ann, &mut bo] {
        window.expect("Resign");
    }
    let (mut first, mut second) = if ann.shows("Your move") { (ann, bo) } else { (bo, ann) };
    second.click_cells("a1");
    second.expect("Your move is set");
    first.click_cells("h8");
    second.expect("a1, White stone");
    first.expect("a1, White stone");
}

#[test]
fn chat_an_offer_and_a_challenge_reach_a_player_who_is_reviewing() {
    let lobby = Lobby::open(Config::default());
    let [mut ann, mut bo] = lobby.seat_two(&[]);
    play(&mut ann, "h8");
    play(&mut bo, "h9");
    bo.click("Resign");
    bo.click("Yes, resign");
    ann.expect("Your opponent resigned");
    ann.click("Review");
    ann.expect("Analyse");

    bo.enter("Say something", "well played");
    ann.expect("Bo: well played");
    let mut cy = lobby.admit("Cy");
    cy.click("Challenge Ann");
    cy.click("Send the challenge");
    ann.expect("Cy challenges you");
    ann.click("Decline");
    bo.click("Rematch");
    ann.expect("Bo offers a rematch");
    ann.click("Accept");
    ann.expect("Resign");
}

#[test]
fn a_private_table_is_joined_by_its_code() {
    let lobby = Lobby::open(Config::default());
    let [mut ann, mut bo] = lobby.admit_two();
    seek(&mut ann, &["Needs a code"]);
    ann.expect("this code");
    let code = ann.texts().into_iter().rfind(|text| {
        text.parse::<wire_protocol::TableCode>().is_ok_and(|code| code.to_string() == *text)
    });
    bo.click("Join by code");
    bo.enter("Code or number", &code.unwrap());
    bo.expect("Ann to move");
}

#[test]
fn chinese_from_an_input_method_reaches_the_chat() {
    let lobby = Lobby::open(Config::default());
    let [mut ann, mut bo] = lobby.admit_two();
    for window in [&ann, &bo] {
        window.harness.ctx.set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    }
    ann.click("Say something");
    ann.harness.event(Event::Ime(ImeEvent::Commit("好棋！".into())));
    ann.press(Key::Enter);
    bo.expect("Ann 好棋！");
}

#[test]
fn passwords_are_asked_for_and_go_only_to_a_lobby_that_is_trusted() {
    let lobby = Lobby::open(Config { password: "open sesame".parse().ok(), ..Config::default() });
    let mut laptop = lobby.knock("Ann");
    laptop.enter("Lobby password", "open sesame");
    laptop.click("Trust it and connect");
    laptop.click("Set password");
    laptop.fill("New password", "correct horse");
    laptop.click("Save");
    laptop.expect("Your password is set");
    laptop.close();

    let mut desk = lobby.knock("Ann");
    desk.enter("Lobby password", "open sesame");
    desk.click("Trust it and connect");
    desk.enter("Your password", "correct horse");
    desk.expect("You are Ann");
}

#[test]
fn a_lobby_on_the_lan_is_listed_by_itself_and_entered() {
    let lobby = Lobby::open(Config::default());
    let Lobby { address, fingerprint, .. } = lobby;
    let found = FoundLobby { name: "Club".parse().unwrap(), address, fingerprint };
    let mut window = Window::open_with(|machine| {
        machine.finder = Arc::new(move || Box::pin(ready(vec![found.clone()])));
    });
    window.expect("Club");
    window.click("Enter");
    window.enter("Your name", "Ann");
    window.expect("You are Ann");
}

#[test]
fn a_slow_player_is_reminded_and_the_other_may_wait_or_take_the_win() {
    let usual = Patience::default();
    let second = Duration::from_secs(1);
    let lobby = Lobby::open(Config {
        patience: Patience { reminder: second, ..usual },
        ..Config::default()
    });
    let [mut ann, mut bo] = lobby.seat_two(&[]);
    ann.expect("It is your move, and the others are waiting");
    bo.expect("Ann is taking a long time");

    let patience = Patience { grace: second, ..usual };
    let lobby = Lobby::open(Config { patience, ..Config::default() });
    let [mut ann, mut bo] = lobby.seat_two(&[]);
    play(&mut ann, "h8");
    play(&mut bo, "h9");
    ann.close();
    bo.expect("Ann has not come back");
    bo.click("Wait longer");
    bo.expect("Ann has lost the connection");
    bo.click("Claim");
    bo.expect("You win");
    assert!(bo.shows("Your opponent abandoned the game"));
}

#[test]
fn a_direct_game_leaves_the_lobby_and_comes_back_to_it() {
    let lobby = Lobby::open(Config::default());
    let [mut ann, mut bo] = lobby.admit_two();
    seek(&mut ann, &["Direct connection"]);
    ann.expect("Waiting for");
    bo.click("New game");
    bo.choose("You play", "White");
    bo.press(Key::Escape);
    seek(&mut bo, &["Direct connection"]);
    bo.expect("directly between the two machines");
    play(&mut ann, "h8");
    play(&mut bo, "h9");
    bo.click("Resign");
    bo.click("Yes, resign");
    ann.expect("You win");
    ann.click("Back");
    for window in [&mut ann, &mut bo] {
        window.expect("You are ");
    }
}

#[test]
fn the_computer_is_seated_at_a_table_that_nobody_joins() {
    let lobby = Lobby::open(Config::default());
    let mut ann = lobby.admit("Ann");
    seek(&mut ann, &[]);
    ann.click("Seat the computer");
    ann.expect("Your move");
    ann.click_cells("h8");
    ann.expect("White stone");
}

#[test]
fn a_password_typed_as_chat_is_asked_for_again_unseen_and_can_be_changed() {
    let lobby = Lobby::open(Config::default());
    let [mut ann, mut bo] = lobby.admit_two();
    ann.enter("Say something", "password hunter22");
    ann.fill("New password", "first horse");
    ann.click("Trust it and save");
    ann.expect("Sign out");
    ann.enter("Say something", "hello");
    bo.expect("hello");
    assert!(!bo.shows("hunter22"));

    ann.click("Set password");
    ann.fill("Old password", "a guess");
    ann.enter("New password", "second horse");
    ann.expect("not your old password");
    ann.click("Sign out");
    ann.expect("You have signed out");
}

#[test]
fn two_correspondence_games_are_listed_and_switched_between() {
    let lobby = Lobby::open(Config::default());
    let [mut ann, mut bo] = lobby.admit_two();
    for clock in ["1 day a move", "3 days a move"] {
        ann.click("New game");
        ann.choose("Clock", clock);
        ann.click("Find a game");
        bo.click("Sit down");
        for window in [&mut ann, &mut bo] {
            window.expect("Resign");
            window.click("Back");
        }
    }
    ann.expect("My games (2)");
    ann.click("Go to the game");
    ann.expect("Your move in another game");
    ann.click_cells("h8");
    bo.expect("My games (1)");
    ann.click("Your move in another game");
    ann.expect("One other game");
    assert!(!ann.shows("h8, "));
    ann.press(Key::N);
    ann.expect("h8, Black stone");
}

#[test]
fn a_player_is_reported_and_blocked_and_then_only_phrases_can_be_said() {
    let lobby = Lobby::open(Config::default());
    let [mut ann, mut bo] = lobby.admit_two();
    bo.enter("Say something", "you smell");
    ann.expect("you smell");
    ann.click("Block or report");
    ann.click("Report");
    ann.enter("What happened", "rude");
    ann.expect("have your report on Bo");
    ann.click("Block or report");
    ann.click("Block");
    ann.expect("You have blocked Bo");
    assert!(!ann.shows("you smell"));

    let admin = Admin::open(&lobby.folder.path().join("data")).unwrap();
    assert_eq!(admin.store().unwrap().reports().unwrap()[0].1.reason, "rude".parse().ok());
    admin.carry_out(Order::SetChat(ChatMode::Phrases)).unwrap();
    ann.click("Say a phrase");
    ann.click("Good luck!");
    bo.expect("Ann Good luck!");
}

#[test]
fn a_tournament_is_entered_from_its_tab_and_takes_its_players_to_their_board() {
    let lobby = Lobby::open(Config::default());
    let admin = Admin::open(&lobby.folder.path().join("data")).unwrap();
    let setup = Setup::new("gomoku".parse().unwrap());
    let plan = Plan::new("Cup".parse().unwrap(), setup, System::Swiss { rounds: 2 });
    admin.carry_out(Order::NewTournament(Box::new(plan))).unwrap();
    let mut windows = lobby.admit_two();
    for window in &mut windows {
        window.click("Tournaments");
        window.click("Enter");
        window.expect("Miss the next round");
    }
    let [ann, bo] = &mut windows;
    bo.click("Standings");
    bo.expect("0 points");
    admin.carry_out(Order::Tournament(TournamentId(1), tournaments::Order::Start)).unwrap();
    play(ann, "h8");
    bo.expect("Your move");
}
