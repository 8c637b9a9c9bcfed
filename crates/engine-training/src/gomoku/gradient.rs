//! How the weights should change to fit some samples better: back-propagation.

use std::iter;

use bytemuck::allocation::zeroed_box;
use computer_player::gomoku::network::{
    patterns::{PATTERNS, TABLES, View, empty_views},
    weights::{FEATURES, Head, POOLING, Role, THRESHOLD, WIDTH, Weights, facing},
};
use computer_player::vector::{
    Aligned, add_scaled, dot, gated, lanes, rectified, with_widest_vectors,
};
use fastrand::Rng;
use gomoku_rules::{Color, Point, Rule, Rules};

/// How much choosing the right move counts, beside judging the position.
const POLICY_WEIGHT: f32 = 0.25;

/// A position from self-play, and what the network should have thought of it.
pub(super) struct Sample {
    pub(super) rules: Rules,
    /// Black's and White's by turns.
    pub(super) stones: Box<[Point]>,
    /// The share of the game that the colour to move could expect.
    pub(super) expectation: f32,
    /// The moves that there were to choose from, the best first. None, if all were alike.
    pub(super) moves: Box<[Point]>,
}

/// What some samples say about the weights.
pub(super) struct Gradient {
    /// The slope of the loss by each weight. The loss is the cross-entropy of both outputs.
    pub(super) slopes: Box<Weights>,
    /// The sum of the squared errors in the expectation.
    pub(super) squared_error: f32,
}

/// Weights to begin learning from.
pub(super) fn random_weights(rng: &mut Rng) -> Box<Weights> {
    let mut weights = zeroed_box::<Weights>();
    let mut scatter = |numbers: &mut [f32], most: f32| {
        numbers.fill_with(|| most * (2.0 * rng.f32() - 1.0));
    };
    scatter(weights.families.as_flattened_mut().as_flattened_mut(), 0.4);
    scatter(weights.head.first.as_flattened_mut(), 0.2);
    scatter(weights.head.second.as_flattened_mut(), 0.3);
    scatter(&mut weights.head.value, 0.1);
    weights
}

/// A vector for each pattern of Black, and then for each of White.
type ByPattern = Vec<Aligned<[f32; FEATURES]>>;

/// Room for the work on one sample after another.
pub(super) struct Backpropagation {
    empty_board: (Rules, [View; Point::INDEX_LIMIT]),
    /// The indices of the sample's vacant points.
    points: Vec<usize>,
    /// Each pattern that one of them sees: the point, and the pattern's place in a [`ByPattern`].
    active_patterns: Vec<(u16, u16)>,
    /// By the point's index, its features and then the slopes by them.
    features: Vec<Aligned<[f32; FEATURES]>>,
    /// By the point's index, the slope by its logit.
    logit_slopes: [f32; Point::INDEX_LIMIT],
}

impl Backpropagation {
    pub(super) fn new() -> Self {
        Self {
            empty_board: (Rules::default(), empty_views(Rules::default())),
            points: Vec::new(),
            active_patterns: Vec::new(),
            features: vec![Aligned([0.0; FEATURES]); Point::INDEX_LIMIT],
            logit_slopes: [0.0; Point::INDEX_LIMIT],
        }
    }

    pub(super) fn gradient(&mut self, weights: &Weights, samples: &mut [&Sample]) -> Gradient {
        let mut gradient = Gradient { slopes: zeroed_box(), squared_error: 0.0 };
        samples.sort_by_key(|sample| (sample.rules.rule() as u8, sample.rules.size()));
        for alike in samples.chunk_by(|one, next| one.rules.rule() == next.rules.rule()) {
            let rule = alike[0].rules.rule();
            let effects = Color::ALL.map(|color| weights.effects(color, rule)).concat();
            let mut slopes = vec![Aligned([0.0; FEATURES]); effects.len()];
            for sample in alike {
                self.find_patterns(sample);
                let pooled = with_widest_vectors(
                    #[inline(always)]
                    || self.pool(&effects),
                );
                let upstream =
                    self.backpropagate_head(sample, &pooled, &weights.head, &mut gradient);
                with_widest_vectors(
                    #[inline(always)]
                    || self.backpropagate_to_patterns(&upstream, &mut slopes),
                );
            }
            distribute_to_weights(&slopes, rule, &mut gradient.slopes);
        }
        gradient
    }

    /// Finds the sample's `points` and `active_patterns`.
    fn find_patterns(&mut self, sample: &Sample) {
        if self.empty_board.0 != sample.rules {
            self.empty_board = (sample.rules, empty_views(sample.rules));
        }
        let (tables, mut views) = (&**TABLES, self.empty_board.1);
        let mut vacant = sample.rules.points();
        for (&point, &color) in iter::zip(&sample.stones, Color::ALL.iter().cycle()) {
            vacant.remove(point);
            for neighbour in tables.neighbours(point, views[point.index()], color) {
                views[neighbour.point][neighbour.direction] += neighbour.change;
            }
        }
        self.points.clear();
        self.points.extend(vacant.iter().map(Point::index));
        self.active_patterns.resize(8 * self.points.len(), (0, 0));
        let mut found = 0;
        for &point in &self.points {
            for line_code in views[point] {
                for (color, pattern) in tables.patterns(line_code).into_iter().enumerate() {
                    // Written whether or not it is kept, which saves an unpredictable branch.
                    self.active_patterns[found] =
                        (point as u16, (color * PATTERNS + pattern) as u16);
                    found += usize::from(pattern != 0);
                }
            }
        }
        self.active_patterns.truncate(found);
    }

    /// Works out the `features`, and sums them for the head.
    #[inline(always)]
    fn pool(&mut self, effects: &ByPattern) -> [f32; FEATURES] {
        for &point in &self.points {
            self.features[point].0 = [-THRESHOLD; FEATURES];
        }
        for &(point, pattern) in &self.active_patterns {
            add_scaled(
                &mut self.features[usize::from(point)].0,
                1.0,
                &effects[usize::from(pattern)].0,
            );
        }
        let mut pooled = [0.0; FEATURES];
        for &point in &self.points {
            let features = &mut self.features[point].0;
            *features = rectified(features);
            add_scaled(&mut pooled, POOLING, features);
        }
        pooled
    }

    /// Runs the head forwards and then backwards, adding its slopes to `gradient`.
    fn backpropagate_head(
        &mut self,
        sample: &Sample,
        pooled: &[f32; FEATURES],
        head: &Head,
        gradient: &mut Gradient,
    ) -> Upstream {
        let turn = Color::ALL[sample.stones.len() % 2];
        let role = Role::of(turn, sample.rules.rule());
        let pooled = facing(turn, pooled);
        let first = with_widest_vectors(
            #[inline(always)]
            || head.first_layer(&pooled, role),
        );
        let second = head.second_layer(&first);
        let preferences = facing(
            turn,
            &with_widest_vectors(
                #[inline(always)]
                || head.preferences(&first),
            ),
        );

        let by_value = 1.0 / (1.0 + (-head.value(&second)).exp()) - sample.expectation;
        gradient.squared_error += by_value * by_value;
        let gradient = &mut gradient.slopes.head;
        add_scaled(&mut gradient.value, by_value, &second);
        let by_second = gated(&lanes(|index| head.value[index] * by_value), &second);
        let by_preferences = facing(
            turn,
            &with_widest_vectors(
                #[inline(always)]
                || self.policy_slopes(&sample.moves, &preferences),
            ),
        );

        let Head { second: rows, second_bias: bias, .. } = gradient;
        let mut by_first = backwards(&first, &head.second, &by_second, rows, bias);
        let Head { policy: rows, policy_bias: bias, .. } = gradient;
        add_scaled(
            &mut by_first,
            1.0,
            &backwards(&first, &head.policy, &by_preferences, rows, bias),
        );
        let (rows, bias) = (&mut gradient.first, &mut gradient.first_bias[role as usize]);
        let by_pooled = backwards(&pooled, &head.first, &gated(&by_first, &first), rows, bias);
        Upstream { by_features: facing(turn, &by_pooled).map(|slope| slope * POOLING), preferences }
    }

    /// Finds the `logit_slopes`, and returns the slopes by the preferences.
    #[inline(always)]
    fn policy_slopes(&mut self, moves: &[Point], preferences: &[f32; FEATURES]) -> [f32; FEATURES] {
        let mut odds = Vec::with_capacity(moves.len());
        for point in moves {
            odds.push(dot(&self.features[point.index()].0, preferences));
        }
        let highest = odds.iter().copied().fold(f32::MIN, f32::max);
        for logit in &mut odds {
            *logit = (*logit - highest).exp();
        }
        let total: f32 = odds.iter().sum();

        self.logit_slopes.fill(0.0);
        let mut by_preferences = [0.0; FEATURES];
        for (rank, (point, odds)) in iter::zip(moves, odds).enumerate() {
            let slope = POLICY_WEIGHT * (odds / total - f32::from(rank == 0));
            self.logit_slopes[point.index()] = slope;
            add_scaled(&mut by_preferences, slope, &self.features[point.index()].0);
        }
        by_preferences
    }

    #[inline(always)]
    fn backpropagate_to_patterns(&mut self, upstream: &Upstream, slopes: &mut ByPattern) {
        for &point in &self.points {
            let mut by_features = upstream.by_features;
            add_scaled(&mut by_features, self.logit_slopes[point], &upstream.preferences);
            self.features[point].0 = gated(&by_features, &self.features[point].0);
        }
        for &(point, pattern) in &self.active_patterns {
            add_scaled(
                &mut slopes[usize::from(pattern)].0,
                1.0,
                &self.features[usize::from(point)].0,
            );
        }
    }
}

/// How the loss depends on a point's features.
struct Upstream {
    /// Through the value and the preferences, which is alike for every point.
    by_features: [f32; FEATURES],
    /// Through the point's own logit, which is its features times these.
    preferences: [f32; FEATURES],
}

/// Adds to a layer's gradient, given the slopes by its outputs, and returns those by its inputs.
fn backwards<const INPUTS: usize, const OUTPUTS: usize>(
    inputs: &[f32; INPUTS],
    rows: &[[f32; OUTPUTS]; INPUTS],
    by_outputs: &[f32; OUTPUTS],
    by_rows: &mut [[f32; OUTPUTS]; INPUTS],
    by_bias: &mut [f32; OUTPUTS],
) -> [f32; INPUTS] {
    add_scaled(by_bias, 1.0, by_outputs);
    let mut by_inputs = [0.0; INPUTS];
    with_widest_vectors(
        #[inline(always)]
        || {
            for index in 0..INPUTS {
                add_scaled(&mut by_rows[index], inputs[index], by_outputs);
                by_inputs[index] = dot(&rows[index], by_outputs);
            }
        },
    );
    by_inputs
}

/// Passes the slopes by each pattern's effect on to the three weights that it is the sum of.
fn distribute_to_weights(slopes: &ByPattern, rule: Rule, gradient: &mut Weights) {
    for (color, slopes) in iter::zip(Color::ALL, slopes.chunks(PATTERNS)) {
        for (pattern, slope) in slopes.iter().enumerate().skip(1) {
            let family = TABLES.families[pattern];
            for (side, viewer) in [color, !color].into_iter().enumerate() {
                let slope = &slope.0.as_chunks::<WIDTH>().0[viewer.index()];
                let in_role = &mut gradient.roles[Role::of(viewer, rule) as usize];
                add_scaled(&mut gradient.patterns[pattern][side], 1.0, slope);
                add_scaled(&mut gradient.families[family][side], 1.0, slope);
                add_scaled(&mut in_role[family][side], 1.0, slope);
            }
        }
    }
}
