//! The sound effects, made of decaying sine waves as a struck block or bell is.

use std::f32::consts::TAU;

use rodio::{ChannelCount, buffer::SamplesBuffer};

use super::speaker::RATE;

/// Something that happens in a game and can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A piece is put down.
    Move,
    /// A piece is taken.
    Capture,
    /// A general is attacked.
    Check,
    /// The player's time is running out.
    LowTime,
    /// The game is over.
    GameEnd,
    /// A game has begun, or somebody awaits an answer.
    Call,
}

/// One way in which a body rings: a multiple of its pitch, a loudness, and the seconds in which it
/// fades to about a third.
type Mode = (f32, f32, f32);

const WOOD: &[Mode] = &[
    (0.42, 0.22, 0.028),
    (1.0, 0.34, 0.018),
    (1.73, 0.2, 0.011),
    (2.91, 0.14, 0.007),
    (4.6, 0.09, 0.004),
    (7.3, 0.05, 0.002),
];
const BELL: &[Mode] = &[(1.0, 0.2, 0.22), (2.0, 0.06, 0.12), (2.76, 0.035, 0.07)];
const TICK: &[Mode] = &[(1.0, 0.3, 0.035), (3.0, 0.05, 0.012)];

/// A body that is struck at some second, at some pitch in hertz.
struct Strike(f32, f32, &'static [Mode]);

impl Strike {
    /// The seconds over which a strike fades in. Without them it would begin with a crackle.
    const ATTACK: f32 = 0.0006;

    fn end(&self) -> f32 {
        self.0 + self.2.iter().map(|&(_, _, decay)| 7.0 * decay).fold(0.0, f32::max)
    }

    fn at(&self, second: f32) -> f32 {
        let &Self(start, pitch, modes) = self;
        let age = (second - start).max(0.0);
        let ring = |&(ratio, loudness, decay): &Mode| {
            loudness * (TAU * pitch * ratio * age).sin() * (-age / decay).exp()
        };
        modes.iter().map(ring).sum::<f32>() * (age / Self::ATTACK).min(1.0)
    }
}

impl Effect {
    /// Every effect.
    pub const ALL: [Self; 6] =
        [Self::Move, Self::Capture, Self::Check, Self::LowTime, Self::GameEnd, Self::Call];

    /// The bells are tuned to the pentatonic scale on C.
    fn strikes(self) -> &'static [Strike] {
        match self {
            Self::Move => &[Strike(0.0, 640.0, WOOD)],
            Self::Capture => &[Strike(0.0, 980.0, WOOD), Strike(0.07, 520.0, WOOD)],
            Self::Check => {
                &[Strike(0.0, 640.0, WOOD), Strike(0.06, 880.0, BELL), Strike(0.17, 1174.7, BELL)]
            }
            Self::LowTime => {
                &[Strike(0.0, 1318.5, TICK), Strike(0.16, 1318.5, TICK), Strike(0.32, 1318.5, TICK)]
            }
            Self::GameEnd => &[
                Strike(0.15, 392.0, BELL),
                Strike(0.29, 523.3, BELL),
                Strike(0.43, 659.3, BELL),
                Strike(0.57, 784.0, BELL),
            ],
            Self::Call => &[Strike(0.0, 587.3, BELL), Strike(0.13, 784.0, BELL)],
        }
    }

    /// Its samples, in one channel.
    pub fn synthesise(self) -> SamplesBuffer {
        let (strikes, rate) = (self.strikes(), RATE.get() as f32);
        let length = strikes.iter().map(Strike::end).fold(0.0, f32::max) * rate;
        let sample = |index| strikes.iter().map(|strike| strike.at(index as f32 / rate)).sum();
        let samples: Vec<f32> = (0..length as usize).map(sample).collect();
        SamplesBuffer::new(ChannelCount::MIN, RATE, samples)
    }
}
