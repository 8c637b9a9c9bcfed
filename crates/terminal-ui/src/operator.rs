//! What `qiyuan lobby` and `qiyuan admin` print.

use std::{collections::HashMap, io};

use lobby_server::{Server, lobby::Census, store::PlayerRecord};
use presenter::Language::English;
use wire_protocol::TableSummary;

use crate::{links, output, words};

/// Says where a lobby that has just started is, and how to play there.
///
/// # Errors
/// If stdout is closed.
pub fn introduce(server: &Server, data: &str) -> io::Result<()> {
    output::line(format_args!("listening on {}", server.address()))?;
    output::line(format_args!("name: {}", server.name()))?;
    output::line(format_args!("fingerprint: {}", server.fingerprint()))?;
    output::line(format_args!("data: {data}"))?;
    if let Some(address) = server.metrics_address() {
        output::line(format_args!("metrics: http://{address}/metrics"))?;
    }
    let command = |address| {
        output::line(format_args!("  {} play xiangqi --server {address}", words::program()))
    };
    output::line("To play on this machine, type:")?;
    command(server.local_address())?;
    if !server.public_addresses().is_empty() {
        output::line("On other machines:")?;
    }
    server.public_addresses().into_iter().try_for_each(command)?;
    let page_links = server.page_links();
    if !page_links.is_empty() {
        output::line("In a browser, with nothing to install:")?;
    }
    links::show(&page_links)
}

/// Lists every player and, if the lobby is running, its tables.
///
/// # Errors
/// If stdout is closed.
pub fn list(players: &[PlayerRecord], census: Option<&Census>) -> io::Result<()> {
    let connected = census.iter().flat_map(|census| &census.players);
    let activities: HashMap<_, _> =
        connected.map(|player| (&player.name, player.activity)).collect();
    output::line(format_args!(
        "Players: {}, of whom {} connected",
        players.len(),
        activities.len()
    ))?;
    output::columns(players.iter().map(|player| {
        [
            English.player(&player.name, player.kind),
            activities
                .get(&player.name)
                .map_or("offline".into(), |&activity| English.activity(activity)),
            English.player_state(player),
        ]
    }))?;
    let Some(census) = census else { return output::line("The lobby is not running.") };
    for (title, tables) in [("Waiting tables", &census.waiting), ("Running games", &census.games)] {
        output::line(format_args!("{title}: {}", tables.len()))?;
        output::columns(tables.iter().map(|table| {
            let pause = census.paused.contains(&table.id).then(|| "paused".into());
            table_row(table).into_iter().chain(pause).collect::<Vec<_>>()
        }))?;
    }
    Ok(())
}

fn table_row(table: &TableSummary) -> [String; 3] {
    let players: Vec<_> = table.players.iter().map(|player| English.contestant(player)).collect();
    [table.id.to_string(), words::terms(&table.terms), players.join(", ")]
}
