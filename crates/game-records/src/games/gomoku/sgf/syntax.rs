//! SGF's brackets, nodes and properties.

use crate::{
    Fault, Property, limits,
    read::Source,
    text::{after, escape_inside, fold, is_space, unescape},
};

/// Whether the first line of `text` has the start of a game.
pub(crate) fn starts_game(text: &str) -> bool {
    find_game(text).is_some()
}

/// The offset of the `(;` that starts a game on the first line of `text`.
pub(super) fn find_game(text: &str) -> Option<usize> {
    let opens_game = |rest: &str| {
        let rest = rest.trim_start_matches(is_space);
        // Some programs leave out the semicolon.
        let node = after(rest, ";").unwrap_or(rest).trim_start_matches(is_space);
        starts_property(node) || (node.len() < rest.len() && node.starts_with([';', '(', ')']))
    };
    let line = text.char_indices().take_while(|&(_, character)| character != '\n');
    line.map(|(at, _)| at).find(|&at| after(&text[at..], "(").is_some_and(opens_game))
}

/// Whether `text` starts with a node that has a property.
pub(super) fn starts_node(text: &str) -> bool {
    after(text, ";").is_some_and(|node| starts_property(node.trim_start_matches(is_space)))
}

fn starts_property(text: &str) -> bool {
    let values = text.trim_start_matches(|c| fold(c).is_ascii_alphabetic());
    values.len() < text.len() && after(values.trim_start_matches(is_space), "[").is_some()
}

/// Reads the properties of a node, up to the next node or bracket.
pub(super) fn properties(source: &mut Source) -> Result<Vec<Property>, Fault> {
    let mut properties: Vec<Property> = Vec::new();
    let mut count = 0;
    while source.skip_space().is_some_and(|next| fold(next).is_ascii_alphabetic()) {
        let rest = source.rest();
        let following = rest.trim_start_matches(|c| fold(c).is_ascii_alphabetic());
        let name = name(&rest[..rest.len() - following.len()]);
        source.advance_leaving(following.len());
        let mut values = Vec::new();
        while source.skip_space().is_some_and(|next| fold(next) == '[') {
            values.push(value(source)?);
            count += 1;
            if count > limits::NOTES {
                return Err(Fault::TooManyNotes);
            }
        }
        if values.is_empty() {
            return Err(Fault::expected("a value in brackets", source.rest()));
        }
        match properties
            .iter_mut()
            .take(limits::NAMES_SEARCHED)
            .find(|property| property.name == name)
        {
            Some(property) => property.values.append(&mut values),
            None => properties.push(Property { name, values }),
        }
    }
    Ok(properties)
}

/// Old files spell names out, as in `AddBlack`, and only the capitals count.
fn name(written: &str) -> String {
    let letters = written.chars().map(fold);
    let capitals: String = letters.clone().filter(char::is_ascii_uppercase).collect();
    if capitals.is_empty() { letters.map(|c| c.to_ascii_uppercase()).collect() } else { capitals }
}

fn value(source: &mut Source) -> Result<String, Fault> {
    let mut characters = source.rest().chars();
    let is_wide = characters.next() == Some('［');
    let mut value = String::new();
    while let Some(character) = characters.next() {
        match character {
            '\\' => value.extend(characters.next().filter(|&escaped| escaped != '\n')),
            _ if character == ']' || (is_wide && character == '］') => {
                source.advance_leaving(characters.as_str().len());
                return Ok(unescape(&value));
            }
            _ => value.push(character),
        }
    }
    Err(source.abandon("a value"))
}

/// Writes a property, unless it has no values.
pub(super) fn put(
    text: &mut String,
    name: &str,
    values: impl IntoIterator<Item = impl AsRef<str>>,
) {
    let mut name = Some(name);
    for value in values {
        let value = escape_inside(value.as_ref(), |_| false);
        text.extend([name.take().unwrap_or_default(), "["]);
        text.extend([value.replace('\\', r"\\").replace(']', r"\]").as_str(), "]"]);
    }
}
