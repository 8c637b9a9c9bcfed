use xiangqi_rules::Position;

use super::{
    inputs::{Inputs, VIEWS},
    *,
};
use crate::xiangqi::evaluation::tests::{positions, twins};

fn value(position: &Position) -> i32 {
    Accumulator::new(&BUILT_IN).evaluate(position)
}

#[test]
fn the_built_in_file_has_exactly_the_networks_shape() {
    let bytes = include_bytes!("weights.bin");
    assert!(BUILT_IN.to_bytes() == bytes);
    for length in [0, bytes.len() - 2, bytes.len() - 1] {
        assert!(Network::from_bytes(&bytes[..length]).is_none());
    }
}

#[test]
fn updated_sums_equal_fresh_ones() {
    let mut accumulator = Accumulator::new(&BUILT_IN);
    for position in positions() {
        assert_eq!(accumulator.evaluate(&position), value(&position), "{position}");
    }
}

#[test]
fn the_widest_vectors_give_the_portable_scores() {
    let mut portable = Accumulator::new(&BUILT_IN);
    for position in positions() {
        assert_eq!(portable.evaluate_here(&position), value(&position), "{position}");
    }
}

#[test]
fn neither_colour_nor_wing_is_favoured() {
    for position in positions() {
        assert_eq!(twins(&position).each_ref().map(value), [value(&position); 2], "{position}");
    }
}

#[test]
fn the_greatest_weights_do_not_overflow() {
    let network = Network::new(|_, _| i16::MAX);
    let most = (VIEWS * WIDTH) as i32 * i32::from(Network::limit(OUTPUTS) * OUTPUT_STEP);
    for position in positions() {
        let material = i32::from(Inputs::new(&position).material);
        assert_eq!(Accumulator::new(&network).evaluate(&position), material + most, "{position}");
    }
}
