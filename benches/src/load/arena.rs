//! Clients that play the script in an arena, against whomever it gives them.

use std::{
    cell::RefCell,
    collections::HashMap,
    convert::Infallible,
    mem,
    path::Path,
    rc::Rc,
    time::{Duration, Instant},
};

use anyhow::{Context, bail};
use client_core::{ConnectError, Connection};
use lobby_server::{
    desk::{Done, Order},
    tournaments::{self, Plan},
};
use referee::{Command, Seat};
use tokio::task::{spawn_blocking, spawn_local};
use wire_protocol::{
    Action, EntryRequest, FrameError, Part, Request, ServerMessage, System, TableId, TableMessage,
    TournamentId,
};

use crate::{
    connection::{receive, request, sign_in},
    player::think_until,
    shared::{HandshakeTurn, Shared},
};

/// When the move that is on its way at each table left its player.
type Sent = Rc<RefCell<HashMap<TableId, Instant>>>;

/// Makes an arena that outlasts the run, has so many players enter it, and starts it.
pub(crate) async fn open(data: &Path, shared: &Rc<Shared>, players: u32) -> anyhow::Result<()> {
    let system = System::Arena { minutes: 24 * 60 };
    let plan = Plan::new("Load".parse()?, shared.script.terms.setup.clone(), system);
    // Nobody is to forfeit for thinking, or for waiting to connect after a kill.
    let plan = Box::new(Plan { no_show: 600, ..plan });
    let Done::Tournament(arena) = carry_out(data, Order::NewTournament(plan)).await? else {
        bail!("the lobby made no arena");
    };
    let sent = Sent::default();
    for number in 0..players {
        let (shared, sent) = (Rc::clone(shared), Rc::clone(&sent));
        spawn_local(Player { shared, arena, number, sent, game: None, move_at: None }.run());
    }
    carry_out(data, Order::Tournament(arena, tournaments::Order::Start)).await.map(drop)
}

async fn carry_out(data: &Path, order: Order) -> anyhow::Result<Done> {
    let admin = lobby_server::admin::Admin::open(data)?;
    Ok(spawn_blocking(move || admin.carry_out(order)).await??)
}

struct Player {
    shared: Rc<Shared>,
    arena: TournamentId,
    number: u32,
    sent: Sent,
    game: Option<Game>,
    move_at: Option<Instant>,
}

#[derive(Clone, Copy)]
struct Game {
    table: TableId,
    seat: Seat,
    /// How many moves the player has been told of.
    ply: usize,
}

impl Player {
    async fn run(mut self) {
        let shared = Rc::clone(&self.shared);
        let is_disconnection =
            |error: &anyhow::Error| error.is::<FrameError>() || error.is::<ConnectError>();
        shared.keep_connected(async |turn, _| self.run_session(turn).await, is_disconnection).await;
    }

    async fn run_session(&mut self, turn: HandshakeTurn<'_>) -> anyhow::Result<Infallible> {
        let (mut connection, welcome) =
            sign_in(&format!("player-{}", self.number), &self.shared.address).await?;
        drop(turn);
        (self.game, self.move_at) = (None, None);
        for game in &welcome.games {
            request(&mut connection, Request::Watch(game.id.into())).await?;
        }
        request(&mut connection, Request::Tournament(self.arena, EntryRequest::Enter)).await?;
        let mut has_played = false;
        loop {
            tokio::select! {
                biased;
                () = think_until(self.move_at) => self.play(&mut connection).await?,
                message = receive(&mut connection) => {
                    self.handle(message?, &mut connection).await?;
                    if self.game.is_some() && !mem::replace(&mut has_played, true) {
                        self.shared.tally.arrive();
                    }
                }
            }
        }
    }

    async fn handle(
        &mut self,
        message: ServerMessage,
        connection: &mut Connection,
    ) -> anyhow::Result<()> {
        let shared = Rc::clone(&self.shared);
        match message {
            ServerMessage::Table(table, TableMessage::Snapshot(snapshot)) => {
                let snapshot = snapshot.into_result()?;
                let seat = snapshot.seat.context("a game with no seat")?;
                let ply = shared.script.follow(0, &snapshot.log.events)?;
                // The tables' first moves are spread out, so that they do not all move at once.
                self.advance_to(Game { table, seat, ply }, shared.think.mul_f64(fastrand::f64()));
            }
            ServerMessage::Table(table, TableMessage::Events { first, events, hash }) => {
                let game = self.game.filter(|game| game.table == table).context("another table")?;
                if game.ply % 2 != game.seat.index()
                    && let Some(sent) = self.sent.borrow_mut().remove(&table)
                {
                    shared.tally.record(sent.elapsed());
                }
                let ply = shared.script.follow_live(game.ply, first, &events, hash)?;
                self.advance_to(Game { ply, ..game }, shared.think);
                if shared.script.at(ply).is_none() {
                    request(connection, Request::Leave(table)).await?;
                }
            }
            ServerMessage::Entry(entry)
                if matches!(entry.part, Part::Waiting | Part::Paired(_)) => {}
            ServerMessage::Reply(_, result) => result?,
            ServerMessage::Table(_, TableMessage::Presence(_) | TableMessage::Spectators(_))
            | ServerMessage::OwnGame(_)
            | ServerMessage::OwnGameOver(..) => {}
            other => bail!("unexpected: {other:?}"),
        }
        Ok(())
    }

    fn advance_to(&mut self, game: Game, think: Duration) {
        let is_on_move =
            game.ply % 2 == game.seat.index() && self.shared.script.at(game.ply).is_some();
        (self.game, self.move_at) = (Some(game), is_on_move.then(|| Instant::now() + think));
    }

    async fn play(&mut self, connection: &mut Connection) -> anyhow::Result<()> {
        let Game { table, ply, .. } = self.game.context("a move before a snapshot")?;
        let text = self.shared.script.at(ply).context("a move after the end")?.into();
        self.move_at = None;
        self.sent.borrow_mut().insert(table, Instant::now());
        let command = Command::Move { ply: ply as u32, text };
        Ok(request(connection, Request::Act(table, Action::Command(command))).await?)
    }
}
