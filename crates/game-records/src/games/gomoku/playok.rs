//! Gomoku and renju as PlayOK (Kurnik) writes them: `1. c4 k9 2. h11 white 3. -- j8`.
//!
//! The two columns belong to the players and not to the colours, and so do the `Black` and `White`
//! tags. `black` or `white` is a choice of colour, and `--` fills the column of a player who waits.

use gomoku_rules::{Move, Opening, Rule, Rules};
use referee::GameSpec;

use super::rules::assumed_rule;
use crate::{
    Fault, Node, NodeId,
    read::{Draft, DraftMove, Hints},
};

const WAIT: &str = "--";

/// Reads a `GameType` such as `60,15`, whose second number is the size of the board.
pub(super) fn game_type(value: &str, hints: Hints) -> Result<Option<GameSpec>, Fault> {
    let mut fields = value.split(',');
    if !matches!(fields.next(), Some("60" | "61")) {
        return Ok(None);
    }
    // On PlayOK an overline does not win.
    let rules = Rules::default().with_rule(assumed_rule(hints).unwrap_or(Rule::Standard));
    let size = fields.next().and_then(|size| size.parse().ok()).unwrap_or(rules.size());
    Ok(Some(GameSpec::Gomoku(rules.with_size(size)?)))
}

/// What the opening showed of a game's rules.
#[derive(Clone, Copy)]
pub(super) struct Swap {
    is_renju: bool,
}

impl Swap {
    pub(super) fn apply(self, rules: Rules) -> Rules {
        let rule = if self.is_renju { Rule::Renju } else { rules.rule() };
        rules.with_rule(rule).with_opening(Opening::Swap2)
    }
}

fn is_choice(word: &str) -> bool {
    word.eq_ignore_ascii_case("black") || word.eq_ignore_ascii_case("white")
}

/// Rewrites a game that has a choice of colour as one of Swap2. It leaves any other as it is.
pub(super) fn translate(draft: &mut Draft) -> Option<Swap> {
    let opening = draft.node(NodeId::ROOT).continuation().take(12);
    let choice = opening.map(Node::text).position(is_choice)?;
    // Each entry has its column: 0 for the player who began.
    let mut entries = (0..2).cycle().zip(draft.take_only_line()?);
    let mut line: Vec<_> = entries.by_ref().take(choice).map(|(_, entry)| entry).collect();
    line.retain(|entry| entry.text != WAIT);
    let (chooser, mut decision) = entries.next()?;
    let mut play: Vec<_> = entries.skip_while(|(_, entry)| entry.text == WAIT).collect();

    // White moves next, so that stone's column is the surest sign of who has White.
    let chose_white = decision.text.eq_ignore_ascii_case("white");
    let white =
        play.first().map_or(if chose_white { chooser } else { 1 - chooser }, |&(column, _)| column);
    let decider = usize::from(line.len() != 5);
    decision.text = if white == decider { Move::TakeWhite } else { Move::TakeBlack }.to_string();
    if decider == 0 {
        line.insert(
            3,
            DraftMove { text: Move::PlaceTwo.to_string(), line: decision.line, notes: None },
        );
    }
    line.push(decision);

    let offers = take_offers(&mut play);
    for ((column, mut entry), due) in play.into_iter().zip([white, 1 - white].into_iter().cycle()) {
        if column != due {
            draft.fail(Fault::OutOfTurn(entry.text.clone()), entry.line);
        } else if entry.text == WAIT {
            entry.text = Move::Pass.to_string();
        }
        line.push(entry);
    }
    draft.set_line(line);
    if white == 0 {
        swap_colors(draft);
    }
    let is_renju = offers.is_some();
    draft.tag("Alternatives", offers.unwrap_or_default());
    Some(Swap { is_renju })
}

/// In renju Black offers two fifth moves, and White names the one that stands. This leaves only
/// that one in `play`, which starts at the fourth move, and returns the other.
fn take_offers(play: &mut Vec<(usize, DraftMove)>) -> Option<String> {
    let mut stones = (0..play.len()).filter(|&at| play[at].1.text != WAIT).skip(1);
    let (first, second, chosen) = (stones.next()?, stones.next()?, stones.next()?);
    let is_chosen = |at: usize| play[at].1.text == play[chosen].1.text;
    let (kept, refused) = match (is_chosen(first), is_chosen(second)) {
        (true, _) => (first, second),
        (_, true) => (second, first),
        _ => return None,
    };
    let sixth = stones.next().unwrap_or(play.len());
    let refused = play[refused].1.text.clone();
    play.swap(1, kept);
    play.drain(2..sixth);
    Some(refused)
}

fn swap_colors(draft: &mut Draft) {
    for (name, _) in &mut draft.tags {
        if let Some(rest) = name.strip_prefix("Black") {
            *name = format!("White{rest}");
        } else if let Some(rest) = name.strip_prefix("White") {
            *name = format!("Black{rest}");
        }
    }
}
