//! Mines puzzles from the computer's games against itself.
//!
//! The solver proves each one. The search at full strength then gives a second opinion, and a
//! position is dropped if it sees a quicker win, or a way to win that the solver would refuse.

mod candidate;
mod draughts;
mod gomoku;
mod hopping;
mod second_opinion;
mod self_play;
mod xiangqi;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use fastrand::Rng;
use referee::{Game, Move};

use self::{candidate::Candidate, second_opinion::SecondOpinion, self_play::LikelyWin};

/// How many of a game's positions are examined.
const MOST_TRIES: usize = 16;

/// What mines the puzzles of one game.
#[derive(Clone, Copy, Debug)]
pub struct Miner {
    /// The name of the game.
    pub name: &'static str,
    /// How many puzzles are wanted of one move, of two and so on. The last counts all longer ones.
    quotas: &'static [usize],
    /// The weakest and the strongest level that plays.
    levels: (u8, u8),
    /// A move to play in place of the search's, now and then, to make the games sharper.
    scripted_move: fn(&Game, &mut Rng) -> Option<Move>,
    /// How many moves beside the one played are tried at each turn, as mistakes to be punished.
    alternatives: usize,
    /// Whether a position is fit to be a puzzle, as far as can be told without solving it.
    is_promising: fn(&Game) -> bool,
    /// The themes of a proven win, unless it makes a poor puzzle.
    themes: fn(&Candidate) -> Option<Vec<&'static str>>,
    /// How the search is consulted, unless the solver tries every move anyway.
    second_opinion: Option<SecondOpinion>,
    /// The rating of a win in one, and what each doubling of the length adds.
    rating_scale: (f64, f64),
}

/// What a run has found so far.
#[derive(Clone, Debug)]
pub struct Haul {
    /// How many games have been played.
    pub games: u64,
    /// How many puzzles there are of each length, from one move.
    pub counts: Vec<usize>,
    /// By its id, each puzzle's rating and its line of the table.
    rows: BTreeMap<String, (u16, String)>,
}

impl Haul {
    /// The puzzles as `game-library` keeps them, easiest first.
    pub fn table(&self) -> String {
        let mut rows: Vec<_> = self.rows.values().collect();
        rows.sort();
        let header = "# id\trating\tthemes\tposition\tsolution\n";
        [header].into_iter().chain(rows.iter().map(|(_, row)| row.as_str())).collect()
    }
}

impl Miner {
    /// The miner of every game that has puzzles.
    pub fn all() -> impl Iterator<Item = Self> {
        [xiangqi::MINERS, gomoku::MINERS, hopping::MINERS, draughts::MINERS].concat().into_iter()
    }

    /// Plays the games with the seeds 1, 2, 3 and so on, until it has at least `count` puzzles or
    /// all that it wants of each length. It tells `progress` after each game.
    #[expect(clippy::missing_panics_doc, reason = "the names are fixed, and tested")]
    pub fn run(&self, count: usize, progress: &mut dyn FnMut(&Haul)) -> Haul {
        let start = Game::new(self.name.parse().expect("each miner is named after a game"));
        let mut haul = Haul { games: 0, counts: vec![0; self.quotas.len()], rows: BTreeMap::new() };
        while haul.rows.len() < count && haul.counts != self.quotas {
            haul.games += 1;
            self.collect_puzzles(self.self_play(start.clone(), haul.games), &mut haul);
            progress(&haul);
        }
        haul
    }

    /// Takes the puzzles among one game's likely wins, longest first. No two of them share a move.
    fn collect_puzzles(&self, mut likely_wins: Vec<LikelyWin>, haul: &mut Haul) {
        likely_wins.sort_by_key(|likely_win| Reverse(likely_win.length));
        let (mut used, mut tries) = (HashSet::new(), 0..MOST_TRIES);
        for likely_win in likely_wins {
            let is_wanted = self.open_quota(haul, likely_win.length).is_some()
                && !likely_win.line.iter().any(|mv| used.contains(mv))
                && tries.next().is_some()
                && self.second_opinion.is_none_or(|opinion| opinion.finds_plausible(&likely_win));
            if is_wanted
                && let Some(candidate) = Candidate::prove(&likely_win.game)
                && let Some(quota) = self.open_quota(haul, candidate.length())
                && !candidate.proof.line.iter().any(|mv| used.contains(mv))
                && !haul.rows.contains_key(&candidate.id())
            {
                used.insert(candidate.proof.line[0].clone());
                if let Some(row) = self.examine(&candidate) {
                    haul.counts[quota] += 1;
                    haul.rows.insert(candidate.id(), row);
                    used.extend(candidate.proof.line);
                }
            }
        }
    }

    /// Which quota a puzzle of `length` moves counts toward, unless that is full.
    fn open_quota(&self, haul: &Haul, length: usize) -> Option<usize> {
        let index = length.min(self.quotas.len()).checked_sub(1)?;
        (haul.counts[index] < self.quotas[index]).then_some(index)
    }

    /// The rating and the table's line for a candidate that passes every test, cheapest first.
    fn examine(&self, candidate: &Candidate) -> Option<(u16, String)> {
        let themes = (self.themes)(candidate)?;
        let is_sound = self.second_opinion.is_none_or(|opinion| opinion.approves(candidate))
            && candidate.is_quickest_throughout();
        is_sound.then(|| {
            let rating = self.rating(candidate, &themes);
            let (position, solution) =
                (candidate.start().position(), candidate.proof.line.join(" "));
            let (id, themes) = (candidate.id(), themes.join(" "));
            (rating, format!("{id}\t{rating}\t{themes}\t{position}\t{solution}\n"))
        })
    }

    /// An estimate, from what makes a win hard for people to see: its length, the false trails that
    /// the solver had to follow, quiet moves, sacrifices and a crowded board.
    fn rating(&self, candidate: &Candidate, themes: &[&str]) -> u16 {
        let (base, per_doubling) = self.rating_scale;
        let length = f64::from(candidate.length() as u32);
        let breadth = (f64::from(candidate.proof.nodes) / length).max(1.0);
        let rating = base
            + per_doubling * length.log2()
            + 35.0 * breadth.log2()
            + 90.0 * f64::from(candidate.proof.quiet_moves)
            + if themes.contains(&"sacrifice") { 120.0 } else { 0.0 }
            + 3.0 * f64::from(candidate.start().diagram().pieces.len() as u32);
        (rating / 10.0).round() as u16 * 10
    }
}

/// The names of the themes that are present.
fn present_themes<const N: usize>(themes: [(&'static str, bool); N]) -> Vec<&'static str> {
    themes.into_iter().filter(|(_, is_present)| *is_present).map(|(name, _)| name).collect()
}
