//! Finding games by their players, event, date and positions.

use std::fmt::Write;

use game_records::Record;
use referee::{Game, GameSpec};
use rusqlite::{Connection, params_from_iter};

use super::{
    Failure, GameId, Library, LibraryError, Period,
    images::Images,
    runs, schema, stored_record,
    words::{is_chinese, words},
};

/// Up to so many games at a position are fetched one by one. With more, it is quicker to go
/// through all games by date until the page is full.
const FEW_GAMES: usize = 2000;

/// How many words of a name or an event are looked for.
const MOST_WORDS: usize = 16;

/// What games to find. A game must fit all that is given.
#[derive(Clone, Debug, Default)]
pub struct Search {
    /// The kind of game, such as xiangqi or renju. Its other options make no difference.
    pub game: Option<GameSpec>,
    /// Words that are in the players' names. Two names find the games between those two.
    pub player: String,
    /// Words that are in the event or the title.
    pub event: String,
    /// When it was played.
    pub period: Option<Period>,
    /// A position that it reached, or whose mirror image it did.
    pub position: Option<Game>,
    /// The only games to look among.
    pub among: Option<Vec<GameId>>,
}

/// One of a library's games.
#[derive(Clone, Debug)]
pub struct Found {
    /// Its number there.
    pub id: GameId,
    /// The game, with its comments and variations.
    pub record: Record,
}

/// The first games that a search finds.
#[derive(Clone, Debug, Default)]
pub struct Matches {
    /// The games, with the latest first and those that have no date last.
    pub games: Vec<Found>,
    /// Whether others fit too.
    pub has_more: bool,
}

impl Library {
    /// Finds up to `most` games.
    ///
    /// Case, accents and punctuation do not matter. Chinese is matched by its sound, so that either
    /// script finds the other, and so does pinyin.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn search(&self, search: &Search, most: usize) -> Result<Matches, LibraryError> {
        self.read(|database| {
            let ids = find(database, search, most.saturating_add(1))?;
            let mut games = Vec::new();
            for &id in ids.iter().take(most) {
                games.extend(stored_record(database, id)?.map(|record| Found { id, record }));
            }
            Ok(Matches { games, has_more: ids.len() > most })
        })
    }
}

fn find(database: &Connection, search: &Search, most: usize) -> Result<Vec<GameId>, Failure> {
    let mut filter = Filter::default();
    filter.require_words("players", &search.player);
    filter.require_words("event", &search.event);
    let has_words = !filter.texts.is_empty();
    if let Some(Period { first, last }) = search.period {
        filter.require(format_args!("day BETWEEN {first} AND {last}"));
    }
    if let Some(game) = search.game {
        let mut variants = schema::variants(database)?;
        variants.retain(|variant| variant.spec.rating_pool() == game.rating_pool());
        filter.require_among("variant", variants.iter().map(|variant| variant.id));
    }
    let mut candidates = candidates(database, search)?;
    let few = candidates.take_if(|games| games.len() <= FEW_GAMES);
    if let Some(games) = &few {
        filter.require_among("id", games.iter().map(|id| id.get().into()));
    }
    // Words are in no index, and the table is read far quicker in its own order than by date.
    let plan = if has_words || few.is_some() { "NOT INDEXED" } else { "INDEXED BY games_by_day" };
    let limit = i64::try_from(most).ok().filter(|_| candidates.is_none()).unwrap_or(-1);
    let mut select = database.prepare(&format!(
        "SELECT id FROM games {plan} WHERE true {}
         ORDER BY day DESC, variant DESC, id DESC LIMIT {limit}",
        filter.conditions
    ))?;
    let ids = select.query_map(params_from_iter(filter.texts), |row| row.get(0))?;
    let fits =
        |id: &GameId| candidates.as_ref().is_none_or(|games| games.binary_search(id).is_ok());
    Ok(ids.filter(|id| id.as_ref().map_or(true, fits)).take(most).collect::<Result<_, _>>()?)
}

/// The games that the position and the caller's own list allow, in order, unless all are.
fn candidates(database: &Connection, search: &Search) -> Result<Option<Vec<GameId>>, Failure> {
    let at = |position| runs::games_at(database, Images::of(position).key());
    let at_position = search.position.as_ref().map(at).transpose()?;
    let Some(mut among) = search.among.clone() else { return Ok(at_position) };
    among.retain(|id| at_position.as_ref().is_none_or(|games| games.binary_search(id).is_ok()));
    among.sort_unstable();
    Ok(Some(among))
}

/// The conditions of a query. All that a user has typed is in its parameters.
#[derive(Default)]
struct Filter {
    conditions: String,
    texts: Vec<String>,
}

impl Filter {
    fn require(&mut self, condition: std::fmt::Arguments<'_>) {
        write!(self.conditions, " AND {condition}").expect("a string takes any text");
    }

    fn require_among(&mut self, column: &str, numbers: impl Iterator<Item = i64>) {
        let numbers: Vec<_> = numbers.map(|number| number.to_string()).collect();
        self.require(format_args!("{column} IN ({})", numbers.join(",")));
    }

    /// Chinese matches whole syllables. Anything else matches any part, across the gaps between them.
    fn require_words(&mut self, column: &str, text: &str) {
        for word in text.split_whitespace().take(MOST_WORDS) {
            let syllables = words(word);
            if syllables.is_empty() {
                continue;
            }
            if word.chars().any(is_chinese) {
                self.require(format_args!("instr({column}, ?)"));
                self.texts.push(syllables);
            } else {
                self.require(format_args!("instr(replace({column}, ' ', ''), ?)"));
                self.texts.push(syllables.replace(' ', ""));
            }
        }
    }
}
