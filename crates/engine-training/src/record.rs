//! What a self-play game says that its positions are worth.

use computer_player::alphabeta::POINTS_PER_LOGIT;

/// The share of the point that a lead of `value` can expect.
pub(crate) fn expectation(value: f32) -> f32 {
    1.0 / (1.0 + (-value / POINTS_PER_LOGIT).exp())
}

/// One move of a self-play game.
pub(crate) struct Turn<F> {
    /// What the search made of the position, for the first player.
    pub(crate) value: i32,
    /// The position, if it is quiet enough to learn from.
    pub(crate) features: Option<F>,
}

/// A self-play game.
pub(crate) struct Record<F> {
    pub(crate) turns: Vec<Turn<F>>,
    /// The first player's share of the point, from 0 to 1.
    pub(crate) result: f32,
}

impl<F> Record<F> {
    /// Each quiet position with the share of the point that it should be evaluated at, by TD(λ),
    /// from the game's end back to its start.
    ///
    /// That is the mean of the values that follow it and then the result, each counting `lambda` times
    /// the one before: 0 trusts a position's own search alone, and 1 the result alone.
    #[expect(clippy::cast_precision_loss, reason = "values have 16 bits")]
    pub(crate) fn targets(self, lambda: f32) -> impl Iterator<Item = (F, f32)> {
        let mut target = self.result;
        self.turns.into_iter().rev().filter_map(move |turn| {
            target = lambda * target + (1.0 - lambda) * expectation(turn.value as f32);
            Some((turn.features?, target))
        })
    }
}
