//! Moves as a player reads them.

use referee::{
    BoardGame, Decision, Game, Move, MoveKind, Notation, Seat, Table, diagram::MovePath,
};

use crate::{Language, tr};

/// A line of a move list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedMove {
    /// The round that it belongs to, from 1 or as its record counts. A seat has at most one move in each.
    pub round: u32,
    /// The number that its stone bears on the board, if it places one. Players of such games count
    /// stones and not rounds, so a list shows this in place of the round.
    pub stone: Option<usize>,
    /// Who made it.
    pub seat: Seat,
    /// How it is [`written`].
    pub text: String,
}

/// A move that can be played in `game`, given in the standard notation, as a player reads it:
/// xiangqi moves in `notation`, and passes and decisions as words.
pub fn written(game: &Game, text: &str, notation: Notation, language: Language) -> String {
    game.parse_played_move(text)
        .map_or_else(|_| text.into(), |mv| words(game, mv, notation, language))
}

fn words(game: &Game, mv: Move, notation: Notation, language: Language) -> String {
    match mv.kind() {
        MoveKind::Placement | MoveKind::Movement => game.format_move(mv, notation),
        MoveKind::Pass => tr!(language, "move-pass"),
        MoveKind::Decision(Decision::Take(side)) => {
            tr!(language, "move-take", side = language.side(side))
        }
        MoveKind::Decision(Decision::PlaceTwo) => tr!(language, "move-place-two"),
        MoveKind::Decision(Decision::Declare(count)) => {
            tr!(language, "move-declare", count = count)
        }
        MoveKind::Decision(Decision::Offer) => {
            let (diagram, text) = (game.diagram(), game.move_text(mv).to_string());
            let cell = diagram.legal_move(&text).and_then(MovePath::to);
            tr!(language, "move-offer", at = cell.map_or(&*text, |cell| diagram.board.name(cell)))
        }
        MoveKind::Retirement(_) => tr!(language, "move-retire"),
    }
}

/// The moves that stand at a table. This replays them, so keep the list until the table changes.
pub fn move_list(table: &Table, notation: Notation, language: Language) -> Vec<ListedMove> {
    let mut list = Vec::new();
    extend_list(&mut list, table, notation, language);
    list
}

/// Adds the rest of a table's moves to a list of its first ones.
pub(crate) fn extend_list(
    list: &mut Vec<ListedMove>,
    table: &Table,
    notation: Notation,
    language: Language,
) {
    let listed = list.len();
    if listed == table.ply() as usize {
        return;
    }
    let mut game = table.game().clone();
    for _ in listed..table.ply() as usize {
        game.undo();
    }
    let moves = table.played_after(listed).map(|(seat, text)| (text, Some(seat)));
    list_moves(list, game, 1, moves, notation, language);
}

/// Adds moves that have been played from `game`. Where no seat is given, it is the one on move.
pub(crate) fn list_moves<'a>(
    list: &mut Vec<ListedMove>,
    mut game: Game,
    first_round: u32,
    moves: impl Iterator<Item = (&'a str, Option<Seat>)>,
    notation: Notation,
    language: Language,
) {
    let mut stones = list.iter().rev().find_map(|listed| listed.stone).unwrap_or(0);
    // A table adds one move at a time, which then need not be played at all.
    let mut unplayed = None;
    for (text, seat) in moves {
        if let Some(last) = unplayed.replace(text) {
            game.replay(last).expect("these moves have been played");
        }
        let mv = game.parse_played_move(text).ok();
        let places = mv.is_some_and(|mv| mv.kind() == MoveKind::Placement);
        let text = mv.map_or_else(|| text.into(), |mv| words(&game, mv, notation, language));
        stones += usize::from(places);
        let stone = places.then_some(stones);
        let seat = seat.unwrap_or_else(|| game.to_move());
        let round_after = |last: &ListedMove| last.round.saturating_add((seat <= last.seat).into());
        let round = list.last().map_or(first_round, round_after);
        list.push(ListedMove { round, stone, seat, text });
    }
}
