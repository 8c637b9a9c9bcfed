//! Spelling a described move in WXF or Chinese.

use alloc::string::String;

use super::description::{Description, Direction, Origin, TandemPlace};
use crate::{Color, Script};

const CHINESE_DIGITS: [char; 10] = ['〇', '一', '二', '三', '四', '五', '六', '七', '八', '九'];
const FULL_WIDTH_DIGITS: [char; 10] = ['０', '１', '２', '３', '４', '５', '６', '７', '８', '９'];

pub(super) fn wxf(Description { role, origin, direction, amount }: Description) -> String {
    let digit = |number| char::from(b'0' + number);
    let mark = |place, one: u8| match place {
        TandemPlace::Front => '+',
        TandemPlace::Middle => '=',
        TandemPlace::Rear => '-',
        TandemPlace::Number(number) => char::from(one + number - 1),
    };
    let [first, second] = match origin {
        Origin::File(file) => [role.letter(), digit(file)],
        Origin::Tandem(place) => [role.letter(), mark(place, b'a')],
        Origin::TandemOnFile(place, file) => [mark(place, b'1'), digit(file)],
    };
    let way = match direction {
        Direction::Forward => '+',
        Direction::Backward => '-',
        Direction::Sideways => '=',
    };
    String::from_iter([first, second, way, digit(amount)])
}

pub(super) fn chinese(description: Description, color: Color, script: Script) -> String {
    let Description { role, origin, direction, amount } = description;
    let piece = role.of(color).character(script);
    let digit = |number| match color {
        Color::Red => CHINESE_DIGITS[usize::from(number)],
        Color::Black => FULL_WIDTH_DIGITS[usize::from(number)],
    };
    let mark = |place| match (place, script) {
        (TandemPlace::Front, _) => '前',
        (TandemPlace::Middle, _) => '中',
        (TandemPlace::Rear, Script::Simplified) => '后',
        (TandemPlace::Rear, Script::Traditional) => '後',
        (TandemPlace::Number(number), _) => CHINESE_DIGITS[usize::from(number)],
    };
    let [first, second] = match origin {
        Origin::File(file) => [piece, digit(file)],
        Origin::Tandem(place) => [mark(place), piece],
        Origin::TandemOnFile(place, file) => [mark(place), digit(file)],
    };
    let way = match (direction, script) {
        (Direction::Forward, Script::Simplified) => '进',
        (Direction::Forward, Script::Traditional) => '進',
        (Direction::Backward, _) => '退',
        (Direction::Sideways, _) => '平',
    };
    String::from_iter([first, second, way, digit(amount)])
}
