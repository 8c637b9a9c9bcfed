//! Writing SGF.

use gomoku_rules::{Color, Move, Opening, Point, Position};
use referee::Reason;

use super::{
    DECISION, DRAWINGS, EVALUATION, GLYPHS, MILLISECONDS, OPENING, PHASE, PREFACE, TAG, TAGS,
    letters, syntax::put,
};
use crate::{
    Colour, Drawing, Encoding, GameResult, Node, Notes, Record,
    tree::Visit,
    write::{LeftOut, other_tags},
};

pub(crate) fn write(
    record: &Record,
    start: &Position,
    encoding: Encoding,
    left_out: &mut LeftOut,
) -> String {
    let mut text = format!("(;FF[4]GM[4]CA[{encoding}]");
    put_start(&mut text, start);
    text.push('\n');
    put_tags(&mut text, record, left_out);
    let size = start.rules().size();
    put_notes(&mut text, record.root().notes(), size);

    let (mut turn, mut line_start) = (start.turn(), 0);
    for visit in record.tree.walk() {
        let (Visit::Enter(node) | Visit::Leave(node)) = visit;
        let played =
            node.text().parse().ok().filter(|mv| matches!(mv, Move::Place(_) | Move::Pass));
        if let Visit::Enter(_) = visit {
            if line_start == 0 || text.len() - line_start > 70 || has_siblings(node) {
                text.push('\n');
                line_start = text.len();
            }
            text.push_str(if has_siblings(node) { "(;" } else { ";" });
            match played.map(Move::point) {
                Some(point) => {
                    let point = point.map(|point| letters(point, size));
                    put(&mut text, initial(turn), [point.unwrap_or_default()]);
                }
                None => put(&mut text, DECISION, [node.text()]),
            }
            put_notes(&mut text, node.notes(), size);
        } else if has_siblings(node) {
            text.push(')');
        }
        if played.is_some() {
            turn = !turn;
        }
    }
    text + ")\n"
}

fn has_siblings(node: Node<'_>) -> bool {
    node.parent().is_some_and(|parent| parent.children().len() > 1)
}

fn initial(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

fn put_start(text: &mut String, start: &Position) {
    let rules = start.rules();
    put(text, "SZ", [rules.size().to_string()]);
    put(text, "RU", [rules.rule().name()]);
    let has_opening = rules.opening() != Opening::Free;
    put(text, OPENING, has_opening.then_some(rules.opening().name()));
    if *start != Position::new(rules) {
        for (name, color) in [("AB", Color::Black), ("AW", Color::White)] {
            put(text, name, start.pieces(color).iter().map(|point| letters(point, rules.size())));
        }
        put(text, "PL", [initial(start.turn())]);
        put(text, PHASE, has_opening.then(|| progress(start)));
    }
}

/// The phase, and after it any fifth moves, as a position's text has them.
fn progress(start: &Position) -> String {
    let offered: Vec<_> = start.offered().iter().map(|point| point.to_string()).collect();
    match start.fifths_due() {
        0 => start.phase().to_string(),
        due => format!("{} fifths={due} offered={}", start.phase(), offered.join(",")),
    }
}

fn put_tags(text: &mut String, record: &Record, left_out: &mut LeftOut) {
    let pairs = record.typed_tags_outside_pgn();
    let others = other_tags(record, left_out).map(|(name, value)| (name, value.into()));
    let mut private = Vec::new();
    for (tag, value) in pairs.into_iter().chain(others) {
        match TAGS.iter().find(|(_, known)| *known == tag) {
            Some((name, _)) => put(text, name, [value]),
            None => private.push(format!("{tag}:{value}")),
        }
    }
    put(text, "RE", record.tags.result.as_ref().map(|result| written_result(record, result)));
    put(text, TAG, private);
}

fn written_result(record: &Record, result: &GameResult) -> String {
    let Some(winner) = result.winner else {
        return if result.reason == Some(Reason::Aborted) { "Void" } else { "0" }.into();
    };
    let color = record.player_tags().get(winner.index()).map_or("?", |name| &name[..1]);
    let how = match result.reason {
        Some(Reason::Resignation) => "R",
        Some(Reason::Timeout) => "T",
        Some(Reason::Abandonment) => "F",
        _ => "",
    };
    format!("{color}+{how}")
}

fn put_notes(text: &mut String, notes: &Notes, size: u8) {
    let Notes { comment, preface, glyphs, evaluation, spent, drawings, markup } = notes;
    put(text, "C", Some(comment).filter(|comment| !comment.is_empty()));
    put(text, PREFACE, Some(preface).filter(|preface| !preface.is_empty()));
    put(text, GLYPHS, glyphs.iter().map(|glyph| glyph.0.to_string()));
    put(text, EVALUATION, evaluation.map(|score| score.to_string()));
    put(text, MILLISECONDS, spent.map(|spent| spent.as_millis().to_string()));
    let mut drawn: Vec<_> = drawings.iter().map(|it| written_drawing(it, size)).collect();
    // A reader joins the values of one property, and takes them as drawings only if all of them are.
    // So a drawing whose property is also in the markup goes into the private property.
    for (drawing, written) in drawings.iter().zip(&mut drawn) {
        if markup.iter().any(|property| property.name == written.0) {
            *written = (DRAWINGS, drawing.to_string());
        }
    }
    for name in ["AR", "CR", DRAWINGS] {
        put(text, name, drawn.iter().filter(|(own, _)| *own == name).map(|(_, value)| value));
    }
    for property in markup {
        put(text, &property.name, &property.values);
    }
}

/// The property that holds a drawing, and its value there.
fn written_drawing(drawing: &Drawing, size: u8) -> (&'static str, String) {
    let ends = drawing.ends.each_ref().map(|name| {
        let point = name.parse::<Point>().ok().filter(|point| point.to_string() == *name)?;
        (point.column().max(point.row()) < size).then(|| letters(point, size))
    });
    match (drawing.colour, ends) {
        (Colour::Green, [Some(point), _]) if drawing.is_circle() => ("CR", point),
        (Colour::Green, [Some(from), Some(to)]) => ("AR", format!("{from}:{to}")),
        _ => (DRAWINGS, drawing.to_string()),
    }
}
