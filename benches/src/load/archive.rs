//! A lobby with a long past.

use std::{
    net::Ipv4Addr,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{bail, ensure};
use lobby_server::{
    Config,
    gate::Gate,
    rating::RatedResult,
    store::{self, Sqlite, Store, Write},
};
use wire_protocol::{Address, Answer, PAGE_SIZE, Query, Stakes, TableId, Terms};

use crate::{
    connection::{ask, credentials, sign_in},
    script::Script,
};

/// The members who played the stored games, each against a random other.
const MEMBERS: usize = 1_000;
const GAMES_PER_COMMIT: usize = 1_000;
/// So many that every member has a full page of history.
pub(crate) const FEWEST_GAMES: u64 = 50_000;

fn member(number: usize) -> String {
    format!("member-{number}")
}

/// Stores finished, rated games through the lobby's own code.
pub(crate) fn fill(database: &Path, games: u64, script: &Script) -> anyhow::Result<()> {
    let store: Arc<dyn Store> = Arc::new(Sqlite::open(database)?);
    let time = store::unix_time();
    let gate = Gate::new(Arc::clone(&store), &Config::default());
    let register = |number| {
        let sign_in = credentials(&member(number))?;
        Ok(gate.admit(&sign_in, Ipv4Addr::LOCALHOST.into(), Instant::now(), time)?.id)
    };
    let members: Vec<_> = (0..MEMBERS).map(register).collect::<anyhow::Result<_>>()?;
    let (terms, events) =
        (Terms { stakes: Stakes::Rated, ..script.terms.clone() }, script.events());
    let rated = RatedResult::of(&terms, &[], &events);
    let writes = |table| {
        let first = fastrand::usize(..MEMBERS);
        let second = (first + fastrand::usize(1..MEMBERS)) % MEMBERS;
        let players = vec![members[first], members[second]];
        [
            Write::Start {
                table,
                terms: terms.clone(),
                players,
                code: None,
                guests: Vec::new(),
                turn: None,
            },
            Write::Events { table, first: 0, events: events.clone(), turn: None, rated },
        ]
    };
    for first in (1..=games).step_by(GAMES_PER_COMMIT) {
        let tables = (first..=games).take(GAMES_PER_COMMIT).map(TableId);
        store.commit(&tables.flat_map(writes).collect::<Vec<_>>(), time)?;
    }
    Ok(())
}

/// The median time for a client to get a page of history, over all the members.
pub(crate) async fn time_history(lobby: &Address) -> anyhow::Result<Duration> {
    let (mut connection, _) = sign_in("historian", lobby).await?;
    let mut times = Vec::new();
    for number in 0..MEMBERS {
        let query = Query::History { player: member(number).parse()?, before: None };
        let asked = Instant::now();
        let Answer::History(_, games, _) = ask(&mut connection, query).await? else {
            bail!("the answer is no history");
        };
        times.push(asked.elapsed());
        ensure!(games.len() == PAGE_SIZE, "a history has only {} games", games.len());
    }
    Ok(*times.select_nth_unstable(MEMBERS / 2).1)
}
