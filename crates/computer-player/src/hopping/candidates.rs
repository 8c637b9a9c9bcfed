//! The moves that a search may choose from, which are restricted so that every game ends.
//!
//! The evaluation has local maxima that a short search cannot see past, and two careful players can
//! block each other for ever. So a player who has stalled may make only moves that bring progress.

use checkers_rules::hopping::{Bitboard, Board, Game, Move, Player, Position};

/// The legal moves to search, for a player who has stalled after `patience` moves without
/// progress. There is at least one, unless the game is over.
pub(super) fn candidates<B: Board>(game: &Game<B>, patience: usize) -> Vec<Move<B>> {
    let (position, player) = (game.position(), game.position().turn());
    let after = |mv| {
        let mut position = *position;
        position.play_unchecked(mv);
        position
    };
    let mut moves = game.legal_moves().to_vec();
    narrow(&mut moves, |mv| !is_third_time(game, &after(mv)));
    if idle_moves(game) >= patience {
        let now = shortfall(position, player);
        narrow(&mut moves, |mv| shortfall(&after(mv), player) < now);
    }
    moves
}

/// Keeps the moves that pass a test, if any does.
pub(super) fn narrow<M: Copy>(moves: &mut Vec<M>, test: impl Fn(M) -> bool) {
    if moves.iter().any(|&mv| test(mv)) {
        moves.retain(|&mv| test(mv));
    }
}

/// The holes of a player's goal that are still empty.
fn vacancies<B: Board>(position: &Position<B>, player: Player) -> Bitboard<B> {
    position.rules().goal(player) - position.occupied()
}

/// Whether nobody has finished yet, so that the next to do so wins.
pub(super) fn is_first_place_open<B: Board>(position: &Position<B>) -> bool {
    position.rules().players().all(|player| position.place(player) != Some(1))
}

/// The others who are still playing.
pub(super) fn rivals<B: Board>(
    position: &Position<B>,
    player: Player,
) -> impl Iterator<Item = Player> {
    position.rules().players().filter(move |&other| other != player && position.is_playing(other))
}

/// Whether going on to `next` ends the game by repetition. The computer avoids that even when it
/// would win on distance, so that its games end with a goal filled.
fn is_third_time<B: Board>(game: &Game<B>, next: &Position<B>) -> bool {
    game.hashes().filter(|&hash| hash == next.hash()).count() >= 2
}

/// The moves that the player to move has made since they first came as near as they have been.
fn idle_moves<B: Board>(game: &Game<B>) -> usize {
    let player = game.position().turn();
    let distance = |hole| game.rules().distance(player, hole);
    let (mut pieces, mut total) =
        (game.position().pieces(player), game.position().distance(player));
    let (mut least, mut idle, mut undone) = (total, 0, 0);
    for &mv in game.moves().iter().rev() {
        if let Move::Piece { from, to } = mv
            && pieces.contains(to)
        {
            pieces = pieces.with(from) - to.into();
            (total, undone) = (total + distance(from) - distance(to), undone + 1);
            if total <= least {
                (least, idle) = (total, undone);
            }
        }
    }
    idle
}

/// How far a player is from finishing: the number of empty holes in the goal, and then the fewest
/// steps between one of them and a piece outside the goal.
///
/// Unless a rival is in the way, one step always lessens this: either that piece comes nearer, or a
/// piece in the goal moves into the vacancy and leaves one nearer to it.
fn shortfall<B: Board>(position: &Position<B>, player: Player) -> (usize, Option<u32>) {
    let vacancies = vacancies(position, player);
    let outside = position.pieces(player) - position.rules().goal(player);
    let gaps = outside.iter().flat_map(|piece| vacancies.iter().map(move |it| piece.distance(it)));
    (vacancies.len(), gaps.min())
}
