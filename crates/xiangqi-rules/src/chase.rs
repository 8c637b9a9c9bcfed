//! What the WXF rules count as a chase: a move that makes a new threat to win a piece.

use crate::{Bitboard, Color, Move, Role, Square, board::Board};

/// Those of the enemy pieces on `candidates` that `mover` chases by playing `mv`.
pub(crate) fn victims(before: &Board, mover: Color, mv: Move, candidates: Bitboard) -> Bitboard {
    let after = before.after(mv);
    let parries_threat = || {
        before.pieces(mover).iter().any(|own| {
            !threats(before, own).is_empty() && threats(&after, mv.square_after(own)).is_empty()
        })
    };
    let is_chased = |&victim: &Square| {
        let threats_now = threats(&after, victim);
        // A piece that moves along its line of attack makes no new one.
        let old_attackers = before.attackers(victim, mover, before.occupied());
        let is_new = |attacker| !old_attackers.iter().any(|old| mv.square_after(old) == attacker);
        // An old attack turns into a threat when the move unpins the attacker or takes away the
        // victim's protection. That is no chase if it only comes of parrying a threat.
        threats_now.iter().any(is_new)
            || !threats_now.is_empty() && threats(before, victim).is_empty() && !parries_threat()
    };
    candidates.iter().filter(is_chased).collect()
}

/// The pieces that threaten to win the one on `victim`.
fn threats(board: &Board, victim: Square) -> Bitboard {
    let Some(target) = board.piece_at(victim) else { return Bitboard::EMPTY };
    let is_at_home = Bitboard::half(target.color).contains(victim);
    if target.role == Role::General || target.role == Role::Soldier && is_at_home {
        return Bitboard::EMPTY;
    }
    let checks = board.checkers(Color::Red) | board.checkers(Color::Black);
    let wins = |&from: &Square| match board.piece_at(from).map(|attacker| attacker.role) {
        // Generals and soldiers may chase as they please.
        None | Some(Role::General | Role::Soldier) => false,
        // A chariot is worth more than its protection would win back.
        Some(Role::Horse | Role::Cannon) if target.role == Role::Chariot => true,
        // To attack a piece of the same kind that could strike first is to offer an exchange.
        Some(role)
            if role == target.role && legal_capturers(board, from, checks).contains(victim) =>
        {
            false
        }
        Some(_) => {
            legal_capturers(&board.after(Move::new(from, victim)), victim, checks).is_empty()
        }
    };
    legal_capturers(board, victim, checks).iter().filter(wins).collect()
}

/// The pieces that could capture the one on `victim` without exposing their general.
///
/// The `checks` that are already being given are overlooked. They will have been answered by the
/// time a threat is carried out, so they neither stop an attacker nor tie down a protector.
fn legal_capturers(board: &Board, victim: Square, checks: Bitboard) -> Bitboard {
    let Some(target) = board.piece_at(victim) else { return Bitboard::EMPTY };
    let color = !target.color;
    let is_free = |&from: &Square| {
        let after = board.after(Move::new(from, victim));
        let overlooked = if from == board.general(color) { Bitboard::EMPTY } else { checks };
        (after.checkers(color) - overlooked).is_empty() && !after.generals_face()
    };
    board.attackers(victim, color, board.occupied()).iter().filter(is_free).collect()
}
