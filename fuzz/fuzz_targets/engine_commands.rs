//! What a GUI or a tournament manager sends to `qiyuan engine`: UCI, UCCI, UGI, Gomocup and Hub.

#![no_main]

use std::io::Cursor;

use computer_player::{Analysis, Engine, EngineError, Limits, Line, Score, Stop};
use engine_protocols::serve;
use libfuzzer_sys::fuzz_target;
use qiyuan_fuzz::{check_message, check_position, legal_move};
use referee::Game;

fuzz_target!(|input: &[u8]| {
    for game in ["xiangqi", "gomoku", "international-draughts", "chinese-checkers"] {
        let (game, commands) = (game.parse().expect("a game"), Cursor::new(input.to_vec()));
        let mut answers = Vec::new();
        serve(game, &mut Hasty, Limits::default(), commands, &mut answers).expect("a session");
        str::from_utf8(&answers).expect("text").lines().for_each(|line| check_message(&line));
    }
});

/// An engine that checks the position it is given, and answers at once.
struct Hasty;

impl Engine for Hasty {
    fn name(&self) -> &'static str {
        "Hasty"
    }

    fn think(
        &mut self,
        game: &Game,
        _: &Limits,
        _: &Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, EngineError> {
        check_position(game);
        let best = legal_move(game, game.hash().to_le_bytes()[0]).ok_or(EngineError::GameOver)?;
        let lines = vec![Line { score: Score::Win(3), moves: vec![best.clone()] }];
        let analysis = Analysis { best, lines, ..Analysis::default() };
        progress(&analysis);
        Ok(analysis)
    }

    fn new_game(&mut self) {}
}
