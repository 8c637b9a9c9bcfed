//! Reading DhtmlXQ.

use std::collections::{BTreeMap, HashMap};

use xiangqi_rules::Setup;

use super::Field;
use crate::{
    Fault, NodeId, ReadError, Record,
    games::xiangqi::{
        rules::assumed,
        stored::{self, square_of_digits},
    },
    read::{Draft, Hints, Source, TextReader},
    text::{after, fold, folded, is_space, unescape},
};

pub(crate) fn starts_game(line: &str) -> bool {
    find_marker(line).is_some()
}

/// A piece of UBB code.
enum Marker {
    /// `[DhtmlXQ]` or `[/DhtmlXQHTML]`, round a whole game.
    Boundary,
    Open(String),
    Close,
}

/// The first marker in `text`, with what is before and after it.
fn find_marker(text: &str) -> Option<(&str, Marker, &str)> {
    text.match_indices(['[', '［']).find_map(|(at, bracket)| {
        let inside = &text[at + bracket.len()..];
        let closing = after(inside, "/");
        let name = after(closing.unwrap_or(inside), "DhtmlXQ")?;
        let (name, rest) =
            name.split_at(name.find(|c| !fold(c).is_alphanumeric() && fold(c) != '_')?);
        let marker = match after(name, "_") {
            None => Marker::Boundary,
            Some(_) if closing.is_some() => Marker::Close,
            Some(name) => Marker::Open(folded(name)),
        };
        Some((&text[..at], marker, after(rest, "]")?))
    })
}

pub(crate) struct Reader(pub(crate) Hints);

impl TextReader for Reader {
    fn next(&mut self, source: &mut Source) -> Option<Result<Record, ReadError>> {
        let mut fields = Fields::default();
        let mut has_fields = false;
        while !source.rest().is_empty() {
            let Some((before, marker, rest)) = find_marker(source.rest()) else {
                // The window may end in the middle of a marker.
                let tail = source.rest().rfind('[').filter(|&at| at > 0);
                source.pass_over(tail.unwrap_or(source.rest().len()));
                continue;
            };
            if !before.is_empty() {
                source.pass_over(before.len());
                continue;
            }
            let mut left = rest.len();
            match marker {
                Marker::Boundary if has_fields => break,
                Marker::Open(name) if fields.is_repeat(&name) => break,
                // Some programs close a field with another's name, so any marker ends it.
                Marker::Open(name) => {
                    has_fields = true;
                    let line = source.line();
                    let Some((value, ..)) = find_marker(rest) else {
                        return Some(Err(source.abandon("a field").on_line(line)));
                    };
                    fields.add(&name, value.trim_matches(is_space), line);
                    left -= value.len();
                }
                Marker::Boundary | Marker::Close => {}
            }
            source.advance_leaving(left);
        }
        has_fields.then(|| fields.finish(self.0))
    }
}

/// A line of moves as it is written.
struct Written {
    parent: usize,
    ply: usize,
    digits: String,
    line_of_file: usize,
}

/// The fields of one game.
#[derive(Default)]
struct Fields {
    draft: Draft,
    setup: Option<Setup>,
    lines: BTreeMap<usize, Written>,
    comments: Vec<(usize, usize, String)>,
}

/// A line in the tree: the node before its first ply, and then each of its own.
struct Placed {
    first_ply: usize,
    nodes: Vec<NodeId>,
}

impl Placed {
    fn after(&self, ply: usize) -> Option<NodeId> {
        self.nodes.get(ply.checked_add(1)?.checked_sub(self.first_ply)?).copied()
    }
}

impl Fields {
    /// Whether a field shows that another game has begun without a boundary.
    fn is_repeat(&self, name: &str) -> bool {
        match Field::named(name) {
            Field::Pieces => self.setup.is_some(),
            field => field == Field::MAIN_LINE && self.lines.contains_key(&0),
        }
    }

    fn add(&mut self, name: &str, value: &str, line_of_file: usize) {
        let text = || unescape(&value.replace("||", "\n").replace("<br>", "\n"));
        let digits = || folded(value).replace(char::is_whitespace, "");
        match Field::named(name) {
            _ if value.is_empty() => {}
            Field::Pieces => match digits().as_bytes().as_chunks() {
                (points, [])
                    if points.len() == 32
                        && points.as_flattened().iter().all(u8::is_ascii_digit) =>
                {
                    self.setup =
                        Some(stored::arrange(points.iter().copied().map(square_of_digits)));
                }
                _ => {
                    self.draft
                        .fail(Fault::expected("a position of 64 digits", value), line_of_file);
                }
            },
            Field::Fen => self.draft.start = Some((value.into(), Some(line_of_file))),
            Field::Moves { parent, ply, line } => {
                let written = Written { parent, ply, digits: digits(), line_of_file };
                if self.lines.insert(line, written).is_some() {
                    self.draft.fail(
                        Fault::expected("a new number for each variation", name),
                        line_of_file,
                    );
                }
            }
            Field::Comment { line, ply } => self.comments.push((line, ply, text())),
            Field::Tag(tag) => self.draft.tag(tag, text()),
            Field::Other => self.draft.tag(name, text()),
            Field::Display => {}
        }
    }

    fn finish(self, hints: Hints) -> Result<Record, ReadError> {
        let Self { mut draft, setup, lines, comments } = self;
        let mut placed = HashMap::from([(0, Placed { first_ply: 1, nodes: vec![NodeId::ROOT] })]);
        for (number, Written { parent, ply, digits, line_of_file }) in lines {
            let origin = placed.get(&parent).and_then(|parent| parent.after(ply.checked_sub(1)?));
            let mut at = origin.ok_or_else(|| Fault::StrayVariation.on_line(line_of_file))?;
            let mut nodes = vec![at];
            for written in digits.as_bytes().chunks(4) {
                let mv = iccs(written).ok_or_else(|| {
                    Fault::expected("a move of four digits", &String::from_utf8_lossy(written))
                        .on_line(line_of_file)
                })?;
                at = draft.add(at, mv, Some(line_of_file));
                nodes.push(at);
            }
            placed.insert(number, Placed { first_ply: ply, nodes });
        }
        // A comment on a move that the file lacks is kept, at the end of its line.
        for (line, ply, text) in comments {
            let node =
                placed.get(&line).and_then(|line| line.after(ply).or(line.nodes.last().copied()));
            draft.notes(node.unwrap_or(NodeId::ROOT)).add_comment(&text);
        }
        match draft.start {
            Some(_) => draft.finish([assumed(hints)]),
            None => stored::finish(draft, setup.unwrap_or_else(Setup::start), hints),
        }
    }
}

fn iccs(digits: &[u8]) -> Option<String> {
    let (&[from, to], []) = digits.as_chunks() else { return None };
    stored::iccs(square_of_digits(from), square_of_digits(to)).ok()
}
