use fastrand::Rng;
use xiangqi_rules::{File, Piece, Setup, Square};

use super::*;

/// The positions of a few random games.
pub(in crate::xiangqi) fn positions() -> impl Iterator<Item = Position> {
    (0..10).flat_map(|seed| {
        let (mut position, mut rng) = (Position::new(), Rng::with_seed(seed));
        (0..300).map_while(move |_| {
            position.play(*rng.choice(&position.legal_moves()[..])?).unwrap();
            Some(position)
        })
    })
}

/// `position` with the colours swapped, and mirrored.
pub(in crate::xiangqi) fn twins(position: &Position) -> [Position; 2] {
    let (mut swapped, mut mirrored) = (Setup::empty(), Setup::empty());
    (swapped.turn, mirrored.turn) = (!position.turn(), position.turn());
    for (square, Piece { color, role }) in Setup::from(position).pieces() {
        swapped[square.rotated()] = Some(role.of(!color));
        let file = File::ALL[8 - square.file().index()];
        mirrored[Square::new(file, square.rank())] = Some(role.of(color));
    }
    [swapped, mirrored].map(|twin| twin.try_into().unwrap())
}

fn value(fen: &str) -> Value {
    evaluate(&fen.parse().unwrap(), &WEIGHTS)
}

#[test]
fn the_file_of_weights_has_exactly_the_terms() {
    assert!(WEIGHTS.write(TERMS).lines().eq(include_str!("../weights.txt").lines()));
}

#[test]
fn neither_colour_nor_wing_is_favoured() {
    for position in positions() {
        for twin in twins(&position) {
            assert_eq!(evaluate(&twin, &WEIGHTS), evaluate(&position, &WEIGHTS), "{position}");
        }
    }
}

#[test]
fn the_tuner_sees_the_value_that_play_does() {
    for position in positions() {
        let Features { counts, blend } = features(&position, &WEIGHTS);
        let term = |&(weight, count): &(u16, i16)| {
            let [opening, ending] = WEIGHTS[weight.into()].map(f32::from);
            f32::from(count) * (opening * blend[0] + ending * blend[1])
        };
        let lead = counts.iter().map(term).sum::<f32>() as Value;
        assert!((lead - weigh(&position, &WEIGHTS).0).abs() <= 1, "{position}");
    }
}

#[test]
fn a_chariot_beats_three_guards_but_not_four() {
    let against_three = value("3aka3/9/4b4/9/9/9/9/9/9/R2K5 w");
    assert!(against_three > 300);
    assert!(value("2baka3/9/4b4/9/9/9/9/9/9/R2K5 w") < against_three / 3);
}

#[test]
fn guards_alone_have_no_lead() {
    assert!(value("3k5/9/9/9/9/9/9/8p/9/2BAKAB2 w") <= 0);
}
