//! PGN as xiangqi programs write it, and as some of them need it.

use referee::GameSpec;

use super::rules::usual;
use crate::{Notation, pgn::Style, write::Target};

pub(super) fn style(spec: GameSpec, target: Target) -> Style {
    let mut style = Style { has_round_per_line: true, ..Style::standard(spec) };
    if spec == usual() {
        style.first_tags.clear();
    }
    style.first_tags.insert(0, ("Game", "Chinese Chess".into()));
    match target.notation {
        Notation::Iccs => (style.last_tag, style.adapt_move) = (Some(("Format", "ICCS")), iccs),
        Notation::Wxf => style.last_tag = Some(("Format", "WXF")),
        Notation::Chinese(_) => {}
    }
    // These encodings are chosen for 象棋巫师 and xqbase's other programs.
    if target.encoding.is_legacy_chinese() {
        style.adapt_comment = escape_lone_parentheses;
    }
    style
}

/// `H2-E2`, as PGN has it.
fn iccs(played: &str) -> String {
    let (from, to) = played.split_at(2);
    format!("{from}-{to}").to_ascii_uppercase()
}

/// xqbase's reader counts parentheses and braces together, so a lone one would end a comment early,
/// or take in the rest of the game.
fn escape_lone_parentheses(comment: String) -> String {
    let step = |depth: usize, character| match character {
        '(' => Some(depth + 1),
        ')' => depth.checked_sub(1),
        _ => Some(depth),
    };
    if comment.chars().try_fold(0, step) == Some(0) {
        return comment;
    }
    comment.replace('(', "&#40;").replace(')', "&#41;")
}
