//! Reading tags and moves into a tree.

mod heading;
mod moves;

use std::ops::ControlFlow;

use referee::{Game, GameSpec};

use self::heading::Heading;
use super::{
    Clues,
    comment::{self, End},
    identify,
    numbering::Numbering,
    parentheses, prose,
};
use crate::{
    Fault, NodeId, Notes, ReadError, Record, games,
    notes::append_line,
    read::{Draft, Hints, Source, TextReader},
    text::{fold, is_space},
};

pub(crate) struct Reader {
    hints: Hints,
    /// The game before, which settles the variant where the moves do not.
    previous: Option<GameSpec>,
}

impl Reader {
    pub(crate) fn new(hints: Hints) -> Self {
        Self { hints, previous: None }
    }

    /// Another of `variants` that fits a record which was read as the first only for being first.
    fn other_possible_game(&self, record: &Record, variants: &[GameSpec]) -> Option<GameSpec> {
        let (&first, others) = variants.split_first()?;
        let is_assumed = record.spec() == first && self.previous != Some(first);
        others.iter().copied().find(|&other| is_assumed && record.is_problem_of(other))
    }
}

impl TextReader for Reader {
    fn next(&mut self, source: &mut Source) -> Option<Result<Record, ReadError>> {
        let mut parser = loop {
            let mut parser = Parser::new(source, self.hints, self.previous);
            match parser.read_heading() {
                Heading::NoGame => return None,
                Heading::BeforeMoves => {
                    parser.identify_by_tags(parser.source.line());
                    parser.read_moves();
                }
                Heading::WholeGame => parser.identify_by_tags(parser.line),
            }
            if parser.is_tagged || !parser.draft.is_blank() {
                break parser;
            }
            parser.source.keep(&parser.draft.node(NodeId::ROOT).notes().comment);
        };
        let game = parser.identify("");
        let readings = games::of(game).readings(&mut parser.draft, parser.variants.clone());
        let record = match (parser.draft.finish(readings), parser.numbering.fault()) {
            // An unreadable word upsets the count too, and is the better thing to report.
            (Err(error), Some(later)) if error.line <= later.line => Err(error),
            (_, Some(misnumbering)) => Err(misnumbering),
            (record, None) => record.map(|mut record| {
                record.first_number = parser.numbering.first;
                record.other_possible_game = self.other_possible_game(&record, &parser.variants);
                note_dispute(record, parser.closing)
            }),
        };
        let certain = record.as_ref().ok().filter(|record| record.other_possible_game.is_none());
        self.previous = certain.map(Record::spec).or(self.previous);
        Some(record)
    }
}

/// Keeps a result after the moves that contradicts the tag. Real collections have such games.
fn note_dispute(mut record: Record, closing: Option<String>) -> Record {
    if let Some(score) = closing
        && let Some(closing) = record.result_written(&score)
        && record.tags.result.as_ref().is_some_and(|stated| stated.winner != closing.winner)
    {
        record.tags.other.insert("DisputedResult".into(), score);
    }
    record
}

/// The state of reading one game.
struct Parser<'a> {
    source: &'a mut Source,
    hints: Hints,
    draft: Draft,
    /// The game before this one in the file.
    previous: Option<GameSpec>,
    /// The variants that the game may be of, the likeliest first. There are none until it is known.
    variants: Vec<GameSpec>,
    /// Whether the game has `[Name "value"]` tags, so that the next ones will end it.
    is_tagged: bool,
    /// Whether prose stands above the game, so that the next game is likely to have a title too.
    is_titled: bool,
    /// The last move of the current line.
    at: NodeId,
    /// For each open variation, the move that it is an alternative to, and its line.
    open: Vec<(NodeId, usize)>,
    /// Between an opening bracket or a move number and its move, the comments so far.
    preface: Option<String>,
    numbering: Numbering,
    /// The result after the moves.
    closing: Option<String>,
    /// The line of the last token.
    line: usize,
}

impl<'a> Parser<'a> {
    fn new(source: &'a mut Source, hints: Hints, previous: Option<GameSpec>) -> Self {
        let (draft, at, open) = (Draft::default(), NodeId::ROOT, Vec::new());
        Self {
            source,
            hints,
            draft,
            previous,
            variants: Vec::new(),
            is_tagged: false,
            is_titled: false,
            at,
            open,
            preface: None,
            numbering: Numbering::default(),
            closing: None,
            line: 0,
        }
    }

    /// The likeliest variant, once the game is known.
    fn game(&self) -> Option<GameSpec> {
        self.variants.first().copied()
    }

    /// Takes the game from the tags, or else from the caller. A fault is put down to `line`.
    fn identify_by_tags(&mut self, line: usize) {
        match identify::by_tags(&mut self.draft, self.hints) {
            Ok(named) => self.variants.extend(named.or(self.hints.game)),
            Err(fault) => self.draft.fail(fault, line),
        }
    }

    /// The likeliest variant. If nothing has named the game, its first move shows it.
    fn identify(&mut self, first_move: &str) -> GameSpec {
        if let Some(game) = self.game() {
            return game;
        }
        let is_first_move_alone = !self.is_tagged
            && self.numbering.last == 0
            && prose::head(self.source.rest()).chars().all(is_space);
        let Self { ref draft, previous, hints, .. } = *self;
        let clues = Clues { draft, first_move, is_first_move_alone, previous, hints };
        self.variants = identify::by_clues(&clues).unwrap_or_else(|fault| {
            self.draft.fail(fault, self.line);
            vec![GameSpec::default()]
        });
        self.variants[0]
    }

    /// Whether the game is known, and its own rules take `word` for a move, legal or not.
    ///
    /// A game's moves may look like prose or like move numbers, as `d` and `4` do.
    fn is_move(&self, word: &str) -> bool {
        self.game().is_some_and(|spec| {
            !Game::new(spec).parse_move(word).is_err_and(|error| error.is_unreadable())
        })
    }

    /// A preface that no move follows is a comment on the last one.
    fn end_preface(&mut self) {
        if let Some(preface) = self.preface.take() {
            self.comment(&preface);
        }
    }

    fn comment(&mut self, text: &str) {
        match &mut self.preface {
            _ if text.is_empty() => {}
            Some(preface) => append_line(preface, text),
            None => self.draft.notes(self.at).add_comment(text),
        }
    }

    /// Reads a comment in braces or parentheses. It breaks if the comment has no end.
    fn read_comment(&mut self) -> ControlFlow<()> {
        let mut characters = self.source.rest().chars();
        let (opening, inside) = (characters.next().unwrap_or('{'), characters.as_str());
        let end = if fold(opening) == '(' {
            parentheses::end(inside)
        } else {
            comment::end(opening, inside)
        };
        let fault = match end {
            End::Closed(at, length) => {
                let Notes { comment: text, spent, evaluation, drawings, .. } =
                    comment::read(&inside[..at]);
                self.source.advance_leaving(inside.len() - at - length);
                self.line = self.source.line();
                self.comment(&text);
                if spent.is_some() {
                    self.draft.notes(self.at).spent = spent;
                }
                if evaluation.is_some() {
                    self.draft.notes(self.at).evaluation = evaluation;
                }
                if !drawings.is_empty() {
                    self.draft.notes(self.at).drawings.extend(drawings);
                }
                return ControlFlow::Continue(());
            }
            End::NextGame(at) => {
                self.source.advance_leaving(inside.len() - at);
                Fault::Unclosed("a comment")
            }
            End::Never => self.source.abandon("a comment"),
        };
        self.draft.fail(fault, self.line);
        ControlFlow::Break(())
    }
}
