//! Tunes a game's evaluation on self-play, and writes the weights to a file after each round.
//!
//! ```text
//! cargo run --release -p engine-training --example tune gomoku crates/computer-player/src/gomoku/network/weights.bin
//! ```

use std::{env, fs, path::Path, process};

use engine_training::{Round, Tuner};

/// Where the games are kept, unless another folder is given.
const FOLDER: &str = "target/self-play";

fn main() {
    let (game, file) = (env::args().nth(1), env::args_os().nth(2));
    let folder = env::args_os().nth(3).unwrap_or(FOLDER.into());
    let tuner = Tuner::all().find(|tuner| Some(tuner.name) == game.as_deref());
    let (Some(tuner), Some(file)) = (tuner, file) else {
        let names: Vec<_> = Tuner::all().map(|tuner| tuner.name).collect();
        eprintln!("usage: tune {} FILE [FOLDER]", names.join("|"));
        process::exit(2);
    };
    let mut save = |Round { number, games, positions, error, weights }: &Round| {
        eprintln!(
            "round {number}: {games} games, error {error:.4}, fitted to {positions} positions"
        );
        if let Err(error) = fs::write(&file, weights) {
            eprintln!("cannot write {}: {error}", file.display());
            process::exit(1);
        }
    };
    if let Err(error) = tuner.run(Path::new(&folder), &mut save) {
        eprintln!("cannot keep the games in {}: {error}", folder.display());
        process::exit(1);
    }
}
