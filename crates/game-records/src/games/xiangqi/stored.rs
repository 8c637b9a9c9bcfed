//! What the formats that store positions and moves as numbers have in common.

use referee::MoveError;
use xiangqi_rules::{Color, File, Move, Piece, Position, Rank, Role, Setup, Square};

use super::rules::assumed;
use crate::{
    Fault, Node, NodeId, ReadError, Record,
    read::{Draft, Hints, Reading},
};

/// The 32 pieces in the order that a file lists their points.
pub(super) fn pieces() -> impl Iterator<Item = Piece> {
    use Role::{Advisor, Cannon, Chariot, Elephant, General, Horse, Soldier};

    let back = [Chariot, Horse, Elephant, Advisor, General, Advisor, Elephant, Horse, Chariot];
    let roles = back.into_iter().chain([Cannon; 2]).chain([Soldier; 5]);
    Color::ALL.into_iter().flat_map(move |color| roles.clone().map(move |role| role.of(color)))
}

/// The board with each of the [`pieces`] on its point, or off it.
pub(super) fn arrange(points: impl IntoIterator<Item = Option<Square>>) -> Setup {
    let mut setup = Setup::empty();
    for (point, piece) in points.into_iter().zip(pieces()) {
        if let Some(square) = point {
            setup[square] = Some(piece);
        }
    }
    setup
}

/// The point on a file and a rank, both counted from 0 at Red's left.
pub(super) fn square(file: u8, rank: u8) -> Option<Square> {
    Some(Square::new(File::from_index(file.into())?, Rank::from_index(rank.into())?))
}

/// As [`square`], with the row counted from Black's side.
pub(super) fn square_from_top(file: u8, row: u8) -> Option<Square> {
    square(file, 9_u8.checked_sub(row)?)
}

/// The point that a byte names: its file in the high half, and its row from Black's side in the low.
pub(super) fn square_of_nibbles(point: u8) -> Option<Square> {
    square_from_top(point >> 4, point & 0xf)
}

/// The point that two digits name: its file, and its row from Black's side.
pub(super) fn square_of_digits([file, row]: [u8; 2]) -> Option<Square> {
    square_from_top(file.wrapping_sub(b'0'), row.wrapping_sub(b'0'))
}

pub(super) fn iccs(from: Option<Square>, to: Option<Square>) -> Result<String, Fault> {
    from.zip(to).map(|(from, to)| Move::new(from, to).to_string()).ok_or(Fault::OffBoard)
}

/// The record of a draft that starts from `setup`. Files leave out whose turn it is, or get it
/// wrong, so the first move tells; with no moves, a check does.
pub(super) fn finish(
    mut draft: Draft,
    mut setup: Setup,
    hints: Hints,
) -> Result<Record, ReadError> {
    let first = draft.node(NodeId::ROOT).children().next();
    match first.and_then(|node| setup[node.text().parse::<Move>().ok()?.from()]) {
        Some(mover) => setup.turn = mover.color,
        None if Position::try_from(setup.clone()).is_err() => setup.turn = !setup.turn,
        None => {}
    }
    draft.start = Some((setup.to_string(), None));
    // CCBridge and XQStudio let a user leave the general in check, and long studies have such slips.
    let tolerates = |error: &_, _: Node<'_>, is_main_line: bool| {
        !is_main_line && leaves_general_in_check(error)
    };
    draft.finish([Reading { tolerates, ..assumed(hints).into() }])
}

/// The record of a game on a server that lets a player overlook a check, and lose the general.
pub(super) fn finish_online_game(draft: Draft, hints: Hints) -> Result<Record, ReadError> {
    let tolerates = |error: &_, node: Node<'_>, _| {
        leaves_general_in_check(error) && node.continuation().nth(1).is_none()
    };
    draft.finish([Reading { tolerates, ..assumed(hints).into() }])
}

fn leaves_general_in_check(error: &MoveError) -> bool {
    use xiangqi_rules::IllegalMove::{GeneralsFace, IntoCheck, StaysInCheck};

    matches!(
        error,
        MoveError::Xiangqi(xiangqi_rules::MoveError::Illegal(
            GeneralsFace | IntoCheck { .. } | StaysInCheck { .. }
        ))
    )
}

/// The score that XQF and CCBridge store as a number. CCBridge's 4 means that it varies by line.
pub(super) fn score(code: u8) -> &'static str {
    match code {
        1 => "1-0",
        2 => "0-1",
        3 => "1/2-1/2",
        _ => "*",
    }
}
