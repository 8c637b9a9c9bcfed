//! Tag pairs.

use std::borrow::Cow;

use crate::text::{after, fold, folded, is_space, unescape};

/// Reads `[Name "value"]`, and returns what follows it too.
pub(super) fn tag_pair(text: &str) -> Option<(String, String, &str)> {
    let inside = after(text, "[")?.trim_start_matches(is_space);
    let (name, rest) = inside.split_at(inside.find(|c| !is_name_character(fold(c)))?);
    let mut value = rest.trim_start_matches(is_space).chars();
    let opening = value.next().filter(|&c| !name.is_empty() && is_quote(c))?;
    let value = value.as_str();

    // Many programs do not escape quotes, so only one before the bracket ends the value.
    let closes = |c: char| if opening == '"' { c == '"' } else { is_quote(c) };
    let mut is_escaped = false;
    let mut last_resort = None;
    for (at, character) in value.char_indices() {
        let following = &value[at + character.len_utf8()..];
        if closes(character)
            && let Some(rest) = after(following.trim_start_matches(is_space), "]")
        {
            last_resort = Some((at, rest));
            if !is_escaped {
                break;
            }
        }
        if character == '\n' && (last_resort.is_some() || following.starts_with(['[', '\n'])) {
            break;
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    let (end, rest) = last_resort?;
    let value = value[..end].trim_matches(is_space);
    Some((folded(name), unescape(&without_backslashes(value)), rest))
}

fn without_backslashes(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let pieces = value.split(r"\\").map(|piece| piece.replace("\\\"", "\""));
    pieces.collect::<Vec<_>>().join("\\").into()
}

fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn is_quote(character: char) -> bool {
    matches!(fold(character), '"' | '\'' | '‘' | '’')
}
