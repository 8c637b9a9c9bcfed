//! Names as they are compared: in Latin letters, with no case, accents or punctuation.
//!
//! A Chinese character becomes its syllable, so `胡荣华`, `胡榮華` and `Hu Ronghua` find each other.

/// The words of a text, each with a space on both sides. Text that has none gives an empty string.
pub(super) fn words(text: &str) -> String {
    let mut latin = String::new();
    for character in text.chars() {
        let spelling = any_ascii::any_ascii_char(character);
        let gap = if is_chinese(character) || character.is_whitespace() { " " } else { "" };
        latin.extend([gap, spelling, gap]);
    }
    latin.make_ascii_lowercase();
    let words: Vec<_> = latin.split(|c: char| !c.is_ascii_alphanumeric()).collect();
    let words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).collect();
    if words.is_empty() { String::new() } else { format!(" {} ", words.join(" ")) }
}

/// Whether it is a Chinese character.
pub(super) fn is_chinese(character: char) -> bool {
    matches!(character, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}
