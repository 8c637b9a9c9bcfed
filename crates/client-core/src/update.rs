//! What a session tells its UI.

use computer_player::EngineError;
use referee::{EventError, MoveError, OfferKind, Outcome, Reason, Seat, Standing};
use wire_protocol::{
    Answer, ChatLine, ChatMode, Closure, DirectFailure, Fingerprint, FrameError, Listing, Name,
    OwnEntry, OwnGame, Rating, Refusal, TableId, TableSummary, Unknown,
};

use crate::{BotError, ConnectError, HomeError, SaveError};

/// A change, which the session's [`View`](crate::View) already shows.
///
/// One that names no table is about the game that is [in front](crate::View::table).
#[derive(Debug)]
pub enum Update {
    /// The player is signed in, for the first time or again.
    Connected,
    /// The connection is lost, and the session is trying to get it back.
    Reconnecting,
    /// The session is over for good.
    Stopped(Stop),
    /// The player is at a table that is waiting for others.
    Waiting,
    /// A waiting table closed before its game began, or a game was closed with no result.
    TableClosed(Closure),
    /// The player is no longer at a table.
    Left,
    /// A game is in front: a new one, or one that the player has joined or switched to.
    Started,
    /// One of the player's games has begun, and is not in front because they are playing another.
    StartedElsewhere(TableId),
    /// It has become the player's move in a game that is not in front.
    YourMove(TableId),
    /// Something else has changed in the list of the player's games.
    Games,
    /// The player's part is over in a game that is not in front. There is no outcome if others play
    /// on, or if it ended while the connection was down.
    EndedElsewhere(Box<OwnGame>, Option<Outcome>),
    /// A move was played.
    Moved {
        /// How many moves now stand.
        ply: u32,
        /// Who moved.
        seat: Seat,
        /// The move, in the game's standard notation.
        text: String,
    },
    /// A player left a table of three or more. That is a ply too, so a `Moved` follows.
    Retired(Seat, Reason),
    /// The game has changed by more than a move.
    Synced(SyncCause),
    /// A player made an offer.
    Offered(Seat, OfferKind),
    /// That offer is no longer open.
    OfferEnded(OfferKind, OfferEnd),
    /// The game is over.
    Ended,
    /// A player came, left, or is slow.
    Standing(Seat, Standing),
    /// The spectators have changed.
    Spectators,
    /// Each seat's new rating.
    Rated(Vec<Rating>),
    /// Somebody said something.
    Chat(ChatLine),
    /// Somebody said something at one of the player's games that is not in front, perhaps while the
    /// player was away.
    ChatElsewhere(TableId, ChatLine),
    /// What may be said has changed, or the player has signed in where chat is restricted.
    ChatMode(ChatMode),
    /// The player has blocked this one.
    Blocked(Name),
    /// The player has unblocked this one.
    Unblocked(Name),
    /// The organisers have the player's report on this one.
    Reported(Name),
    /// The player is challenged.
    Challenged(TableSummary),
    /// The player was challenged to a game that this version lacks, and the session has declined.
    UnknownChallenge(Unknown),
    /// The challenge to this table is off.
    ChallengeWithdrawn(TableId),
    /// The player's part in a tournament has changed.
    Entry(Box<OwnEntry>),
    /// The page that the player is following.
    Listing(Listing),
    /// The answer to a query.
    Answer(Answer),
    /// The player's password is set.
    PasswordSet,
    /// The game will run between the two machines or, for this reason, through the lobby.
    Direct(Result<(), DirectFailure>),
    /// The host of a direct game has gone, and the player is on their way back to the lobby.
    HostLeft,
    /// What the computer would play.
    Hint(String),
    /// The engine in this seat has no move. The game stays as it is, and a takeback or
    /// [`Intent::Wait`](crate::Intent::Wait) gives the engine another try.
    EngineFailed(Seat, EngineError),
    /// A game that no lobby keeps could not be saved. It goes on, and the next move tries again.
    NotSaved(SaveError),
    /// An intent came to nothing.
    Rejected(Rejection),
}

/// Why the game has changed by more than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyncCause {
    /// Moves were taken back.
    Takeback,
    /// The client had missed something, and has caught up.
    CaughtUp,
    /// An organiser has paused the game.
    Paused,
    /// An organiser has let it go on.
    Resumed,
    /// An organiser has given this player more time.
    TimeAdded(Seat),
}

/// How an offer ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferEnd {
    /// Everyone agreed.
    Accepted,
    /// This player said no.
    Declined(Seat),
    /// Its maker took it back.
    Withdrawn,
    /// A move or another offer came first.
    Lapsed,
}

/// Why an intent came to nothing.
#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each message says it")]
pub enum Rejection {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Home(#[from] HomeError),
    #[error(transparent)]
    UnknownGame(#[from] Unknown),
    #[error("the lobby sent a game that this version cannot follow: {0}")]
    Incompatible(#[from] EventError),
    #[error("finish or resign this game first")]
    GameUnfinished,
    #[error("there is no connection just now; try again when it is back")]
    Offline,
    #[error("the connection was lost before the answer came")]
    Unanswered,
    #[error("your last move is still on its way")]
    MoveUnderway,
    #[error("that needs a lobby, and this game is not in one")]
    NeedsLobby,
    #[error("that looks like a password, so it was not sent as chat")]
    PasswordInChat,
    #[error("that looks like a private code, so it was not sent as chat")]
    CodeInChat,
    #[error("there are no hints in a game online")]
    NoHintsOnline,
    #[error(
        "only whoever opened a casual, live table, and not as a challenge, can fill it while it waits"
    )]
    CannotFill,
    #[error(transparent)]
    Computer(#[from] BotError),
    #[error(
        "this is your first visit to {name}; confirm that its fingerprint is {fingerprint} before you give it a password"
    )]
    Unconfirmed { name: Name, fingerprint: Fingerprint },
}

impl From<referee::Refusal> for Rejection {
    fn from(refusal: referee::Refusal) -> Self {
        Self::Refused(refusal.into())
    }
}

/// Why a session is over.
#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each message says it")]
pub enum Stop {
    #[error(transparent)]
    Refused(#[from] ConnectError),
    #[error("the host has closed the table")]
    HostLeft,
    #[error("the lobby sent something that this version cannot read, so update Qiyuan: {0}")]
    Incompatible(FrameError),
}
