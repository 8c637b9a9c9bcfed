//! What the network sees of a vacant point: each colour's stones along each of its four lines.

use std::{array, sync::LazyLock};

use gomoku_rules::{Color, Direction, Point, Rules};

use crate::gomoku::lines::bits;

/// How far a point sees: as far as a five reaches.
const REACH: u8 = 4;
/// Where the numbers of the rays of each length begin.
const FIRST_RAY: [u8; 6] = [0, 1, 4, 13, 40, 121];
/// The rays' numbers, rounded up so that an index needs no check.
const RAYS: usize = 128;
/// The 496 unordered pairs of the 31 arms, rounded up so that an index needs no check.
pub const PATTERNS: usize = 512;
/// One for no pattern, then one to four stones, which fit into one, two or more runs of five.
pub const FAMILIES: usize = 1 + 4 * 3;

/// The number of one colour's pattern on one line. It is 0 if the colour has no stone there that can
/// make five with the point.
type Pattern = u16;

/// A ray as one colour sees it: a bit for each point before the first enemy stone or the edge,
/// nearest first and set for a stone, and then a set bit to end it.
#[derive(Clone, Copy)]
struct Arm(u32);

impl Arm {
    /// The points of the ray numbered `ray`, nearest first, are its digits in base 3.
    fn points(ray: u8) -> impl Iterator<Item = u8> {
        let length = FIRST_RAY.iter().rposition(|&first| first <= ray).unwrap_or_default();
        let digits = ray - FIRST_RAY[length];
        (0..length as u32).take(REACH.into()).map(move |place| digits / 3_u8.pow(place) % 3)
    }

    fn of(ray: u8, color: Color) -> Self {
        let open = Self::points(ray).take_while(|&point| point != digit(!color));
        let (stones, end) = open.fold((0, 1), |(stones, bit), point| {
            (if point == 0 { stones } else { stones | bit }, bit << 1)
        });
        Self(stones | end)
    }

    /// The stones among the nearest `length` points, if the arm is that long.
    fn stones_within(self, length: u8) -> Option<u32> {
        (self.0 >> length != 0).then(|| (self.0 % (1 << length)).count_ones())
    }
}

const fn digit(color: Color) -> u8 {
    color.index() as u8 + 1
}

/// The pattern that two arms make, and its family.
fn classify(behind: Arm, ahead: Arm) -> (Pattern, usize) {
    let run = |back| Some(behind.stones_within(back)? + ahead.stones_within(REACH - back)?);
    let runs = (0..=REACH).filter_map(run);
    let Some(stones @ 1..) = runs.clone().max() else { return (0, 0) };
    let ways = runs.filter(|&run| run == stones).count().min(3);
    let (low, high) = (behind.0.min(ahead.0) - 1, behind.0.max(ahead.0) - 1);
    ((high * (high + 1) / 2 + low) as Pattern, (stones as usize - 1) * 3 + ways)
}

/// What is looked up about patterns.
#[derive(Debug)]
pub struct Tables {
    /// Each colour's pattern, by the rays behind and ahead.
    patterns: [[Pattern; 2]; RAYS * RAYS],
    /// A bit for each vacant point of a ray.
    vacancies: [u8; RAYS],
    /// Patterns that are much alike share a family, so that a rare one learns from the others.
    pub families: [usize; PATTERNS],
}

/// The tables, which are built on first use.
pub static TABLES: LazyLock<Box<Tables>> = LazyLock::new(|| {
    let arms: [_; RAYS] = array::from_fn(|ray| Color::ALL.map(|color| Arm::of(ray as u8, color)));
    let mut by_arms = [[0; 32]; 32];
    let mut families = [0; PATTERNS];
    for (behind, ahead) in (1..32).flat_map(|behind| (1..32).map(move |ahead| (behind, ahead))) {
        let (pattern, family) = classify(Arm(behind), Arm(ahead));
        by_arms[behind as usize][ahead as usize] = pattern;
        families[usize::from(pattern)] = family;
    }
    let patterns = |rays: usize| {
        let (behind, ahead) = (arms[rays % RAYS], arms[rays / RAYS]);
        array::from_fn(|color| by_arms[behind[color].0 as usize][ahead[color].0 as usize])
    };
    let vacancies = |ray| {
        Arm::points(ray as u8).zip(0..).map(|(point, place)| u8::from(point == 0) << place).sum()
    };
    Box::new(Tables {
        patterns: array::from_fn(patterns),
        vacancies: array::from_fn(vacancies),
        families,
    })
});

impl Tables {
    /// Black's pattern and White's in what a point sees along one line.
    #[inline(always)]
    pub fn patterns(&self, line_code: LineCode) -> [usize; 2] {
        let [black, white] = self.patterns[usize::from(line_code) % self.patterns.len()];
        [usize::from(black) % PATTERNS, usize::from(white) % PATTERNS]
    }

    /// The vacant points that would see a stone of `color` on `point`, which has this `view`.
    #[inline(always)]
    pub fn neighbours(
        &self,
        point: Point,
        view: View,
        color: Color,
    ) -> impl Iterator<Item = Neighbour> + use<> {
        let vacancies = |ray: usize| u32::from(self.vacancies[ray % RAYS]);
        let vacant = view.iter().rev().fold(0, |vacant, &line_code| {
            let line_code = usize::from(line_code);
            vacant << (2 * REACH) | vacancies(line_code / RAYS) << REACH | vacancies(line_code)
        });
        bits(vacant).map(move |bit| {
            let (offset, weight) = NEIGHBOURS[usize::from(bit)];
            Neighbour {
                point: point.index().wrapping_add_signed(offset.into()),
                direction: usize::from(bit / (2 * REACH)),
                change: weight * LineCode::from(digit(color)),
            }
        })
    }
}

/// What a point sees along one line: the number of the ray behind, plus 128 times that ahead.
pub type LineCode = u16;
/// What it sees along each direction.
pub type View = [LineCode; 4];

/// A vacant point that has a new stone in view.
#[derive(Clone, Copy, Debug)]
pub struct Neighbour {
    /// Its [index](Point::index).
    pub point: usize,
    /// The index of the direction along which it sees the stone.
    pub direction: usize,
    /// What the stone adds to that code.
    pub change: LineCode,
}

/// For each point that can see a stone, by direction, side and distance: how far its index is from
/// the stone's, and the weight of the stone's digit in its line code.
const NEIGHBOURS: [(i16, LineCode); 32] = {
    let mut neighbours = [(0, 0); 32];
    let mut index = 0;
    while index < neighbours.len() {
        let (across, up) = Direction::ALL[index / 8].step();
        let offset = (32 * up as i16 + across as i16) * (index as i16 % 4 + 1);
        let weight = LineCode::pow(3, index as u32 % 4);
        let is_behind = index % 8 < 4;
        neighbours[index] =
            if is_behind { (-offset, weight * RAYS as LineCode) } else { (offset, weight) };
        index += 1;
    }
    neighbours
};

/// The view from each point of an empty board, by its index.
pub fn empty_views(rules: Rules) -> [View; Point::INDEX_LIMIT] {
    let mut views = [View::default(); Point::INDEX_LIMIT];
    for point in rules.points() {
        let room = |step: i8, place: u8| match step {
            ..0 => place,
            0 => REACH,
            1.. => rules.size() - 1 - place,
        };
        let ray = |across, up| {
            let length = room(across, point.column()).min(room(up, point.row())).min(REACH);
            LineCode::from(FIRST_RAY[usize::from(length)])
        };
        views[point.index()] = Direction::ALL
            .map(Direction::step)
            .map(|(across, up)| ray(-across, -up) + RAYS as LineCode * ray(across, up));
    }
    views
}
