//! The rules and the board that a record is taken to have.

use gomoku_rules::{Point, Rule, Rules};
use referee::GameSpec;

use crate::read::Hints;

pub(super) fn rules_of(spec: GameSpec) -> Option<Rules> {
    if let GameSpec::Gomoku(rules) = spec { Some(rules) } else { None }
}

/// The rules to assume where a record does not say.
pub(super) fn assumed(hints: Hints) -> Option<Rules> {
    hints.game.and_then(rules_of)
}

/// The rule of the [`assumed`] rules, for a format that gives its own board.
pub(super) fn assumed_rule(hints: Hints) -> Option<Rule> {
    assumed(hints).map(Rules::rule)
}

/// The games that a record on `board` may be. With no rule stated it is freestyle, unless play goes
/// on after an overline that only another rule allows.
pub(super) fn variants(board: Rules, stated: Option<Rule>) -> impl Iterator<Item = GameSpec> {
    let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju].into_iter();
    rules
        .filter(move |&rule| stated.is_none_or(|stated| stated == rule))
        .map(move |rule| GameSpec::Gomoku(board.with_rule(rule)))
}

/// The games that a record in one of renju's formats may be. Gomoku players use them too.
pub(super) fn renju_variants(stated: Option<Rule>) -> impl Iterator<Item = GameSpec> {
    let rules = stated.map_or(vec![Rule::Renju, Rule::Standard], |rule| vec![rule]);
    rules.into_iter().map(|rule| GameSpec::Gomoku(Rules::RENJU.with_rule(rule)))
}

/// The point in a column and a row, which is counted from the top. Both start at 0.
pub(super) fn point_from_top(column: u8, row: u8, size: u8) -> Option<Point> {
    Point::new(column, (size - 1).checked_sub(row)?).filter(|_| column < size)
}
