//! A client that plays the script, game after game.

use std::{
    cell::Cell,
    convert::Infallible,
    future, mem,
    rc::Rc,
    time::{Duration, Instant},
};

use anyhow::{Context, bail, ensure};
use client_core::{ConnectError, Connection};
use referee::{Command, Seat};
use tokio::time::{sleep, sleep_until};
use wire_protocol::{
    Access, Action, Answer, ClientMessage, Closure, Farewell, FrameError, Query, Refusal, Request,
    RequestId, SILENCE_LIMIT, Seek, ServerMessage, Snapshot, Stakes, TableCode, TableId,
    TableMessage, Welcome,
};

use crate::{
    connection::{ask, follow_lobby, receive, request, sign_in},
    shared::{HandshakeTurn, Shared},
};

/// How long a player waits before asking again for what a full disk has refused.
const RETRY: Duration = Duration::from_millis(200);

pub(crate) struct Player {
    shared: Rc<Shared>,
    game: u32,
    name: String,
    /// In a rated game, the lobby draws it.
    seat: Seat,
    access: Access,
    /// When the move that is on its way left either player of the pair.
    sent: Rc<Cell<Option<Instant>>>,
    /// Its latest table, and how many moves it has been told of there.
    told: Option<(TableId, usize)>,
    /// The table whose snapshot it has asked for, after signing in.
    resuming: Option<TableId>,
    move_at: Option<Instant>,
    /// Whether it has seen a move played since it connected.
    is_under_way: bool,
}

impl Player {
    pub(crate) fn pair(game: u32, shared: &Rc<Shared>) -> anyhow::Result<[Self; 2]> {
        // Among thousands of random codes two would soon be alike.
        let letters = (0..6).map(|place| char::from(b'A' + (game >> (3 * place) & 7) as u8));
        let (code, sent): (TableCode, _) = (letters.collect::<String>().parse()?, Rc::default());
        // The first table is the one that the spectators watch.
        let access = if game == 0 { Access::Anyone } else { Access::Code(code) };
        let player = |seat| Self {
            shared: Rc::clone(shared),
            game,
            name: format!("player-{game}-{seat}"),
            seat,
            access: access.clone(),
            sent: Rc::clone(&sent),
            told: None,
            resuming: None,
            move_at: None,
            is_under_way: false,
        };
        Ok([Seat::FIRST, Seat::SECOND].map(player))
    }

    pub(crate) async fn run(mut self) {
        let shared = Rc::clone(&self.shared);
        let is_disconnection = |error: &anyhow::Error| {
            error.is::<FrameError>()
                || error.is::<ConnectError>()
                || error.downcast_ref() == Some(&Refusal::Storage)
        };
        shared
            .keep_connected(
                async |turn, kills| self.run_session(turn, kills).await,
                is_disconnection,
            )
            .await;
    }

    /// Plays on the lobby that was started after so many `kills`.
    async fn run_session(
        &mut self,
        turn: HandshakeTurn<'_>,
        kills: u32,
    ) -> anyhow::Result<Infallible> {
        let (mut connection, welcome) = sign_in(&self.name, &self.shared.next_address()).await?;
        drop(turn);
        self.resume_or_seek(&welcome, &mut connection).await?;
        loop {
            tokio::select! {
                biased;
                () = think_until(self.move_at) => self.play(&mut connection).await?,
                message = receive(&mut connection) => self.handle(message?, &mut connection, kills).await?,
                // A real client also gives up on a node that has gone silent.
                () = async { sleep(SILENCE_LIMIT).await }, if self.shared.liveness.is_monitored() => {
                    bail!(FrameError::Truncated);
                }
            }
        }
    }

    /// Goes on with the game that the lobby has the player in, or else seeks one.
    async fn resume_or_seek(
        &mut self,
        welcome: &Welcome,
        connection: &mut Connection,
    ) -> anyhow::Result<()> {
        (self.move_at, self.is_under_way) = (None, false);
        self.sent.set(None);
        ensure!(welcome.games.len() <= 1, "a player has several games");
        let resumed = welcome.games.first().map(|game| game.id);
        if let Some((table, _)) = self.told.filter(|&(table, _)| Some(table) != resumed) {
            self.check_finished(connection, table).await?;
        }
        self.resuming = resumed;
        match resumed {
            Some(table) => request(connection, Request::Watch(table.into())).await?,
            None => self.seek(connection).await?,
        }
        Ok(())
    }

    async fn handle(
        &mut self,
        message: ServerMessage,
        connection: &mut Connection,
        kills: u32,
    ) -> anyhow::Result<()> {
        let shared = Rc::clone(&self.shared);
        let Shared { script, tally, .. } = &*shared;
        match message {
            ServerMessage::Table(_, TableMessage::Snapshot(snapshot)) => {
                self.resuming = None;
                self.sit_down(&snapshot.into_result()?)?;
            }
            ServerMessage::Table(id, TableMessage::Events { first, events, hash }) => {
                let (table, ply) = self.told.context("events before a snapshot")?;
                ensure!(id == table, "events of another table");
                if let Some(sent) = self.sent.get().filter(|_| ply % 2 != self.seat.index()) {
                    tally.record(sent.elapsed());
                }
                if !mem::replace(&mut self.is_under_way, true) && tally.kills() == kills {
                    tally.arrive();
                }
                tally.note_progress(self.game);
                shared.liveness.note_move(self.game);
                self.advance_to(table, script.follow_live(ply, first, &events, hash)?);
                if script.at(ply + 1).is_none() {
                    connection
                        .queue(&ClientMessage::Request(RequestId(0), Request::Leave(table)))?;
                    self.seek(connection).await?;
                }
            }
            ServerMessage::Table(_, TableMessage::Closed(Closure::NotSaved)) => {
                tally.refuse(self.game)?;
                sleep(RETRY).await;
                self.seek(connection).await?;
            }
            ServerMessage::Reply(_, Err(Refusal::Storage | Refusal::Outage)) => {
                tally.refuse(self.game)?;
                self.move_at = self.is_on_move().then(|| Instant::now() + RETRY);
            }
            ServerMessage::Goodbye(Farewell::Moved) => {
                let welcome = follow_lobby(&self.name, connection).await?;
                self.resume_or_seek(&welcome, connection).await?;
            }
            // The opponent made the last move and left, just after the welcome had listed the game.
            ServerMessage::Reply(_, Err(Refusal::NoSuchTable))
                if let Some(table) = self.resuming.take() =>
            {
                self.check_finished(connection, table).await?;
                self.seek(connection).await?;
            }
            ServerMessage::Goodbye(why) => bail!(ConnectError::from(why)),
            ServerMessage::Reply(_, result) => result?,
            ServerMessage::Table(
                _,
                TableMessage::Waiting(_)
                | TableMessage::Presence(_)
                | TableMessage::Spectators(_)
                | TableMessage::Rated(_),
            )
            | ServerMessage::OwnGame(_)
            | ServerMessage::OwnGameOver(..) => {}
            other => bail!("unexpected: {other:?}"),
        }
        Ok(())
    }

    /// A game that the lobby no longer has the player in must be in its archive, whole.
    async fn check_finished(
        &mut self,
        connection: &mut Connection,
        table: TableId,
    ) -> anyhow::Result<()> {
        let answer = ask(connection, Query::Game(table.into())).await;
        let Answer::Game(log) = answer.with_context(|| format!("game {table} was lost"))? else {
            bail!("the answer is no game");
        };
        let ply = self.shared.script.follow(0, &log.into_result()?.events)?;
        ensure!(self.shared.script.at(ply).is_none(), "game {table} was cut short");
        self.told = Some((table, ply));
        Ok(())
    }

    fn sit_down(&mut self, Snapshot { log, seat, .. }: &Snapshot) -> anyhow::Result<()> {
        let (table, ply) = (log.table.id, self.shared.script.follow(0, &log.events)?);
        if log.table.terms.stakes == Stakes::Rated {
            self.seat = seat.context("no seat")?;
        }
        ensure!(*seat == Some(self.seat), "the wrong seat");
        ensure!(
            self.told.is_none_or(|(known, told)| known != table || told <= ply),
            "an announced move was lost"
        );
        if self.game == 0 {
            self.shared.featured.send_replace(table);
        }
        self.advance_to(table, ply);
        Ok(())
    }

    fn advance_to(&mut self, table: TableId, ply: usize) {
        self.told = Some((table, ply));
        // The tables' first moves are spread out, so that they do not all move at once.
        let share = if self.is_under_way { 1.0 } else { fastrand::f64() };
        self.move_at = self.is_on_move().then(|| Instant::now() + self.shared.think.mul_f64(share));
    }

    fn is_on_move(&self) -> bool {
        self.told.is_some_and(|(_, ply)| {
            ply % 2 == self.seat.index() && self.shared.script.at(ply).is_some()
        })
    }

    async fn play(&mut self, connection: &mut Connection) -> anyhow::Result<()> {
        let (table, ply) = self.told.context("a move before a snapshot")?;
        let text = self.shared.script.at(ply).context("a move after the end")?.into();
        self.move_at = None;
        self.sent.set(Some(Instant::now()));
        Ok(request(
            connection,
            Request::Act(table, Action::Command(Command::Move { ply: ply as u32, text })),
        )
        .await?)
    }

    async fn seek(&self, connection: &mut Connection) -> Result<(), FrameError> {
        let seek = Seek {
            seat: Some(self.seat).filter(|_| self.shared.script.terms.stakes != Stakes::Rated),
            access: self.access.clone(),
            ..self.shared.script.terms.clone().into()
        };
        request(connection, Request::Seek(Box::new(seek))).await
    }
}

pub(crate) async fn think_until(move_at: Option<Instant>) {
    match move_at {
        // The timer would round this up to its next millisecond.
        Some(at) if at <= Instant::now() => {}
        Some(at) => sleep_until(at.into()).await,
        None => future::pending().await,
    }
}
