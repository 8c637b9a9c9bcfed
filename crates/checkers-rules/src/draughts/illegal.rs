//! Why a move is illegal. Only moves already known to be illegal come here.

use super::{
    IllegalMove, Move, Path, Position, Rules, Square, WrittenMove, army::Army, grid::Direction,
};

pub(super) fn explain_move(position: &Position, mv: Move) -> IllegalMove {
    if position.legal_moves_from(mv.from()).iter().any(|legal| legal.to() == mv.to()) {
        return IllegalMove::WrongVictims { from: mv.from(), to: mv.to() };
    }
    explain_written(position, &WrittenMove::short(mv))
}

pub(super) fn explain_written(position: &Position, notation: &WrittenMove) -> IllegalMove {
    let &WrittenMove { from, to, .. } = notation;
    if from.rules() != position.rules() {
        return IllegalMove::OtherBoard;
    }
    if let Some(outcome) = position.outcome() {
        return IllegalMove::GameOver(outcome);
    }
    match position.piece_at(from) {
        None => return IllegalMove::NoPiece(from),
        Some(piece) if piece.color != position.turn() => return IllegalMove::OpponentsPiece(from),
        Some(_) => {}
    }
    if to != from && position.occupied().contains(to) {
        return IllegalMove::Occupied(to);
    }

    let army = Army::of(position, position.turn());
    let best = position.legal_moves().iter().next().filter(|mv| mv.is_capture());
    if let Some(best) = best
        && let Some(path) = Path::find(army, from, |path| path.runs(&notation.via, to))
    {
        return match position.rules() {
            Rules::English => IllegalMove::UnfinishedCapture(to),
            Rules::International => IllegalMove::TooFewCaptured {
                taken: path.victims().len() as u8,
                required: best.victims().len() as u8,
                by: best.from(),
            },
        };
    }
    if let Some(square) = crowning_on_the_way(army, notation) {
        return IllegalMove::CrowningEndsMove(square);
    }
    if notation.is_marked_capture || !notation.via.is_empty() {
        return IllegalMove::NoSuchCapture { from, to };
    }
    match best {
        Some(capture) => IllegalMove::MustCapture(capture.from()),
        None => explain_quiet_move(army, from, to),
    }
}

/// The square on which an English man would be crowned, if the capture carries on from there.
fn crowning_on_the_way(army: Army, notation: &WrittenMove) -> Option<Square> {
    if army.rules != Rules::English || army.men & notation.from.bit() == 0 {
        return None;
    }
    let row = army.rules.crowning_row(army.color);
    let crowning = |path: &Path| {
        let &square = path.squares().iter().find(|&&square| row.contains(square))?;
        (square != notation.to).then_some(square)
    };
    let as_king = Army { kings: notation.from.bit(), ..army };
    let path = Path::find(as_king, notation.from, |path| {
        path.runs(&notation.via, notation.to) && crowning(path).is_some()
    })?;
    // The man must be able to get that far by itself.
    let square = crowning(&path)?;
    Path::find(army, notation.from, |path| path.runs(&[], square)).map(|_| square)
}

fn explain_quiet_move(army: Army, from: Square, to: Square) -> IllegalMove {
    let toward =
        |direction: &Direction| direction.slide(from.grid_index(), u64::MAX) & to.bit() != 0;
    let Some(direction) = Direction::ALL.into_iter().find(toward) else {
        return IllegalMove::NotDiagonal { from, to };
    };
    if army.flying_kings() & from.bit() != 0 {
        let run = direction.slide(from.grid_index(), army.empty) | from.bit();
        let blocker = (direction.step(run) & !army.empty).trailing_zeros() as u8;
        IllegalMove::Blocked(Square::from_index(army.rules, blocker))
    } else if army.men & from.bit() != 0 && !army.is_forward(direction) {
        IllegalMove::Backward(from)
    } else {
        IllegalMove::TooFar(from)
    }
}
