//! A byte that picks a game, and then the lines that a player or a bot types at it.

#![no_main]

use client_core::{Intent, LocalGame, Session, View};
use futures_util::FutureExt;
use libfuzzer_sys::fuzz_target;
use presenter::{
    Language,
    line::{LineCommand, Problem, json},
};
use qiyuan_fuzz::{check_message, game_and_text};
use referee::Setup;

fuzz_target!(|input: &[u8]| {
    let Some((game, text)) = game_and_text(input) else { return };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build();
    let runtime = runtime.expect("a runtime starts");
    let _inside = runtime.enter();
    let mut session =
        Session::local(LocalGame::new(Setup::new(game)).expect("a usual start"), None);
    for line in text.lines() {
        while let Some(update) = session.next().now_or_never() {
            json::update(&update, session.view());
        }
        // A line means something else where there is no game.
        intents(line, &View::default());
        for intent in intents(line, session.view()) {
            if !matches!(intent, Intent::Hint | Intent::Fill(_)) {
                session.send(intent);
            }
        }
    }
});

fn intents(line: &str, view: &View) -> Vec<Intent> {
    match LineCommand::parse(line, view) {
        Ok(LineCommand::Intents(intents)) => return intents,
        Ok(_) => {}
        Err(why) => Language::ALL.into_iter().for_each(|it| check_message(&why.reason(it))),
    }
    Vec::new()
}
