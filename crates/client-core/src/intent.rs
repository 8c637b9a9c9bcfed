//! What a player can want.

use engine_protocols::EngineSpec;
use referee::OfferKind;
use wire_protocol::{
    ChatScope, ChatText, EntryRequest, Name, Page, Password, Proof, Query, Route, Seek, TableId,
    TableKey, TournamentId,
};

/// Something that the player asks for. What comes of it arrives as [`Update`](crate::Update)s.
///
/// Whatever is done at a table is done in the game that is [in front](crate::View::table).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Plays a move, in any of the game's notations.
    Move(String),
    /// Gives up.
    Resign,
    /// Calls the game off, before everyone has moved.
    Abort,
    /// Proposes a takeback, a draw or a rematch.
    Offer(OfferKind),
    /// Agrees to the open offer or, if there is none, to the latest challenge.
    Accept,
    /// Turns down the open offer or, if there is none, the latest challenge.
    Decline,
    /// Takes back one's own offer.
    Withdraw,
    /// Stops waiting for a player who is gone or stalling.
    Claim,
    /// Gives a player who is gone or stalling more time, or a failed engine another try.
    Wait,
    /// Asks what the computer would play. There are no hints online.
    Hint,
    /// Seats this engine in every free seat of the waiting table that the player opened.
    Fill(EngineSpec),
    /// Says something.
    Chat(ChatScope, ChatText),
    /// Hears no more chat or challenges from a player, and is not matched with them.
    Block(Name),
    /// Stops blocking a player.
    Unblock(Name),
    /// Tells the lobby's organisers of a player, with a reason or none.
    Report(Name, Option<ChatText>),
    /// Looks for opponents.
    Seek(Seek),
    /// Sits down at a waiting table, or accepts a challenge.
    Join(TableKey, Route),
    /// Sits down at the hosted table that the session has reached, or watches if it is full.
    Attend,
    /// Turns one challenge down.
    DeclineChallenge(TableId),
    /// Brings a game to the front, by its number or, if it is private, its code. That switches to one
    /// of the player's own games, or watches somebody else's.
    Watch(TableKey),
    /// Puts the game in front aside or, with none, stops waiting. An unfinished game in a lobby stays
    /// the player's, and its clock runs.
    Leave,
    /// Enters a tournament, asks for a bye in it, or withdraws from it.
    Tournament(TournamentId, EntryRequest),
    /// Follows a page of a live list, or none.
    Browse(Option<Page>),
    /// Asks about finished games.
    Query(Query),
    /// Sets the password with which to sign in elsewhere, and signs out every other machine.
    SetPassword {
        /// The password from now on.
        new: Password,
        /// The one that it replaces, or a sign-in code. The first password needs neither.
        old: Option<Proof>,
    },
    /// Ends the session, and makes the lobby forget this machine.
    SignOut,
    /// Confirms that the lobby is the one that it seems to be, so that a password may go to it.
    Trust,
}
