//! What holds for every position, game and text.

use gomoku_rules::{
    Color, Direction, Game, Move, Opening, Point, PointSet, Position, Rule, Rules, Setup, Shape,
    perft,
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    string::string_regex,
    test_runner::RngSeed,
};

use crate::reference::Grid;

fn any_point() -> impl Strategy<Value = Point> {
    (0..Rules::MAX_SIZE, 0..Rules::MAX_SIZE)
        .prop_map(|(column, row)| Point::new(column, row).unwrap())
}

fn every_move() -> impl Iterator<Item = Move> {
    let stones = Rules::RENJU.with_size(Rules::MAX_SIZE).unwrap().points().iter();
    let words = [Move::Pass, Move::TakeBlack, Move::TakeWhite, Move::PlaceTwo];
    let offers = stones.clone().map(Move::Offer);
    stones.map(Move::Place).chain(words).chain((0..14).map(Move::Declare)).chain(offers)
}

fn any_rules() -> impl Strategy<Value = Rules> {
    (select(&Rule::ALL), Rules::MIN_SIZE..=Rules::MAX_SIZE, select(&Opening::ALL)).prop_map(
        |(rule, size, opening)| {
            Rules::new(rule, size, Opening::Free).unwrap().with_opening(opening)
        },
    )
}

/// Stones scattered so thickly, and Black's so much more so, that fouls depend on one another.
fn crowded(rule: impl Strategy<Value = Rule>) -> impl Strategy<Value = Position> {
    let size = Rules::MIN_SIZE..=Rules::MAX_SIZE;
    (rule, size, 12..50_u8, 0..25_u8, vec(0..100_u8, 484), select(&Color::ALL)).prop_map(
        |(rule, size, black, white, dice, turn)| {
            let rules = Rules::new(rule, size, Opening::Free).unwrap();
            let mut setup = Setup { turn, ..Setup::empty(rules) };
            for (point, die) in rules.points().iter().zip(dice) {
                if die < black + white {
                    let mut fuller = setup.clone();
                    fuller.put(point, if die < black { Color::Black } else { Color::White });
                    if Position::try_from(fuller.clone())
                        .is_ok_and(|position| position.winner().is_none())
                    {
                        setup = fuller;
                    }
                }
            }
            setup.try_into().unwrap()
        },
    )
}

pub(crate) fn random_game() -> impl Strategy<Value = Game> {
    (any_rules(), vec(any::<Index>(), 0..200)).prop_map(|(rules, choices)| {
        let mut game = Game::new(rules);
        for choice in choices {
            // Keeping to the lowest points brings the stones together, so that games are won.
            let moves: Vec<_> = game.legal_moves().iter().take(60).collect();
            if !moves.is_empty() {
                game.play(*choice.get(&moves)).unwrap();
            }
        }
        game
    })
}

/// Noise, and text that is nearly a move or a position.
fn any_text() -> impl Strategy<Value = String> {
    let name = "(rule|size|opening|phase|black|white|turn|)";
    let value = "(renju|swap2|first-chooses|white|[0-9]{1,3}|([a-x][0-9]{1,2},){0,6})";
    let fields = string_regex(&format!("({name}={value}[ ，=]){{1,3}}")).unwrap();
    prop_oneof!["\\PC{0,8}", "[a-zＡ-Ｚ ]{1,2}[0-9０-９ ]{0,4}", fields]
}

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        cases: 200,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn fouls_and_their_reasons_match_the_reference(position in crowded(Just(Rule::Renju))) {
        let mut grid = Grid::new(&Setup::from(&position));
        let forbidden = position.forbidden_points();
        for point in every_move().filter_map(Move::point) {
            let foul = grid.foul(point);
            prop_assert_eq!(position.foul_at(point), foul, "{}", point);
            prop_assert_eq!(forbidden.contains(point), foul.is_some(), "{}", point);
        }
    }

    #[test]
    fn moves_and_wins_match_the_reference(mut position in crowded(select(&Rule::ALL))) {
        let (setup, turn) = (Setup::from(&position), position.turn());
        let moves = Grid::new(&setup).legal_moves(turn);
        prop_assert_eq!(&Vec::from_iter(position.legal_moves()), &moves);
        for mv in moves {
            let undo = position.play(mv).unwrap();
            let wins = Grid::new(&Setup::from(&position)).has_five(turn);
            prop_assert_eq!(position.winner(), wins.then_some(turn), "{}", mv);
            if let Some(line) = position.winning_line() {
                prop_assert!(line.points().len() >= 5);
                prop_assert!(line.points().any(|point| mv == point.into()));
                prop_assert!(line.points().all(|point| position.piece_at(point) == Some(turn)));
            }
            position.undo(undo).unwrap();
        }
    }

    #[test]
    fn shapes_match_the_reference(position in crowded(select(&Rule::ALL)), choice: Index) {
        let mut grid = Grid::new(&Setup::from(&position));
        let point = *choice.get(&Vec::from_iter(position.vacant()));
        for color in Color::ALL {
            for direction in Direction::ALL {
                let (shape, extensions) = grid.shape(point, direction, color);
                prop_assert_eq!(position.shapes(point, color)[direction.index()], shape);
                let found: PointSet = position.extensions(point, direction, color).collect();
                prop_assert_eq!(found, PointSet::from_iter(extensions), "{}", point);
            }
        }
    }

    #[test]
    fn every_way_of_asking_for_legal_moves_agrees(
        position in prop_oneof![
            crowded(Just(Rule::Renju)),
            random_game().prop_map(|game| *game.position()),
            (random_game(), 0..20_usize).prop_map(|(mut game, plies)| {
                while game.moves().len() > plies {
                    game.undo();
                }
                *game.position()
            }),
        ],
    ) {
        let moves = position.legal_moves();
        let legal: Vec<_> = every_move().filter(|&mv| position.is_legal(mv)).collect();
        prop_assert_eq!(&Vec::from_iter(&moves), &legal);
        prop_assert!((0..=legal.len()).all(|at| moves.iter().nth(at) == legal.get(at).copied()));
        let (mut skipping, mut listed) = (moves.iter(), legal.iter().copied());
        for skip in [0, 1, 40, 0, 300, usize::MAX] {
            prop_assert_eq!((skipping.nth(skip), skipping.len()), (listed.nth(skip), listed.len()));
            prop_assert_eq!((skipping.next(), skipping.len()), (listed.next(), listed.len()));
        }
        let mut folded = Vec::new();
        moves.iter().for_each(|mv| folded.push(mv));
        prop_assert_eq!(&folded, &legal);
        let counts = [moves.len(), moves.iter().len(), position.legal_move_count()];
        prop_assert_eq!(counts, [legal.len(); 3]);
        prop_assert_eq!(moves.is_empty(), position.outcome().is_some());
        for mv in every_move() {
            let is_legal = legal.contains(&mv);
            prop_assert_eq!(moves.contains(&mv), is_legal);
            // A point alone stands for its offer too.
            let meant = mv.point().map(Move::Offer).filter(|offer| legal.contains(offer));
            let meant = is_legal.then_some(mv).or(meant);
            prop_assert_eq!(position.parse_move(&mv.to_string()).ok(), meant);
            let mut after = position;
            prop_assert_eq!(after.play(mv).is_ok(), is_legal);
            prop_assert_eq!(after != position, is_legal);
            if let Move::Place(point) = mv {
                let from_point = position.legal_moves_from(point);
                prop_assert_eq!(from_point.iter().next(), meant);
            }
        }
    }

    #[test]
    fn undo_restores_the_position_and_its_hash(mut game in random_game()) {
        let mut position = *game.start();
        let mut trail = Vec::new();
        for &mv in game.moves() {
            trail.push((position, position.play(mv).unwrap()));
        }
        while let Some((before, undo)) = trail.pop() {
            prop_assert_ne!(position.hash(), before.hash());
            position.undo(undo).unwrap();
            game.undo().unwrap();
            prop_assert_eq!((&position, position.hash()), (&before, before.hash()));
            prop_assert_eq!(game.position(), &before);
        }
    }

    #[test]
    fn a_position_read_from_its_text_is_the_same_down_to_the_hash(mut game in random_game()) {
        while game.last_move().is_some() {
            let position = game.position();
            let read: Position = position.to_string().parse().unwrap();
            prop_assert_eq!((&read, read.hash()), (position, position.hash()));
            prop_assert_eq!(read.outcome(), position.outcome());
            game.undo();
        }
    }

    #[test]
    fn perft_sums_the_replies_to_each_move(game in random_game()) {
        let mut position = *game.position();
        let mut replies = 0;
        for mv in position.legal_moves() {
            let undo = position.play(mv).unwrap();
            replies += position.legal_moves().iter().count() as u64;
            position.undo(undo).unwrap();
        }
        prop_assert_eq!(perft(&position, 2), replies);
    }

    #[test]
    fn a_point_off_the_board_holds_and_makes_nothing(game in random_game(), point in any_point()) {
        let position = game.position();
        if !game.rules().contains(point) {
            prop_assert_eq!(position.piece_at(point), None);
            prop_assert_eq!(position.shapes(point, Color::Black), [Shape::Dead; 4]);
        }
    }

    #[test]
    fn a_set_grows_by_the_points_that_touch_it(points in vec(any_point(), 0..20)) {
        let neighbours = points.iter().flat_map(|point| {
            Direction::ALL.map(|line| [-1, 0, 1].map(|distance| point.offset(line, distance)))
        });
        let expected: PointSet = neighbours.flatten().flatten().collect();
        prop_assert_eq!(PointSet::from_iter(points).grown(), expected);
    }

    #[test]
    fn whatever_text_is_accepted_reads_back_the_same(texts in vec(any_text(), 50)) {
        for text in texts {
            if let Ok(mv) = text.parse::<Move>() {
                prop_assert_eq!(mv.to_string().parse(), Ok(mv));
            }
            if let Ok(position) = text.parse::<Position>() {
                let read = Position::parse(position.rules(), &position.to_string());
                prop_assert_eq!(read, Ok(position));
            }
        }
    }
}
