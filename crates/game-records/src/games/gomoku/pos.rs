//! POS: a byte for the count of moves, and then a byte for each: its point on a board of 15×15,
//! counted row by row from the top.

use super::rules::{assumed_rule, point_from_top, renju_variants};
use crate::{
    Fault, Format, NodeId, ReadError, Record,
    read::{Draft, Hints, binary::Bytes},
};

const SIZE: u8 = 15;

/// The format has no signature, so it is told by its shape or, if it is damaged, by its name.
pub(super) fn is_file(file: &[u8], hints: Hints) -> bool {
    let Some((&count, points)) = file.split_first() else { return false };
    let is_named = hints.named == Some(Format::Pos);
    if usize::from(count) == points.len() {
        let is_new_point = |(at, point)| !points[..at].contains(point) && *point < SIZE * SIZE;
        is_named || (!is_text(file) && points.iter().enumerate().all(is_new_point))
    } else {
        is_named && points.len() <= usize::from(SIZE * SIZE) && !is_text(file)
    }
}

fn is_text(file: &[u8]) -> bool {
    str::from_utf8(file)
        .is_ok_and(|text| text.chars().all(|c| !c.is_control() || c.is_whitespace()))
}

pub(super) fn read(file: &[u8], hints: Hints) -> Result<Record, ReadError> {
    let mut file = Bytes(file);
    let [count] = file.array()?;
    let (mut draft, mut last_move) = (Draft::default(), NodeId::ROOT);
    for index in file.take(count.into())? {
        let point = point_from_top(index % SIZE, index / SIZE, SIZE).ok_or(Fault::OffBoard)?;
        last_move = draft.add(last_move, point.to_string(), None);
    }
    if file.0.iter().any(|&byte| byte != 0) {
        let found = (usize::from(count) + file.0.len()).to_string();
        return Err(Fault::expected("as many moves as the file's count says", &found).into());
    }
    draft.finish(renju_variants(assumed_rule(hints)))
}
