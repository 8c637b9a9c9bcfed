//! Telling a second copy of a game from another game that has the same moves.
//!
//! Collections often have one game under different spellings of its event and players. Those are
//! kept apart, since either spelling may be searched for and either may have the comments.

use game_records::{Date, Record};
use ring::digest::{Context, SHA256};
use rusqlite::{Connection, OptionalExtension};

use super::{Failure, GameId, entry::Ending};

/// A digest of a game's rules, start and moves, and of the tags that say which game it was.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fingerprint([u8; 16]);

impl Fingerprint {
    pub(super) fn of(record: &Record, ending: Ending) -> Self {
        let (tags, mut digest) = (&record.tags, Context::new(&SHA256));
        let (spec, start) = (record.spec().to_string(), record.start().position());
        let date = tags.date.as_ref().map(Date::to_string).unwrap_or_default();
        let title = tags.other.get("Title").map_or("", String::as_str);
        let fields = [&spec, &start, &tags.event, &tags.site, &tags.round, &date];
        let fields = fields.into_iter().chain(&tags.players).map(String::as_str);
        digest.update(&[ending.code()]);
        for text in fields.chain([title]).chain(record.main_line()) {
            digest.update(text.as_bytes());
            digest.update(&[0]);
        }
        Self(digest.finish().as_ref().first_chunk().copied().unwrap_or_default())
    }

    /// The stored game that has this fingerprint, if there is one.
    pub(super) fn game(self, database: &Connection) -> Result<Option<GameId>, Failure> {
        let mut select =
            database.prepare_cached("SELECT game FROM fingerprints WHERE digest = ?")?;
        Ok(select.query_one([self.0], |row| row.get(0)).optional()?)
    }

    pub(super) fn store(self, database: &Connection, game: GameId) -> Result<(), Failure> {
        database
            .prepare_cached("INSERT INTO fingerprints VALUES (?, ?)")?
            .execute((self.0, game))?;
        Ok(())
    }
}
