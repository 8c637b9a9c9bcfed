//! Suggests what a mistyped game was meant to be, as clap does for commands and flags.

use std::error::Error;

use clap::error::{ContextKind, ContextValue};
use referee::{GameSpec, Rules, RulesError, Value};

/// How alike two words must be, from 0 to 1.
const LIKENESS: f64 = 0.75;

pub(crate) fn with_suggestion(mut error: clap::Error) -> clap::Error {
    let typed = |kind| error.get(kind).map(ToString::to_string);
    let tip = if error.source().is_some_and(<dyn Error>::is::<RulesError>) {
        typed(ContextKind::InvalidValue)
            .and_then(|text| corrected(&text))
            .map(|game| format!("did you mean '{game}'?"))
    } else {
        let game =
            typed(ContextKind::InvalidSubcommand).filter(|word| word.parse::<GameSpec>().is_ok());
        game.map(|game| format!("to play it, run 'qiyuan play {game}'"))
    };
    if let Some(tip) = tip {
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

/// `typed` with each word changed to the most alike that a game has, if that makes it a game.
fn corrected(typed: &str) -> Option<String> {
    let typed = typed.to_lowercase();
    let (name, options) = typed.split_once(':').unwrap_or((&typed, ""));
    let mend = |word| nearest(word, option_words());
    let options = options.split(',').filter(|option| !option.is_empty());
    let options: Vec<_> =
        options.map(|option| option.split('=').map(mend).collect::<Vec<_>>().join("=")).collect();
    let name =
        if name.parse::<GameSpec>().is_ok() { name } else { nearest(name, GameSpec::names()) };
    let game = format!("{name}:{}", options.join(",")).trim_end_matches(':').to_owned();
    game.parse::<GameSpec>().is_ok().then_some(game)
}

/// The name of every game's every option, and each of their values that is a word.
fn option_words() -> impl Iterator<Item = &'static str> {
    GameSpec::variants().flat_map(|variant| variant.options).flat_map(|option| {
        let values = option.values.common().iter().filter_map(|value| match *value {
            Value::Word(word) => Some(word),
            Value::Number(_) => None,
        });
        values.chain([option.name])
    })
}

/// The known word that is most like `word`, or else `word` itself. It may match one part of a
/// hyphenated name. A number is never corrected.
fn nearest(word: &str, known: impl Iterator<Item = &'static str>) -> &str {
    let likeness = |other: &str| {
        let parts = other.split('-').map(|part| 0.9 * strsim::jaro(word, part));
        parts.fold(strsim::jaro(word, other), f64::max)
    };
    let alike = known.filter(|other| word.parse::<u32>().is_err() && likeness(other) > LIKENESS);
    alike.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or(word)
}
