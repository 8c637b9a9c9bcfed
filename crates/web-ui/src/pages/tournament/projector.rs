//! A page for the wall: the way in, the pairings, the top boards and the standings.

use lobby_server::LobbyHandle;
use maud::{Markup, PreEscaped, html};
use presenter::tr;
use referee::{Table, Timestamp};
use wire_protocol::{GameLog, Name, Stage, TournamentId};

use super::tables::Tables;

const TOP_BOARDS: usize = 4;
/// How many rows can be read from the back of a room.
const ROWS: usize = 26;

/// A game that is being played, as a picture.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct TopBoard {
    number: u32,
    players: Vec<Name>,
    picture: String,
}

impl TopBoard {
    pub(crate) async fn all(lobby: &LobbyHandle, id: TournamentId) -> Vec<Self> {
        lobby.top_games(id, TOP_BOARDS).await.into_iter().filter_map(Self::new).collect()
    }

    fn new((number, log): (u32, GameLog)) -> Option<Self> {
        let table = Table::restore(log.table.terms.setup, log.events, Timestamp::now()).ok()?;
        let players = log.table.players.into_iter().map(|player| player.name).collect();
        Some(Self { number, players, picture: game_records::svg(table.game()) })
    }
}

/// `address` is that of the players' page, and `qr_code` holds the same.
pub(crate) fn page(
    tables: Tables<'_>,
    boards: &[TopBoard],
    address: &str,
    qr_code: &Markup,
) -> Markup {
    let tables = Tables { own: None, ..tables };
    let Tables { report, language, .. } = tables;
    let (summary, round) = (&report.summary, report.tournament.paired());
    let is_entering = matches!(summary.stage, Stage::Entering(_));
    html! {
        div.projector {
            div.title {
                div {
                    h1 { (summary.title.as_str()) }
                    p.weak { (language.tournament(summary)) }
                }
                strong.phase { (language.stage(summary.stage)) }
                @if !is_entering { (qr_code) }
            }
            @if is_entering {
                section.card.centred.poster {
                    h2 { @if summary.takes_entries { (tr!(language, "tournament-scan")) } @else { (tr!(language, "tournament-scan-follow")) } }
                    (qr_code)
                    // An invitation to a lobby with a password is too long to be typed.
                    p { (address.split('?').next().unwrap_or_default()) }
                }
            } @else if !boards.is_empty() {
                section.top-boards {
                    @for TopBoard { number, players, picture } in boards {
                        figure.card {
                            // The picture holds no text from any player, so it needs no escaping.
                            div aria-hidden="true" { (PreEscaped(picture)) }
                            figcaption {
                                small { (tr!(language, "tournament-board", board = number)) } " "
                                @for (seat, name) in players.iter().enumerate() { @if seat > 0 { " – " } bdi { (name.as_str()) } }
                            }
                        }
                    }
                }
            } @else {
                section.card { h2 { (tables.round_title(round)) } (tables.pairings(round, 0..ROWS)) }
            }
            section.card { h2 { (tables.standings_title()) } (tables.standings(0..ROWS)) }
        }
    }
}
