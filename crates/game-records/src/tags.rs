//! What a record says of a game as a whole.

use std::collections::{BTreeMap, BTreeSet};

use referee::{Reason, Seat, Side};
use smallvec::SmallVec;

use crate::{
    Date, GameResult, Record, conventions,
    result::{UNFINISHED, WrittenResult},
};

/// What a record says of a game as a whole. Empty text means unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    /// The players' names, by [`Seat::index`].
    pub players: [String; Seat::MOST],
    /// The tournament or match.
    pub event: String,
    /// Where it was played.
    pub site: String,
    /// The round of the event.
    pub round: String,
    /// When it was played.
    pub date: Option<Date>,
    /// How it ended, if it has.
    pub result: Option<GameResult>,
    /// Everything else, under its PGN name, such as `Title`, `RedTeam` or `TimeControl`. A name
    /// is letters, digits and `_`.
    pub other: BTreeMap<String, String>,
}

/// Tags as text, under their PGN names. Every format is translated to and from these.
pub(crate) type Pairs = Vec<(String, String)>;

/// Removes every pair called `name`, and returns the first one's value.
pub(crate) fn take(pairs: &mut Pairs, name: &str) -> Option<String> {
    let named = pairs.extract_if(.., |(found, _)| found.eq_ignore_ascii_case(name));
    named.map(|(_, value)| value).reduce(|first, _| first)
}

impl Tags {
    /// The name of the player in `seat`, if it is known.
    pub fn player(&self, seat: Seat) -> Option<&str> {
        Some(self.players[seat.index()].as_str()).filter(|name| !name.is_empty())
    }
}

impl Record {
    /// Every tag as text, under its PGN name.
    pub fn tag_pairs(&self) -> Vec<(String, String)> {
        let typed = self.typed_tags().into_iter().map(|(name, value)| (name.into(), value));
        typed.chain(self.tags.other.clone()).collect()
    }

    /// Sets some tags from text, as a PGN file gives them, and keeps the others. An empty value
    /// removes a tag.
    ///
    /// ```
    /// use game_records::Record;
    /// use referee::Seat;
    ///
    /// let mut record = Record::new("xiangqi".parse()?);
    /// record.update_tags([("Black", "胡荣华"), ("Result", "0-1")]);
    /// assert_eq!(record.tags.player(Seat::SECOND), Some("胡荣华"));
    /// assert_eq!(record.tags.result.unwrap().winner, Some(Seat::SECOND));
    /// # Ok::<(), referee::RulesError>(())
    /// ```
    pub fn update_tags(
        &mut self,
        tags: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) {
        let given: Pairs = tags.into_iter().map(|(name, to)| (name.into(), to.into())).collect();
        let mut replaced: BTreeSet<_> =
            given.iter().map(|(name, _)| name.to_ascii_lowercase()).collect();
        if replaced.contains("result") {
            // These tell more of the result that is being replaced.
            replaced.extend(["termination", "places", "score"].map(String::from));
        }
        let mut pairs = self.tag_pairs();
        pairs.retain(|(name, _)| !replaced.contains(&name.to_ascii_lowercase()));
        self.set_tags([given, pairs].concat());
    }

    /// The tags that name the players, in seat order.
    pub(crate) fn player_tags(&self) -> SmallVec<[&'static str; Seat::MOST]> {
        match conventions::player_tags(self.spec(), || self.end()) {
            Some(tags) => SmallVec::from_slice(&tags),
            None => {
                Seat::all(self.spec().seats()).map(|seat| tag_of(self.start.side(seat))).collect()
            }
        }
    }

    /// The score, or `*`.
    pub(crate) fn score(&self) -> String {
        self.tags.result.as_ref().map_or(UNFINISHED.into(), |result| result.score(self.spec()))
    }

    /// What a written result means, once the moves have settled who has which colour.
    pub(crate) fn result_written(&self, text: &str) -> Option<GameResult> {
        let names = self.player_tags();
        WrittenResult::parse(text)?.seated(|side| {
            let name = match side {
                Side::Player(seat) => *names.get(seat.index())?,
                color => tag_of(color),
            };
            let seat = Seat::all(names.len()).find(|seat| names[seat.index()] == name);
            seat.or((first_player_alias(&names) == Some(name)).then_some(Seat::FIRST))
        })
    }

    /// Sets the tags, once the moves are in place.
    pub(crate) fn set_tags(&mut self, mut pairs: Pairs) {
        pairs.retain(|(_, value)| !value.trim().is_empty());
        number_repeats(&mut pairs);
        let mut tags = Tags::default();
        let names = self.player_tags();
        for (player, name) in tags.players.iter_mut().zip(&names) {
            *player = take(&mut pairs, name).unwrap_or_default();
        }
        // Chess programs use the tag `White` for Red, and checkers players use `Red` for Black.
        if let Some(alias) = first_player_alias(&names).filter(|_| tags.players[0].is_empty()) {
            tags.players[0] = take(&mut pairs, alias).unwrap_or_default();
        }
        for (number, player) in (1..).zip(&mut tags.players[..names.len()]) {
            // PlayStrategy names the players of every game by their seats.
            if player.is_empty() {
                *player = take(&mut pairs, &format!("P{number}")).unwrap_or_default();
            }
        }
        tags.event = take(&mut pairs, "Event").unwrap_or_default();
        tags.site = take(&mut pairs, "Site").unwrap_or_default();
        tags.round = take(&mut pairs, "Round").unwrap_or_default();
        tags.date = take(&mut pairs, "Date").and_then(|date| Date::parse(&date));
        tags.result = take_result(&mut pairs, self);
        tags.other = pairs.into_iter().collect();
        self.tags = tags;
        self.standardize_clock();
    }

    /// The [typed tags](Self::typed_tags) for a format that writes the result in its own way, and
    /// the date as `2024-04-25`.
    pub(crate) fn typed_tags_outside_pgn(&self) -> Vec<(&'static str, String)> {
        let mut pairs = self.typed_tags();
        pairs.retain(|(name, _)| !matches!(*name, "Date" | "Result"));
        pairs.extend(self.tags.date.as_ref().map(|date| ("Date", date.to_string())));
        pairs
    }

    /// The typed tags that are known. [`Tags::other`] is not among them.
    pub(crate) fn typed_tags(&self) -> Vec<(&'static str, String)> {
        let Tags { players, event, site, round, date, result, other: _ } = &self.tags;
        let date = date.as_ref().map(Date::dotted).unwrap_or_default();
        let mut pairs = vec![("Event", event.clone()), ("Site", site.clone())];
        pairs.extend([("Date", date), ("Round", round.clone())]);
        pairs.extend(self.player_tags().into_iter().zip(players.iter().cloned()));
        if let Some(result) = result {
            let places: Vec<_> = result.places.iter().map(u8::to_string).collect();
            pairs.extend([("Result", self.score()), ("Places", places.join(" "))]);
            pairs.extend(result.reason.map(|reason| ("Termination", reason.name().into())));
        }
        pairs.retain(|(_, value)| !value.is_empty());
        pairs
    }
}

/// Renames a tag that is given again, in either case, with another value, as `Annotator_2`, so that both are kept.
fn number_repeats(pairs: &mut Pairs) {
    // Formats give these more than once on purpose, and the first that makes sense is taken.
    const SETTLED_LATER: [&str; 2] = ["result", "termination"];
    let keys: Vec<_> = pairs.iter().map(|(name, _)| name.to_ascii_lowercase()).collect();
    let mut order: Vec<usize> = (0..pairs.len()).collect();
    order.sort_by_key(|&at| &keys[at]);
    let is_taken = |name: &str| {
        order.binary_search_by_key(&&name.to_ascii_lowercase(), |&at| &keys[at]).is_ok()
    };
    let mut renamed = Vec::new();
    for group in order.chunk_by(|&a, &b| keys[a] == keys[b]) {
        let (name, first_value) = &pairs[group[0]];
        if !SETTLED_LATER.contains(&keys[group[0]].as_str()) {
            let repeats = group.iter().copied().filter(|&at| pairs[at].1 != *first_value);
            let numbered = (2_usize..).map(|number| format!("{name}_{number}"));
            renamed.extend(repeats.zip(numbered.filter(|candidate| !is_taken(candidate))));
        }
    }
    for (at, name) in renamed {
        pairs[at].0 = name;
    }
}

fn tag_of(side: Side) -> &'static str {
    const NUMBERED: [&str; Seat::MOST] =
        ["Player1", "Player2", "Player3", "Player4", "Player5", "Player6"];
    match side {
        Side::Red => "Red",
        Side::Black => "Black",
        Side::White => "White",
        Side::Player(seat) => NUMBERED[seat.index()],
    }
}

fn first_player_alias(names: &[&str]) -> Option<&'static str> {
    match names {
        ["Red", _] => Some("White"),
        ["Black", _] => Some("Red"),
        _ => None,
    }
}

fn take_result(pairs: &mut Pairs, record: &Record) -> Option<GameResult> {
    /// Removes the pairs called `name` only if one of them can be read.
    fn take_as<T>(pairs: &mut Pairs, name: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let mut named = pairs.iter().filter(|(found, _)| found.eq_ignore_ascii_case(name));
        let value = named.find_map(|(_, text)| read(text))?;
        take(pairs, name);
        Some(value)
    }

    let score = take(pairs, "Result").unwrap_or_default();
    let stated = record.result_written(&score);
    if stated.is_none() && !matches!(score.as_str(), "" | UNFINISHED | "?" | "未知") {
        pairs.push(("Score".into(), score));
    }
    let fits = |reason: &Reason| stated.is_some() || *reason == Reason::Aborted;
    let reason = take_as(pairs, "Termination", |text| text.parse().ok().filter(fits));
    let reason = reason.or(stated.as_ref().and_then(|stated| stated.reason));
    let winner = stated.or(reason.map(|_| GameResult::default()))?.winner;
    let places = take_as(pairs, "Places", |text| text.split(' ').map(|n| n.parse().ok()).collect());
    Some(GameResult { winner, reason, places: places.unwrap_or_default() })
}
