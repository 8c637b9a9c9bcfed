//! Organisers, the rules that they set, and the log of what they do.

use referee::Ruling;
use serde::{Deserialize, Serialize};
use wire_protocol::{ChatMode, Name, TableId};

use super::{PlayerId, Sanction, SecretHash, StoreError};

/// Who does something at the desk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Actor {
    /// Whoever can read the lobby's data folder.
    Operator,
    /// Somebody whom the operator has appointed. They need not be a player.
    Organiser(Name),
}

/// What organisers decide for the whole lobby.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HouseRules {
    /// What players may say, if the operator's settings allow chat at all.
    pub chat: ChatMode,
    /// Who may come in.
    pub entry: Entry,
}

/// Who may come into a lobby.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Entry {
    /// Anyone who is not banned.
    #[default]
    Anyone,
    /// Only the players on the roster.
    Roster,
}

/// A kind of action in the log. It is stored as JSON, and never holds a player's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    /// The organiser in the note was given a sign-in link.
    Appointed,
    /// The organiser in the note is one no more.
    Dismissed,
    /// An organiser used their link.
    SignedIn,
    /// The players were seated at the game in the note.
    Seated,
    /// A game was ruled on. The players are its own by seat, unless one of them is deleted.
    Ruled(TableId, Ruling),
    /// The player was disconnected.
    Kicked,
    /// The player was banned or muted.
    Imposed(Sanction),
    /// The player's ban or mute was lifted.
    Lifted(Sanction),
    /// The player, who had the name in the note, was renamed.
    Renamed,
    /// The player was deleted.
    Deleted,
    /// The player was given a sign-in code.
    GaveCode,
    /// The players were given sign-in cards, and so are on the roster.
    GaveCards,
    /// The player was taken off the roster.
    StruckOff,
    /// The rule for chat was set.
    SetChat(ChatMode),
    /// The rule for entry was set.
    SetEntry(Entry),
    /// The first player's report on the second was closed.
    ClosedReport,
    /// The games of the days in the note were exported.
    Exported,
    /// The order in the note was given to the tournament with this number.
    Event(u64),
}

/// An entry of the log. Its players are numbers when it is written, and their present names when it
/// is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action<Player = Name> {
    /// When, in seconds since 1970.
    pub time: i64,
    /// Who did it.
    pub actor: Actor,
    /// What was done.
    pub deed: Deed,
    /// The players whom it concerns.
    pub players: Vec<Player>,
    /// Particulars, which are forgotten when one of those players is deleted.
    pub note: String,
}

/// An action's number in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActionId(pub i64);

/// A key of an organiser's, as it is stored.
#[derive(Clone, Copy, Debug)]
pub struct OrganiserKey {
    /// Its hash.
    pub hash: SecretHash,
    /// When it stops working, in seconds since 1970.
    pub expires: i64,
}

/// Keeps organisers, their rules and their log. Each call is atomic, and durable once it returns.
#[expect(clippy::missing_errors_doc, reason = "each call fails only if the store does")]
pub trait Oversight {
    /// Every organiser, in the order of their [names' keys](Name::key).
    fn organisers(&self) -> Result<Vec<Name>, StoreError>;

    /// Makes `name` an organiser if they are none, with this link in place of any unused one.
    fn appoint(&self, name: &Name, link: OrganiserKey) -> Result<(), StoreError>;

    /// Forgets an organiser and all their keys, and says whether there was one.
    fn dismiss(&self, name: &Name) -> Result<bool, StoreError>;

    /// Uses up a link that is valid at `time`, gives its organiser `session`, and names them.
    fn redeem_link(
        &self,
        link: SecretHash,
        session: OrganiserKey,
        time: i64,
    ) -> Result<Option<Name>, StoreError>;

    /// The organiser whose session this is, if it is valid at `time`.
    fn organiser(&self, session: SecretHash, time: i64) -> Result<Option<Name>, StoreError>;

    /// Forgets a session.
    fn end_session(&self, session: SecretHash) -> Result<(), StoreError>;

    /// The rules as they were last set.
    fn house_rules(&self) -> Result<HouseRules, StoreError>;

    /// Sets the rules.
    fn set_house_rules(&self, rules: HouseRules) -> Result<(), StoreError>;

    /// Adds an action to the log.
    fn log(&self, action: &Action<PlayerId>) -> Result<ActionId, StoreError>;

    /// Takes out of the log an action that turned out not to be possible.
    fn retract(&self, action: ActionId) -> Result<(), StoreError>;

    /// The last `count` actions, of those `before` one if it is given, newest first.
    fn actions(
        &self,
        before: Option<ActionId>,
        count: usize,
    ) -> Result<Vec<(ActionId, Action)>, StoreError>;
}
