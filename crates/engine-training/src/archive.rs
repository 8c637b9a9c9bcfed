//! The folder that keeps a run's games, so that it can be stopped and go on later.

use std::{fs, io, ops::Range, path::Path};

use bincode::{
    config::standard,
    serde::{decode_from_slice, encode_to_vec},
};
use fastrand::Rng;
use serde::{Serialize, de::DeserializeOwned};

use crate::parallel;

/// The games in one file, and so the most that an interruption loses.
const GAMES_PER_FILE: u32 = 1000;

/// Plays the `games` of a `round` on all the cores. Each has random choices of its own.
pub(crate) fn play_all<G: Send>(
    round: usize,
    games: Range<u32>,
    play: impl Fn(&mut Rng) -> G + Sync,
) -> Vec<G> {
    let seed = |game: u32| (round as u64) << 32 | u64::from(game);
    parallel::map(games, |game| play(&mut Rng::with_seed(seed(game)).fork()))
}

#[derive(Clone, Copy)]
pub(crate) struct Archive<'a>(pub(crate) &'a Path);

impl Archive<'_> {
    /// The first `count` games of a `round`. Those that the folder lacks are played, and added to it.
    pub(crate) fn games<G: Serialize + DeserializeOwned + Send>(
        self,
        round: usize,
        count: u32,
        play: impl Fn(&mut Rng) -> G + Sync,
    ) -> io::Result<Vec<G>> {
        fs::create_dir_all(self.0)?;
        let mut all = Vec::new();
        for first in (0..count).step_by(GAMES_PER_FILE as usize) {
            let end = count.min(first + GAMES_PER_FILE);
            let file = self.0.join(format!("round-{round}-games-{first}-{end}"));
            if !file.try_exists()? {
                let games = play_all(round, first..end, &play);
                let draft = file.with_extension("draft");
                fs::write(&draft, encode_to_vec(games, standard()).map_err(io::Error::other)?)?;
                fs::rename(draft, &file)?;
            }
            let damaged = |error| io::Error::other(format!("{}: {error}", file.display()));
            let (games, _): (Vec<G>, _) =
                decode_from_slice(&fs::read(&file)?, standard()).map_err(damaged)?;
            all.extend(games);
        }
        Ok(all)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_goes_on_with_the_games_that_it_lacks() {
        let folder = tempfile::tempdir().unwrap();
        let archive = Archive(folder.path());
        let first = archive.games(1, 1000, |rng| rng.u32(1..)).unwrap();
        assert_eq!(first, play_all(1, 0..1000, |rng| rng.u32(1..)));
        assert_ne!(first, archive.games(2, 1000, |rng| rng.u32(1..)).unwrap());
        assert_eq!(archive.games(1, 1002, |_| 0_u32).unwrap(), [first, vec![0, 0]].concat());
    }

    #[test]
    fn a_damaged_file_is_named() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("round-1-games-0-5"), [5, 1]).unwrap();
        let error = Archive(folder.path()).games(1, 5, |_| 0_u32).unwrap_err();
        assert!(error.to_string().contains("round-1-games-0-5"), "{error}");
    }
}
