//! A list of players, as a spreadsheet saves it or a teacher types it.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    str::FromStr,
};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use wire_protocol::{Name, NameError};

const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];
const SUMMARIES: &[&str] =
    &["total", "totals", "grand total", "average", "合计", "合計", "总计", "總計", "平均"];
/// How many rows of titles and notes may stand above the headings.
const TITLE_ROWS: usize = 20;

/// Players' names, each once, with their ratings where the list has them.
///
/// Its text is CSV with commas, semicolons or tabs. The row of headings may have titles above it, and
/// columns other than the name and the rating are ignored. A list with one name a line, or a name and a
/// rating, needs no headings.
///
/// ```
/// let roster: lobby_server::Roster = "三年级\n序号;姓名;等级分\n1;王小明;1650\n2;李华;\n".parse()?;
/// assert_eq!((roster.0[0].name.as_str(), roster.0[0].rating), ("王小明", Some(1650)));
/// assert_eq!(roster.0[1].rating, None);
/// # Ok::<(), lobby_server::RosterError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster(pub Vec<RosterEntry>);

/// One player of a [`Roster`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RosterEntry {
    /// Their name.
    pub name: Name,
    /// Their rating, by which they are seeded.
    pub rating: Option<u16>,
}

/// Why text is no [`Roster`]. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum RosterError {
    #[error("the list has no names")]
    Empty,
    #[error("this is a workbook and not a list; save it as CSV, or paste the names")]
    Workbook,
    #[error(
        "the list has several columns, so the one with the names needs the heading Name or 姓名"
    )]
    NoHeading,
    #[error("line {0}: {1}")]
    BadName(u64, NameError),
    #[error("line {0}: the rating {1:?} is not a number from 0 to 9999")]
    BadRating(u64, String),
    #[error("lines {0} and {1} both have the name {2}; add something to one, such as the class")]
    Repeated(u64, u64, Name),
    #[error("a list can have at most {} names", Roster::MOST_NAMES)]
    TooLong,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Heading {
    Name,
    GivenName,
    FamilyName,
    Rating,
}

impl Heading {
    fn of(cell: &str) -> Option<Self> {
        // A note in brackets, as in "Rating (FIDE)", is no part of it.
        let words = cell.split(['(', '[']).next().unwrap_or_default();
        let letters = words.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase);
        let letters: String = letters.collect();
        let owners = ["player", "student", "pupil", "学生", "學生", "选手", "選手", "棋手"];
        let (owner, word) = owners
            .into_iter()
            .find_map(|owner| Some((owner, letters.strip_prefix(owner)?)))
            .unwrap_or(("", &letters));
        Some(match word {
            "" | "s" if !owner.is_empty() && !cell.contains(char::is_numeric) => Self::Name,
            "name" | "names" | "sname" | "fullname" | "姓名" | "名字" | "名称" | "名稱" => {
                Self::Name
            }
            "firstname" | "givenname" | "forename" | "first" | "名" => Self::GivenName,
            "lastname" | "familyname" | "surname" | "last" | "姓" | "姓氏" => Self::FamilyName,
            "rating" | "elo" | "rtg" | "等级分" | "等級分" | "积分" | "積分" => {
                Self::Rating
            }
            _ => return None,
        })
    }
}

struct Row {
    line: u64,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", String::as_str)
    }

    /// Whether this row is a total or an average.
    fn is_summary(&self) -> bool {
        let label = self.cell(self.filled().next()).trim_end_matches(':').to_lowercase();
        SUMMARIES.contains(&label.as_str())
    }

    fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| !self.cells[column].is_empty())
    }
}

/// The rows that have anything in them, without the Markdown code fences of a list that is pasted
/// from a chat.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true);
    let records = reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    let row = |record: csv::StringRecord| {
        // The reader places a record before the blank lines that it skips.
        let start = record.position().map_or((0, 0), |at| (at.line(), at.byte() as usize));
        let skipped = text.bytes().skip(start.1).take_while(|&byte| byte == b'\n').count();
        Row { line: start.0 + skipped as u64, cells: record.iter().map(tidy).collect() }
    };
    records.map(row).filter(|row| row.filled().next().is_some() && !row.cells[0].starts_with("```"))
}

/// A cell without what a spreadsheet puts around text to keep it text.
fn tidy(cell: &str) -> String {
    let cell = cell.trim();
    let quoted = cell.trim_start_matches('=').strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    let words = quoted.unwrap_or(cell).trim_start_matches('\'').split_whitespace();
    words.collect::<Vec<_>>().join(" ")
}

/// Where each thing is in a row.
#[derive(Clone, Copy, Default)]
struct Columns {
    /// The whole name, or the given one if there is a family name too.
    name: Option<usize>,
    family_name: Option<usize>,
    rating: Option<usize>,
}

impl Columns {
    fn headed_by(row: &Row) -> Option<Self> {
        let find = |wanted| row.cells.iter().position(|cell| Heading::of(cell) == Some(wanted));
        let (whole, given) = (find(Heading::Name), find(Heading::GivenName));
        // "Name" beside "Surname" is the given name.
        let family_name = find(Heading::FamilyName).filter(|_| whole.xor(given).is_some());
        let name = whole.or(given).or(find(Heading::FamilyName))?;
        Some(Self { name: Some(name), family_name, rating: find(Heading::Rating) })
    }

    /// Guesses the columns of a list with no headings: one of names, with perhaps row numbers
    /// before it and ratings after it.
    fn guessed(rows: &[Row]) -> Result<Self, RosterError> {
        let mut is_numeric = BTreeMap::new();
        for row in rows {
            for column in row.filled() {
                *is_numeric.entry(column).or_insert(true) &= rating(&row.cells[column]).is_some();
            }
        }
        let (name, rating) = match is_numeric.into_iter().collect::<Vec<_>>()[..] {
            [] => return Err(RosterError::Empty),
            [(name, _)] | [(_, true), (name, false)] => (name, None),
            [(name, false), (rating, true)] | [(_, true), (name, false), (rating, true)] => {
                (name, Some(rating))
            }
            _ => return Err(RosterError::NoHeading),
        };
        Ok(Self { name: Some(name), family_name: None, rating })
    }

    fn name(self, row: &Row) -> String {
        let (name, family) = (row.cell(self.name), row.cell(self.family_name));
        let is_chinese = |c| matches!(c, '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{3ffff}');
        // A Chinese name has no spaces, though one of two characters is often padded to three.
        let joined = format!("{family}{name}").replace(' ', "");
        if joined.chars().all(is_chinese) { joined } else { format!("{name} {family}") }
    }
}

/// The rating in a cell, where 0 is none. Ratings are whole, so `1,650` and `1.650` are both 1650.
fn rating(cell: &str) -> Option<u16> {
    let blanks =
        ["", "-", "–", "—", "/", "n/a", "#n/a", "na", "none", "null", "unrated", "无", "無"];
    if blanks.contains(&cell.to_lowercase().as_str()) {
        return Some(0);
    }
    let mut groups: Vec<_> = cell.split([',', '.', ' ', '\'', '’']).collect();
    let is_digits = |group: &&str| !group.is_empty() && group.bytes().all(|it| it.is_ascii_digit());
    let is_number = groups.iter().all(is_digits);
    let has_thousands =
        matches!(groups[..], [first, second, ..] if (first.len(), second.len()) == (1, 3));
    let whole = 1 + usize::from(has_thousands);
    let has_one_fraction = groups.len() <= whole + 1;
    groups.truncate(whole);
    groups.concat().parse().ok().filter(|&it| is_number && has_one_fraction && it <= 9999)
}

impl Roster {
    /// The most names in a list.
    pub const MOST_NAMES: usize = 10_000;

    fn read(rows: &[Row], columns: Columns) -> Result<Self, RosterError> {
        let (mut entries, mut lines) = (Vec::new(), HashMap::new());
        // The headings come again at the top of each printed page.
        let is_heading = |row: &Row| Heading::of(row.cell(columns.name)) == Some(Heading::Name);
        for row in rows.iter().filter(|row| !is_heading(row) && !row.is_summary()) {
            let name = match columns.name(row).parse::<Name>() {
                Err(NameError::Empty) => continue,
                name => name.map_err(|why| RosterError::BadName(row.line, why))?,
            };
            if let Some(earlier) = lines.insert(name.key(), row.line) {
                return Err(RosterError::Repeated(earlier, row.line, name));
            }
            let cell = row.cell(columns.rating);
            let bad_rating = || RosterError::BadRating(row.line, cell.chars().take(20).collect());
            let rating = Some(rating(cell).ok_or_else(bad_rating)?).filter(|&rating| rating > 0);
            entries.push(RosterEntry { name, rating });
        }
        match entries.len() {
            0 => Err(RosterError::Empty),
            1..=Self::MOST_NAMES => Ok(Self(entries)),
            _ => Err(RosterError::TooLong),
        }
    }
}

impl FromStr for Roster {
    type Err = RosterError;

    fn from_str(text: &str) -> Result<Self, RosterError> {
        if text.starts_with("PK\u{3}\u{4}") {
            return Err(RosterError::Workbook);
        }
        // This also turns an input method's wide commas and digits into plain ones.
        let text: String =
            text.nfkc().filter(|c| !matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')).collect();
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        // Excel's `sep=;` is taken out but its line stays, so that the lines keep their numbers.
        let text = text.strip_prefix("sep=").map_or(&*text, |rest| rest.get(1..).unwrap_or(rest));

        // The headings are the first of the widest rows that name a column of names.
        let headings = |delimiter| {
            let top = rows(text, delimiter).take(TITLE_ROWS + 1).enumerate();
            top.filter_map(move |(index, row)| {
                Some((Reverse(row.cells.len()), index, delimiter, Columns::headed_by(&row)?))
            })
        };
        let found = DELIMITERS.into_iter().flat_map(headings);
        if let Some((_, index, delimiter, columns)) = found.min_by_key(|it| (it.0, it.1)) {
            return Self::read(&rows(text, delimiter).skip(index + 1).collect::<Vec<_>>(), columns);
        }
        let delimiter = DELIMITERS.into_iter().find(|it| text.as_bytes().contains(it));
        let rows: Vec<_> = rows(text, delimiter.unwrap_or(b',')).collect();
        Self::read(&rows, Columns::guessed(&rows)?)
    }
}
