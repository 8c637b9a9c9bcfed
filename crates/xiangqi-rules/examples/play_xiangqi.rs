//! Two players at one keyboard: `cargo run -p xiangqi-rules --example play_xiangqi`.
//!
//! Type a move in any notation, or `undo`.

use std::{error::Error, io};

use xiangqi_rules::{File, Game, Notation, Piece, Position, Rank, Script, Square};

fn main() -> io::Result<()> {
    let mut game = Game::default();
    draw(game.position());
    for line in io::stdin().lines() {
        match perform(&mut game, line?.trim()) {
            Ok(()) => draw(game.position()),
            Err(reason) => println!("{reason}"),
        }
        if let Some(outcome) = game.outcome() {
            println!("{outcome}");
            break;
        }
    }
    Ok(())
}

fn perform(game: &mut Game, line: &str) -> Result<(), Box<dyn Error>> {
    if line == "undo" {
        game.undo().ok_or("no move has been played")?;
        return Ok(());
    }
    let mv = game.parse_move(line)?;
    println!("{}", game.position().format_move(mv, Notation::Chinese(Script::Simplified))?);
    if let Some(loss) = game.loss_by_repetition(mv) {
        println!("This repeats once too often: {loss}");
    }
    Ok(game.play(mv)?)
}

fn draw(position: &Position) {
    for rank in Rank::ALL.into_iter().rev() {
        let pieces = File::ALL.map(|file| position.piece_at(Square::new(file, rank)));
        let row = pieces.map(|piece| piece.map_or('＋', Piece::carved_character));
        println!("{rank} {}", String::from_iter(row));
    }
    println!("  a b c d e f g h i");
    println!("{} to move{}", position.turn(), if position.is_check() { ", in check" } else { "" });
}
