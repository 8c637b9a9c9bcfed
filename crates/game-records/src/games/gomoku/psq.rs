//! PSQ: a line with the board's size, a line of `x,y,milliseconds` for each move, and then names.

use std::{fmt::Write, time::Duration};

use gomoku_rules::{Move, Rule, Rules};
use referee::GameSpec;

use super::{
    rules::{assumed_rule, point_from_top, variants},
    string::stones,
};
use crate::{
    Fault, Format, LeftOut, NodeId, Omission, ReadError, Record, WriteError,
    read::{Draft, Hints, Source, TextReader},
    text::{after, escape, excerpt, folded, is_space, unescape},
};

pub(super) fn starts_game(line: &str) -> bool {
    header(line).is_some()
}

/// The width, the height, and whether the player who is named second moved first.
fn header(line: &str) -> Option<(u8, u8, bool)> {
    let fields = folded(after(line.trim_start_matches(is_space), "Piskvorky")?).to_lowercase();
    let mut fields = fields.split(SEPARATORS).map(str::trim);
    let (width, height) = fields.next()?.split_once('x')?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?, fields.nth(1) == Some("1")))
}

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The numbers on a line that has nothing else.
fn numbers(line: &str) -> Option<Vec<i128>> {
    let fields = line.split(SEPARATORS).flat_map(str::split_whitespace);
    fields.map(|field| field.parse().ok()).collect()
}

pub(super) struct Reader(pub(super) Hints);

impl TextReader for Reader {
    fn next(&mut self, source: &mut Source) -> Option<Result<Record, ReadError>> {
        let ((width, height, is_reversed), first_line) = loop {
            source.skip_space()?;
            let (found, line) = (header(source.rest_of_line()), source.line());
            if let Some(header) = found {
                source.skip_line();
                break (header, line);
            }
            source.keep_line();
        };
        let mut draft = Draft::default();
        if width != height {
            draft.fail(Fault::expected("a square board", &format!("{width}x{height}")), first_line);
        }
        let board = Rules::default().with_size(width).unwrap_or_else(|error| {
            draft.fail(error.into(), first_line);
            Rules::default()
        });
        let trailer = read_lines(source, &mut draft, board.size());

        let names = trailer.iter().take_while(|(_, line)| numbers(&folded(line)).is_none());
        let colors = if is_reversed { ["White", "Black"] } else { ["Black", "White"] };
        for (color, (_, name)) in colors.into_iter().zip(names) {
            draft.tag(color, player_name(name));
        }
        let is_known = |index, line: &str| match index {
            _ if numbers(&folded(line)).is_some() => true,
            0 | 1 => numbers(&folded(&trailer[0].1)).is_none(),
            _ => index == 3 && line.contains(','),
        };
        for (index, (number, line)) in trailer.iter().enumerate() {
            if !is_known(index, line) {
                source.note_passed_over(*number);
            }
        }
        // Gomocup ends with a line such as `1,Renju_2`.
        let league =
            trailer.get(3).and_then(|(_, line)| line.split_once(',')).map(|(_, name)| name);
        draft.tag("Event", league.unwrap_or_default());
        let rule = [Rule::Renju, Rule::Standard]
            .into_iter()
            .find(|rule| league.is_some_and(|league| league.to_lowercase().contains(rule.name())));
        Some(draft.finish(variants(board, rule.or(assumed_rule(self.0)))))
    }
}

/// Adds the moves, and returns the first few lines after them, with their numbers.
fn read_lines(source: &mut Source, draft: &mut Draft, size: u8) -> Vec<(usize, String)> {
    let (mut at, mut trailer) = (NodeId::ROOT, Vec::<(usize, String)>::new());
    while source.skip_space().is_some() && !starts_game(source.rest_of_line()) {
        let (text, line) = (source.rest_of_line().trim_matches(is_space), source.line());
        let plain = folded(text);
        match (numbers(&plain).as_deref(), trailer.first()) {
            (Some(&[x, y, ref time @ ..]), None) => {
                let from_zero = |n: i128| u8::try_from(n).ok()?.checked_sub(1);
                match from_zero(x).zip(from_zero(y)).and_then(|(x, y)| point_from_top(x, y, size)) {
                    Some(point) => at = draft.add(at, point.to_string(), Some(line)),
                    None => draft.fail(Fault::NoSuchPoint(excerpt(text)), line),
                }
                if let Some(Ok(millis @ 1..)) = time.first().map(|&millis| millis.try_into()) {
                    draft.notes(at).spent = Some(Duration::from_millis(millis));
                }
            }
            // More moves follow, so the line that seemed to end them was a damaged move.
            (Some([_, _, _, ..]), Some((line, text))) => {
                draft.fail(Fault::expected(MOVE, text), *line);
            }
            (None, None) if is_damaged_move(&plain) => {
                draft.fail(Fault::expected(MOVE, text), line);
            }
            _ if trailer.len() < 4 && !plain.trim_matches(SEPARATORS).is_empty() => {
                trailer.push((line, text.into()));
            }
            _ if !plain.trim_matches(SEPARATORS).is_empty() => source.note_passed_over(line),
            _ => {}
        }
        source.skip_line();
    }
    trailer
}

/// Piskvork starts a program for any name that does not begin with this.
const HUMAN: &str = "homo-";

/// Piskvork reads a name into 256 bytes, and would take what is left over for the next one.
const LONGEST_NAME: usize = 200;

/// Piskvork's own names for people are `homo-1` and `homo-2`, which say nothing.
fn player_name(line: &str) -> String {
    match after(line, HUMAN) {
        Some("1" | "2") => String::new(),
        None if line == "?" => String::new(),
        name => unescape(name.unwrap_or(line)),
    }
}

const MOVE: &str = "a move like 8,8,0";

fn is_damaged_move(line: &str) -> bool {
    line.contains(',') && line.split(',').any(|field| field.trim().parse::<u32>().is_ok())
}

pub(crate) fn write(
    record: &Record,
    rules: Rules,
    left_out: &mut LeftOut,
) -> Result<String, WriteError> {
    let size = rules.size();
    let mut text = format!("Piskvorky {size}x{size}, 0:0, 0\n");
    for (mv, node) in stones(record, Format::Psq)? {
        let Move::Place(point) = mv else {
            return Err(WriteError::CannotHold { format: Format::Psq, what: "a pass" });
        };
        let millis = node.notes().spent.unwrap_or_default().as_millis();
        _ = writeln!(text, "{},{},{millis}", point.column() + 1, size - point.row());
    }

    let mut tags = record.typed_tags();
    for (color, unnamed) in [("Black", "1"), ("White", "2")] {
        let at = tags.iter().position(|(name, _)| *name == color);
        let line = at.map(|at| {
            // A name must not look like a move, or like one of those that say nothing.
            let (_, name) = &tags[at];
            let is_digit = matches!(name.as_str(), "1" | "2");
            escape(name, |rest| is_digit || rest.starts_with(['\n', ',', '，']))
        });
        let line = line.filter(|line| line.len() <= LONGEST_NAME);
        tags.retain(|(name, _)| *name != color || line.is_none());
        _ = writeln!(text, "{HUMAN}{}", line.as_deref().unwrap_or(unnamed));
    }
    left_out.add_tags(
        tags.iter().map(|(name, _)| *name).chain(record.tags.other.keys().map(|name| &**name)),
    );
    left_out.add_if_present(
        record,
        [
            Omission::Variations,
            Omission::Comments,
            Omission::Glyphs,
            Omission::Scores,
            Omission::Markup,
        ],
    );
    if Rules::default().with_size(size).map(GameSpec::Gomoku) != Ok(record.spec()) {
        left_out.add(Omission::Options);
    }
    Ok(text + "-1\n")
}
