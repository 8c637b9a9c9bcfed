//! From a tournament's forms to its orders.

use axum::{Form, extract::Path, response::Redirect};
use lobby_server::{
    desk,
    tournaments::{BoardKey, Order, Site},
};
use maud::{Markup, html};
use presenter::form::parse_name;
use serde::Deserialize;
use wire_protocol::{EntryRequest, TournamentId};

use super::{PlanForm, path, report};
use crate::desk::{Organiser, ProblemPage, Section, roster::RosterForm};

/// What a button asks for.
#[derive(Clone, Copy, Default, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Verb {
    /// A button for a result sends the result in place of a verb, so this is the default.
    #[default]
    Result,
    Replay,
    ToRealBoard,
    ToLobby,
    Pair,
    Unpair,
    Start,
    Swap,
    Bye,
    Withdraw,
    Reinstate,
    Rename,
    KeepApart,
    Reunite,
    Finish,
    Delete,
}

impl Verb {
    pub(super) fn button(self, label: &str) -> Markup {
        let is_main = matches!(self, Self::Start);
        html! { button.primary[is_main] name="verb" value=(<&str>::from(self)) formnovalidate[self.is_about_board()] { (label) } }
    }

    fn is_about_board(self) -> bool {
        matches!(self, Self::Result | Self::Replay | Self::ToRealBoard | Self::ToLobby)
    }
}

/// The fields of all these forms. One that a form lacks is empty.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Fields {
    verb: Verb,
    name: String,
    other: String,
    round: u16,
    board: u32,
    result: String,
}

impl Fields {
    fn order(&self, organiser: &Organiser) -> Result<Order, ProblemPage> {
        let read =
            |text| parse_name(text, organiser.language()).map_err(|why| organiser.problem(&why));
        let (name, other) = (|| read(&self.name), || read(&self.other));
        let board = BoardKey { round: self.round, number: self.board };
        Ok(match self.verb {
            Verb::Result => {
                Order::Result(board, self.result.parse().map_err(|why| organiser.refuse(&why))?)
            }
            Verb::Replay => Order::Replay(board),
            Verb::ToRealBoard => Order::Move(board, Site::RealBoard),
            Verb::ToLobby => Order::Move(board, Site::Online),
            Verb::Pair => Order::Pair,
            Verb::Unpair => Order::Unpair,
            Verb::Start => Order::Start,
            Verb::Swap => Order::Swap(name()?, other()?),
            Verb::Bye => Order::Request(name()?, EntryRequest::Bye),
            Verb::Withdraw => Order::Request(name()?, EntryRequest::Withdraw),
            Verb::Reinstate => Order::Request(name()?, EntryRequest::Enter),
            Verb::Rename => Order::Rename(name()?, other()?),
            Verb::KeepApart => Order::KeepApart(name()?, other()?),
            Verb::Reunite => Order::Reunite(name()?, other()?),
            Verb::Finish => Order::Finish,
            Verb::Delete => Order::Delete,
        })
    }
}

async fn give(
    organiser: &Organiser,
    id: TournamentId,
    order: Order,
) -> Result<Redirect, ProblemPage> {
    organiser.at_desk(move |desk| desk.carry_out(desk::Order::Tournament(id, order))).await?;
    Ok(Redirect::to(&path(id)))
}

pub(super) async fn carry_out(
    organiser: Organiser,
    Path(id): Path<TournamentId>,
    Form(fields): Form<Fields>,
) -> Result<Redirect, ProblemPage> {
    let to_top = give(&organiser, id, fields.order(&organiser)?).await?;
    Ok(match fields.verb {
        Verb::Delete => Redirect::to(Section::Tournaments.path()),
        // Results are entered one after another, so the page comes back at the same board.
        verb if verb.is_about_board() => {
            Redirect::to(&super::boards::address(id, fields.round, fields.board))
        }
        _ => to_top,
    })
}

pub(super) async fn amend(
    organiser: Organiser,
    Path(id): Path<TournamentId>,
    Form(form): Form<PlanForm>,
) -> Result<Redirect, ProblemPage> {
    let plan = form.read(Some(report(&organiser, id).await?.tournament.plan()), &organiser)?;
    give(&organiser, id, Order::Amend(Box::new(plan))).await
}

pub(super) async fn enter(
    organiser: Organiser,
    Path(id): Path<TournamentId>,
    Form(form): Form<RosterForm>,
) -> Result<Redirect, ProblemPage> {
    give(&organiser, id, Order::Enter(form.read(&organiser)?)).await
}
