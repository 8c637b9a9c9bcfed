//! The small pictures with which the lines of a lobby's lists begin.

use egui::{Color32, Rect, Ui, vec2};
use presenter::lobby::{Mark, Row};
use referee::{Game, GameSpec};
use wire_protocol::Activity;

use crate::{
    boards::{PiecePainter, write_centred},
    look::{fonts, medal, palette, rgb},
    shell::Shell,
};

pub(super) type Thumbnail = Box<dyn FnOnce(&Ui, Rect)>;

pub(super) fn of(shell: &Shell, row: &Row) -> Thumbnail {
    match row.mark {
        Mark::Table(_, spec) | Mark::Tournament(_, spec) => Box::new(game_picture(shell, spec)),
        Mark::YourMove(_, spec) => Box::new(game_picture(shell, Some(spec))),
        Mark::Player(activity) => Box::new(player(&row.title, activity)),
        Mark::Rank(place) => Box::new(rank(place)),
    }
}

/// A small picture of a game: a piece of each of its first two sides, or a question mark if it is
/// unknown.
pub(crate) fn game_picture(
    shell: &Shell,
    game: Option<GameSpec>,
) -> impl FnOnce(&Ui, Rect) + use<> {
    let faces = shell.preferences.pieces;
    move |ui, square| {
        let Some(game) = game else {
            return badge(ui, square, "?", palette(ui).raised, palette(ui).text);
        };
        let start = Game::new(game);
        let set = PiecePainter::new(ui.painter(), game, faces, square.width() * 0.7);
        for (side, shift) in start.piece_sides().into_iter().zip([-1.0, 1.0]).rev() {
            if let Some(piece) = start.emblem(side) {
                set.draw(piece, square.center() + shift * vec2(7.0, -5.0), 0.0);
            }
        }
    }
}

/// A player's initial, with a dot that is green while they are free to play.
fn player(name: &str, activity: Activity) -> impl FnOnce(&Ui, Rect) + use<> {
    let initial: String = name.chars().take(1).flat_map(char::to_uppercase).collect();
    move |ui, square| {
        let palette = palette(ui);
        badge(ui, square, &initial, palette.raised, palette.text);
        let state = activity_colour(ui, activity);
        ui.painter().circle(square.center() + vec2(12.0, 12.0), 4.5, state, (2.0, palette.card));
    }
}

/// Green for a player who is free to play.
pub(super) fn activity_colour(ui: &Ui, activity: Activity) -> Color32 {
    if activity == Activity::Playing { palette(ui).caution } else { palette(ui).good }
}

/// A place on the leaderboard, from 1.
fn rank(rank: usize) -> impl FnOnce(&Ui, Rect) {
    move |ui, square| {
        let (fill, ink) = match medal(rank) {
            Some(metal) => (metal, rgb(0x2a_24_1e)),
            None => (palette(ui).raised, palette(ui).text),
        };
        badge(ui, square, &rank.to_string(), fill, ink);
    }
}

fn badge(ui: &Ui, square: Rect, text: &str, fill: Color32, ink: Color32) {
    ui.painter().circle_filled(square.center(), 17.0, fill);
    write_centred(ui.painter(), square.center(), text, fonts::strong(15.0), ink);
}
