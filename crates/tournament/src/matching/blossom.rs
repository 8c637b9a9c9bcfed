//! Edmonds's blossom algorithm, for a perfect matching of least cost.
//!
//! It grows one alternating tree at a time, along edges that have no slack. When it is stuck, it
//! moves the dual values until another edge has none. The duals are part of the answer, because they
//! describe every optimal matching and not only the one that was found.

use std::mem;

/// An edge as one of its ends sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arc {
    pub(super) to: u32,
    pub(super) cost: i32,
}

/// An optimal matching, and the duals that prove it so.
pub(super) struct Solution {
    pub(super) mates: Vec<usize>,
    /// Each vertex's own dual plus those of the blossoms around it, in half units of cost.
    potentials: Vec<i64>,
    /// The blossoms with a positive dual that hold each vertex, the outermost first.
    pub(super) enclosing: Vec<Vec<usize>>,
    duals: Vec<i64>,
}

impl Solution {
    /// Whether an optimal matching may use an edge, as far as its slack can tell.
    pub(super) fn is_tight(&self, from: usize, Arc { to, cost }: Arc) -> bool {
        let to = to as usize;
        let shared =
            self.enclosing[from].iter().zip(&self.enclosing[to]).take_while(|(a, b)| a == b);
        let inside: i64 = shared.map(|(&blossom, _)| self.duals[blossom]).sum();
        2 * i64::from(cost) + 2 * inside == self.potentials[from] + self.potentials[to]
    }
}

/// The cheapest matching of all the vertices that have an edge, if there is one. `hint` is a
/// matching whose edges are tried first.
pub(super) fn solve(arcs: &[Vec<Arc>], hint: &[usize]) -> Option<Solution> {
    let mut search = Search::new(arcs);
    search.match_greedily(hint);
    for root in (0..arcs.len()).filter(|&vertex| !arcs[vertex].is_empty()) {
        if search.mates[root] == NONE {
            search.augment_from(root)?;
        }
    }
    Some(search.into_solution())
}

/// The mate of a vertex that has none, or the parent of a node that has none.
pub(super) const NONE: usize = usize::MAX;

/// An edge, from a vertex in one node to a vertex in another.
type Link = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Free,
    /// At an even distance from the root.
    Outer,
    /// At an odd distance, reached by this edge from an outer node.
    Inner(Link),
}

/// A vertex, or a blossom: an odd cycle of nodes that counts as one.
#[derive(Clone)]
struct Node {
    parent: usize,
    /// The one vertex in it that is not matched within it.
    base: usize,
    /// The nodes of the cycle from the base's, each with the edge to the next.
    cycle: Vec<(usize, Link)>,
    dual: i64,
    label: Label,
}

struct Search<'a> {
    arcs: &'a [Vec<Arc>],
    mates: Vec<usize>,
    potentials: Vec<i64>,
    /// The vertices, and after them the blossoms.
    nodes: Vec<Node>,
    /// The outermost node around each vertex.
    tops: Vec<usize>,
    /// The outer vertices whose edges have not been tried yet.
    pending: Vec<usize>,
}

/// What moving the duals has come to.
enum Step {
    Tightened,
    Expanded,
}

impl<'a> Search<'a> {
    fn new(arcs: &'a [Vec<Arc>]) -> Self {
        let vertex =
            |base| Node { parent: NONE, base, cycle: Vec::new(), dual: 0, label: Label::Free };
        let cheapest = |arcs: &Vec<Arc>| arcs.iter().map(|arc| i64::from(arc.cost)).min();
        Self {
            arcs,
            mates: vec![NONE; arcs.len()],
            potentials: arcs.iter().map(|arcs| cheapest(arcs).unwrap_or(0)).collect(),
            nodes: (0..arcs.len()).map(vertex).collect(),
            tops: (0..arcs.len()).collect(),
            pending: Vec::new(),
        }
    }

    /// The slack of an edge between two outermost nodes.
    fn slack(&self, from: usize, arc: Arc) -> i64 {
        2 * i64::from(arc.cost) - self.potentials[from] - self.potentials[arc.to as usize]
    }

    /// Raises each vertex's dual as far as it goes, and takes a tight edge to a free vertex.
    fn match_greedily(&mut self, hint: &[usize]) {
        for follows_hint in [true, false] {
            for (from, arcs) in self.arcs.iter().enumerate() {
                if self.mates[from] != NONE {
                    continue;
                }
                if !follows_hint {
                    self.potentials[from] +=
                        arcs.iter().map(|&arc| self.slack(from, arc)).min().unwrap_or(0);
                }
                let fits = |&&arc: &&Arc| {
                    (!follows_hint || arc.to as usize == hint[from])
                        && self.mates[arc.to as usize] == NONE
                        && self.slack(from, arc) == 0
                };
                if let Some(arc) = arcs.iter().find(fits) {
                    (self.mates[from], self.mates[arc.to as usize]) = (arc.to as usize, from);
                }
            }
        }
    }

    /// Matches `root`, unless no perfect matching exists.
    fn augment_from(&mut self, root: usize) -> Option<()> {
        self.start_tree(root);
        while !self.grow() {
            match self.move_duals()? {
                Step::Tightened => {
                    let is_outer = |&vertex: &usize| self.label(vertex) == Label::Outer;
                    self.pending = (0..self.arcs.len()).filter(is_outer).collect();
                }
                // Growing the tree again is simpler than mending it, and this is rare.
                Step::Expanded => self.start_tree(root),
            }
        }
        Some(())
    }

    fn start_tree(&mut self, root: usize) {
        self.pending.clear();
        for node in &mut self.nodes {
            node.label = Label::Free;
        }
        self.make_outer(self.tops[root]);
    }

    fn label(&self, vertex: usize) -> Label {
        self.nodes[self.tops[vertex]].label
    }

    fn make_outer(&mut self, node: usize) {
        self.nodes[node].label = Label::Outer;
        let vertices = self.vertices(node);
        self.pending.extend(vertices);
    }

    fn vertices(&self, node: usize) -> Vec<usize> {
        let (mut nodes, mut vertices) = (vec![node], Vec::new());
        while let Some(node) = nodes.pop() {
            if node < self.arcs.len() {
                vertices.push(node);
            }
            nodes.extend(self.nodes[node].cycle.iter().map(|&(child, _)| child));
        }
        vertices
    }

    /// Follows tight edges as far as they go, and says whether they led to a free vertex.
    fn grow(&mut self) -> bool {
        let arcs = self.arcs;
        while let Some(from) = self.pending.pop() {
            for &arc in &arcs[from] {
                let to = arc.to as usize;
                if self.slack(from, arc) != 0 || self.tops[from] == self.tops[to] {
                    continue;
                }
                match (self.label(to), self.mates[self.nodes[self.tops[to]].base]) {
                    (Label::Inner(_), _) => {}
                    (Label::Outer, _) => self.shrink((from, to)),
                    (Label::Free, NONE) => {
                        self.flip_path((from, to));
                        return true;
                    }
                    (Label::Free, mate) => {
                        self.nodes[self.tops[to]].label = Label::Inner((from, to));
                        self.make_outer(self.tops[mate]);
                    }
                }
            }
        }
        false
    }

    /// The nodes from `vertex`'s up to the root, each with its edge to the next.
    fn path_to_root(&self, vertex: usize) -> Vec<(usize, Link)> {
        let (mut path, mut node) = (Vec::new(), self.tops[vertex]);
        loop {
            let base = self.nodes[node].base;
            let link = match self.nodes[node].label {
                Label::Inner((outer, inner)) => (inner, outer),
                _ => (base, self.mates[base]),
            };
            path.push((node, link));
            if link.1 == NONE {
                return path;
            }
            node = self.tops[link.1];
        }
    }

    /// Makes a blossom of the cycle that an edge between two outer nodes closes.
    fn shrink(&mut self, (from, to): Link) {
        let (mut down, mut up) = (self.path_to_root(from), self.path_to_root(to));
        let mut stem = NONE;
        while let Some(&(shared, _)) = down.last().filter(|&last| Some(last) == up.last()) {
            stem = shared;
            down.pop();
            up.pop();
        }
        let (mut cycle, mut above) = (Vec::new(), stem);
        for &(node, (lower, upper)) in down.iter().rev() {
            cycle.push((mem::replace(&mut above, node), (upper, lower)));
        }
        cycle.push((above, (from, to)));
        cycle.extend(up);

        let blossom = self.nodes.len();
        for &(child, _) in &cycle {
            if self.nodes[child].label != Label::Outer {
                self.make_outer(child);
            }
            self.nodes[child].parent = blossom;
        }
        let base = self.nodes[stem].base;
        self.nodes.push(Node { parent: NONE, base, cycle, dual: 0, label: Label::Outer });
        self.make_outermost(blossom);
    }

    fn make_outermost(&mut self, node: usize) {
        self.nodes[node].parent = NONE;
        for vertex in self.vertices(node) {
            self.tops[vertex] = node;
        }
    }

    /// Swaps the matched and unmatched edges from the root to the free node that `last` reaches.
    fn flip_path(&mut self, last: Link) {
        let unmatched = self.path_to_root(last.0).into_iter().skip(1).step_by(2);
        for (one, other) in unmatched.map(|(_, link)| link).chain([last]) {
            self.rebase(self.tops[one], one);
            self.rebase(self.tops[other], other);
            (self.mates[one], self.mates[other]) = (other, one);
        }
    }

    /// Matches the inside of `node` anew, so that `vertex` is the one left over.
    fn rebase(&mut self, node: usize, vertex: usize) {
        let mut tasks = vec![(node, vertex)];
        while let Some((node, vertex)) = tasks.pop() {
            if self.nodes[node].base == vertex {
                continue;
            }
            let mut child = vertex;
            while self.nodes[child].parent != node {
                child = self.nodes[child].parent;
            }
            let Node { base, cycle, .. } = &mut self.nodes[node];
            let place = cycle.iter().take_while(|&&(other, _)| other != child).count();
            cycle.rotate_left(place);
            *base = vertex;
            tasks.push((child, vertex));
            for pair in cycle[1..].chunks_exact(2) {
                let ((left, (one, other)), (right, _)) = (pair[0], pair[1]);
                (self.mates[one], self.mates[other]) = (other, one);
                tasks.extend([(left, one), (right, other)]);
            }
        }
    }

    /// Raises the outer nodes' duals and lowers the inner ones', until an edge has no slack or an
    /// inner blossom has no dual. If that never comes, there is no perfect matching.
    fn move_duals(&mut self) -> Option<Step> {
        let outer = (0..self.arcs.len()).filter(|&vertex| self.label(vertex) == Label::Outer);
        let edges = outer.flat_map(|from| self.arcs[from].iter().map(move |&arc| (from, arc)));
        let to_tighten = edges.filter_map(|(from, arc)| match self.label(arc.to as usize) {
            Label::Free => Some(self.slack(from, arc)),
            Label::Outer if self.tops[from] != self.tops[arc.to as usize] => {
                Some(self.slack(from, arc) / 2)
            }
            _ => None,
        });
        let blossoms = self.arcs.len()..self.nodes.len();
        let inner = blossoms.clone().filter(|&node| {
            self.nodes[node].parent == NONE && matches!(self.nodes[node].label, Label::Inner(_))
        });
        let weakest = inner.map(|node| (self.nodes[node].dual, node)).min();
        let delta = to_tighten.chain(weakest.map(|(dual, _)| dual)).min()?;

        let change = |label| match label {
            Label::Outer => delta,
            Label::Inner(_) => -delta,
            Label::Free => 0,
        };
        for vertex in 0..self.arcs.len() {
            self.potentials[vertex] += change(self.label(vertex));
        }
        for node in self.nodes[blossoms].iter_mut().filter(|node| node.parent == NONE) {
            node.dual += change(node.label);
        }
        let Some((_, spent)) = weakest.filter(|&(dual, _)| dual == delta) else {
            return Some(Step::Tightened);
        };
        for (child, _) in mem::take(&mut self.nodes[spent].cycle) {
            self.make_outermost(child);
        }
        Some(Step::Expanded)
    }

    fn into_solution(self) -> Solution {
        let nest = |vertex: usize| {
            let parent = |&node: &usize| Some(self.nodes[node].parent).filter(|&it| it != NONE);
            let around = std::iter::successors(parent(&vertex), parent);
            let mut nest: Vec<_> = around.filter(|&node| self.nodes[node].dual > 0).collect();
            nest.reverse();
            nest
        };
        Solution {
            enclosing: (0..self.arcs.len()).map(nest).collect(),
            duals: self.nodes.iter().map(|node| node.dual).collect(),
            mates: self.mates,
            potentials: self.potentials,
        }
    }
}
