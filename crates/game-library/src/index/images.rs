//! A position together with its mirror images, which all have one key.

use referee::{BoardGame, Game, GameSpec, Learnable, Move};
use ring::digest::{SHA256, digest};

use super::entry::{Action, Key, NO_ACTION};

/// One game, played under each of its symmetries at once. The first image is the game itself.
///
/// The image with the lowest hash gives the key, and moves are numbered as they look in it.
pub(super) struct Images {
    images: Vec<Game>,
    /// Keeps the keys of different games apart. Options that matter are in the rules' own hashes.
    salt: u64,
}

impl Images {
    pub(super) fn of(game: &Game) -> Self {
        let others = (1..game.dimensions().symmetries).map_while(|number| game.symmetric(number));
        let images = [game.clone()].into_iter().chain(others).collect();
        Self { images, salt: short_digest(game.spec().name().as_bytes()) as u64 }
    }

    pub(super) fn game(&self) -> &Game {
        &self.images[0]
    }

    pub(super) fn key(&self) -> Key {
        ((self.lowest_hash() ^ self.salt) >> 1) as Key
    }

    /// The number of a move in each image that gives the key. There are several where the position
    /// is its own mirror image, and the first is the one that is stored.
    pub(super) fn actions(&self, mv: Move) -> impl Iterator<Item = Action> {
        let lowest = self.lowest_hash();
        let images = self.images.iter().enumerate().filter(move |(_, it)| it.hash() == lowest);
        images.filter_map(move |(symmetry, image)| {
            let mv = image.symmetric_move(mv, symmetry)?;
            // A game need not have actions, and then its moves are numbered as they are listed.
            let place = || image.board_moves().iter().position(|&other| other == mv);
            image.encode(mv).or_else(place)?.try_into().ok()
        })
    }

    /// Plays a move, and returns the key of the position before it with its action there.
    pub(super) fn play(&mut self, mv: Move) -> Option<(Key, Action)> {
        let step = (self.key(), self.actions(mv).next().unwrap_or(NO_ACTION));
        for (symmetry, image) in self.images.iter_mut().enumerate() {
            BoardGame::replay(image, image.symmetric_move(mv, symmetry)?).ok()?;
        }
        Some(step)
    }

    fn lowest_hash(&self) -> u64 {
        self.images.iter().map(Game::hash).min().unwrap_or_default()
    }
}

/// A digest of the keys and actions along one fixed game. A version of the rules that hashes
/// positions or numbers moves in another way gives another digest, which shows a stale index.
pub(super) fn probe(spec: GameSpec) -> i64 {
    const PLIES: usize = 64;
    let (mut images, mut bytes) = (Images::of(&Game::new(spec)), Vec::new());
    for ply in 0..PLIES {
        let mv = images.game().random_move(|count| ply * 7919 % count);
        let Some((key, action)) = mv.and_then(|mv| images.play(mv)) else { break };
        bytes.extend(key.to_le_bytes());
        bytes.extend(action.to_le_bytes());
    }
    short_digest(&bytes)
}

/// The first 64 bits of SHA-256, which no version will change.
fn short_digest(bytes: &[u8]) -> i64 {
    digest(&SHA256, bytes).as_ref().first_chunk().map_or(0, |&first| i64::from_be_bytes(first))
}
