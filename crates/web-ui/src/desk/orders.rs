//! The desk's buttons, and the orders that they stand for.

use std::{str::FromStr, time::Duration};

use axum::{
    Form,
    response::{IntoResponse, Redirect, Response},
};
use lobby_server::{
    desk::{Done, Order},
    store::{ReportId, Sanction},
};
use maud::{Markup, Render, html};
use presenter::{Language, form::parse_name, tr};
use referee::{Ruling, Seat, Setup};
use serde::Deserialize;
use wire_protocol::{Stakes, Terms};

use super::{Organiser, ProblemPage, Section, cards, players};

/// What a form asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Verb {
    Seat,
    Pause,
    Resume,
    AddTime,
    CallOff,
    Adjudicate,
    Kick,
    Ban,
    Unban,
    Mute,
    Unmute,
    Rename,
    Delete,
    Code,
    NewCard,
    NewCards,
    StrikeOff,
    SetChat,
    SetEntry,
    CloseReport,
}

/// A form that gives an order. `fixed` are those of its fields that the organiser does not see.
pub(super) fn form(verb: Verb, fixed: &[(&str, &dyn Render)], controls: &Markup) -> Markup {
    html! {
        form.order method="post" action="/desk/order" {
            input type="hidden" name="order" value=(<&str>::from(verb));
            @for (name, value) in fixed { input type="hidden" name=(name) value=(value.render()); }
            (controls)
        }
    }
}

/// Such a form with nothing to fill in.
pub(super) fn button(verb: Verb, fixed: &[(&str, &dyn Render)], label: &str) -> Markup {
    form(verb, fixed, &html! { button { (label) } })
}

/// The fields of all these forms. One that a form lacks is empty.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Fields {
    order: Option<Verb>,
    name: String,
    /// A second name: the new one, or the opponent's.
    other: String,
    game: String,
    clock: String,
    rated: bool,
    table: String,
    /// Empty for all the players, or for a draw.
    seat: String,
    minutes: String,
    hours: String,
    rule: String,
    report: String,
}

impl Fields {
    /// The order that the form gives, or a sentence that says what is wrong with it.
    fn order(&self, language: Language) -> Result<Order, String> {
        let name = || parse_name(&self.name, language);
        let other = || parse_name(&self.other, language);
        let rule = |ruling| Ok::<_, String>(Order::Rule(read(&self.table, language)?, ruling));
        Ok(match self.order.ok_or_else(|| tr!(language, "desk-bad-form"))? {
            Verb::Seat => Order::Seat(self.terms(language)?, vec![name()?, other()?]),
            Verb::Pause => rule(Ruling::Pause)?,
            Verb::Resume => rule(Ruling::Resume)?,
            Verb::AddTime => {
                let time = self.time(language)?.into();
                rule(Ruling::AddTime { seat: self.seat(language)?, time })?
            }
            Verb::CallOff => rule(Ruling::CallOff)?,
            Verb::Adjudicate => rule(Ruling::Adjudicate { winner: self.seat(language)? })?,
            Verb::Kick => Order::Kick(name()?),
            Verb::Ban => Order::Impose(Sanction::Ban, name()?),
            Verb::Unban => Order::Lift(Sanction::Ban, name()?),
            Verb::Mute => Order::Impose(Sanction::Mute, name()?),
            Verb::Unmute => Order::Lift(Sanction::Mute, name()?),
            Verb::Rename => Order::Rename(name()?, other()?),
            Verb::Delete => Order::Delete(name()?),
            Verb::Code => Order::Code(name()?),
            Verb::NewCard => Order::NewCards(Some(name()?)),
            Verb::NewCards => Order::NewCards(None),
            Verb::StrikeOff => Order::StrikeOff(name()?),
            Verb::SetChat => Order::SetChat(read(&self.rule, language)?),
            Verb::SetEntry => Order::SetEntry(read(&self.rule, language)?),
            Verb::CloseReport => Order::CloseReport(ReportId(read(&self.report, language)?)),
        })
    }

    fn terms(&self, language: Language) -> Result<Terms, String> {
        let (game, clock) = (read(&self.game, language)?, read(&self.clock, language)?);
        let stakes = Stakes::rated_if(self.rated);
        Ok(Terms { stakes, ..Setup { game, position: None, clock }.into() })
    }

    fn seat(&self, language: Language) -> Result<Option<Seat>, String> {
        let index = (!self.seat.is_empty()).then(|| read(&self.seat, language)).transpose()?;
        let seat = |index| Seat::all(Seat::MOST).nth(index);
        index.map(|index| seat(index).ok_or_else(|| tr!(language, "desk-bad-form"))).transpose()
    }

    fn time(&self, language: Language) -> Result<Duration, String> {
        let count = |text| read::<u32>(text, language).map(u64::from);
        Ok(if self.hours.is_empty() {
            Duration::from_mins(count(&self.minutes)?)
        } else {
            Duration::from_hours(count(&self.hours)?)
        })
    }
}

/// Parses a value that the page itself supplied. The error is a general one, since only an altered
/// form can cause it.
fn read<T: FromStr>(text: &str, language: Language) -> Result<T, String> {
    text.trim().parse().map_err(|_| tr!(language, "desk-bad-form"))
}

pub(super) async fn carry_out(
    organiser: Organiser,
    Form(fields): Form<Fields>,
) -> Result<Response, ProblemPage> {
    let order = fields.order(organiser.language()).map_err(|why| organiser.problem(&why))?;
    // After a rename or a deletion, the player's old page no longer exists.
    let next = match &order {
        Order::Rename(_, name) => Redirect::to(&players::address(name)),
        Order::Delete(_) => Redirect::to(Section::Players.path()),
        _ => organiser.back(),
    };
    Ok(match organiser.at_desk(|desk| desk.carry_out(order)).await? {
        Done::Code(code) => players::code(&organiser, &fields.name, code).into_response(),
        Done::Cards(issued) => cards::sheet(&organiser, &issued).into_response(),
        _ => next.into_response(),
    })
}
