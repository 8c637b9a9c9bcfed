//! Makes xiangqi's opening book from a library of games, and writes it under a line of credit.
//!
//! ```text
//! cargo run --release -p engine-training --example book library.db crates/computer-player/src/xiangqi/book.txt "CREDIT"
//! ```

use std::{env, error::Error, fs};

use game_library::Library;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [library, file, credit] = arguments.as_slice() else {
        return Err("usage: book LIBRARY FILE CREDIT".into());
    };
    let book = engine_training::xiangqi_book(&Library::open(library)?)?;
    Ok(fs::write(file, format!("# {credit}\n{book}"))?)
}
