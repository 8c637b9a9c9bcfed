//! Telling the files whose text is more likely to be European than Chinese.

use referee::GameSpec;

use super::Hints;
use crate::Format;

/// Whether a file that starts with `sample` is of draughts. That is told by the file's name, a tag,
/// a position, or a first move like `32-28`.
pub(super) fn is_european(sample: &str, hints: Hints) -> bool {
    let is_square = |text: &str| matches!(text.parse(), Ok(1..=50_u8));
    let starts_with_move = |moves: &str| {
        let first = moves.split_whitespace().next().and_then(|mv| mv.split_once(['-', 'x']));
        first.is_some_and(|(from, to)| is_square(from) && is_square(to))
    };
    hints.named == Some(Format::Pdn)
        || matches!(hints.game, Some(GameSpec::Draughts(_)))
        || ["[GameType \"2", "W:W", "W:B", "B:W", "B:B"].iter().any(|sign| sample.contains(sign))
        || sample.split("1.").skip(1).take(20).any(starts_with_move)
}
