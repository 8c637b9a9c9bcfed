//! Everyone whom the lobby knows, and what can be done to each.

use std::collections::HashMap;

use axum::extract::Query;
use lobby_server::{desk::DeskError, store::PlayerRecord};
use maud::{Markup, Render, html};
use presenter::{Language, Message, form::parse_name, msg, tr};
use serde::Deserialize;
use wire_protocol::{Activity, Name, SignInCode};

use super::{
    Organiser, ProblemPage, Section,
    orders::{self, Verb},
};
use crate::pages::Route;

/// The most rows in a list. The rest are found by searching.
pub(super) const ROWS: usize = 100;

/// A name, or part of one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Search {
    name: String,
}

impl Search {
    /// Tells which names hold what was typed, in any case. With nothing typed, all do.
    pub(super) fn matcher(&self) -> impl Fn(&Name) -> bool {
        let is_blank = self.name.trim().is_empty();
        let part = self.name.parse::<Name>().ok().map(|part| part.key());
        move |name| {
            is_blank
                || part.as_ref().is_some_and(|part| name.key().as_str().contains(part.as_str()))
        }
    }

    pub(super) fn form(&self, language: Language) -> Markup {
        let label = tr!(language, "desk-name");
        html! {
            form.inline role="search" {
                input type="search" name="name" value=(self.name) maxlength=(Name::LONGEST) placeholder=(label) aria-label=(label);
                button { (tr!(language, "desk-search")) }
            }
        }
    }
}

/// A line that says how many of those `found` are beyond the first [`ROWS`], if any are.
pub(super) fn more(found: usize, language: Language) -> Markup {
    html! { @if found > ROWS { p.weak { (tr!(language, "desk-more", count = found - ROWS)) } } }
}

pub(super) fn address(name: &Name) -> String {
    format!("/desk/player?{}", serde_urlencoded::to_string([("name", name)]).unwrap_or_default())
}

pub(super) fn link(name: &Name) -> Markup {
    html! { a href=(address(name)) { (name) } }
}

/// Every player, with what they are doing if they are connected. Connected players come first.
pub(super) async fn all(
    organiser: &Organiser,
) -> Result<Vec<(PlayerRecord, Option<Activity>)>, ProblemPage> {
    let (players, census) =
        organiser.look_up(|desk| Ok((desk.store().players()?, desk.census()?))).await?;
    let activities: HashMap<_, _> =
        census.players.iter().map(|it| (&it.name, it.activity)).collect();
    let with_activity = |player: PlayerRecord| {
        let activity = activities.get(&player.name).copied();
        (player, activity)
    };
    let mut players: Vec<_> = players.into_iter().map(with_activity).collect();
    players.sort_by_key(|(_, activity)| activity.is_none());
    Ok(players)
}

fn state(player: &PlayerRecord, activity: Option<Activity>, language: Language) -> String {
    let doing = activity.map_or_else(|| tr!(language, "offline"), |it| language.activity(it));
    match language.player_state(player).as_str() {
        "" => doing,
        state => format!("{doing} · {state}"),
    }
}

/// The search form, and under it the `players` whom the search finds.
pub(super) fn rows(
    players: &[(PlayerRecord, Option<Activity>)],
    search: &Search,
    language: Language,
) -> Markup {
    let is_wanted = search.matcher();
    let found: Vec<_> = players.iter().filter(|(player, _)| is_wanted(&player.name)).collect();
    html! {
        (search.form(language))
        ul.rows {
            @for (player, activity) in found.iter().take(ROWS) {
                li {
                    span.presence.idle[*activity == Some(Activity::Idle)].absent[activity.is_none()] {}
                    span.who {
                        a href=(address(&player.name)) { (language.player(&player.name, player.kind)) }
                        small { (state(player, *activity, language)) }
                    }
                }
            }
        }
        (more(found.len(), language))
    }
}

pub(super) async fn list(
    organiser: Organiser,
    Query(search): Query<Search>,
) -> Result<Markup, ProblemPage> {
    let (players, language) = (all(&organiser).await?, organiser.language());
    let connected = players.iter().filter(|(_, activity)| activity.is_some()).count();
    let content = html! {
        section.card.narrow {
            h2 { (tr!(language, "desk-player-count", count = players.len(), connected = connected)) }
            (rows(&players, &search, language))
        }
    };
    Ok(organiser.section(Section::Players, &content))
}

pub(super) async fn one(
    organiser: Organiser,
    Query(search): Query<Search>,
) -> Result<Markup, ProblemPage> {
    let language = organiser.language();
    let name = parse_name(&search.name, language).map_err(|why| organiser.problem(&why))?;
    let (player, census) = organiser
        .look_up(|desk| {
            Ok((desk.store().player(&name)?.ok_or(DeskError::NoSuchPlayer(name))?, desk.census()?))
        })
        .await?;
    let (name, whom) = (&player.name, [("name", &player.name.as_str() as &dyn Render)]);
    let activity = census.players.iter().find(|row| row.name == *name).map(|row| row.activity);
    let button = |verb, label: Message| orders::button(verb, &whom, &language.text(label));
    let new_name = tr!(language, "desk-new-name");
    let content = html! {
        section.card.narrow {
            div.heading {
                h1 { bdi { (language.player(name, player.kind)) } }
                a href=(Route::player(name)) { (tr!(language, "their-games")) }
            }
            p.weak { (state(&player, activity, language)) }
            div.buttons {
                @if player.muted { (button(Verb::Unmute, msg!("desk-unmute"))) } @else { (button(Verb::Mute, msg!("desk-mute"))) }
                @if activity.is_some() { (button(Verb::Kick, msg!("desk-kick"))) }
                @if player.banned { (button(Verb::Unban, msg!("desk-unban"))) }
            }
            (orders::form(Verb::Rename, &whom, &html! {
                div.inline {
                    input name="other" required maxlength=(Name::LONGEST) autocomplete="off" placeholder=(new_name) aria-label=(new_name);
                    button { (tr!(language, "desk-rename")) }
                }
            }))
            h2 { (tr!(language, "desk-signing-in")) }
            div.buttons {
                (button(Verb::NewCard, msg!("desk-give-card")))
                (button(Verb::Code, msg!("desk-give-code")))
                @if player.is_on_roster { (button(Verb::StrikeOff, msg!("desk-strike-off"))) }
            }
            div {
                @if !player.banned {
                    (two_step_button(msg!("desk-ban"), msg!("desk-ban-advice"), &button(Verb::Ban, msg!("desk-ban")), language))
                }
                @let delete = orders::button(Verb::Delete, &whom, &tr!(language, "desk-delete-confirm", name = name));
                (two_step_button(msg!("desk-delete"), msg!("desk-delete-advice"), &delete, language))
            }
        }
    };
    Ok(organiser.page(Section::Players, name.as_str(), &content))
}

/// A button that is folded away with what it will do, so that it takes two taps.
pub(super) fn two_step_button(
    title: Message,
    advice: Message,
    button: &Markup,
    language: Language,
) -> Markup {
    html! {
        details.two-step { summary { (language.text(title)) } p.weak { (language.text(advice)) } (button) }
    }
}

pub(super) fn code(organiser: &Organiser, name: &str, code: SignInCode) -> Markup {
    let (language, title) = (organiser.language(), tr!(organiser.language(), "desk-give-code"));
    let content = html! {
        section.card.narrow.centred {
            h1 { (title) " · " bdi { (name) } }
            strong.code { (code) }
            p.weak { (tr!(language, "desk-code-advice")) }
        }
    };
    organiser.page(Section::Players, &title, &content)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_search_finds_everyone_and_one_that_fits_no_name_finds_nobody() {
        let name: Name = "Joanna".parse().unwrap();
        let too_long = "a".repeat(Name::LONGEST + 1);
        let cases = [
            ("", true),
            (" ", true),
            ("ANN", true),
            ("ben", false),
            ("ben\u{200b}", false),
            (too_long.as_str(), false),
        ];
        for (typed, is_found) in cases {
            let search = Search { name: typed.into() };
            let is_wanted = search.matcher();
            assert_eq!(is_wanted(&name), is_found, "{typed:?}");
        }
    }
}
