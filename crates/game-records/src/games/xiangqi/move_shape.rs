//! Telling moves from other words by their shape, before there is a position to play them in.

use compact_str::CompactString;
use xiangqi_rules::WrittenMove;

use super::algebraic;
use crate::{
    pgn::token::{ends_word, split_first},
    text::{after, fold, folded},
};

#[inline(always)]
pub(super) fn leading_move(text: &str) -> Option<(CompactString, &str)> {
    usual_chinese_move(text).or_else(|| unusual_move(text))
}

fn unusual_move(text: &str) -> Option<(CompactString, &str)> {
    let (first, _) = split_first(text)?;
    if matches!(first, '1'..='5' | '.') && is_wxf_by_place(text) {
        let (word, rest) =
            text.split_at(text.char_indices().nth(4).map_or(text.len(), |(at, _)| at));
        return Some((folded(word).into(), after(rest, "*").unwrap_or(rest)));
    }
    chinese_move(text, first)
}

/// A move as programs write it, such as `炮二平五` or `马８进７`, before a space or the end of its line.
/// Its characters are three bytes each, so it is told without decoding them.
#[inline(always)]
fn usual_chinese_move(text: &str) -> Option<(CompactString, &str)> {
    let (word, rest) = text.split_at_checked(12)?;
    let &[first, second, direction, amount] = word.as_bytes().as_chunks::<3>().0 else {
        return None;
    };
    let is_han = |character: [u8; 3]| matches!(character[0], 0xe4..=0xe9);
    let is = |character: [u8; 3], text: &str| character == text.as_bytes();
    let is_direction =
        ["进", "進", "退", "平"].iter().fold(false, |any, it| any | is(direction, it));
    if !is_direction || !is_han(first) || is(first, "和") || !rest.starts_with([' ', '\n']) {
        return None;
    }
    match (second, amount) {
        _ if is_han(second) && is_han(amount) => Some((word.into(), rest)),
        // Full-width digits become ASCII.
        ([0xef, 0xbc, file @ 0x91..=0x99], [0xef, 0xbc, amount @ 0x91..=0x99]) => {
            let [file, amount] = [file, amount].map(|digit| digit - 0x90 + b'0');
            let ([role_0, role_1, role_2], [way_0, way_1, way_2]) = (first, direction);
            let folded = [role_0, role_1, role_2, file, way_0, way_1, way_2, amount];
            Some((CompactString::from_utf8(folded).ok()?, rest))
        }
        _ => None,
    }
}

/// Chinese moves are told by their shape, since people leave out the spaces between them and put
/// spaces inside them.
fn chinese_move(text: &str, first: char) -> Option<(CompactString, &str)> {
    // A leading digit is a soldier's place in `2兵平3`, but a move number in `1兵七进一`.
    let longest_subject = match first {
        '1'..='5' if !text.bytes().take(3).all(|byte| byte.is_ascii_graphic()) => 2,
        _ if first.is_ascii() => return None,
        _ => 3,
    };
    let is_direction = |c| matches!(c, '进' | '進' | '退' | '平' | '上' | '下');
    let (mut length, mut last, mut rest) = (0, [' '; 2], text);
    let (mut word, mut bytes) = ([0; 5 * char::MAX_LEN_UTF8], 0);
    // The subject is two or three characters, and a direction and an amount follow it.
    while length < 4 || !is_direction(last[0]) {
        let character;
        (character, rest) = split_first(rest).filter(|_| length < longest_subject + 2)?;
        match character {
            '和' if length == 0 => return None,
            '一'..='鿿' | '0'..='9' => {}
            ' ' | '\t' => continue,
            _ if matches!(character, '.' | ':') || ends_word(character) => return None,
            _ => {}
        }
        bytes += character.encode_utf8(&mut word[bytes..]).len();
        (length, last) = (length + 1, [last[1], character]);
    }
    if let Some(('+' | '#' | '*', unmarked)) = split_first(rest) {
        rest = unmarked;
    }
    Some((CompactString::from_utf8(&word[..bytes]).ok()?, rest))
}

/// `27.6` and `.P+1` are soldiers' moves in WXF, though they start like punctuation.
fn is_wxf_by_place(text: &str) -> bool {
    // Most move numbers come here, and a space soon after shows them for what they are.
    if text.bytes().take(4).any(|byte| byte == b' ') {
        return false;
    }
    let mut characters = text.chars().map(fold).chain([' ']);
    match std::array::from_fn(|_| characters.next().unwrap_or(' ')) {
        ['1'..='5', '1'..='9', '.', '1'..='9', ' '] => {
            // Not the start of `27.6 - 11`, which is a move number and a move from square 6.
            !characters.find(|&c| c != ' ').is_some_and(|c| c == '-' || c == 'x')
        }
        ['1'..='5', '1'..='9', '.', '1'..='9', end]
        | ['.', 'P' | 'p', '+' | '.' | '=', '1'..='9', end] => ends_word(end),
        _ => false,
    }
}

pub(super) fn looks_like_move(word: &str) -> bool {
    let is_chinese =
        word.chars().count() <= 5 && word.chars().skip(2).take(2).any(|c| "进進退平".contains(c));
    is_chinese || word.parse::<WrittenMove>().is_ok() || algebraic::names_piece(word)
}

/// Whether a piece or a direction is followed by a numeral, as in `马8` or `平五`.
pub(super) fn quotes_move(word: &str) -> bool {
    const BEFORE_NUMERALS: [char; 23] = [
        '车', '車', '俥', '马', '馬', '傌', '炮', '砲', '包', '兵', '卒', '相', '象', '仕', '士',
        '帅', '帥', '将', '將', '进', '進', '退', '平',
    ];
    const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];
    let takes_numeral = |c| is_among(c, BEFORE_NUMERALS);
    let is_numeral = |c: char| c.is_ascii_digit() || is_among(c, NUMERALS);
    let mut pairs = word.chars().zip(word.chars().skip(1));
    pairs.any(|(first, second)| takes_numeral(first) && is_numeral(second))
}

/// Compares with the whole set. This runs for every move that is read, and the branch of a search
/// that stopped early would often be mispredicted.
fn is_among<const COUNT: usize>(character: char, set: [char; COUNT]) -> bool {
    set.into_iter().filter(|&member| member == character).count() > 0
}

pub(super) fn is_mistyped_move(word: &str) -> bool {
    const MODELS: [&str; 4] = ["炮二平五", "C2=5", "h2e2", "h2-e2"];
    let typed: Vec<_> = word.chars().take(6).collect();
    let is_year = word.bytes().all(|byte| byte.is_ascii_digit());
    !is_year
        && MODELS.iter().map(|model| model.chars().collect::<Vec<_>>()).any(|model| {
            (0..model.len()).any(|slip| {
                // The character at `slip` was left out, or another was typed for it.
                let kept = typed
                    .len()
                    .checked_sub(model.len() - slip - 1)
                    .filter(|&kept| kept == slip || kept == slip + 1);
                kept.is_some_and(|kept| {
                    let mended: String =
                        typed[..slip].iter().chain([&model[slip]]).chain(&typed[kept..]).collect();
                    mended.parse::<WrittenMove>().is_ok()
                })
            })
        })
}

#[cfg(test)]
mod tests {
    use super::{chinese_move, split_first, usual_chinese_move};

    #[test]
    fn the_usual_spelling_is_read_as_any_other_would_be() {
        let characters = || "炮和前二８０１进進平上。　é😀a2 +".chars();
        let mut usual = 0;
        let mut words = vec![String::new()];
        for _ in 0..4 {
            words =
                words.iter().flat_map(|it| characters().map(move |c| format!("{it}{c}"))).collect();
        }
        for text in words.iter().flat_map(|word| [" 1", "+", "\n"].map(|end| word.clone() + end)) {
            if let Some(found) = usual_chinese_move(&text) {
                assert_eq!(
                    Some(found),
                    chinese_move(&text, split_first(&text).unwrap().0),
                    "{text}"
                );
                usual += 1;
            }
        }
        assert!(usual > 1000);
    }
}
