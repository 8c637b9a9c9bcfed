//! Reading a move's text, in whichever notation it is.

use board_rules::spelling;

use super::{
    Form,
    description::{Description, Direction, Origin, TandemPlace},
};
use crate::{Move, Role, Square};

/// The most characters in a move, with room for marks after it.
const LONGEST: usize = 8;

pub(super) fn form(text: &str) -> Option<Form> {
    let mut buffer = ['\0'; LONGEST];
    let mut length = 0;
    for character in spelling::compact(text) {
        *buffer.get_mut(length)? = character;
        length += 1;
    }
    let mut characters = &buffer[..length];
    while let [rest @ .., '!' | '?' | '+' | '#'] = characters {
        characters = rest;
    }
    coordinates(characters)
        .map(Form::Coordinates)
        .or_else(|| description(characters).map(Form::Described))
}

fn coordinates(characters: &[char]) -> Option<Move> {
    let ([file, rank, to_file, to_rank] | [file, rank, '-' | 'x' | ':', to_file, to_rank]) =
        *characters
    else {
        return None;
    };
    Some(Move::new(Square::from_chars(file, rank)?, Square::from_chars(to_file, to_rank)?))
}

fn description(characters: &[char]) -> Option<Description> {
    let [subject @ .., way, amount] = characters else { return None };
    let (role, origin) = match *subject {
        [first, second] => short_subject(first, second)?,
        [first, second, third] => long_subject(first, second, third)?,
        _ => return None,
    };
    Some(Description { role, origin, direction: direction(*way)?, amount: digit(*amount)? })
}

fn short_subject(first: char, second: char) -> Option<(Role, Origin)> {
    // 炮二, C2
    let by_file = || Some((Role::from_char(first)?, Origin::File(digit(second)?)));
    // 前炮, 三兵, +C, aP; and the other way round, C+, Pa
    let in_tandem = |mark, piece| {
        let (place, role) = (place(mark)?, Role::from_char(piece)?);
        let is_possible =
            role == Role::Soldier || matches!(place, TandemPlace::Front | TandemPlace::Rear);
        is_possible.then_some((role, Origin::Tandem(place)))
    };
    by_file()
        .or_else(|| in_tandem(first, second))
        .or_else(|| in_tandem(second, first))
        .or_else(|| soldier_on_file(first, second))
        .or_else(|| soldier_on_file(second, first).filter(|_| digit(second).is_none()))
}

/// 前兵七, 前七兵, P+7: the soldier is named as well as its place and file.
fn long_subject(first: char, second: char, third: char) -> Option<(Role, Origin)> {
    match [first, second, third].map(Role::from_char) {
        [Some(Role::Soldier), ..] => soldier_on_file(second, third),
        [_, Some(Role::Soldier), _] => soldier_on_file(first, third),
        [.., Some(Role::Soldier)] => soldier_on_file(first, second),
        _ => None,
    }
}

/// 前七, +7, 7+, 27: only soldiers can be in tandem on two files, so the piece goes without saying.
fn soldier_on_file(mark: char, file: char) -> Option<(Role, Origin)> {
    Some((Role::Soldier, Origin::TandemOnFile(place(mark)?, digit(file)?)))
}

fn place(character: char) -> Option<TandemPlace> {
    Some(match character {
        '前' | '+' => TandemPlace::Front,
        '中' | '=' | '.' => TandemPlace::Middle,
        '后' | '後' | '-' => TandemPlace::Rear,
        'a'..='e' => TandemPlace::Number(character as u8 - b'a' + 1),
        _ => TandemPlace::Number(digit(character).filter(|&number| number <= 5)?),
    })
}

const fn direction(character: char) -> Option<Direction> {
    Some(match character {
        '进' | '進' | '上' | '+' => Direction::Forward,
        '退' | '下' | '-' => Direction::Backward,
        '平' | '=' | '.' => Direction::Sideways,
        _ => return None,
    })
}

const fn digit(character: char) -> Option<u8> {
    Some(match character {
        '1'..='9' => character as u8 - b'0',
        '一' | '壹' => 1,
        '二' | '贰' | '貳' => 2,
        '三' | '叁' | '參' => 3,
        '四' | '肆' => 4,
        '五' | '伍' => 5,
        '六' | '陆' | '陸' => 6,
        '七' | '柒' => 7,
        '八' | '捌' => 8,
        '九' | '玖' => 9,
        _ => return None,
    })
}
