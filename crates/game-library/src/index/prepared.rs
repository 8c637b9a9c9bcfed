//! The part of adding a game that needs no database, and so can be done on any thread.

use game_records::{Format, Notation, Record, WriteError};
use referee::GameSpec;

use super::{
    GameId,
    copies::Fingerprint,
    entry::{Action, Ending, Entry, Key, NO_ACTION},
    images::Images,
    period::{Day, day_of},
    words::words,
};

/// A game that is ready to be [added](super::Library::add).
#[derive(Debug)]
pub struct PreparedGame {
    pub(super) spec: GameSpec,
    pub(super) number: Option<GameId>,
    pub(super) text: String,
    pub(super) header: Header,
    pub(super) fingerprint: Fingerprint,
    pub(super) main_line: MainLine,
}

impl PreparedGame {
    /// Prepares a record. It is kept whole, and its main line is indexed.
    ///
    /// # Errors
    /// If it is too large to be written as a file.
    pub fn new(record: &Record) -> Result<Self, WriteError> {
        let (spec, main_line) = (record.spec(), MainLine::of(record));
        let (text, _) = record.to_text(Format::default_for(spec), Notation::Iccs)?;
        record.check_size(&text)?;
        let header = Header::of(record);
        let fingerprint = Fingerprint::of(record, main_line.ending);
        Ok(Self { spec, number: None, text, header, fingerprint, main_line })
    }

    /// Chooses the number that it is stored under. It then counts as a duplicate only if the
    /// library has a game with that number.
    #[must_use]
    pub fn numbered(self, number: GameId) -> Self {
        Self { number: Some(number), ..self }
    }

    /// About how much memory it takes, until it has been added.
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.text.len()
            + self.main_line.steps.len() * size_of::<(Key, Action)>()
    }
}

/// What a game is searched by.
#[derive(Debug)]
pub(super) struct Header {
    pub(super) day: Day,
    pub(super) players: String,
    pub(super) event: String,
}

impl Header {
    fn of(record: &Record) -> Self {
        let tags = &record.tags;
        let players: Vec<_> =
            tags.players[..record.spec().seats()].iter().map(|name| words(name)).collect();
        let title = tags.other.get("Title").map_or("", String::as_str);
        Self {
            day: tags.date.as_ref().map(day_of).unwrap_or_default(),
            players: players.join("|"),
            event: words(&format!("{} {title}", tags.event)),
        }
    }
}

/// The positions of a game's main line, each with the move that was played there.
#[derive(Debug)]
pub(super) struct MainLine {
    steps: Vec<(Key, Action)>,
    ending: Ending,
}

impl MainLine {
    pub(super) fn of(record: &Record) -> Self {
        let mut images = Images::of(record.start());
        let play = |text| images.play(images.game().parse_played_move(text).ok()?);
        let mut steps: Vec<_> = record.main_line().map_while(play).collect();
        steps.push((images.key(), NO_ACTION));
        steps.shrink_to_fit();
        Self { steps, ending: Ending::of(record, images.game()) }
    }

    pub(super) fn entries(&self, game: GameId) -> impl Iterator<Item = Entry> {
        self.steps.iter().map(move |&(key, action)| Entry::new(key, game, action, self.ending))
    }
}
