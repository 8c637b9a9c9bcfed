//! What stands above a game's moves: tags, labels, a position and titles.

use std::mem;

use super::Parser;
use crate::{
    Fault, NodeId, limits,
    pgn::{
        header, label,
        position::{self, Annotation, PositionLine},
        prose::{self, Below},
    },
    text::{after, fold, is_space},
};

/// What a heading turned out to be.
pub(super) enum Heading {
    /// Prose at the end of the text, or nothing.
    NoGame,
    BeforeMoves,
    /// All of a game that has no moves.
    WholeGame,
}

impl Parser<'_> {
    /// Reads up to the moves.
    pub(super) fn read_heading(&mut self) -> Heading {
        while let Some(first) = self.source.skip_space() {
            let (rest, line) = (self.source.rest(), self.source.line());
            if let Some((name, value, rest)) = header::tag_pair(rest) {
                if self.is_next_games_tag(&name, &value) {
                    return Heading::WholeGame;
                }
                self.source.advance_leaving(rest.len());
                self.set_tag(&name, value, line);
                (self.is_tagged, self.line) = (true, self.source.line());
            } else if self.is_tagged && fold(first) == '[' {
                self.draft.fail(Fault::expected("a tag like [Event \"name\"]", rest), line);
                self.source.skip_line();
            } else if self.is_tagged && fold(first) == '{' {
                let last_tag = mem::replace(&mut self.line, line);
                if self.read_comment().is_break() {
                    return Heading::WholeGame;
                }
                self.line = last_tag;
            } else if let Some(PositionLine { title, fen, length }) = self.position() {
                if self.draft.start.is_some() {
                    return Heading::WholeGame;
                }
                let (title, fen) = (title.to_owned(), fen.map(String::from));
                self.draft.start = fen.map(|fen| (fen, Some(line)));
                self.source.advance(length);
                self.read_annotations(&title);
            } else if self.is_tagged && self.is_between_tags() {
                let aside =
                    self.source.rest_of_line().trim_matches(|c| is_space(c) || "{};".contains(c));
                self.draft.notes(NodeId::ROOT).add_comment(aside);
                self.source.skip_line();
            } else if self.is_tagged && first != '%' {
                return Heading::BeforeMoves;
            } else if let Some(moves) = after(rest, "START{").or(after(rest, "START {")) {
                self.source.advance_leaving(moves.len());
                return Heading::BeforeMoves;
            } else if let Some(heading) = self.read_untagged_line() {
                return heading;
            }
        }
        if self.is_tagged || self.draft.start.is_some() {
            Heading::WholeGame
        } else {
            Heading::NoGame
        }
    }

    /// The position on the rest of the line. Under tags, comments may quote one.
    pub(super) fn position(&self) -> Option<PositionLine<'_>> {
        let line = prose::head(self.source.rest());
        if !self.is_tagged {
            return position::read(line);
        }
        let before_comment = line.split(|c| matches!(fold(c), '{' | ';')).next()?;
        if line.starts_with('%') { None } else { position::read(before_comment) }
    }

    /// Keeps the title before a FEN, and reads what its line says after it.
    fn read_annotations(&mut self, title: &str) {
        let is_annotated = position::annotations(prose::head(self.source.rest())).is_some();
        let rest = if is_annotated { self.source.rest_of_line().to_owned() } else { String::new() };
        self.source.advance(rest.len());
        let following = position::annotations(&rest).unwrap_or_default();
        for annotation in [Annotation::Title(title)].into_iter().chain(following) {
            match annotation {
                Annotation::Title("") | Annotation::Comment("") => {}
                Annotation::Title(title) if !self.has_tag("Title") => {
                    self.draft.tag("Title", title);
                }
                Annotation::Title(text) | Annotation::Comment(text) => {
                    self.draft.notes(NodeId::ROOT).add_comment(text);
                }
            }
        }
    }

    /// Whether a tag shows that the game so far has no moves, and another begins.
    fn is_next_games_tag(&self, name: &str, value: &str) -> bool {
        let is_other_start = name.eq_ignore_ascii_case("FEN")
            && self.draft.start.as_ref().is_some_and(|(start, _)| start != value);
        is_other_start
            || (self.is_tagged && self.has_tag(name) && self.source.line() > self.line + 1)
    }

    fn has_tag(&self, name: &str) -> bool {
        (name.eq_ignore_ascii_case("FEN") && self.draft.start.is_some())
            || self.draft.tags.iter().take(limits::NAMES_SEARCHED).any(|(seen, _)| seen == name)
    }

    /// Whether the rest of the line is a remark, with more of this game's tags right under it.
    fn is_between_tags(&self) -> bool {
        let mut lines = prose::heads(self.source.rest()).take(10);
        let below = lines.find(|line| line.is_empty() || !prose::is_aside(line));
        below.and_then(header::tag_pair).is_some_and(|(name, ..)| !self.has_tag(&name))
    }

    /// Reads a line above the moves that is not a tag pair, unless the heading ends before it.
    fn read_untagged_line(&mut self) -> Option<Heading> {
        let ahead = self.source.rest();
        let head = prose::head(ahead);
        let first_tag = label::fields(head).first().and_then(|field| field.tag);
        let heads_game =
            || matches!(prose::below(ahead), Below::Tags | Below::Position | Below::FirstMove);
        if let Some(tag) = first_tag.filter(|_| prose::is_labelled(head) || heads_game()) {
            if self.draft.start.is_some() && self.has_tag(tag) {
                return Some(Heading::WholeGame);
            }
            self.read_labels();
        } else if prose::starts_moves(ahead)
            || (self.draft.start.is_some() && prose::is_result(head))
        {
            return Some(Heading::BeforeMoves);
        } else if self.is_next_positions_title() {
            return Some(Heading::WholeGame);
        } else {
            self.is_titled |= self.draft.start.is_none();
            self.source.keep_line();
        }
        None
    }

    fn read_labels(&mut self) {
        let (text, line) = (self.source.rest_of_line().to_owned(), self.source.line());
        for field in label::fields(&text) {
            match field.tag {
                _ if field.value.is_empty() => {}
                Some(tag) => self.set_tag(tag, field.value.into(), line),
                None => self.draft.notes(NodeId::ROOT).add_comment(field.text),
            }
        }
        self.source.skip_line();
    }

    /// Whether the prose ahead, between this game's position and another, belongs to the other.
    fn is_next_positions_title(&self) -> bool {
        let Some((_, Some(start_line))) = self.draft.start else { return false };
        let ahead = self.source.rest();
        let is_caption = match self.source.line() - start_line {
            0 => true,
            1 => prose::heads(ahead).nth(1) == Some(""),
            _ => false,
        };
        self.is_titled && !is_caption && prose::below(ahead) == Below::Position
    }

    fn set_tag(&mut self, name: &str, value: String, line: usize) {
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        if is("FEN") && !value.is_empty() {
            self.draft.start = Some((value, Some(line)));
        } else if !["FEN", "SetUp", "Format", "PlyCount"].into_iter().any(is) {
            self.draft.tag(name, value);
        }
    }
}
