//! Many games, stepped together.

use std::{num::NonZeroUsize, thread};

use board_rules::{ActionError, Dimensions, Learnable, LengthError, Rules};

/// Stepping fewer games than this takes less time than starting a thread.
const FEWEST_GAMES_PER_THREAD: usize = 64;

/// Games under one set of rules, each of which starts again as soon as it ends.
///
/// On one thread, a step allocates nothing once the games' histories have grown. The results do not
/// depend on the number of threads.
///
/// ```
/// use referee::{Arrays, Batch, Game};
///
/// let mut batch = Batch::new(vec![Game::new("renju".parse()?); 100], 7)?;
/// let sizes = batch.dimensions();
/// let mut out = Arrays {
///     planes: &mut vec![0.0; 100 * sizes.values()],
///     masks: &mut vec![false; 100 * sizes.actions],
///     to_move: &mut [0; 100],
///     rewards: &mut [0.0; 100 * 2],
///     done: &mut [false; 100],
/// };
/// batch.observe(&mut out)?;
///
/// let mut actions = [0; 100];
/// batch.random_actions(&mut actions)?;
/// batch.step(&actions, &mut out)?;
/// assert_eq!(out.to_move, [1; 100]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Batch<G: Learnable> {
    games: Vec<G>,
    /// The moves of one step, which are all checked before any is played.
    moves: Vec<G::Move>,
    random: fastrand::Rng,
    threads: NonZeroUsize,
}

/// Where a [`Batch`] writes. Each array holds the first game's values, then the second's, and so on.
#[derive(Debug)]
pub struct Arrays<'a> {
    /// The [planes](Learnable::write_planes) of the position to act in next.
    pub planes: &'a mut [f32],
    /// Which [actions are legal](Learnable::write_mask) there.
    pub masks: &'a mut [bool],
    /// The seat that acts there.
    pub to_move: &'a mut [u8],
    /// Each seat's [reward](Learnable::rewards) if the step ended the game, and otherwise zeros.
    pub rewards: &'a mut [f32],
    /// Whether the step ended the game, so that the position is the start of the next.
    pub done: &'a mut [bool],
}

/// Why a batch cannot be made or stepped. No game has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BatchError {
    /// It has no games.
    #[error("a batch needs at least one game")]
    Empty,
    /// The game does not number its moves.
    #[error("this game has no actions")]
    NoActions,
    /// The game with this index has other rules than the first.
    #[error("game {0} has other rules than game 0")]
    MixedRules(usize),
    /// The game with this index is over, or was at its start.
    #[error("game {0} is already over")]
    Over(usize),
    /// An array is too long or too short.
    #[error(transparent)]
    Length(#[from] LengthError),
    /// An action is not legal.
    #[error("game {game}: {reason}")]
    Action {
        /// The index of its game.
        game: usize,
        /// What is wrong with it.
        reason: ActionError,
    },
}

impl<G: Learnable<Move: Sync> + Send> Batch<G> {
    /// A batch on one thread. Each game goes back to its own start when it ends. The seed is for
    /// [`random_actions`](Self::random_actions).
    ///
    /// # Errors
    /// If there is no game, their rules differ or have no actions, or one is over.
    pub fn new(games: Vec<G>, seed: u64) -> Result<Self, BatchError> {
        let first = games.first().ok_or(BatchError::Empty)?;
        if first.dimensions().actions == 0 {
            return Err(BatchError::NoActions);
        }
        if let Some(index) = games.iter().position(|game| game.rules() != first.rules()) {
            return Err(BatchError::MixedRules(index));
        }
        let is_over = |game: &G| {
            game.is_over() || game.symmetric_start(0).is_some_and(|start| start.is_over())
        };
        if let Some(index) = games.iter().position(is_over) {
            return Err(BatchError::Over(index));
        }
        let (moves, random) = (Vec::with_capacity(games.len()), fastrand::Rng::with_seed(seed));
        Ok(Self { games, moves, random, threads: NonZeroUsize::MIN })
    }

    /// The same batch on at most so many threads. Each is given at least 64 games.
    #[must_use]
    pub fn on_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// The games as they stand.
    pub fn games(&self) -> &[G] {
        &self.games
    }

    /// The sizes of one game's part of the [`Arrays`].
    pub fn dimensions(&self) -> Dimensions {
        self.games[0].dimensions()
    }

    /// The seed with which a new batch of these [`games`](Self::games) would go on as this one will.
    pub fn seed(&self) -> u64 {
        self.random.get_seed()
    }

    /// Takes every game back to its start.
    pub fn restart(&mut self) {
        self.games.iter_mut().for_each(G::restart);
    }

    /// Chooses a legal action for each game, with each as likely as any other.
    ///
    /// # Errors
    /// Unless there is room for exactly one action for each game.
    pub fn random_actions(&mut self, actions: &mut [usize]) -> Result<(), LengthError> {
        LengthError::check("actions", actions.len(), self.games.len())?;
        for (game, action) in self.games.iter().zip(actions) {
            let mv = game.random_move(|count| self.random.usize(..count));
            *action = mv.and_then(|mv| game.encode(mv)).unwrap_or_default();
        }
        Ok(())
    }

    /// Writes the positions as they stand, with no rewards and no game done.
    ///
    /// # Errors
    /// If an array has the wrong length.
    pub fn observe(&mut self, out: &mut Arrays<'_>) -> Result<(), LengthError> {
        self.moves.clear();
        self.run(out)
    }

    /// Plays one action in each game, restarts those that end, and writes what follows.
    ///
    /// # Errors
    /// If an action is not legal, or an array has the wrong length.
    pub fn step(&mut self, actions: &[usize], out: &mut Arrays<'_>) -> Result<(), BatchError> {
        LengthError::check("actions", actions.len(), self.games.len())?;
        self.moves.clear();
        for (index, (game, &action)) in self.games.iter().zip(actions).enumerate() {
            let refused = |reason| BatchError::Action { game: index, reason };
            self.moves.push(game.legal_move(action).map_err(refused)?);
        }
        Ok(self.run(out)?)
    }

    /// Plays the moves, if there are any, and writes the arrays, with the games dealt out in equal
    /// shares. The last share stays on this thread.
    fn run(&mut self, out: &mut Arrays<'_>) -> Result<(), LengthError> {
        let (count, sizes) = (self.games.len(), self.dimensions());
        let seats = self.games[0].rules().seats();
        LengthError::check("planes", out.planes.len(), count * sizes.values())?;
        LengthError::check("masks", out.masks.len(), count * sizes.actions)?;
        LengthError::check("seats to move", out.to_move.len(), count)?;
        LengthError::check("rewards", out.rewards.len(), count * seats)?;
        LengthError::check("games done", out.done.len(), count)?;

        let Arrays { planes, masks, to_move, rewards, done } = out;
        let out = Arrays { planes, masks, to_move, rewards, done };
        let mut rest = Share { games: &mut self.games, moves: &self.moves, out, sizes, seats };
        let threads = self.threads.get().min(count / FEWEST_GAMES_PER_THREAD);
        if threads <= 1 {
            rest.run();
            return Ok(());
        }
        thread::scope(|scope| {
            for threads_left in (2..=threads).rev() {
                let share = rest.split_off(rest.games.len() / threads_left);
                scope.spawn(|| share.run());
            }
            rest.run();
        });
        Ok(())
    }
}

/// Some of the games, with their moves and their parts of the arrays.
struct Share<'a, G: Learnable> {
    games: &'a mut [G],
    moves: &'a [G::Move],
    out: Arrays<'a>,
    sizes: Dimensions,
    seats: usize,
}

impl<G: Learnable> Share<'_, G> {
    /// Takes the first `count` games out of this share.
    #[inline]
    fn split_off(&mut self, count: usize) -> Self {
        #[expect(clippy::mut_mut, reason = "the slice itself is shortened")]
        fn front<'a, T>(values: &mut &'a mut [T], len: usize) -> &'a mut [T] {
            values.split_off_mut(..len).expect("every array's length has been checked")
        }
        let Self { sizes, seats, .. } = *self;
        let out = Arrays {
            planes: front(&mut self.out.planes, count * sizes.values()),
            masks: front(&mut self.out.masks, count * sizes.actions),
            to_move: front(&mut self.out.to_move, count),
            rewards: front(&mut self.out.rewards, count * seats),
            done: front(&mut self.out.done, count),
        };
        let moves = self.moves.split_off(..count).unwrap_or_default();
        Self { games: front(&mut self.games, count), moves, out, sizes, seats }
    }

    fn run(mut self) {
        while !self.games.is_empty() {
            let Self { games, moves, out, seats, .. } = self.split_off(1);
            let game = &mut games[0];
            if let [mv] = *moves {
                game.play(mv).expect("every move has been checked");
            }
            out.rewards.fill(0.0);
            out.done[0] = game.is_over();
            if out.done[0] {
                out.rewards.copy_from_slice(&game.rewards()[..seats]);
                game.restart();
            }
            out.to_move[0] = game.to_move().into();
            let written = game.write_planes(out.planes).and(game.write_mask(out.masks));
            written.expect("all the games have the same dimensions");
        }
    }
}
