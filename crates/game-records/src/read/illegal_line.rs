//! Lines that go on after an illegal move, which some programs let their users enter.

use std::fmt::Write;

use crate::{NodeId, tree::Tree};

/// The most such lines in one game. A game with more is damaged.
pub(super) const MOST: usize = 1000;

/// Replaces the move `first` and all that follows it with a comment that lists them.
pub(super) fn turn_into_comment(tree: &mut Tree, first: NodeId) {
    let Some(parent) = tree.at(first).parent().map(crate::Node::id) else { return };
    // A record has no language, so the label is in both.
    let mut text = String::from("Illegal (违规):");
    let mut ahead = vec![tree.at(first)];
    while let Some(node) = ahead.pop() {
        if let Some(before) =
            node.parent().filter(|_| node.id() != first && node.starts_variation())
        {
            _ = write!(text, " | … {}", before.text());
        }
        _ = write!(text, " {}", node.text());
        if !node.notes().comment.is_empty() {
            _ = write!(text, " ({})", node.notes().comment);
        }
        ahead.extend(node.children().rev());
    }
    tree.delete(first);
    tree.notes_mut(parent).add_comment(&text);
}
