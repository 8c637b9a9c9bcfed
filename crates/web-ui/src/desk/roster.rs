//! The roster, and the form that adds to it.

use axum::{Form, extract::Query};
use lobby_server::{
    Roster,
    desk::{Done, Order},
    store::Entry,
};
use maud::{Markup, html};
use presenter::{Language, msg, tr};
use serde::Deserialize;

use super::{
    Organiser, ProblemPage, Section, cards,
    orders::{self, Verb},
    players::{self, Search},
};
use crate::pages::field;

/// A list of names, as it is typed or as a file.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct RosterForm {
    names: String,
    /// The file's bytes in hexadecimal, which the script puts here. Its encoding is not known yet.
    #[serde(with = "hex")]
    file: Vec<u8>,
}

impl RosterForm {
    pub(crate) fn fields(language: Language) -> Markup {
        html! {
            textarea name="names" rows="8" aria-label=(tr!(language, "desk-names")) placeholder=(tr!(language, "desk-names")) {}
            (field(&tr!(language, "desk-file"), &html! { input type="file" accept=".csv,.tsv,.txt" data-into="file"; }))
            input type="hidden" name="file";
        }
    }

    /// The file's names, or those that were typed if there is none.
    pub(crate) fn read(self, organiser: &Organiser) -> Result<Roster, ProblemPage> {
        let text = if self.file.is_empty() {
            self.names
        } else {
            game_records::decode(self.file).map_err(|why| organiser.refuse(&why))?
        };
        text.parse().map_err(|why| organiser.refuse(&why))
    }
}

pub(super) async fn page(
    organiser: Organiser,
    Query(search): Query<Search>,
) -> Result<Markup, ProblemPage> {
    let (mut players, language) = (players::all(&organiser).await?, organiser.language());
    players.retain(|(player, _)| player.is_on_roster);
    let rules = organiser.look_up(|desk| Ok(desk.store().house_rules()?)).await?;
    let renewal = orders::button(Verb::NewCards, &[], &tr!(language, "desk-new-cards"));
    let content = html! {
        div.columns {
            form.card method="post" action=(Section::Roster.path()) {
                h2 { (tr!(language, "desk-enrol")) }
                p.weak { (tr!(language, "desk-enrol-advice")) }
                (RosterForm::fields(language))
                div.buttons { button.primary { (tr!(language, "desk-enrol")) } }
            }
            section.card {
                h2 { (tr!(language, "desk-roster-count", count = players.len())) }
                @if rules.entry == Entry::Anyone { p.weak { (tr!(language, "desk-roster-is-open")) } }
                @if !players.is_empty() {
                    (players::two_step_button(msg!("desk-new-cards"), msg!("desk-new-cards-advice"), &renewal, language))
                    (players::rows(&players, &search, language))
                }
            }
        }
    };
    Ok(organiser.section(Section::Roster, &content))
}

pub(super) async fn enrol(
    organiser: Organiser,
    Form(form): Form<RosterForm>,
) -> Result<Markup, ProblemPage> {
    let names = form.read(&organiser)?.0.into_iter().map(|entry| entry.name).collect();
    let done = organiser.at_desk(|desk| desk.carry_out(Order::Enrol(names))).await?;
    Ok(cards::sheet(&organiser, if let Done::Cards(cards) = &done { cards } else { &[] }))
}
