//! What a game has come to so far: the pieces that are taken, and the places.

use referee::{BoardGame, Game, MoveKind, Seat, diagram::Piece};

use crate::{Language, tr};

/// The pieces that `seat` has taken in a game of two: each kind with its count.
pub fn taken_by(game: &Game, seat: Seat) -> Vec<(Piece, usize)> {
    let spec = game.spec();
    // Only a piece that moves can capture. Checking that first saves a lobby from building the
    // start position at each move of every game of stones that it draws.
    let mut moves = (0..game.plies()).filter_map(|ply| game.move_at(ply));
    let start = (spec.seats() == 2 && moves.any(|mv| mv.kind() == MoveKind::Movement))
        .then(|| Game::starting_at(spec, Some(&game.start())));
    let Some(Ok(start)) = start else { return Vec::new() };
    let kinds = game.piece_kinds();
    let opposing = |game: &Game, side| {
        let mut counts = vec![0_usize; kinds.len()];
        game.for_each_piece(|_, piece| {
            let kind = kinds.iter().position(|kind| kind.shape == piece.shape);
            kind.filter(|_| piece.side != side).into_iter().for_each(|kind| counts[kind] += 1);
        });
        counts
    };
    let (then, now) = (opposing(&start, game.side(seat)), opposing(game, game.side(seat)));
    // A man who is crowned is missing too, so no more are counted than have left the board.
    let mut lost = then.iter().sum::<usize>().saturating_sub(now.iter().sum());
    let mut taken = Vec::new();
    for (place, &kind) in kinds.iter().enumerate().rev() {
        let count = then[place].saturating_sub(now[place]).min(lost);
        if count > 0 {
            lost -= count;
            taken.push((kind, count));
        }
    }
    taken
}

impl Language {
    /// The pieces that are [taken](taken_by), for a screen reader.
    pub fn taken(self, taken: &[(Piece, usize)]) -> String {
        let counted = |&(piece, count)| format!("{} ×{count}", self.piece(piece));
        tr!(self, "pieces-taken", pieces = self.list(taken.iter().map(counted)))
    }
}

/// The places, from 1, that are settled in a game of three or more. While the game goes on, they
/// are those of the players who have finished.
pub fn places(game: &Game) -> Vec<(Seat, u8)> {
    let seats = || Seat::all(game.spec().seats());
    if let Some(outcome) = game.outcome() {
        return seats().zip(outcome.places).collect();
    }
    let mut out: Vec<_> = seats().filter(|&seat| !game.is_playing(seat)).collect();
    if out.is_empty() {
        return Vec::new();
    }
    let (mut earlier, mut latest_first) = (game.clone(), Vec::new());
    while !out.is_empty() {
        // A position that was set up does not say whether those who are out finished or left.
        let Some(mv) = earlier.undo() else { return Vec::new() };
        let back_in = out.extract_if(.., |&mut seat| earlier.is_playing(seat));
        latest_first.extend(back_in.filter(|&seat| mv.kind() != MoveKind::Retirement(seat)));
    }
    latest_first.into_iter().rev().zip(1..).collect()
}
