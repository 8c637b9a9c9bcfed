//! What can be asked of the desk, and what comes of it.

use referee::Ruling;
use serde::{Deserialize, Serialize};
use wire_protocol::{ChatMode, Name, SignInCode, TableId, Terms, TournamentId};

use super::Card;
use crate::{
    lobby::Census,
    store::{Entry, ReportId, Sanction},
    tournaments::{self, Plan},
};

/// Something that an organiser or the operator wants.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Order {
    /// Asks what is going on. It alone changes nothing, and is not logged.
    Census,
    /// Makes an organiser, or gives one a new sign-in link. Only the operator may.
    Appoint(Name),
    /// Takes an organiser's powers away, at once. Only the operator may.
    Dismiss(Name),
    /// Starts a game between these players, by seat, whether or not they are connected.
    Seat(Terms, Vec<Name>),
    /// Pauses, resumes, adds time to or ends a game.
    Rule(TableId, Ruling),
    /// Disconnects a player, who can come back.
    Kick(Name),
    /// Bans or mutes a player, until that is lifted.
    Impose(Sanction, Name),
    /// Lifts a ban or a mute.
    Lift(Sanction, Name),
    /// Renames a player from the first name to the second. Their machines stay signed in.
    Rename(Name, Name),
    /// Deletes a player for good. Their finished games stay, under a stand-in's name.
    Delete(Name),
    /// Asks for a code with which a player can sign in once within a day, from any machine.
    Code(Name),
    /// Puts these names on the roster, and asks for the cards of those who were not on it.
    Enrol(Vec<Name>),
    /// Asks for a new card for one player, or for all on the roster. The old cards stop working.
    NewCards(Option<Name>),
    /// Takes a player off the roster.
    StrikeOff(Name),
    /// Sets what players may say.
    SetChat(ChatMode),
    /// Sets who may come in, and disconnects the people who then may not.
    SetEntry(Entry),
    /// Closes a report, which forgets its lines.
    CloseReport(ReportId),
    /// Makes a tournament.
    NewTournament(Box<Plan>),
    /// Gives an order to a tournament.
    Tournament(TournamentId, tournaments::Order),
}

/// What an [`Order`] gives.
#[derive(Debug, Serialize, Deserialize)]
pub enum Done {
    /// Nothing.
    Nothing,
    /// What is going on.
    Census(Census),
    /// An organiser's sign-in link, at each of the lobby's addresses. Using one uses up all.
    Links(Vec<String>),
    /// The table of the new game.
    Table(TableId),
    /// A sign-in code.
    Code(SignInCode),
    /// Sign-in cards. The lobby keeps only hashes, so it cannot show them again.
    Cards(Vec<Card>),
    /// The number of the new tournament.
    Tournament(TournamentId),
}
