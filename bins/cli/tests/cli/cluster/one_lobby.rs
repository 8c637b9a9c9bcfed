//! Players on different nodes.

use super::{Site, eventually, tab::Tab};
use crate::{
    http::Bot,
    process::{Sandbox, play},
};

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn players_on_three_nodes_meet_play_chat_and_are_watched() {
    let site = Site::new();
    let [first, second, third] = site.nodes();
    assert_eq!([&second.fingerprint, &third.fingerprint], [&first.fingerprint; 2]);
    let players = site.pair([&second, &third], "none");
    let watcher = site.sandbox.start(&format!("watch 1 --server {} --json", first.address));
    watcher.event("start");
    play(&players, ["h8", "h9"]);
    assert_eq!([(); 2].map(|()| watcher.event("move")["move"].clone()), ["h8", "h9"]);
    players[0].type_line("shout 你好");
    assert_eq!(players[1].event("lobby_chat")["text"], "你好");
    players[1].type_line("block ann");
    players[1].event("blocked");
    assert_eq!(Bot::open(&third.address, "ann", &[]).unwrap().outcome(), "name-taken");

    let list = site.admin("list").stdout;
    assert!(list.contains("of whom 3 connected") && list.contains("Running games: 1"), "{list}");
    assert!(first.get("/metrics").contains("\nqiyuan_moves_total 2\n"));
    assert!(second.get("/metrics").contains("\nqiyuan_node_players 1\n"));
    assert_eq!(site.admin("ban bo").status, Some(0));
    assert_eq!(eventually(&players[1], "stopped")["code"], "banned");
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn wrong_passwords_count_the_same_at_every_node() {
    let site = Site::new();
    let nodes = site.nodes::<2>();
    let trust = format!("--trust {}", nodes[0].fingerprint);
    site.player("ann", &nodes[0], &format!("{trust} --password the-right-one"))
        .event("password_set");
    let guess = |number: usize| {
        let arguments = format!(
            "play --server {} --name ann --password wrong-guess {trust} --json",
            nodes[number % 2].address
        );
        Sandbox::new().run(&arguments, "").stderr.contains("too many wrong")
    };
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(guess), [false, false, false, false, false, true, true]);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_tournament_is_played_across_nodes_and_shown_by_each() {
    let site = Site::new();
    let [_first, second, third] = site.nodes();
    let players = [site.player("ann", &second, ""), site.player("bo", &third, "")];
    for player in &players {
        player.event("connected");
    }
    for task in ["create 周六杯 gomoku --rounds 1", "add 1 ann bo", "start 1"] {
        let done = site.admin(&format!("tournament {task}"));
        assert_eq!(done.status, Some(0), "{done:?}");
    }
    for player in &players {
        player.event("start");
    }
    // The cookie of one node is good at the other.
    let cookie = Tab::cookie_of(&second);
    for node in [&second, &third] {
        Tab::open(node, &cookie, "/tournaments/1/projector").sees(&["周六杯", ">ann<"]);
    }
}
