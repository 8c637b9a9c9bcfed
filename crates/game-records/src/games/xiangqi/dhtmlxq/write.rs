//! Writing DhtmlXQ.

use std::{collections::VecDeque, fmt::Write, iter};

use referee::{Reason, Seat};
use xiangqi_rules::{Game, Move, Rules, Setup, Square};

use super::{Field, TAGS};
use crate::{
    GameResult, LeftOut, Node, Omission, Record,
    games::xiangqi::stored,
    notes::append_line,
    text::{escape, fold},
    write::other_tags,
};

pub(crate) fn write(record: &Record, start: &Game, left_out: &mut LeftOut) -> String {
    left_out.add_if_present(
        record,
        [Omission::Glyphs, Omission::Scores, Omission::Times, Omission::Markup],
    );
    if start.rules() != Rules::default() {
        left_out.add(Omission::Options);
    }
    let mut text = String::from("[DhtmlXQ]\n");
    put(&mut text, "ver", "www_dpxq_com");
    put_tags(&mut text, record, left_out);
    put(&mut text, "binit", &pieces(start.position().into()));
    // The list of pieces says neither whose turn it is nor how long since a capture.
    put(&mut text, "fen", &record.start.unusual_position().unwrap_or_default());
    put_comment(&mut text, "comment0", record.root());
    put_lines(&mut text, record.root());
    text + "[/DhtmlXQ]\n"
}

fn put(text: &mut String, field: &str, value: &str) {
    if !value.is_empty() {
        let value =
            escape(value, |rest| rest.starts_with(|c| fold(c) == '[' || c == '<' || c == '|'));
        _ = writeln!(text, "[DhtmlXQ_{field}]{}[/DhtmlXQ_{field}]", value.replace('\n', "||"));
    }
}

fn put_tags(text: &mut String, record: &Record, left_out: &mut LeftOut) {
    let mut pairs = record.typed_tags_outside_pgn();
    pairs.push(("Result", written_result(record.tags.result.as_ref()).into()));
    pairs.extend(other_tags(record, left_out).map(|(name, value)| (name, value.into())));
    for (tag, value) in pairs {
        match TAGS.iter().find(|(_, known)| *known == tag) {
            Some((field, _)) => put(text, field, &value),
            None if Field::named(tag) == Field::Other => put(text, tag, &value),
            None => left_out.add_tags([tag]),
        }
    }
}

fn written_result(result: Option<&GameResult>) -> &'static str {
    match result.map(|result| (result.winner, result.reason)) {
        None | Some((None, Some(Reason::Aborted))) => "未知",
        Some((None, _)) => "和棋",
        Some((Some(Seat::FIRST), _)) => "红胜",
        Some((Some(_), _)) => "黑胜",
    }
}

fn digits(square: Square) -> String {
    format!("{}{}", square.file().index(), 9 - square.rank().index())
}

/// Each piece's point, or 99 for one that is off the board.
fn pieces(mut setup: Setup) -> String {
    let take = |piece| {
        let on_board =
            setup.pieces().filter(|&(_, found)| found == piece).map(|(square, _)| square);
        // This gives the usual start its usual text, which some programs look for.
        let square = on_board.min_by_key(|square| square.file())?;
        setup[square] = None;
        Some(digits(square))
    };
    stored::pieces().map(take).map(|point| point.unwrap_or("99".into())).collect()
}

fn put_lines(text: &mut String, root: Node<'_>) {
    // Each line's parent, first ply and first move. They are numbered in the order that they queue.
    let mut waiting: VecDeque<_> = root.children().take(1).map(|first| (0, 1, first)).collect();
    for line in 0.. {
        let Some((parent, first_ply, first)) = waiting.pop_front() else { break };
        let mut moves = String::new();
        for (ply, node) in (first_ply..).zip(iter::once(first).chain(first.continuation())) {
            moves.extend(
                node.text().parse::<Move>().iter().flat_map(|mv| [mv.from(), mv.to()]).map(digits),
            );
            let field =
                if line == 0 { format!("comment{ply}") } else { format!("comment{line}_{ply}") };
            put_comment(text, &field, node);
            if let Some(before) = node.parent().filter(|_| !node.starts_variation()) {
                waiting.extend(before.children().skip(1).map(|other| (line, ply, other)));
            }
        }
        let field =
            if line == 0 { "movelist".into() } else { format!("move_{parent}_{first_ply}_{line}") };
        put(text, &field, &moves);
    }
}

/// The format has one comment for each move, so a preface leads it.
fn put_comment(text: &mut String, field: &str, node: Node<'_>) {
    let mut comment = node.notes().preface.clone();
    append_line(&mut comment, &node.notes().comment);
    put(text, field, &comment);
}
