//! The Adam optimiser, for one weight at a time.

/// Running means of one weight's slope and of its square.
#[derive(Clone, Copy, Default)]
pub(crate) struct Moments {
    mean: f32,
    square: f32,
}

impl Moments {
    /// Takes in a `slope`, and gives the trend in units of the slopes' usual size.
    #[inline(always)]
    pub(crate) fn direction(&mut self, slope: f32) -> f32 {
        self.mean += 0.1 * (slope - self.mean);
        self.square += 0.01 * (slope * slope - self.square);
        self.mean / (self.square.sqrt() + 1e-6)
    }
}
