//! HTTP on the lobby's own port: who is served, and the limits.

use std::{
    io::{Read, Write},
    time::{Duration, Instant},
};

use crate::{
    http::{Bot, connect, encrypt, exchange, home_page, status},
    process::{Process, QIYUAN, Sandbox, play},
};

const HERE: &str = "Host: localhost";

#[test]
fn one_port_serves_the_native_protocol_and_http_and_https_with_or_without_alpn() {
    let sandbox = Sandbox::new();
    let (_lobby, address) = sandbox.lobby("127.0.0.1:0", "--data club");
    let clients = sandbox.pair(&format!("gomoku --server {address}"));
    assert_eq!(status(&address, &[HERE]), 200);
    for alpn in [&["h2", "http/1.1"][..], &[]] {
        let root = sandbox.path("club/identity.pem");
        let mut stream = encrypt(connect(&address), "qiyuan", &root, alpn);
        assert_eq!(exchange(&mut stream, &home_page(&[HERE])).unwrap().status, 200);
    }
    play(&clients, ["h8", "h9"]);
}

#[test]
fn with_no_web_only_the_native_protocol_is_served() {
    for (arguments, file) in [("--no-web", ""), ("", "web = false")] {
        let sandbox = Sandbox::with(&[("settings.toml", file)]);
        let arguments = format!("--data club --config settings.toml {arguments}");
        let (_lobby, address) = sandbox.lobby("127.0.0.1:0", &arguments);
        assert!(exchange(&mut connect(&address), &home_page(&[HERE])).is_none());
        let root = sandbox.path("club/identity.pem");
        let mut stream = encrypt(connect(&address), "qiyuan", &root, &["http/1.1"]);
        assert!(exchange(&mut stream, &home_page(&[HERE])).is_none());
        sandbox.start(&format!("play --server {address} --json")).event("connected");
    }
}

#[test]
fn a_lobby_answers_only_to_addresses_and_its_own_names() {
    let sandbox = Sandbox::new();
    let (_lobby, address) = sandbox.lobby(
        "127.0.0.1:0",
        "--data club --host-name Chess.School.lan --url https://club.example:8443",
    );
    let machine = sandbox.command_of("uname", "-n").output().unwrap().stdout;
    let machine = String::from_utf8(machine).unwrap().trim().to_owned();
    let on_the_lan = format!("{}.local:8888", machine.split('.').next().unwrap());
    let own = ["10.1.2.3", "[::1]:8888", "LOCALHOST:1", "chess.school.lan.", "club.example:8443"];
    for host in own.into_iter().chain([&*machine, &on_the_lan]) {
        assert_eq!(status(&address, &[&format!("Host: {host}")]), 200, "{host}");
    }
    for host in ["other.example", "localhost.other.example", "127.0.0.1.other.example", "x.local"] {
        assert_eq!(status(&address, &[&format!("Host: {host}")]), 403, "{host}");
    }
    for headers in [&[][..], &[HERE, "Host: other.example"], &["Host: other.example@localhost"]] {
        assert_eq!(status(&address, headers), 400, "{headers:?}");
    }
}

#[test]
fn headers_and_bodies_have_sixteen_kibibytes() {
    let sandbox = Sandbox::new();
    let (_lobby, address) = sandbox.lobby("127.0.0.1:0", "--data club");
    let padding = |length: usize| format!("Padding: {}", "x".repeat(length));
    assert_eq!(status(&address, &[HERE, &padding(16_000)]), 200);
    assert_eq!(status(&address, &[HERE, &padding(16_400)]), 431);

    let sent = |header: &str, body: &str| {
        exchange(&mut connect(&address), &(home_page(&[HERE, header]) + body)).unwrap().status
    };
    assert_eq!(sent("Content-Length: 16384", &"x".repeat(16_384)), 200);
    assert_eq!(sent("Content-Length: 16385", ""), 413);
    assert_eq!(sent("Transfer-Encoding: chunked", &format!("4001\r\n{}", "x".repeat(16_385))), 413);
}

#[test]
fn a_slow_or_idle_connection_is_closed_after_ten_seconds() {
    let sandbox = Sandbox::new();
    let (_lobby, address) = sandbox.lobby("127.0.0.1:0", "--data club");
    let began = Instant::now();
    let [mut idle, mut half_a_head, mut half_a_body] = [(); 3].map(|()| connect(&address));
    exchange(&mut idle, &home_page(&[HERE])).unwrap();
    half_a_head.write_all(b"GET / HTTP/1.1\r\nHo").unwrap();
    let request = home_page(&[HERE, "Content-Length: 2"]) + "x";
    assert_eq!(exchange(&mut half_a_body, &request).unwrap().status, 408);
    assert!(began.elapsed() >= Duration::from_secs(10));
    for mut stream in [idle, half_a_head, half_a_body] {
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
}

#[test]
fn a_connection_that_asks_faster_than_the_limit_is_refused() {
    let sandbox = Sandbox::with(&[("settings.toml", "limits.requests-per-second = 1")]);
    let (_lobby, address) = sandbox.lobby("127.0.0.1:0", "--data club --config settings.toml");
    let mut stream = connect(&address);
    let replies = (0..200).map_while(|_| exchange(&mut stream, &home_page(&[HERE])));
    let statuses: Vec<_> = replies.map(|reply| reply.status).collect();
    assert!(statuses.starts_with(&[200; 4]) && statuses.ends_with(&[429]), "{statuses:?}");
}

#[test]
fn a_connection_may_ask_two_hundred_times_at_once_and_then_fifty_times_a_second() {
    let sandbox = Sandbox::new();
    let (_lobby, address) = sandbox.lobby("127.0.0.1:0", "--data club");
    let (began, mut stream) = (Instant::now(), connect(&address));
    let request = format!("GET /socket HTTP/1.1\r\n{HERE}\r\n\r\n");
    let is_answered = |_: &u128| exchange(&mut stream, &request).unwrap().status != 429;
    let answered = (0..2000).take_while(is_answered).count() as u128;
    let earned = began.elapsed().as_millis() / 20;
    assert!((200..=201 + earned).contains(&answered), "{answered} with {earned} earned");
}

#[test]
fn a_class_of_thirty_behind_one_address_gets_in_with_six_more_connections_each() {
    let sandbox = Sandbox::with(&[("settings.toml", "limits.connections-per-address = 30")]);
    let (_lobby, address) = sandbox.lobby("127.0.0.1:0", "--data club --config settings.toml");
    let join = |name: &str| Bot::open(&address, name, &[]).unwrap();
    let mut class: Vec<_> = (0..30).map(|pupil| join(&format!("pupil-{pupil}"))).collect();
    assert!(class.iter_mut().all(|pupil| pupil.outcome() == "connected"));
    assert_eq!(join("latecomer").outcome(), "crowded-address");

    // The latecomer's socket may not have been counted out yet.
    let mut loading: Vec<_> = (1..30 * 6).map(|_| connect(&address)).collect();
    for stream in &mut loading {
        assert_eq!(exchange(stream, &home_page(&[HERE])).unwrap().status, 200);
    }
    let _last = connect(&address);
    assert_eq!(status(&address, &[HERE]), 503);
}

#[cfg(unix)]
#[test]
fn a_player_on_a_websocket_costs_one_open_file() {
    // Of 128 files, 63 are for connections.
    let lobby = format!("ulimit -n 128; exec '{QIYUAN}' lobby --listen 127.0.0.1:0 --data club");
    let sandbox = Sandbox::new();
    let lobby = Process::spawn(sandbox.command_of("sh", "-c").arg(lobby + " --log error"));
    let address = lobby.after("listening on ");
    let open = |number| Bot::open(&address, &format!("bot-{number}"), &[]);
    let mut bots: Vec<_> = (0..63).map(|number| open(number).unwrap()).collect();
    assert!(bots.iter_mut().all(|bot| bot.outcome() == "connected"));
    assert_eq!(open(63).unwrap_err(), 503);
}

#[test]
fn a_hosted_table_gives_its_link_and_seats_a_guest_who_comes_by_it() {
    let sandbox = Sandbox::new();
    let host = sandbox.start("play gomoku --host --listen 127.0.0.1:0 --json");
    let hosting = host.event("hosting");
    let address = hosting["address"].as_str().unwrap();
    assert_eq!(hosting["links"][0], format!("http://{address}/"));
    assert_eq!(status(address, &[HERE]), 200);
    host.event("waiting");
    let mut guest = Bot::open(address, "guest", &[]).unwrap();
    guest.send("seek gomoku").event("start");
    host.event("start");
    host.type_line("h8");
    assert_eq!(guest.event("move")["move"], "h8");
    host.type_line("quit");
    assert_eq!(guest.event("end")["event"], "end");
}
