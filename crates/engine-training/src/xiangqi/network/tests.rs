use std::ops::Range;

use computer_player::{
    alphabeta::Effort,
    vector::add_scaled,
    xiangqi::network::inputs::{BIASES, Inputs, OUTPUTS, ROWS, VACANT},
};
use fastrand::Rng;
use xiangqi_rules::{Game, Position, Rules};

use super::{model::Model, *};
use crate::{archive::play_all, record::expectation};

/// An ending in which Red is a horse up.
const QUIET: &str = "3ak4/4a4/9/8p/9/9/P8/9/4A4/2BAK1N2 w";

fn noisy_model() -> Model {
    let mut rng = Rng::with_seed(1);
    let mut model = Model::random(&mut rng);
    for (rows, spread) in [(VACANT + 1..BIASES, 0.05), (OUTPUTS..ROWS, 1.0)] {
        for row in &mut model.0[rows] {
            row.0.fill_with(|| (rng.f32() - 0.5) * spread);
        }
    }
    model
}

#[test]
fn the_gradient_is_the_slope_of_the_error() {
    let inputs = Inputs::new(&QUIET.parse::<Position>().unwrap());
    let (model, mut gradient) = (noisy_model(), Model::zero());
    model.backpropagate(&inputs, 0.0, &mut gradient);
    let error = |step: f32, rows: Range<usize>| {
        let mut moved = model.clone();
        rows.for_each(|row| add_scaled(&mut moved.0[row].0, step, &gradient.0[row].0));
        expectation(moved.evaluate(&inputs).0).powi(2)
    };
    // A small step along the gradient changes the error by its squared length, in any part alike.
    let ratios = [0..VACANT, VACANT..BIASES, BIASES..OUTPUTS, OUTPUTS..ROWS].map(|rows| {
        let length: f32 =
            gradient.0[rows.clone()].iter().flat_map(|row| row.0).map(|x| x * x).sum();
        let step = 0.001 / length;
        (error(step, rows.clone()) - error(-step, rows)) / 0.002
    });
    assert!(ratios.iter().all(|ratio| (ratio / ratios[0] - 1.0).abs() < 0.05), "{ratios:?}");
    assert!(ratios[0] > 0.0);
}

#[test]
fn the_search_sees_the_value_that_training_does() {
    let model = noisy_model();
    let mut game = Game::from_position(QUIET.parse().unwrap(), Rules::default());
    let effort = Effort { depth: 1, max_ply: 1, ..Effort::FULL };
    let mut searcher = Searcher::with_network(Arc::new(model.quantise()));
    let choice = searcher.choose(&game, effort, 0).unwrap();
    game.play(choice.mv).unwrap();
    let (for_black, _) = model.evaluate(&Inputs::new(game.position()));
    assert!((for_black as i32 + choice.value).abs() <= 8, "{for_black} and {}", choice.value);
}

#[test]
fn a_fit_learns_its_games_and_repeats() {
    let searcher = || Searcher::new(hand_made_weights().clone());
    let games = play_all(0, 0..fit::HELD_OUT as u32, |rng| self_play::play(searcher(), 60, rng));
    // The last game is held out. Fitted to copies of it, a network must do well on it.
    let last = &games[games.len() - 1];
    let strangers = fit::fit(games.iter());
    let copies = fit::fit(std::iter::repeat_n(last, 40 * fit::HELD_OUT));
    assert!(copies.error < 0.8 * strangers.error, "{} and {}", copies.error, strangers.error);
    assert!(strangers.network.to_bytes() == fit::fit(games.iter()).network.to_bytes());
}
