//! The running games, with what can be ruled on each, and the form that starts one.

use axum::extract::Query;
use maud::{Markup, Render, html};
use presenter::{
    Language,
    new_game::{NewGame, Way},
    tr,
};
use referee::{GameSpec, TimeControl};
use wire_protocol::{Audience, Name, TableSummary};

use super::{
    Organiser, ProblemPage, Section,
    orders::{self, Verb},
    players::{self, ROWS, Search},
};
use crate::pages::{Route, field};

pub(super) async fn page(
    organiser: Organiser,
    Query(search): Query<Search>,
) -> Result<Markup, ProblemPage> {
    let (census, reports) =
        organiser.look_up(|desk| Ok((desk.census()?, desk.store().count_reports(None)?))).await?;
    let language = organiser.language();
    let is_wanted = search.matcher();
    let found =
        census.games.iter().filter(|game| game.players.iter().any(|it| is_wanted(&it.name)));
    let found: Vec<_> = found.collect();
    let content = html! {
        div #alerts data-live {
            @if reports > 0 {
                p.prompt { a href=(Section::Reports.path()) { (language.aside(&tr!(language, "desk-reports"), &reports.to_string())) } }
            }
        }
        div.columns {
            section.card {
                (search.form(language))
                div #games data-live {
                    h2 { (tr!(language, "desk-running", count = census.games.len())) }
                    @if census.games.is_empty() { p.weak { (tr!(language, "desk-no-games")) } }
                    @for game in found.iter().take(ROWS) { (row(game, census.paused.contains(&game.id), language)) }
                    (players::more(found.len(), language))
                }
            }
            (seating(census.players.iter().map(|player| &player.name), language))
        }
    };
    Ok(organiser.section(Section::Games, &content))
}

fn row(game: &TableSummary, is_paused: bool, language: Language) -> Markup {
    let (table, clock) = (("table", &game.id.0 as &dyn Render), game.terms.setup.clock);
    html! {
        article.game id={ "game-" (game.id) } {
            div.heading {
                div.who {
                    @for (seat, player) in game.players.iter().enumerate() {
                        @if seat > 0 { " – " }
                        (players::link(&player.name))
                    }
                    small {
                        "#" (game.id) " · " (language.terms(&game.terms))
                        @if is_paused { " · " strong { (tr!(language, "desk-paused")) } }
                    }
                }
                div.inline {
                    @if game.terms.audience == Audience::Anyone {
                        a.button href=(Route::Game(game.id.into())) { (tr!(language, "watch")) }
                    }
                    @if is_paused {
                        (orders::form(Verb::Resume, &[table], &html! { button.primary { (tr!(language, "desk-resume")) } }))
                    } @else if !clock.is_correspondence() {
                        (orders::button(Verb::Pause, &[table], &tr!(language, "desk-pause")))
                    }
                }
            }
            div.rulings {
                @if clock != TimeControl::Unlimited {
                    details {
                        summary { (tr!(language, "desk-add-time")) }
                        (orders::form(Verb::AddTime, &[table], &more_time(game, language)))
                    }
                }
                details {
                    summary { (tr!(language, "desk-end-game")) }
                    p.weak { (tr!(language, "desk-end-advice")) }
                    div.buttons {
                        @for (seat, player) in game.players.iter().enumerate() {
                            (orders::button(Verb::Adjudicate, &[table, ("seat", &seat)], &tr!(language, "desk-award", name = player.name)))
                        }
                        (orders::button(Verb::Adjudicate, &[table], &tr!(language, "desk-draw")))
                        (orders::button(Verb::CallOff, &[table], &tr!(language, "desk-call-off")))
                    }
                }
            }
        }
    }
}

fn more_time(game: &TableSummary, language: Language) -> Markup {
    let (unit, label, usual) = if game.terms.setup.clock.is_correspondence() {
        ("hours", tr!(language, "desk-hours"), 24)
    } else {
        ("minutes", tr!(language, "desk-minutes"), 2)
    };
    html! {
        (field(&label, &html! { input type="number" name=(unit) min="1" required value=(usual); }))
        div.buttons {
            button { (tr!(language, "desk-to-all")) }
            @for (seat, player) in game.players.iter().enumerate() {
                button name="seat" value=(seat) { (tr!(language, "desk-to-player", name = player.name)) }
            }
        }
    }
}

fn seating<'a>(connected: impl Iterator<Item = &'a Name>, language: Language) -> Markup {
    let player = |name| html! { input name=(name) list="connected" required autocomplete="off"; };
    let controls = html! {
        (field(&tr!(language, "desk-moves-first"), &player("name")))
        (field(&tr!(language, "desk-moves-second"), &player("other")))
        (field(&tr!(language, "field-game"), &html! {
            select name="game" {
                @for game in GameSpec::all().filter(|game| game.seats() == 2) { option value=(game) { (language.game(game)) } }
            }
        }))
        (field(&tr!(language, "field-clock"), &html! {
            select name="clock" {
                @for clock in NewGame::usual_clocks(Way::Lobby) { option value=(clock) { (language.time_control(clock)) } }
            }
        }))
        label.choice { input type="checkbox" name="rated" value="true"; (tr!(language, "desk-rated")) }
        div.buttons { button.primary { (tr!(language, "desk-start")) } }
    };
    html! {
        section.card {
            h2 { (tr!(language, "desk-seat")) }
            (orders::form(Verb::Seat, &[], &controls))
            datalist #connected data-live { @for name in connected { option value=(name) {} } }
        }
    }
}
