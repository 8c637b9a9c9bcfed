//! CBF: XML with a `<Head>` of fields, and then a `<Move value="77-47"/>` for each move, depth first.

use xiangqi_rules::Setup;

use crate::{
    Fault, NodeId, ReadError, Record,
    games::xiangqi::{
        rules::assumed,
        stored::{self, square_of_digits},
    },
    read::{
        Draft, Hints, Source, TextReader,
        binary::{Links, Preorder},
        xml::{self, Attributes, Item},
    },
    text::{folded, is_space},
};

const RECORD: &str = "ChineseChessRecord";

/// The move that stands for the start position, and carries the opening comment.
const ROOT_MOVE: &str = "00-00";

/// The fields whose tags have other names. The rest are tags under their own names.
const RENAMED: [(&str, &str); 10] = [
    ("Name", "Title"),
    ("From", "Source"),
    ("Contest", "Event"),
    ("Table", "Board"),
    ("RedRating", "RedElo"),
    ("BlackRating", "BlackElo"),
    ("Referee", "Arbiter"),
    ("Commentator", "Annotator"),
    ("Creator", "Author"),
    ("ResultType", "Termination"),
];

pub(crate) fn starts_game(line: &str) -> bool {
    line.split('<').skip(1).any(|element| element.starts_with(RECORD))
}

pub(crate) struct Reader(pub(crate) Hints);

impl TextReader for Reader {
    fn next(&mut self, source: &mut Source) -> Option<Result<Record, ReadError>> {
        let mut game: Option<Element> = None;
        while !source.rest().is_empty() {
            let line = source.line();
            let (item, length) = match (xml::peek(source), &mut game) {
                (Ok(found), _) => found,
                (Err(error), None) => return Some(Err(error)),
                (Err(error), Some(game)) => {
                    game.draft.fail(*error.fault, line);
                    continue;
                }
            };
            let starts_record = matches!(&item, Item::Start(name, _) if name == RECORD);
            if starts_record && game.is_some() {
                break;
            }
            source.advance(length);
            match (item, &mut game) {
                _ if starts_record => game = Some(Element::new(line)),
                (Item::End(name), Some(_)) if name == RECORD => {
                    return game.map(|game| game.finish(self.0));
                }
                (item, Some(game)) => game.add(item, line),
                (_, None) => {}
            }
        }
        game.map(|mut game| {
            game.draft.fail(Fault::Unclosed("a <ChineseChessRecord>"), game.line);
            game.finish(self.0)
        })
    }
}

/// A `<ChineseChessRecord>` that is being read.
struct Element {
    line: usize,
    draft: Draft,
    order: Preorder,
    last_move: NodeId,
    /// The text since the last tag.
    text: String,
}

impl Element {
    fn new(line: usize) -> Self {
        let (draft, text) = Default::default();
        Self { line, draft, order: Preorder::new(true), last_move: NodeId::ROOT, text }
    }

    fn add(&mut self, item: Item, line: usize) {
        match item {
            Item::Text(text) => return self.text.push_str(&text),
            Item::Start(name, attributes) if name == "Move" => self.add_move(&attributes, line),
            Item::Start(..) => {}
            Item::End(name) => self.add_field(&name, line),
        }
        self.text.clear();
    }

    fn add_field(&mut self, name: &str, line: usize) {
        let value = self.text.trim_matches(is_space);
        match name {
            _ if value.is_empty() => {}
            "Move" => self.draft.notes(self.last_move).add_comment(value),
            "FEN" => self.draft.start = Some((value.into(), Some(line))),
            "RecordResult" => match folded(value).parse() {
                Ok(code) => self.draft.tag("Result", stored::score(code)),
                Err(_) => self.draft.tag("Result", value),
            },
            // It only says whether the game starts from the usual position, and was really played.
            "RecordType" => {}
            _ => {
                let renamed = RENAMED.iter().find(|(field, _)| *field == name);
                self.draft.tag(renamed.map_or(name, |(_, tag)| tag), value);
            }
        }
    }

    fn add_move(&mut self, attributes: &Attributes, line: usize) {
        let value = folded(attributes.get("value").map_or("", |value| value.trim()));
        if value == ROOT_MOVE && !self.draft.has_moves() {
            return;
        }
        let Some(parent) = self.order.parent() else {
            return self.draft.fail(Fault::StrayVariation, line);
        };
        let Some(mv) = iccs(&value) else {
            return self.draft.fail(Fault::expected("a move like 77-47", &value), line);
        };
        let is_set = |flag| attributes.get(flag).is_some_and(|value| value != "0");
        self.last_move = self.draft.add(parent, mv, Some(line));
        let links = Links { has_reply: !is_set("end"), has_alternative: is_set("branch") };
        self.order.advance(self.last_move, links);
    }

    fn finish(self, hints: Hints) -> Result<Record, ReadError> {
        match self.draft.start.as_ref().map_or(Ok(Setup::start()), |(fen, _)| fen.parse()) {
            Ok(setup) => stored::finish(self.draft, setup, hints),
            // The referee says what is wrong with the FEN.
            Err(_) => self.draft.finish([assumed(hints)]),
        }
    }
}

fn iccs(value: &str) -> Option<String> {
    let (from, to) = value.split_once('-')?;
    let square = |digits: &str| square_of_digits(digits.as_bytes().try_into().ok()?);
    stored::iccs(square(from), square(to)).ok()
}
