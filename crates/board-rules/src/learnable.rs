//! A game in numbers, for programs that learn it or search it.

use crate::{BoardGame, Dimensions, LengthError, MoveList as _, Planes, Rules as _, Seat};

/// A game whose moves are numbered actions, and whose positions are planes of numbers.
///
/// Both are from the mover's side, so one model can play every seat. In any position, each legal
/// move has one action, and no two have the same. Each game's implementation describes its own.
///
/// Every method has a default. With those alone a game has random moves and rewards, but no actions
/// or planes. A game gives it those with [`dimensions`](Self::dimensions), [`encode`](Self::encode),
/// [`decode`](Self::decode) and [`draw`](Self::draw).
///
/// In Qiyuan's games, only a method that returns a game allocates. The history of moves grows as a
/// `Vec` does, and [`restart`](Self::restart) keeps its memory.
pub trait Learnable: BoardGame {
    /// How many actions, planes and symmetries there are under these rules.
    fn dimensions(&self) -> Dimensions {
        Dimensions::NONE
    }

    /// The action of a legal move. An illegal one may have an action too.
    fn encode(&self, _mv: Self::Move) -> Option<usize> {
        None
    }

    /// The move that an action stands for here. It need not be legal.
    fn decode(&self, _action: usize) -> Option<Self::Move> {
        None
    }

    /// Draws the position for [`write_planes`](Self::write_planes), in values from 0 to 1.
    fn draw(&self, _planes: &mut Planes<'_>) {}

    /// Whether `mv` is one of the [legal moves](BoardGame::legal_moves).
    fn is_legal(&self, mv: Self::Move) -> bool {
        self.legal_moves().contains(&mv)
    }

    /// Calls `visit` with each legal action, in no particular order.
    #[inline]
    fn for_each_action(&self, visit: impl FnMut(usize)) {
        self.legal_moves().into_iter().filter_map(|mv| self.encode(mv)).for_each(visit);
    }

    /// Sets `mask[action]` to whether that action is legal.
    ///
    /// ```
    /// use board_rules::Learnable;
    ///
    /// let game = xiangqi_rules::Game::default();
    /// let mut mask = vec![false; game.dimensions().actions];
    /// game.write_mask(&mut mask)?;
    /// assert_eq!(mask.iter().filter(|&&is_legal| is_legal).count(), 44);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unless `mask` has a value for each action.
    #[inline]
    fn write_mask(&self, mask: &mut [bool]) -> Result<(), LengthError> {
        LengthError::check("mask", mask.len(), self.dimensions().actions)?;
        mask.fill(false);
        self.for_each_action(|action| mask[action] = true);
        Ok(())
    }

    /// Writes the position as the mover sees it: plane by plane, and each plane row by row.
    ///
    /// # Errors
    /// Unless `planes` has [`Dimensions::values`] values.
    #[inline]
    fn write_planes(&self, planes: &mut [f32]) -> Result<(), LengthError> {
        Planes::blank(planes, self.dimensions()).map(|mut planes| self.draw(&mut planes))
    }

    /// The move of a legal action.
    ///
    /// # Errors
    /// If the action is not legal.
    #[inline]
    fn legal_move(&self, action: usize) -> Result<Self::Move, ActionError> {
        let legal = self.decode(action).filter(|&mv| self.is_legal(mv));
        legal.ok_or_else(|| ActionError::explain(self, action))
    }

    /// Plays a legal action.
    ///
    /// ```
    /// use board_rules::{ActionError, Learnable};
    ///
    /// let mut game = gomoku_rules::Game::default();
    /// let centre = game.encode("h8".parse()?).unwrap();
    /// game.step(centre)?;
    /// assert_eq!(game.step(centre), Err(ActionError::Illegal(centre)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the action is not legal. Nothing changes then.
    #[inline]
    fn step(&mut self, action: usize) -> Result<(), ActionError> {
        let played = self.decode(action).and_then(|mv| self.play(mv).ok());
        played.ok_or_else(|| ActionError::explain(self, action))
    }

    /// A legal move, with each as likely as any other, unless the game is over.
    ///
    /// `below` is given the number of moves, and returns a random number below it.
    #[inline]
    fn random_move(&self, below: impl FnOnce(usize) -> usize) -> Option<Self::Move> {
        let moves = Some(self.legal_moves()).filter(|moves| !moves.is_empty())?;
        let index = below(moves.len());
        moves.into_iter().nth(index)
    }

    /// What each seat has won, by [`Seat::index`]: all zero until the game is over.
    ///
    /// A reward is the share of the other players that the seat finished ahead of, less the share
    /// that it finished behind. So a win is 1, last place is -1, and they add up to 0.
    fn rewards(&self) -> Rewards {
        let Some(outcome) = self.outcome() else { return Rewards::default() };
        rewards_by_place(self.rules().seats(), |seat| match outcome.places.get(seat.index()) {
            Some(&place) => place,
            None if outcome.winner == Some(seat) => 1,
            None => 2,
        })
    }

    /// Takes back every move, and keeps the history's memory for the next game.
    fn restart(&mut self) {
        while self.undo().is_some() {}
    }

    /// The game at its start, turned or reflected by a symmetry, if it has one of that number.
    fn symmetric_start(&self, symmetry: usize) -> Option<Self> {
        let mut start = (symmetry == 0).then(|| self.clone())?;
        start.restart();
        Some(start)
    }

    /// What a move becomes under a symmetry.
    fn symmetric_move(&self, mv: Self::Move, symmetry: usize) -> Option<Self::Move> {
        (symmetry == 0).then_some(mv)
    }

    /// Where a symmetry takes a cell of every plane. This is the same in all positions, so it can be
    /// applied to planes that were stored.
    fn symmetric_cell(&self, cell: usize, symmetry: usize) -> Option<usize> {
        (symmetry == 0 && cell < self.dimensions().cells()).then_some(cell)
    }

    /// What an action becomes under a symmetry. This is the same in all positions, so it can be
    /// applied to a policy that was stored. An action that never stands for a move stays as it is.
    fn symmetric_action(&self, action: usize, symmetry: usize) -> Option<usize> {
        let Dimensions { actions, symmetries, .. } = self.dimensions();
        match self.decode(action) {
            Some(mv) => self.encode(self.symmetric_move(mv, symmetry)?),
            None => (action < actions && symmetry < symmetries).then_some(action),
        }
    }

    /// The whole game, with its history, under a symmetry.
    ///
    /// ```
    /// use board_rules::Learnable;
    ///
    /// let mut game = xiangqi_rules::Game::default();
    /// game.play("h2e2".parse()?)?;
    /// assert_eq!(game.symmetric(1).unwrap().moves(), ["b2e2".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn symmetric(&self, symmetry: usize) -> Option<Self> {
        let mut image = self.symmetric_start(symmetry)?;
        for ply in 0..self.plies() {
            image.replay(self.symmetric_move(self.move_at(ply)?, symmetry)?).ok()?;
        }
        Some(image)
    }
}

/// A [reward](Learnable::rewards) for each seat of the biggest table.
pub type Rewards = [f32; Seat::MOST];

/// The [rewards](Learnable::rewards) at a table of so many seats, given each one's place.
pub fn rewards_by_place(seats: usize, place: impl Fn(Seat) -> u8) -> Rewards {
    let mut rewards = Rewards::default();
    let opponents = f32::from(seats.saturating_sub(1).max(1) as u8);
    for seat in Seat::all(seats) {
        let lead: i8 = Seat::all(seats).map(|other| place(other).cmp(&place(seat)) as i8).sum();
        rewards[seat.index()] = f32::from(lead) / opponents;
    }
    rewards
}

/// Why an action cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    /// The game has no action of that number.
    #[error("there is no action {action}; this game has {actions}, numbered from 0")]
    Unknown {
        /// The number.
        action: usize,
        /// How many actions the game has.
        actions: usize,
    },
    /// The action is not legal in this position.
    #[error("action {0} is not legal in this position")]
    Illegal(usize),
    /// The game is over, so no action is legal.
    #[error("the game is over")]
    GameOver,
}

impl ActionError {
    #[cold]
    fn explain(game: &impl Learnable, action: usize) -> Self {
        match game.dimensions().actions {
            actions if action >= actions => Self::Unknown { action, actions },
            _ if game.is_over() => Self::GameOver,
            _ => Self::Illegal(action),
        }
    }
}
