//! The forms for a new game, and for playing a position out.

use maud::{Markup, html};
use presenter::{
    Language, Viewer, msg,
    new_game::{Field, Lineup, Way},
    tr,
};
use wire_protocol::{Name, Route};

use super::{Context, widgets::field};
use crate::browser::{Opponent, Request};

pub(crate) fn title(opponent: Opponent, language: Language) -> String {
    language.text(match opponent {
        Opponent::Anyone => msg!("web-custom-game"),
        Opponent::Friend => msg!("web-play-friend"),
        Opponent::Computer => msg!("play-computer"),
        Opponent::Named => msg!("challenge"),
    })
}

/// The form's lines. Who can sit down is settled by the page, and a browser has no direct games.
pub(crate) fn fields(viewer: Viewer, opponent: Opponent) -> Vec<Field> {
    let way = if opponent == Opponent::Computer { Way::Computer } else { Way::Challenge };
    let mut fields = viewer.new_game.fields(way, viewer.language);
    fields.retain(|field| field.choices.iter().all(|choice| choice.form.route == Route::Lobby));
    fields
}

pub(crate) fn page(context: Context<'_>, opponent: Opponent, rival: Option<&Name>) -> Markup {
    let (viewer, language) = (context.viewer, context.viewer.language);
    let game = viewer.new_game.game;
    let button = match opponent {
        Opponent::Anyone => msg!("find-opponent"),
        Opponent::Friend => msg!("web-get-link"),
        Opponent::Computer => msg!("web-start"),
        Opponent::Named => msg!("send-challenge"),
    };
    html! {
        form.card.narrow data-send=(Request::start(opponent, None)) {
            h1 { (title(opponent, language)) }
            p.weak { (language.blurb(game).unwrap_or_default()) }
            @if opponent == Opponent::Named {
                (field(&tr!(language, "opponents"), &html! { input name="names" required value=[rival.map(Name::as_str)]; }))
                p.weak { @if game.seats() > 2 { (tr!(language, "opponents-advice")) } }
            }
            (select_fields(&fields(viewer, opponent)))
            div.buttons { button.primary { (language.text(button)) } }
            @if let Some(rules) = language.rules(game) {
                details {
                    summary { (tr!(language, "rules")) }
                    @for paragraph in rules.lines() { p { (paragraph) } }
                }
            }
        }
    }
}

pub(crate) fn play_out(lineup: &Lineup, language: Language) -> Markup {
    let game = lineup.position();
    html! {
        form.card.narrow data-send=(Request::PlayOut) {
            h1 { (tr!(language, "play-on-computer")) }
            p.weak { (language.game(game.spec())) " · " (language.position_status(game)) }
            (select_fields(&lineup.fields(language)))
            div.buttons { button.primary { (tr!(language, "web-start")) } }
        }
    }
}

fn select_fields<F>(fields: &[Field<F>]) -> Markup {
    html! {
        div.fields {
            @for (place, line) in fields.iter().enumerate() {
                (field(&line.label, &html! {
                    select data-field=(place) {
                        @for (place, choice) in line.choices.iter().enumerate() {
                            option selected[place == line.chosen] { (choice.label) }
                        }
                    }
                }))
            }
        }
    }
}
