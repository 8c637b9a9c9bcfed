//! Writing the moves alone. They are read as PGN without tags.

use super::rules::usual;
use crate::{Entry, LeftOut, Notation, Omission, Record};

pub(super) fn write(record: &Record, notation: Notation, left_out: &mut LeftOut) -> String {
    left_out.add_all_but_main_line(record, &["Result"]);
    if record.spec() != usual() {
        left_out.add(Omission::Options);
    }
    rounds(record, notation)
}

/// A round on each line, under the FEN if one is needed.
fn rounds(record: &Record, notation: Notation) -> String {
    let is_empty = record.root().children().len() == 0;
    let fen = record.start.unusual_position().or(is_empty.then(|| record.start.position()));
    let mut lines: Vec<String> = fen.into_iter().collect();
    let (mut depth, mut is_first) = (0, true);
    for entry in record.score_sheet(notation) {
        match (entry, lines.last_mut()) {
            (Entry::Open, _) => depth += 1,
            (Entry::Close, _) => depth -= 1,
            _ if depth > 0 => {}
            (Entry::Move(mv), Some(line)) if !mv.opens_round && !is_first => {
                line.extend([" ", &mv.text]);
            }
            (Entry::Move(mv), _) => {
                is_first = false;
                lines.push(format!("{} {}", mv.label(), mv.text));
            }
        }
    }
    lines.push(record.score());
    lines.join("\n") + "\n"
}
