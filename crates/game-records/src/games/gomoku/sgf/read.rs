//! Reading SGF.

use std::time::Duration;

use gomoku_rules::{Color, Move, Opening, Point, Rule, Rules, Setup};
use referee::Reason;

use super::{
    DECISION, DRAWINGS, EVALUATION, GLYPHS, MILLISECONDS, OPENING, PHASE, PREFACE, TAG, TAGS,
    syntax,
};
use crate::{
    Colour, Drawing, Fault, Glyph, NodeId, Property, ReadError, Record,
    games::gomoku::rules::{assumed, point_from_top, variants},
    limits,
    read::{Draft, Hints, Source, TextReader},
    text::{excerpt, fold, folded, is_space},
};

const GO_RULES: [&str; 6] = ["japanese", "chinese", "korean", "aga", "goe", "nz"];

pub(crate) struct Reader(pub(crate) Hints);

impl TextReader for Reader {
    fn next(&mut self, source: &mut Source) -> Option<Result<Record, ReadError>> {
        loop {
            source.skip_space()?;
            match syntax::find_game(source.rest()) {
                Some(offset) => {
                    let lead = source.rest()[..offset].to_owned();
                    source.keep(&lead);
                    break source.advance(offset);
                }
                None => source.keep_line(),
            }
        }
        let mut parser = Parser::new(assumed(self.0), source.line());
        parser.read_tree(source);
        Some(parser.finish())
    }
}

/// A place in the tree.
#[derive(Clone, Copy, Default)]
struct TreeCursor {
    node: NodeId,
    /// The colour of the next stone, once a move has settled it.
    turn: Option<Color>,
}

/// The state of reading one game.
struct Parser {
    draft: Draft,
    /// The board's size and the opening. The rule is in `rule`.
    board: Rules,
    rule: Option<Rule>,
    /// Whether the record or its reader says that it is gomoku.
    is_gomoku: bool,
    /// Whether it has komi, or rules that are Go's.
    has_go_terms: bool,
    stones: Setup,
    first_turn: Option<Color>,
    phase: Option<String>,
    at: TreeCursor,
    first_line: usize,
}

impl Parser {
    fn new(assumed: Option<Rules>, first_line: usize) -> Self {
        let board = assumed.unwrap_or_default();
        Self {
            draft: Draft::default(),
            board,
            rule: assumed.map(Rules::rule),
            is_gomoku: assumed.is_some(),
            has_go_terms: false,
            stones: Setup::empty(board),
            first_turn: None,
            phase: None,
            at: TreeCursor::default(),
            first_line,
        }
    }

    fn read_tree(&mut self, source: &mut Source) {
        let mut open = Vec::new();
        while let Some(next) = source.skip_space() {
            let line = source.line();
            let sign = fold(next);
            if !matches!(sign, '(' | ')' | ';') {
                self.draft.fail(Fault::expected("a node or a bracket", source.rest()), line);
            }
            if sign == '(' && !open.is_empty() && starts_root(source.rest()) {
                break;
            }
            source.advance(next.len_utf8());
            match sign {
                '(' if open.len() > limits::NESTING => return source.stop(Fault::TooDeep),
                '(' => open.push(self.at),
                ')' => self.at = open.pop().unwrap_or_default(),
                _ => {}
            }
            if open.is_empty() {
                let rest = source.rest().trim_start_matches(|c| is_space(c) || fold(c) == ')');
                if !syntax::starts_node(rest) {
                    return;
                }
                self.draft
                    .fail(Fault::expected("no more moves after the game's \")\"", rest), line);
                source.advance_leaving(rest.len());
                open.push(self.at);
            }
            if sign != ')'
                && let Err(fault) = syntax::properties(source).and_then(|node| self.add(node, line))
            {
                self.draft.fail(fault, line);
            }
        }
        self.draft.fail(Fault::Unclosed("the game's bracket"), self.first_line);
    }

    fn add(&mut self, mut properties: Vec<Property>, line: usize) -> Result<(), Fault> {
        // Points depend on the size, and notes belong to the node's move, wherever they stand.
        properties.sort_by_key(|property| match property.name.as_str() {
            "SZ" => 0,
            "AB" | "AW" | "AE" | "PL" => 1,
            "B" | "W" | DECISION => 2,
            _ => 3,
        });
        for property in properties {
            let is_at_start = !self.draft.has_moves();
            match property.name.as_str() {
                "B" => self.place(Color::Black, &property, line)?,
                "W" => self.place(Color::White, &property, line)?,
                DECISION => {
                    self.at.node = self.draft.add(self.at.node, word(&property), Some(line));
                }
                "AB" | "AW" | "AE" if property.values.concat().is_empty() => {}
                "AB" | "AW" | "AE" if is_at_start => self.set_up(&property)?,
                "AB" | "AW" | "AE" => return Err(Fault::LateSetup),
                _ if self.describe_game(&property, is_at_start)? => {}
                _ => self.annotate(property),
            }
        }
        Ok(())
    }

    fn place(&mut self, color: Color, property: &Property, line: usize) -> Result<(), Fault> {
        let value = word(property);
        let written = || format!("{}[{}]", property.name, excerpt(&property.values.join("][")));
        if self.at.turn.unwrap_or_else(|| *self.first_turn.get_or_insert(color)) != color
            || property.values.len() > 1
        {
            return Err(Fault::OutOfTurn(written()));
        }
        let played = match self.point(&value) {
            Some(point) => point.to_string(),
            None if matches!(value.as_str(), "" | "tt" | "pass") => Move::Pass.to_string(),
            None => return Err(Fault::NoSuchPoint(written())),
        };
        let node = self.draft.add(self.at.node, played, Some(line));
        self.at = TreeCursor { node, turn: Some(!color) };
        Ok(())
    }

    fn point(&self, letters: &str) -> Option<Point> {
        let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = letters.as_bytes() else { return None };
        point_from_top(column - b'a', row - b'a', self.board.size())
    }

    fn set_up(&mut self, property: &Property) -> Result<(), Fault> {
        for value in property.values.iter().map(|value| folded(value).to_ascii_lowercase()) {
            // `aa:cc` is a rectangle.
            let (first, last) = value.split_once(':').unwrap_or((&value, &value));
            let corners = self.point(first.trim()).zip(self.point(last.trim()));
            let (first, last) = corners.ok_or_else(|| Fault::NoSuchPoint(excerpt(&value)))?;
            let rows = first.row().min(last.row())..=first.row().max(last.row());
            let columns = first.column().min(last.column())..=first.column().max(last.column());
            for point in
                rows.flat_map(|row| columns.clone().filter_map(move |c| Point::new(c, row)))
            {
                match property.name.as_str() {
                    "AB" => self.stones.put(point, Color::Black),
                    "AW" => self.stones.put(point, Color::White),
                    _ => self.stones.remove(point),
                }
            }
        }
        Ok(())
    }

    /// Takes in a property if it is about the whole game, and says whether it was.
    fn describe_game(&mut self, property: &Property, is_at_start: bool) -> Result<bool, Fault> {
        let (name, text) = (property.name.as_str(), &property.values[0]);
        if let Some((_, tag)) = TAGS.iter().find(|(known, _)| *known == name) {
            self.draft.tag(tag, text);
            return Ok(true);
        }
        match name {
            // Gomoku is game 4, but programs also write Go's 1, and 5 for the five stones.
            "GM" if !matches!(word(property).as_str(), "" | "1" | "4" | "5" | "11") => {
                return Err(Fault::ForeignGame(format!("SGF's game {:?}", excerpt(text))));
            }
            "GM" => self.is_gomoku |= !matches!(word(property).as_str(), "" | "1"),
            "KM" => {
                self.has_go_terms |= word(property).parse::<f32>().is_ok_and(f32::is_normal);
                return Ok(false);
            }
            "SZ" if is_at_start => {
                let text = word(property);
                let (width, height) = text.split_once(':').unwrap_or((&text, &text));
                let size = width.parse().ok().filter(|_| width == height);
                let size =
                    size.ok_or_else(|| Fault::expected("the size of a square board", &text))?;
                self.board = self.board.with_size(size)?;
            }
            "SZ" => return Err(Fault::expected("the board's size before the first move", text)),
            "RU" => {
                let name = word(property);
                self.has_go_terms |= GO_RULES.contains(&name.as_str());
                match rule_named(&name) {
                    Some(rule) => self.rule = Some(rule),
                    None => self.draft.tag("Rules", text),
                }
            }
            "RE" => self.set_result(text),
            "PL" if is_at_start => {
                let is_white = matches!(word(property).as_str(), "w" | "2");
                self.first_turn = Some(if is_white { Color::White } else { Color::Black });
            }
            // Once a stone is down the colours alternate, so `PL` has nothing to add.
            "FF" | "CA" | "AP" | "PL" => {}
            OPENING => {
                let opening: Opening = text.parse()?;
                self.board = self.board.with_opening(opening);
            }
            PHASE => self.phase = Some(word(property)),
            TAG => {
                let pairs = property.values.iter().filter_map(|pair| pair.split_once(':'));
                pairs.for_each(|(name, value)| self.draft.tag(name, value));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn set_result(&mut self, written: &str) {
        let text = folded(written).trim().to_ascii_uppercase();
        let (winner, how) = text.split_once('+').unwrap_or((&text, ""));
        self.draft.tag(
            "Result",
            match winner {
                "B" => "黑胜",
                "W" => "白胜",
                "0" | "DRAW" => "1/2-1/2",
                "VOID" => "*",
                _ => written,
            },
        );
        let reason = match how {
            "R" | "RESIGN" => Reason::Resignation,
            "T" | "TIME" => Reason::Timeout,
            "F" | "FORFEIT" => Reason::Abandonment,
            _ => return,
        };
        self.draft.tag("Termination", reason.name());
    }

    /// The arrows or circles of a property, if all of its values are such.
    fn drawings(&self, property: &Property) -> Option<Vec<Drawing>> {
        let green = |from, to| {
            let ends = [self.point(from)?, self.point(to)?].map(|point| point.to_string().into());
            Some(Drawing { ends, colour: Colour::Green })
        };
        let drawings = property.values.iter().map(|value| match property.name.as_str() {
            "AR" => value.split_once(':').and_then(|(from, to)| green(from, to)),
            "CR" => green(value, value),
            DRAWINGS => Drawing::parse(value),
            _ => None,
        });
        drawings.collect()
    }

    fn annotate(&mut self, property: Property) {
        let drawings = self.drawings(&property);
        let notes = self.draft.notes(self.at.node);
        if let Some(drawings) = drawings {
            return notes.drawings.extend(drawings);
        }
        let values = property.values.iter();
        match property.name.as_str() {
            "C" => values.for_each(|comment| notes.add_comment(comment)),
            PREFACE if self.at.node != NodeId::ROOT => notes.preface = property.values.concat(),
            GLYPHS => notes.glyphs.extend(values.filter_map(|n| n.parse().ok().map(Glyph))),
            EVALUATION => notes.evaluation = crate::Evaluation::parse(&word(&property)),
            MILLISECONDS => notes.spent = word(&property).parse().ok().map(Duration::from_millis),
            name => notes.add_markup(name, property.values),
        }
    }

    fn finish(mut self) -> Result<Record, ReadError> {
        if self.has_go_terms && !self.is_gomoku {
            return Err(Fault::ForeignGame("Go".into()).on_line(self.first_line));
        }
        let list = |points: gomoku_rules::PointSet| {
            points.iter().map(|point| point.to_string()).collect::<Vec<_>>().join(",")
        };
        let turn = self.first_turn.unwrap_or(self.stones.natural_turn());
        let (black, white) = (list(self.stones.black), list(self.stones.white));
        let phase = self.phase.map(|phase| format!(" phase={phase}")).unwrap_or_default();
        let start = format!("black={black} white={white} turn={turn}{phase}");
        self.draft.start = Some((start, Some(self.first_line)));
        self.draft.finish(variants(self.board, self.rule))
    }
}

/// Whether a bracket opens another game, which shows that this one was cut short.
fn starts_root(text: &str) -> bool {
    ["(;GM[", "(;FF["].iter().any(|root| text.starts_with(root))
}

/// A property's value as a keyword.
fn word(property: &Property) -> String {
    folded(&property.values[0]).trim().to_ascii_lowercase()
}

/// Engine matches give the rule by its Gomocup number, and people by a phrase like `Renju (RIF)`.
fn rule_named(name: &str) -> Option<Rule> {
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    match name {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" => Some(Rule::Renju),
        _ if has(&["free", "无禁", "無禁"]) => Some(Rule::Freestyle),
        _ if has(&["renju", "rif", "连珠", "連珠", "有禁"]) => Some(Rule::Renju),
        _ => has(&["standard"]).then_some(Rule::Standard),
    }
}
