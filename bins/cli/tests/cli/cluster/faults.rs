//! Nodes and servers that fail in the middle of a game.

use std::fs;

use super::{Site, events, eventually, tab::Tab, until};
use crate::process::{Process, play};

/// Has both players hear of a move that was typed during an outage, by itself or as they catch up.
fn played(players: &[Process; 2], text: &str) {
    for player in players {
        let heard = events(player).find(|event| {
            let last = event["moves"].as_array().and_then(|moves| moves.last());
            event["event"] == "rejected" || last.unwrap_or(&event["move"]) == text
        });
        assert_ne!(heard.unwrap()["event"], "rejected");
    }
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_game_goes_on_when_its_node_is_stopped_killed_or_frozen() {
    let site = Site::new();
    let [leader] = site.nodes();
    let [ann, bo] = site.nodes();
    let players = site.pair([&ann, &bo], "none");
    play(&players, ["h8", "h9"]);
    drop(leader);
    players[0].type_line("i8");
    played(&players, "i8");

    until(|| ann.leads() || bo.leads());
    let (frozen, other) = if ann.leads() { (ann, bo) } else { (bo, ann) };
    frozen.process.signal("STOP");
    until(|| other.leads());
    frozen.process.signal("CONT");
    assert!(site.sandbox.log_up_to("its lease has run out").contains("no longer runs"));
    players[1].type_line("i9");
    played(&players, "i9");

    let mut stopped = other;
    stopped.process.signal("TERM");
    assert!(stopped.process.child.wait().unwrap().success());
    site.sandbox.log_up_to("hands the lobby over");
    until(|| frozen.leads());
    assert!(site.admin("list").stdout.contains("Running games: 1"));
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn players_keep_their_connections_when_the_lobby_leaves_another_node() {
    let site = Site::new();
    let [leader] = site.nodes();
    let [other] = site.nodes();
    let players = site.pair([&other, &other], "10+0");
    play(&players, ["h8", "h9"]);
    leader.process.signal("TERM");
    for player in &players {
        eventually(player, "sync");
    }
    players[0].type_line("i8");
    played(&players, "i8");

    let log = fs::read_to_string(site.sandbox.path("lobby.log")).unwrap();
    let sign_ins = log.lines().filter(|line| line.contains("signed in"));
    let connection = |line: &str| line.split_once("connection=")?.1.split(' ').next()?.parse().ok();
    let connections: Vec<u64> = sign_ins.filter_map(connection).collect();
    assert_eq!(connections.len(), 4, "{log}");
    assert!(connections[2..].iter().all(|again| connections[..2].contains(again)), "{log}");
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_browser_follows_a_game_on_one_socket_through_a_change_of_leader() {
    let site = Site::new();
    let [leader] = site.nodes();
    let [other] = site.nodes();
    let players = site.pair([&other, &other], "none");
    play(&players, ["h8", "h9"]);
    let mut tab = Tab::open(&other, &Tab::cookie_of(&other), "/games/1");
    tab.sees(&[">h9<"]);
    leader.process.signal("TERM");
    for player in &players {
        eventually(player, "sync");
    }
    players[0].type_line("i8");
    tab.sees(&[">i8<"]);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn moves_are_refused_while_a_server_is_down_and_play_resumes_by_itself() {
    let mut site = Site::new();
    let nodes = site.nodes::<2>();
    let players = site.pair(nodes.each_ref(), "10+0");
    let refuse_and_resume = |site: &mut Site, seat: usize, text, restart: fn(&mut Site)| {
        for node in &nodes {
            node.await_readiness(false);
        }
        assert!(nodes[0].get("/healthz").ends_with("healthy\n"));
        players[seat].type_line(text);
        let code = eventually(&players[seat], "rejected")["code"].clone();
        assert!(code == "outage" || code == "storage", "{code}");
        until(|| !nodes.iter().any(super::Node::leads));
        restart(site);
        for player in &players {
            eventually(player, "sync");
        }
        players[seat].type_line(text);
        played(&players, text);
    };
    site.postgres.crash().unwrap();
    refuse_and_resume(&mut site, 0, "h8", |site| site.postgres.start().unwrap());
    site.nats.crash().unwrap();
    refuse_and_resume(&mut site, 1, "h9", |site| site.nats.start().unwrap());
}
