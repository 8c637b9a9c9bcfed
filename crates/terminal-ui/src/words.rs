//! The words that more than one command reads or prints.

use std::{env, net::SocketAddr, path::PathBuf};

use presenter::{Language, Verb, line::folded};
use referee::TimeControl;
use wire_protocol::{Audience, Stakes, Terms};

/// A typed path, as a shell would read it: without its quotes, and with `~` for the home folder.
pub(crate) fn path(typed: &str) -> PathBuf {
    let path = PathBuf::from(typed.trim().trim_matches(['"', '\'']));
    let from_home = path.strip_prefix("~").ok().and_then(|rest| Some(env::home_dir()?.join(rest)));
    from_home.unwrap_or(path)
}

/// What was typed, in the form in which it is compared with the names of commands.
pub(crate) fn command_word(typed: &str) -> String {
    folded(typed.trim().trim_start_matches('/'))
}

/// Whether a [`command_word`] is the English name of `verb`, or its label in the player's language.
pub(crate) fn is_name_of(word: &str, verb: Verb, language: Language) -> bool {
    // Folding turns the ellipsis that ends some labels into full stops.
    verb.to_string() == word || folded(&language.text(verb.label())).trim_end_matches('.') == word
}

/// How this user starts Qiyuan.
pub(crate) fn program() -> &'static str {
    let is_cargo_run = env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "qiyuan");
    if is_cargo_run { "cargo run" } else { "qiyuan" }
}

/// The command that joins a hosted table, as an indented line.
pub(crate) fn how_to_join(address: SocketAddr) -> String {
    format!("  {} play --join {address}", program())
}

/// A table's terms as they are typed, such as `xiangqi, 10+5, rated`.
pub fn terms(terms: &Terms) -> String {
    let setup = &terms.setup;
    let parts = [
        Some(setup.game.to_string()),
        (setup.clock != TimeControl::Unlimited).then(|| setup.clock.to_string()),
        (terms.stakes == Stakes::Rated).then(|| "rated".into()),
        setup.position.as_ref().map(|_| "from a set position".into()),
        (terms.audience == Audience::PlayersOnly).then(|| "no spectators".into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
