//! The plates above and below a board, which say who plays and how their clocks stand.
//!
//! Most moves change only whose turn it is and the clocks, so those travel apart from the markup.

use std::time::Instant;

use maud::{Markup, html};
use presenter::{
    Language,
    table::{Plate, TablePanel, taken_by},
};
use referee::{Game, Reading, Seat, Side, TurnTime, diagram::Piece};
use serde::Serialize;

use super::{Route, board::Face, widgets::emblem};

/// What the markup of a seat's plate says.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Nameplate {
    name: String,
    side: Side,
    rating: Option<String>,
    remark: Option<String>,
    taken: Vec<(Piece, usize)>,
    has_clock: bool,
}

/// What the script shows on a seat's plate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SeatState {
    is_on_move: bool,
    clock: Option<Clock>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Clock {
    text: String,
    is_low: bool,
    /// If it is running, the milliseconds of each time on its face. The script counts on from there.
    left: Vec<u128>,
}

impl SeatState {
    pub(crate) fn is_running(&self) -> bool {
        self.clock.as_ref().is_some_and(|clock| !clock.left.is_empty())
    }
}

/// Each seat as it is now.
pub(crate) fn seats(panel: TablePanel<'_>) -> (Vec<Nameplate>, Vec<SeatState>) {
    let (table, now) = (&panel.table.table, Instant::now());
    let is_running = matches!(table.turn_time(now), TurnTime::Running(_));
    let times = |Reading { time, whole_game, .. }| [Some(time), whole_game].into_iter().flatten();
    let seat = |seat| {
        let Plate { name, side, rating, remark, clock, is_on_move } = panel.plate(seat, now);
        let reading = table.clock(seat, now).filter(|_| is_on_move && is_running);
        let left = reading.into_iter().flat_map(times).map(|time| time.as_millis()).collect();
        let clock = clock.map(|clock| Clock { text: clock.text, is_low: clock.is_low, left });
        let (taken, has_clock) = (taken_by(table.game(), seat), clock.is_some());
        (
            Nameplate { name, side, rating, remark, taken, has_clock },
            SeatState { is_on_move, clock },
        )
    };
    table.seats().map(seat).unzip()
}

/// The plates of all the other seats, and that of the seat at the bottom of the board.
pub(super) fn far_and_near(
    seats: usize,
    own: Option<Seat>,
    plate: impl Fn(Seat) -> Markup,
) -> (Markup, Markup) {
    let near = own.unwrap_or(Seat::FIRST);
    let in_turn = Seat::all(seats).chain(Seat::all(seats)).skip(near.index() + 1).take(seats - 1);
    (html! { @for seat in in_turn { (plate(seat)) } }, plate(near))
}

/// The far plates and the near one, for a game at its table.
pub(crate) fn at_table(panel: TablePanel<'_>, nameplates: &[Nameplate]) -> (Markup, Markup) {
    let (view, game, language) = (panel.table, panel.table.table.game(), panel.viewer.language);
    far_and_near(nameplates.len(), view.own_seat(), |seat| {
        let plate = &nameplates[seat.index()];
        html! {
            div.plate data-seat=(seat.index()) {
                (emblem(game, seat))
                span.who {
                    span.unseen { (language.side(plate.side)) " " }
                    @match view.players[seat.index()].contestant() {
                        Some(player) => a href=(Route::player(&player.name)) { (plate.name) },
                        None => b { (plate.name) },
                    }
                    @for note in plate.rating.iter().chain(&plate.remark) { " " small { (note) } }
                }
                (taken(&plate.taken, game, language))
                @if plate.has_clock { span.clock.own[view.is_own(seat)] role="timer" {} }
            }
        }
    })
}

/// One of each kind of piece that has been taken, with its count where there are more.
fn taken(taken: &[(Piece, usize)], game: &Game, language: Language) -> Markup {
    html! {
        @if !taken.is_empty() {
            span.taken role="img" aria-label=(language.taken(taken)) {
                @for &(piece, count) in taken {
                    span.emblem { (Face::of(piece, game.spec())) }
                    @if count > 1 { small { (count) } }
                }
            }
        }
    }
}
