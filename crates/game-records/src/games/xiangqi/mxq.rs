//! MXQ, which the 弈天 (Movesky) server saves: a row of strings, each with its length in a byte.
//! The game's fields come first, then its moves between `Moves` and `Ends`, and then any comments.

use referee::Reason;

use super::stored;
use crate::{
    Fault, NodeId, ReadError, Record, limits,
    read::{
        Draft, Hints,
        binary::{Bytes, chinese_encoding, decode},
    },
};

/// The most fields that are looked through for the start of the moves. There are usually eleven.
const MOST_FIELDS: usize = 16;

/// What stands between the players' names, with the score that it means.
const RESULTS: [(&str, &str); 5] =
    [("-胜-", "1-0"), ("-勝-", "1-0"), ("-和-", "1/2-1/2"), ("-负-", "0-1"), ("-負-", "0-1")];

pub(super) fn is_start(head: &[u8]) -> bool {
    strings_before(b"Moves", &mut Bytes(head), MOST_FIELDS).is_ok()
}

fn string<'a>(file: &mut Bytes<'a>) -> Result<&'a [u8], Fault> {
    let [length] = file.array()?;
    file.take(length.into())
}

/// The strings up to `marker`, which must come within `most` of them.
fn strings_before<'a>(
    marker: &[u8],
    file: &mut Bytes<'a>,
    most: usize,
) -> Result<Vec<&'a [u8]>, Fault> {
    let mut strings = Vec::new();
    while strings.len() <= most {
        match string(file)? {
            string if string == marker => return Ok(strings),
            string => strings.push(string),
        }
    }
    Err(Fault::TooManyMoves)
}

pub(super) fn read(file: &[u8], hints: Hints) -> Result<Record, ReadError> {
    let mut file = Bytes(file);
    let fields = strings_before(b"Moves", &mut file, MOST_FIELDS)?;
    let (mut draft, mut last_move) = (Draft::default(), NodeId::ROOT);
    for written in strings_before(b"Ends", &mut file, limits::MOVES)? {
        let mv = iccs(written).ok_or_else(|| {
            Fault::expected("a move like 7C-4C", &String::from_utf8_lossy(written))
        })?;
        last_move = draft.add(last_move, mv, None);
    }

    let encoding = chinese_encoding(fields.iter().copied(), hints);
    let fields = fields.into_iter().map(|field| decode(encoding, field));
    let fields = fields.collect::<Result<Vec<_>, _>>()?;
    let [room, time, pairing, red_rating, black_rating, .., ending] = &fields[..] else {
        return Err(Fault::Truncated.into());
    };
    let (date, time) = time.split_once(' ').unwrap_or((time, ""));
    for (name, value) in [("Site", &**room), ("Date", date), ("Time", time)] {
        draft.tag(name, value);
    }
    draft.tag("RedElo", red_rating);
    draft.tag("BlackElo", black_rating);
    add_pairing(&mut draft, pairing);
    draft.tag("Termination", reason(ending).map_or(&**ending, |reason| reason.name()));

    while let Ok(comment) = string(&mut file) {
        if !matches!(comment, b"Comments" | b"End" | b"CommentsEnd") {
            draft.notes(last_move).add_comment(&decode(encoding, comment)?);
        }
    }
    stored::finish_online_game(draft, hints)
}

/// Reads `ann(1r)-胜-bo(3r)`: Red, how Red fared, and Black, each player with a rank.
fn add_pairing(draft: &mut Draft, pairing: &str) {
    let split = |&(word, score)| Some((pairing.split_once(word)?, score));
    let Some(((red, black), score)) = RESULTS.iter().find_map(split) else {
        return draft.tag("Title", pairing);
    };
    draft.tag("Result", score);
    for (name_tag, rank_tag, player) in [("Red", "RedRank", red), ("Black", "BlackRank", black)] {
        let ranked = player.strip_suffix(')').and_then(|player| player.rsplit_once('('));
        let (name, rank) = ranked.unwrap_or((player, ""));
        draft.tag(name_tag, name);
        draft.tag(rank_tag, rank);
    }
}

fn reason(ending: &str) -> Option<Reason> {
    let says = |words: &[&str]| words.iter().any(|word| ending.contains(word));
    if says(&["超时", "超時"]) {
        Some(Reason::Timeout)
    } else {
        says(&["认输", "认负", "認輸", "認負"]).then_some(Reason::Resignation)
    }
}

/// A point is its file as a digit, and its rank as a letter from `A` on Red's side.
fn iccs(written: &[u8]) -> Option<String> {
    let &[from_file, from_rank, b'-', to_file, to_rank] = written else { return None };
    let square =
        |file: u8, rank: u8| stored::square(file.wrapping_sub(b'0'), rank.wrapping_sub(b'A'));
    stored::iccs(square(from_file, from_rank), square(to_file, to_rank)).ok()
}
