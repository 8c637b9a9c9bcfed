//! What an organiser can do to a tournament.

use std::fmt;

use serde::{Deserialize, Serialize};
use wire_protocol::{EntryRequest, Name, Refusal, Stage, System, TournamentId, TournamentRefusal};

use super::{PairingRequest, Places, Plan, Site, Tournament};
use crate::Roster;

/// What the program around a lobby asks of its tournaments. It is stored before it is answered.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Call {
    /// Makes a tournament.
    Create(Box<Plan>),
    /// Gives a tournament an organiser's order.
    Order(TournamentId, Order),
}

/// Names a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardKey {
    /// Its round, from 1. An arena is one round.
    pub round: u16,
    /// Its number in that round, from 1.
    pub number: u32,
}

/// What an organiser can do to a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Changes the plan. Once a round is paired, the game and the system stay.
    Amend(Box<Plan>),
    /// Enters those of these players who are not in yet. Before the first pairing it also corrects the
    /// others' ratings.
    Enter(Roster),
    /// Does for an entrant what they could ask for themselves.
    Request(Name, EntryRequest),
    /// Gives the first entrant's place to the second name.
    Rename(Name, Name),
    /// Keeps two entrants from being paired with each other.
    KeepApart(Name, Name),
    /// Lets two who were kept apart be paired again.
    Reunite(Name, Name),
    /// Pairs the next round, and leaves it to be changed and started. With one paired, pairs it afresh.
    Pair,
    /// Throws away the round that is paired and has not started.
    Unpair,
    /// Exchanges two entrants in the round that is paired and has not started. One of them may have
    /// no place in it yet.
    Swap(Name, Name),
    /// Starts the next round, pairing it first if need be, or starts an arena.
    Start,
    /// Says where a board that has no result is played. A game that it has in the lobby is called off.
    Move(BoardKey, Site),
    /// Enters or corrects a result. A game that is still running there ends.
    Result(BoardKey, Places),
    /// Takes away a result of the latest round. In the lobby, that board is played again.
    Replay(BoardKey),
    /// Ends the tournament as it stands.
    Finish,
    /// Forgets a tournament that is not under way. Its games stay in their players' histories.
    Delete,
}

impl Order {
    /// The one or two entrants whom it concerns in particular.
    pub fn names(&self) -> Vec<&Name> {
        match self {
            Self::Request(name, _) => vec![name],
            Self::Rename(one, other)
            | Self::KeepApart(one, other)
            | Self::Reunite(one, other)
            | Self::Swap(one, other) => vec![one, other],
            _ => Vec::new(),
        }
    }
}

/// The slow work that an accepted order leaves to a chore.
#[derive(Debug)]
pub(crate) enum FollowUp {
    Pair(PairingRequest),
    Delete,
}

impl Tournament {
    /// Carries out an order at `time`. One that is refused changes nothing.
    pub(crate) fn apply_order(
        &mut self,
        order: Order,
        time: i64,
    ) -> Result<Option<FollowUp>, Refusal> {
        match order {
            Order::Amend(plan) => self.amend(plan.checked()?)?,
            Order::Enter(roster) => self.enrol(roster)?,
            Order::Request(name, request) => self.request(self.entered(&name)?, request)?,
            Order::Rename(old, new) => match (self.entered(&old)?, self.find(&new)) {
                (id, Some(other)) if other != id => {
                    return Err(TournamentRefusal::AlreadyEntered(new).into());
                }
                (id, _) => self.rename(id, new),
            },
            Order::KeepApart(one, other) => self.set_apart(&one, &other, true)?,
            Order::Reunite(one, other) => self.set_apart(&one, &other, false)?,
            Order::Pair => {
                self.require_round_over()?;
                return Ok(Some(FollowUp::Pair(PairingRequest::NextRound)));
            }
            Order::Unpair => {
                self.require_paired()?;
                self.unpair();
            }
            Order::Swap(one, other) => self.swap(self.entered(&one)?, self.entered(&other)?)?,
            Order::Start => return Ok(self.start(time)?.map(FollowUp::Pair)),
            Order::Move(board, site) => self.move_board(board, site)?,
            Order::Result(board, places) => self.enter_result(board, places)?,
            Order::Replay(board) => self.replay(board)?,
            Order::Finish => self.stop(),
            Order::Delete if self.is_over() || self.started() == 0 => {
                return Ok(Some(FollowUp::Delete));
            }
            Order::Delete => return Err(TournamentRefusal::StillRunning.into()),
        }
        Ok(None)
    }

    fn amend(&mut self, plan: Plan) -> Result<(), TournamentRefusal> {
        let keeps_system = match (plan.system, self.plan.system) {
            (System::Swiss { rounds }, System::Swiss { .. })
            | (System::Tables { rounds }, System::Tables { .. }) => rounds >= self.paired(),
            (new, old) => new == old,
        };
        let keeps_game = plan.terms.setup.game == self.plan.terms.setup.game;
        let is_free = matches!(self.stage(), Stage::Entering(_));
        if !(is_free || keeps_system && keeps_game) {
            return Err(TournamentRefusal::AlreadyStarted);
        }
        if self.entrants.len() > plan.most_players().into() {
            return Err(TournamentRefusal::TournamentFull(plan.most_players()));
        }
        self.plan = plan;
        if self.can_take_byes() {
            return Ok(());
        }
        for id in self.entrants.keys().copied().collect::<Vec<_>>() {
            self.cancel_byes(id);
        }
        Ok(())
    }
}

/// A line for the log of organisers' actions. It names no player, since that log outlives their names.
impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Amend(_) => f.write_str("amend"),
            Self::Enter(roster) => write!(f, "enter {}", roster.0.len()),
            Self::Request(_, EntryRequest::Enter) => f.write_str("reinstate"),
            Self::Request(_, EntryRequest::Bye) => f.write_str("bye"),
            Self::Request(_, EntryRequest::Withdraw) => f.write_str("withdraw"),
            Self::Rename(..) => f.write_str("rename"),
            Self::KeepApart(..) => f.write_str("keep-apart"),
            Self::Reunite(..) => f.write_str("reunite"),
            Self::Pair => f.write_str("pair"),
            Self::Unpair => f.write_str("unpair"),
            Self::Swap(..) => f.write_str("swap"),
            Self::Start => f.write_str("start"),
            Self::Move(board, site) => write!(f, "move {board} {}", <&str>::from(site)),
            Self::Result(board, places) => write!(f, "result {board} {places}"),
            Self::Replay(board) => write!(f, "replay {board}"),
            Self::Finish => f.write_str("finish"),
            Self::Delete => f.write_str("delete"),
        }
    }
}

/// Its round and its number, as a record's `Round` tag has them.
impl fmt::Display for BoardKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.round, self.number)
    }
}
