//! The regions of the explorer's page.

use game_records::Node;
use maud::{Markup, html};
use presenter::{
    Language, Viewer, camp_colour,
    library::{Explorer, ExplorerMove, GameRow, SearchForm},
    study::Study,
    tr,
};
use referee::{Game, GameSpec, Side};
use serde::{Deserialize, Serialize};

use super::{
    Context, Route,
    table::{self, Demands},
    widgets::field,
};
use crate::{browser::Request, explorer::Findings, site::load};

/// The longest line that can be explored, since all of it is in the page's address.
pub(crate) const MOST_PLIES: usize = 200;

/// What the page's address says: a position, the way to it, and a search among its games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Address {
    pub(crate) game: GameSpec,
    /// Where the moves begin, unless that is the usual start.
    pub(crate) position: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) moves: String,
    #[serde(flatten)]
    pub(crate) form: SearchForm,
}

impl Address {
    /// The address of the position on a study's board. If the line to it is too long, the address
    /// has only the position.
    pub(crate) fn of(study: &Study) -> Self {
        let (start, line) = match study.ply() {
            ply if ply > MOST_PLIES => (study.game(), Vec::new()),
            ply => {
                (study.record().start(), study.line().take(ply).filter_map(Node::played).collect())
            }
        };
        let (position, moves) = (start.unusual_position(), line.join(" "));
        Self { game: start.spec(), position, moves, form: SearchForm::default() }
    }
}

impl From<Address> for Route {
    fn from(address: Address) -> Self {
        Self::Explorer(Box::new(address))
    }
}

/// The page, with its regions empty.
pub(crate) fn page(context: Context<'_>, title: &str) -> Markup {
    html! {
        (load("explorer.css"))
        (table::frame(context, title, table::Kind::Replay))
    }
}

pub(crate) fn status(game: &Game, viewer: Viewer) -> Markup {
    let (language, demands) = (viewer.language, Demands::new(game, &game.outline(), viewer));
    html! {
        p.status {
            @if let Some(opening) = language.opening_of(game) { strong { (opening) } " · " }
            (language.position_status(game))
            (demands.cue())
        }
        (demands.buttons())
    }
}

/// The moves that were played here, and the games. `can_grow` says whether more may be listed.
pub(crate) fn panel(
    game: &Game,
    findings: Option<&Findings>,
    form: &SearchForm,
    can_grow: bool,
    viewer: Viewer,
) -> Markup {
    let language = viewer.language;
    let Some(findings) = findings else {
        return html! { p.prompt role="alert" { (tr!(language, "explorer-unavailable")) } };
    };
    let explorer = Explorer::new(game, &findings.exploration, viewer);
    let others: Vec<_> =
        findings.holdings.iter().filter(|(other, _)| *other != game.spec()).collect();
    html! {
        section.card.continuations aria-label=(tr!(language, "explorer")) {
            p.weak {
                (explorer.games)
                @if findings.backlog > 0 { " " (tr!(language, "explorer-catching-up", count = findings.backlog)) }
            }
            @if !explorer.moves.is_empty() {
                div.heads aria-hidden="true" {
                    span { (tr!(language, "explorer-move")) }
                    span { (tr!(language, "explorer-count")) }
                    span { (tr!(language, "explorer-score")) }
                }
                @for mv in &explorer.moves { (continuation(mv, game.spec().seats())) }
            }
        }
        section.card.found {
            h2 { (tr!(language, "explorer-games-here")) }
            (search(form, language))
            @if findings.games.is_empty() { p.weak { (tr!(language, "library-no-match")) } }
            ul.rows {
                @for (table, record) in &findings.games {
                    @let row = GameRow::new(record, language);
                    li { span.who { a href=(Route::Replay((*table).into())) { (row.title) } small { (row.detail) } } }
                }
            }
            @if findings.has_more && can_grow {
                button type="button" data-send=(Request::MoreGames) { (tr!(language, "library-more")) }
            }
            @if !others.is_empty() {
                h2 { (tr!(language, "explorer-other-games")) }
                div.buttons {
                    @for &(other, count) in others {
                        a.button href=(Route::from(Address { game: other, form: form.clone(), ..Address::default() })) {
                            (language.game(other)) " · " (tr!(language, "explorer-games", count = count))
                        }
                    }
                }
            }
        }
    }
}

fn continuation(mv: &ExplorerMove, seats: usize) -> Markup {
    let percent = |fraction: f64| format!("{:.1}%", 100.0 * fraction);
    let parts = mv.shares.iter().scan(0.0, |left, share| {
        *left += share.fraction;
        Some((*left - share.fraction, share))
    });
    html! {
        button type="button" data-move=(mv.text) title=(mv.results) {
            b { (mv.written) } " " span { (mv.games) } " " span { (mv.score) }
            span.unseen { " " (mv.results) }
            svg aria-hidden="true" {
                @for (left, share) in parts {
                    g class=(colour(share.winner, seats)) {
                        rect x=(percent(left)) width=(percent(share.fraction)) height="100%" {}
                        @if let Some(label) = share.label() {
                            text x=(percent(left + share.fraction / 2.0)) y="50%" { (label) }
                        }
                    }
                }
            }
        }
    }
}

fn colour(winner: Option<Side>, seats: usize) -> String {
    match winner {
        None => "drawn".into(),
        Some(Side::Red) => "red-won".into(),
        Some(Side::Black) => "black-won".into(),
        Some(Side::White) => "white-won".into(),
        Some(Side::Player(seat)) => format!("camp-{}", camp_colour(seat, seats)),
    }
}

fn search(form: &SearchForm, language: Language) -> Markup {
    let input = |name: &str, value: &str, example: Option<String>| {
        html! {
            input name=(name) value=(value) placeholder=[example] maxlength=(SearchForm::LONGEST)
                autocomplete="off" autocapitalize="off" enterkeyhint="search";
        }
    };
    let example = tr!(language, "library-date-example");
    html! {
        details open[*form != SearchForm::default()] {
            summary { (tr!(language, "library-search")) }
            form data-send=(Request::Search(SearchForm::default())) {
                (field(&tr!(language, "library-player"), &input("player", &form.player, None)))
                (field(&tr!(language, "library-event"), &input("event", &form.event, None)))
                (field(&tr!(language, "library-date"), &input("date", &form.date, Some(example))))
                button { (tr!(language, "library-search")) }
            }
        }
    }
}
