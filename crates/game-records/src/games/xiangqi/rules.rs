//! The rules that a record is taken to follow.

use referee::GameSpec;
use xiangqi_rules::Rules;

use crate::read::Hints;

/// The rules to assume where a record does not say.
pub(super) fn assumed(hints: Hints) -> GameSpec {
    hints.game.filter(|spec| matches!(spec, GameSpec::Xiangqi(_))).unwrap_or_else(usual)
}

pub(super) fn usual() -> GameSpec {
    GameSpec::Xiangqi(Rules::default())
}
