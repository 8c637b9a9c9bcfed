//! The Renju International Federation's database: XML tables of players, tournaments and so on, and
//! then the games that refer to them.

use std::collections::HashMap;

use gomoku_rules::{Move, Rule};

use super::rules::{assumed_rule, renju_variants};
use crate::{
    Fault, NodeId, ReadError, Record,
    read::{
        Draft, Hints, Source, TextReader,
        xml::{self, Attributes, Item},
    },
    text::{folded, is_space},
};

/// The tables that games refer to.
const TABLES: [&str; 5] = ["city", "opening", "player", "rule", "tournament"];

pub(super) fn starts_game(line: &str) -> bool {
    let line = line.trim_start_matches(is_space);
    ["<database", "<games", "<game "].iter().any(|element| line.contains(element))
        && line.starts_with('<')
}

pub(super) struct Reader {
    hints: Hints,
    /// Each row, by its table and id.
    rows: HashMap<(&'static str, String), Attributes>,
}

/// A `<game>` that is being read.
struct Element {
    attributes: Attributes,
    line: usize,
    draft: Draft,
    last_move: NodeId,
    info: String,
}

impl TextReader for Reader {
    fn next(&mut self, source: &mut Source) -> Option<Result<Record, ReadError>> {
        let mut game: Option<Element> = None;
        let mut inside = String::new();
        while !source.rest().is_empty() {
            let line = source.line();
            let (item, length) = match xml::peek(source) {
                Ok(found) => found,
                Err(error) => return Some(Err(error)),
            };
            if game.is_some() && matches!(&item, Item::Start(name, _) if name == "game") {
                break;
            }
            let is_empty = source.rest()[..length].ends_with("/>");
            source.advance(length);
            match (item, &mut game) {
                (Item::Start(name, attributes), None) if name == "game" => {
                    let (draft, info) = Default::default();
                    let element =
                        Element { attributes, line, draft, last_move: NodeId::ROOT, info };
                    if is_empty {
                        return Some(self.finish(element));
                    }
                    game = Some(element);
                }
                (Item::Start(name, attributes), None) => self.remember(&name, attributes),
                (Item::Start(name, _), Some(_)) => inside = name,
                (Item::End(name), Some(_)) if name == "game" => {
                    return game.map(|game| self.finish(game));
                }
                (Item::End(_), _) => inside.clear(),
                (Item::Text(text), Some(game)) if inside == "move" => game.add_moves(&text, line),
                (Item::Text(text), Some(game)) if inside == "info" => game.info.push_str(&text),
                (Item::Text(_), _) => {}
            }
        }
        game.map(|game| Err(Fault::Unclosed("a <game>").on_line(game.line)))
    }
}

impl Element {
    fn add_moves(&mut self, text: &str, first_line: usize) {
        for (line, moves) in (first_line..).zip(folded(text).lines()) {
            for written in moves.split_whitespace() {
                let text = if written == "--" { Move::Pass.to_string() } else { written.into() };
                self.last_move = self.draft.add(self.last_move, text, Some(line));
            }
        }
    }
}

impl Reader {
    pub(super) fn new(hints: Hints) -> Self {
        Self { hints, rows: HashMap::new() }
    }

    fn remember(&mut self, element: &str, mut attributes: Attributes) {
        if let Some(key) =
            TABLES.into_iter().find(|&table| table == element).zip(attributes.remove("id"))
        {
            self.rows.insert(key, attributes);
        }
    }

    fn finish(
        &self,
        Element { attributes, mut draft, info, .. }: Element,
    ) -> Result<Record, ReadError> {
        let row = |table, id: Option<&String>| self.rows.get(&(table, id?.clone()));
        let field = |row: Option<&Attributes>, name| {
            row.and_then(|row| row.get(name).cloned()).unwrap_or_default()
        };
        for (tag, color) in [("Black", "black"), ("White", "white")] {
            let player = row("player", attributes.get(color));
            draft
                .tag(tag, format!("{} {}", field(player, "name"), field(player, "surname")).trim());
        }
        let tournament = row("tournament", attributes.get("tournament"));
        let rule = field(row("rule", attributes.get("rule")), "name");
        draft.tag("Event", field(tournament, "name"));
        draft.tag("Date", field(tournament, "start"));
        draft.tag("Site", field(row("city", tournament.and_then(|row| row.get("city"))), "name"));
        draft.tag("Opening", field(row("opening", attributes.get("opening")), "name"));
        draft.tag("Rules", &rule);
        for (tag, name) in
            [("Round", "round"), ("RifId", "id"), ("Alternatives", "alt"), ("Swaps", "swap")]
        {
            draft.tag(tag, field(Some(&attributes), name));
        }
        draft.tag(
            "Result",
            match field(Some(&attributes), "bresult").as_str() {
                "1" => "1-0",
                "0" => "0-1",
                "0.5" => "1/2-1/2",
                _ => "*",
            },
        );
        draft.notes(NodeId::ROOT).comment = info.trim().into();

        let stated = rule.to_lowercase().contains("gomoku").then_some(Rule::Standard);
        draft.finish(renju_variants(stated.or(assumed_rule(self.hints))))
    }
}
