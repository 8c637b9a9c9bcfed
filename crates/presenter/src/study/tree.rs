//! A record's variations, as an outline.

use std::collections::HashSet;

use game_records::{Node, NodeId};
use referee::{Game, Seat};

use super::Study;
use crate::{ListedMove, Viewer, move_list::list_moves};

/// A record with no more moves than this is shown whole.
const MOST_UNFOLDED: usize = 300;
/// How many moves of a folded variation are shown.
const FOLDED_LENGTH: usize = 3;

/// Moves that follow one another, up to one that has alternatives. Those come next, one level deeper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paragraph {
    /// How many variations it lies within.
    pub depth: usize,
    /// Whether it is the first of its variation.
    pub starts_variation: bool,
    /// The moves, each with its place in the record.
    pub moves: Vec<(NodeId, ListedMove)>,
    /// Whether the variation has more, which shows once it is followed.
    pub is_folded: bool,
}

impl Paragraph {
    /// What is written before the move at `place`: its stone's number, or else its round's if it
    /// begins the round or the paragraph.
    pub fn number(&self, place: usize) -> String {
        let Some((_, listed)) = self.moves.get(place) else { return String::new() };
        let earlier = place.checked_sub(1).map(|place| &self.moves[place].1);
        match (listed.stone, earlier) {
            (Some(stone), _) => format!("{stone}. "),
            (None, Some(earlier)) if earlier.round == listed.round => String::new(),
            (None, _) if listed.seat == Seat::FIRST => format!("{}. ", listed.round),
            (None, _) => format!("{}… ", listed.round),
        }
    }
}

/// A paragraph that has yet to be written.
#[derive(Clone)]
struct PendingParagraph<'a> {
    first: Node<'a>,
    depth: usize,
    before: Game,
    /// As many of the moves before it as the numbering needs.
    previous: Vec<ListedMove>,
}

impl Study {
    /// The record as an outline. In a large one, the variations off the line are folded, so the work
    /// is in proportion to what is shown.
    pub fn tree(&self, viewer: Viewer) -> Vec<Paragraph> {
        let record = self.record();
        let is_small = record.nodes().nth(MOST_UNFOLDED + 1).is_none();
        let followed: HashSet<_> = self.line.iter().collect();
        let at_start = |first| PendingParagraph {
            first,
            depth: 0,
            before: record.start().clone(),
            previous: Vec::new(),
        };
        let mut pending = Vec::from_iter(record.root().children().next().map(at_start));
        let mut paragraphs = Vec::new();
        while let Some(PendingParagraph { first, depth, mut before, previous: mut listed }) =
            pending.pop()
        {
            let starts_variation = first.starts_variation();
            let is_open = is_small || !starts_variation || followed.contains(&first.id());
            let nodes = moves_up_to_fork(first, if is_open { usize::MAX } else { FOLDED_LENGTH });
            let Some(&last) = nodes.last() else { continue };
            let (kept, texts) = (listed.len(), nodes.iter().filter_map(|node| node.played()));
            let moves = texts.clone().map(|text| (text, None));
            list_moves(
                &mut listed,
                before.clone(),
                self.first_round(),
                moves,
                viewer.notation,
                viewer.language,
            );
            paragraphs.push(Paragraph {
                depth,
                starts_variation,
                moves: nodes
                    .iter()
                    .map(|node| node.id())
                    .zip(listed[kept..].iter().cloned())
                    .collect(),
                is_folded: !is_open
                    && (last.children().len() > 0 || alternatives(last).next().is_some()),
            });
            if !is_open {
                continue;
            }
            texts.for_each(|text| _ = before.replay(text));
            let next = PendingParagraph { first: last, depth, before, previous: tail(&listed) };
            pending.extend(
                last.children().next().map(|first| PendingParagraph { first, ..next.clone() }),
            );
            listed.pop();
            let mut alternative =
                PendingParagraph { depth: depth + 1, previous: tail(&listed), ..next };
            alternative.before.undo();
            pending.extend(
                alternatives(last)
                    .rev()
                    .map(|first| PendingParagraph { first, ..alternative.clone() }),
            );
        }
        paragraphs
    }
}

/// The last move and, where stones are counted, all since the last stone.
fn tail(moves: &[ListedMove]) -> Vec<ListedMove> {
    let stone = moves.iter().rposition(|mv| mv.stone.is_some());
    moves[stone.unwrap_or(moves.len().saturating_sub(1))..].into()
}

/// `first` and the main moves after it, up to the next that has alternatives.
fn moves_up_to_fork(first: Node<'_>, most: usize) -> Vec<Node<'_>> {
    let mut nodes = Vec::new();
    for node in [first].into_iter().chain(first.continuation()).take(most) {
        nodes.push(node);
        if alternatives(node).next().is_some() {
            break;
        }
    }
    nodes
}

/// The alternatives to a main move. A variation's first move is itself one of them, and has none.
fn alternatives(node: Node<'_>) -> impl DoubleEndedIterator<Item = Node<'_>> {
    let parent = node.parent().filter(|_| !node.starts_variation());
    parent.into_iter().flat_map(|parent| parent.children().skip(1))
}
