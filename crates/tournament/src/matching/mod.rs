//! The best perfect matchings by a list of criteria, each of which outranks all later ones.
//!
//! Packing such a list into one weight takes hundreds of bits. Instead, each criterion is solved on
//! its own, and narrows the candidates to those that are best by it. By linear programming duality,
//! those are exactly the perfect matchings that use only tight edges, and that leave each blossom
//! with a positive dual by one edge alone. So the graph thins out, and the weights stay small.

mod blossom;

use blossom::{Arc, NONE};

/// A set of perfect matchings that is never empty.
#[derive(Clone, Debug)]
pub(crate) struct Candidates {
    /// The edges that they may use, in rising order at each vertex.
    neighbours: Vec<Vec<u32>>,
    /// The odd sets around each vertex, the outermost first. A candidate is a matching that crosses
    /// their borders as seldom as possible.
    enclosing: Vec<Vec<usize>>,
    /// One of the candidates.
    mates: Vec<usize>,
}

impl Candidates {
    /// All the ways to pair `count` vertices along allowed edges, if there is any. `is_allowed` is
    /// asked with the lower vertex first, as every cost is.
    pub(crate) fn new(count: usize, is_allowed: impl Fn(usize, usize) -> bool) -> Option<Self> {
        let neighbours_of = |from: usize| {
            let allowed = |&to: &usize| to != from && is_allowed(from.min(to), from.max(to));
            (0..count).filter(allowed).map(|to| to as u32).collect()
        };
        let mut all = Self {
            neighbours: (0..count).map(neighbours_of).collect(),
            enclosing: vec![Vec::new(); count],
            mates: vec![NONE; count],
        };
        all.mates = blossom::solve(&all.arcs(|_, _| 0), &all.mates)?.mates;
        all.mates.iter().all(|&mate| mate != NONE).then_some(all)
    }

    /// The partner of `vertex` in one of the candidates.
    pub(crate) fn mate(&self, vertex: usize) -> usize {
        self.mates[vertex]
    }

    /// Makes the candidate at hand the one of `narrowed`, a copy of this set with fewer in it.
    pub(crate) fn adopt(&mut self, narrowed: &Self) {
        self.mates.clone_from(&narrowed.mates);
    }

    /// Keeps the candidates with the least total cost. Every edge between two vertices from
    /// `free_from` on must cost nothing, so that a big field is not gone through for each criterion.
    pub(crate) fn minimise(&mut self, free_from: usize, cost: impl Fn(usize, usize) -> u32) {
        let pairs = self.pairs().take_while(|&(low, _)| low < free_from);
        let total: u32 = pairs.map(|(low, high)| cost(low, high)).sum();
        let cost = |low, high| if low < free_from { cost(low, high) } else { 0 };
        if total == 0 {
            self.retain(free_from, |low, high| cost(low, high) == 0);
            return;
        }
        // A needless crossing outweighs any saving, and so does an edge that alone costs more than
        // the candidate at hand. Crossings come in twos.
        self.retain(free_from, |low, high| cost(low, high) <= total);
        let penalty = total / 2 + 1;
        let arcs = self.arcs(|low, high| cost(low, high) + penalty * self.crossings(low, high));
        let best = blossom::solve(&arcs, &self.mates).expect("the candidate at hand is a matching");
        for (from, arcs) in arcs.iter().enumerate().filter(|(_, arcs)| !arcs.is_empty()) {
            let tight = arcs.iter().filter(|&&arc| best.is_tight(from, arc));
            self.neighbours[from] = tight.map(|arc| arc.to).collect();
            self.mates[from] = best.mates[from];
        }
        self.enclosing = best.enclosing;
    }

    /// Keeps the candidates that give `vertex` the lowest partner that it can have, takes that pair
    /// out of the graph, and returns the partner.
    pub(crate) fn settle(&mut self, vertex: usize) -> usize {
        let lowest = self.neighbours[vertex][0] as usize;
        if lowest != self.mates[vertex] && !self.swap_partners(vertex, lowest) {
            let partners = self.neighbours[vertex].clone();
            let rank = |other: usize| partners.partition_point(|&it| (it as usize) < other) as u32;
            self.minimise(vertex + 1, |low, high| match vertex {
                _ if vertex == low => rank(high),
                _ if vertex == high => rank(low),
                _ => 0,
            });
        }
        let mate = self.mates[vertex];
        self.remove_pair(vertex);
        mate
    }

    /// Takes `vertex` and its [mate](Self::mate) out of the graph.
    pub(crate) fn remove_pair(&mut self, vertex: usize) {
        for end in [vertex, self.mates[vertex]] {
            for other in std::mem::take(&mut self.neighbours[end]) {
                self.drop_neighbour(other as usize, end);
            }
        }
    }

    /// The pairs of one candidate that are still in the graph, in order of their lower vertices.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let pairs = self.mates.iter().copied().enumerate();
        pairs.filter(|&(low, high)| low < high && !self.neighbours[low].is_empty())
    }

    /// Pairs `one` with `other`, and their partners with each other, if that gives a candidate. In
    /// a big field it nearly always does, which saves a search.
    fn swap_partners(&mut self, one: usize, other: usize) -> bool {
        let (left, right) = (self.mates[one], self.mates[other]);
        let is_candidate = self.neighbours[left].binary_search(&(right as u32)).is_ok()
            && self.crossings(one, other) + self.crossings(left, right)
                == self.crossings(one, left) + self.crossings(other, right);
        if is_candidate {
            for (from, to) in [(one, other), (left, right)] {
                (self.mates[from], self.mates[to]) = (to, from);
            }
        }
        is_candidate
    }

    /// How many of the odd sets an edge enters or leaves.
    fn crossings(&self, one: usize, other: usize) -> u32 {
        let (one, other) = (&self.enclosing[one], &self.enclosing[other]);
        let shared = one.iter().zip(other).take_while(|(a, b)| a == b).count();
        (one.len() + other.len() - 2 * shared) as u32
    }

    /// Drops the edges that `keep` refuses, of those that have an end below `limit`.
    fn retain(&mut self, limit: usize, keep: impl Fn(usize, usize) -> bool) {
        for (from, neighbours) in self.neighbours.iter_mut().enumerate() {
            let asked = neighbours.partition_point(|&to| from < limit || (to as usize) < limit);
            let refused = |&mut to: &mut u32| !keep(from.min(to as usize), from.max(to as usize));
            neighbours.extract_if(..asked, refused).for_each(drop);
        }
    }

    fn drop_neighbour(&mut self, vertex: usize, neighbour: usize) {
        if let Ok(place) = self.neighbours[vertex].binary_search(&(neighbour as u32)) {
            self.neighbours[vertex].remove(place);
        }
    }

    fn arcs(&self, cost: impl Fn(usize, usize) -> u32) -> Vec<Vec<Arc>> {
        let arcs_of = |(from, neighbours): (usize, &Vec<u32>)| {
            let cost = |to: u32| cost(from.min(to as usize), from.max(to as usize)) as i32;
            neighbours.iter().map(|&to| Arc { to, cost: cost(to) }).collect()
        };
        self.neighbours.iter().enumerate().map(arcs_of).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Candidates;

    type Table = [[u32; 10]; 10];

    /// Every perfect matching of the vertices that are `left`, as its pairs.
    fn all_matchings(left: &[usize], allowed: &Table) -> Vec<Vec<(usize, usize)>> {
        let Some((&low, rest)) = left.split_first() else { return vec![Vec::new()] };
        let with = |&high: &usize| {
            let others: Vec<_> = rest.iter().copied().filter(|&other| other != high).collect();
            let matchings = all_matchings(&others, allowed).into_iter();
            matchings.map(move |pairs| [vec![(low, high)], pairs].concat())
        };
        rest.iter().filter(|&&high| allowed[low][high] > 0).flat_map(with).collect()
    }

    #[test]
    fn criteria_in_turn_choose_what_trying_every_matching_does() {
        let vertices: Vec<_> = (0..10).collect();
        for seed in 0..1500 {
            let mut random = fastrand::Rng::with_seed(seed);
            let density = random.u32(2..5);
            let [allowed, criteria @ ..] = [density, 2, 3, 9].map(|below| -> Table {
                std::array::from_fn(|_| std::array::from_fn(|_| random.u32(..below)))
            });
            let totals = |pairs: &[(usize, usize)]| {
                criteria.map(|costs| pairs.iter().map(|&(a, b)| costs[a][b]).sum::<u32>())
            };
            let matchings = all_matchings(&vertices, &allowed).into_iter();
            let expected = matchings
                .min_by_key(|pairs| (totals(pairs)[..=seed as usize % 3].to_vec(), pairs.clone()));

            let found = Candidates::new(10, |a, b| allowed[a][b] > 0).map(|mut candidates| {
                for costs in &criteria[..=seed as usize % 3] {
                    candidates.minimise(10, |a, b| costs[a][b]);
                }
                let mut pairs = Vec::new();
                for _ in 0..5 {
                    let (low, _) = candidates.pairs().next().unwrap();
                    pairs.push((low, candidates.settle(low)));
                }
                pairs
            });
            assert_eq!(found, expected, "seed {seed}");
        }
    }
}
