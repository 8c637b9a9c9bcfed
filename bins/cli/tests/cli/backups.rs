//! Backups and damage, as an operator and a player meet them.

use std::fs;

use crate::process::{Process, Sandbox, play};

/// Has ann and bo play these moves, after which bo resigns.
fn finish_game(sandbox: &Sandbox, address: &str, moves: [&str; 2]) {
    let clients = ["ann", "bo"].map(|name| {
        let client = sandbox.start(&format!("play gomoku --server {address} --name {name} --json"));
        client.event(if name == "ann" { "waiting" } else { "start" });
        client
    });
    clients[0].event("start");
    play(&clients, moves);
    clients[1].type_line("resign");
    clients[0].event("end");
}

fn download(sandbox: &Sandbox, address: &str) -> usize {
    let finished = sandbox.run(&format!("download games --server {address} --name ann"), "");
    assert_eq!(finished.status, Some(0), "{finished:?}");
    fs::read_dir(sandbox.path("games")).unwrap().count()
}

#[test]
fn a_restored_lobby_has_the_password_that_it_was_given_by_the_environment() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("lobby --listen 127.0.0.1:0 --data club --name 棋社");
    let lobby = Process::spawn(command.env("QIYUAN_LOBBY_PASSWORD", "sesame"));
    let fingerprint = lobby.after("fingerprint: ");
    assert_eq!(sandbox.run("admin backup copy --data club", "").status, Some(0));
    assert!(sandbox.run("admin restore copy --data club", "").error().contains("stop it first"));
    assert_eq!(sandbox.run("admin restore copy --data other", "").status, Some(0));

    let (restored, address) = sandbox.lobby("127.0.0.1:0", "--data other");
    assert_eq!([restored.after("name: "), restored.after("fingerprint: ")], ["棋社", &fingerprint]);
    let visit = |more| {
        sandbox.run(&format!("play --server {address} --trust {fingerprint} --json {more}"), "")
    };
    assert!(visit("").stderr.contains("password"));
    assert_eq!(visit("--lobby-password sesame").status, Some(0));
}

#[test]
fn two_games_that_had_the_same_number_are_both_downloaded() {
    let sandbox = Sandbox::new();
    let (lobby, address) = sandbox.lobby("127.0.0.1:0", "--data club");
    sandbox.run("admin backup copy --data club", "");
    finish_game(&sandbox, &address, ["h8", "h9"]);
    assert_eq!(download(&sandbox, &address), 1);
    // Qiyuan 0.1.0 put no time in the name.
    let file = fs::read_dir(sandbox.path("games")).unwrap().next().unwrap().unwrap();
    let name = file.file_name().into_string().unwrap();
    let undated = format!("games/{}.sgf", name.rsplit_once('-').unwrap().0);
    fs::rename(file.path(), sandbox.path(&undated)).unwrap();
    assert_eq!(download(&sandbox, &address), 1);
    drop(lobby);

    let (_lobby, address) = sandbox.lobby("127.0.0.1:0", "--data copy");
    finish_game(&sandbox, &address, ["a1", "a2"]);
    assert_eq!([download(&sandbox, &address), download(&sandbox, &address)], [2, 2]);
}
