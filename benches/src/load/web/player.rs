//! A browser that plays the script, game after game.
//!
//! The first player of a pair opens a table for a friend, and the second follows its link. The first
//! pair plays in public instead, for the spectators.

use std::{cell::Cell, convert::Infallible, mem, rc::Rc, time::Instant};

use anyhow::{Context, ensure};
use referee::Seat;
use serde_json::json;
use tokio::sync::watch;
use wire_protocol::{TableCode, TableId};

use super::tab::{Patch, Position, Tab, first_visit, game_path, is_disconnection};
use crate::{
    player::think_until,
    shared::{HandshakeTurn, Shared},
};

/// What the two players of a game tell each other.
#[derive(Default)]
struct Pair {
    /// When the move that is on its way left either of them.
    sent: Cell<Option<Instant>>,
    /// The latest table that either has been seated at.
    table: Cell<Option<TableId>>,
    /// The code of the table at which the first is waiting, and how many kills came before it.
    invitation: watch::Sender<Option<(TableCode, u32)>>,
}

pub(crate) struct Player {
    shared: Rc<Shared>,
    game: u32,
    seat: Seat,
    pair: Rc<Pair>,
    cookie: Option<String>,
    /// Its latest table, and how many moves it has been told of there.
    told: Option<(TableId, usize)>,
    /// What the lobby calls the present turn.
    turn: String,
    move_at: Option<Instant>,
    /// Whether it is between two games.
    is_seeking: bool,
    /// Whether it has seen a move played since it connected.
    is_under_way: bool,
}

impl Player {
    pub(crate) fn pair(game: u32, shared: &Rc<Shared>) -> [Self; 2] {
        let pair = Rc::<Pair>::default();
        [Seat::FIRST, Seat::SECOND].map(|seat| Self {
            shared: Rc::clone(shared),
            game,
            seat,
            pair: Rc::clone(&pair),
            cookie: None,
            told: None,
            turn: String::new(),
            move_at: None,
            is_seeking: false,
            is_under_way: false,
        })
    }

    pub(crate) async fn run(mut self) {
        let shared = Rc::clone(&self.shared);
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
        let (shared, pair) = (Rc::clone(&self.shared), Rc::clone(&self.pair));
        let cookie = match &self.cookie {
            Some(cookie) => cookie,
            None => self.cookie.insert(first_visit(&shared.address).await?),
        };
        let page = pair.table.get().map_or("/".into(), game_path);
        let mut tab = Tab::open(&shared.address, cookie, &page).await?;
        let first = tab.receive().await?;
        drop(turn);
        (self.move_at, self.is_seeking, self.is_under_way) = (None, false, false);
        pair.sent.set(None);
        self.handle(first, &mut tab, kills).await?;
        if page == "/" {
            self.seek(&mut tab).await?;
        }
        let mut invitations = pair.invitation.subscribe();
        invitations.mark_changed();
        loop {
            let awaits_link = self.is_seeking && self.seat == Seat::SECOND;
            tokio::select! {
                biased;
                () = think_until(self.move_at) => self.play(&mut tab).await?,
                patch = tab.receive() => self.handle(patch?, &mut tab, kills).await?,
                _ = invitations.changed(), if awaits_link => {
                    let invitation = *invitations.borrow_and_update();
                    if let Some((code, _)) = invitation.filter(|&(_, since)| since == kills) {
                        tab.send(json!({ "type": "join", "table": code })).await?;
                    }
                }
            }
        }
    }

    async fn handle(&mut self, patch: Patch, tab: &mut Tab, kills: u32) -> anyhow::Result<()> {
        tab.answer(&patch).await?;
        let Some(position) = patch.position else {
            let code = patch.path.and_then(|path| path.strip_prefix("/games/")?.parse().ok());
            if let Some(code) = code.filter(|_| self.is_seeking && self.seat == Seat::FIRST) {
                self.pair.invitation.send_replace(Some((code, kills)));
            }
            return Ok(());
        };
        position.check(&self.shared.script)?;
        let is_over = self.shared.script.at(position.ply).is_none();
        if !(is_over && self.is_seeking) {
            self.advance_to(position, patch.path.is_some(), kills)?;
            if is_over {
                self.seek(tab).await?;
            }
        }
        Ok(())
    }

    /// Takes in a position, which comes with a new page or after a move.
    fn advance_to(
        &mut self,
        position: Position,
        is_new_page: bool,
        kills: u32,
    ) -> anyhow::Result<()> {
        let Shared { script, tally, think, featured, .. } = &*self.shared;
        let table = position.table().or(self.pair.table.get()).context("a game has no table")?;
        let ply = position.ply;
        let before = self.told.replace((table, ply)).filter(|&(known, _)| known == table);
        ensure!(before.is_none_or(|(_, told)| told <= ply), "an announced move was lost");
        if !is_new_page && before.is_some_and(|(_, told)| told < ply) {
            if let Some(sent) = self.pair.sent.get().filter(|_| ply % 2 == self.seat.index()) {
                tally.record(sent.elapsed());
            }
            if !mem::replace(&mut self.is_under_way, true) && tally.kills() == kills {
                tally.arrive();
            }
        }
        if self.pair.table.get().is_none_or(|latest| latest.0 < table.0) {
            self.pair.table.set(Some(table));
            if self.game == 0 {
                featured.send_replace(table);
            }
        }
        // The tables' first moves are spread out, so that they do not all move at once.
        let share = if self.is_under_way { 1.0 } else { fastrand::f64() };
        let is_on_move = ply % 2 == self.seat.index() && script.at(ply).is_some();
        self.move_at = is_on_move.then(|| Instant::now() + think.mul_f64(share));
        (self.turn, self.is_seeking) = (position.turn, false);
        Ok(())
    }

    async fn play(&mut self, tab: &mut Tab) -> anyhow::Result<()> {
        let (_, ply) = self.told.context("a move before a position")?;
        let text = self.shared.script.at(ply).context("a move after the end")?;
        self.move_at = None;
        self.pair.sent.set(Some(Instant::now()));
        tab.send(json!({ "type": "move", "turn": self.turn, "text": text })).await
    }

    async fn seek(&mut self, tab: &mut Tab) -> anyhow::Result<()> {
        self.is_seeking = true;
        let way = match (self.game, self.seat) {
            (0, _) => "anyone",
            (_, Seat::FIRST) => "friend",
            _ => return Ok(()),
        };
        let setup = &self.shared.script.terms.setup;
        let form = json!({ "game": setup.game, "clock": setup.clock, "seat": self.seat });
        tab.send(json!({ "type": "start", "way": way, "form": form })).await
    }
}
