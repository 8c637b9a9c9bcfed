//! The limits on the socket over which a browser's tab talks to the lobby.

use std::{
    iter, thread,
    time::{Duration, Instant},
};

use tungstenite::Message;

use crate::{
    http::{Bot, connect, exchange, home_page},
    process::Sandbox,
};

const SILENCE: Duration = Duration::from_secs(8);

/// The first tab of a new browser, on the home page.
fn open_tab(address: &str) -> Bot {
    let home = exchange(&mut connect(address), &home_page(&["Host: localhost"])).unwrap();
    let cookie = home.header("set-cookie").unwrap().split(';').next().unwrap();
    let mut tab = Bot::at(connect(address), "/socket", &[&format!("Cookie: {cookie}")]).unwrap();
    tab.send(r#"{"type": "open", "path": "/", "form": null, "seek": null}"#);
    tab
}

/// The number of the lobby's next ping, unless it closes the socket first.
fn next_ping(tab: &mut Bot) -> Option<u64> {
    iter::from_fn(|| tab.0.read().ok()).find_map(|message| {
        serde_json::from_str::<serde_json::Value>(message.to_text().ok()?).ok()?["ping"].as_u64()
    })
}

#[test]
fn a_tab_stays_while_it_answers_and_is_closed_after_eight_seconds_of_silence() {
    let sandbox = Sandbox::new();
    let (_lobby, address) = sandbox.lobby("127.0.0.1:0", "--data club");
    let began = Instant::now();
    let [mut silent, mut answering] = [(); 2].map(|()| open_tab(&address));
    let closing = thread::spawn(move || {
        let pings = iter::from_fn(|| next_ping(&mut silent)).take(5).count();
        (pings, began.elapsed())
    });
    while began.elapsed() <= SILENCE {
        let number = next_ping(&mut answering).unwrap();
        answering.send(&format!(r#"{{"type": "pong", "number": {number}}}"#));
    }
    let (pings, closed_after) = closing.join().unwrap();
    assert!(pings < 5 && closed_after >= SILENCE, "{pings} pings in {closed_after:?}");
}

#[test]
fn after_two_hundred_requests_fifty_are_read_a_second() {
    let sandbox = Sandbox::new();
    let (_lobby, address) = sandbox.lobby("127.0.0.1:0", "--data club");
    let mut tab = open_tab(&address);
    next_ping(&mut tab).unwrap();
    let mut ask = |count: u32| {
        for _ in 0..count {
            tab.0.send(Message::Ping(Vec::new().into())).unwrap();
            while !tab.0.read().unwrap().is_pong() {}
        }
    };
    let began = Instant::now();
    ask(200);
    // Without the burst, these would take four seconds.
    assert!(began.elapsed() < Duration::from_secs(3));
    ask(51);
    assert!(began.elapsed() >= Duration::from_secs(1));
}
