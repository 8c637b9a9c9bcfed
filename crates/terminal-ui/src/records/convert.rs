//! `qiyuan convert`.

use std::{convert::identity, iter, num::NonZeroUsize, path::Path};

use game_records::{Omission, RecordFile, SaveOptions};

use super::{
    Input, RecordsError, counted,
    progress::{Progress, ReadGame},
};
use crate::output;

/// Rewrites every game, or only one, in the format of the extension of `to`.
///
/// # Errors
/// If `to` cannot be written, or a game cannot be read. The games that can be read still make a
/// new file, but they never replace an old one. Nor is the input replaced by anything that
/// holds less.
pub fn convert(
    input: Input<'_>,
    only: Option<NonZeroUsize>,
    to: &Path,
    options: SaveOptions,
) -> Result<(), RecordsError> {
    let mut file = RecordFile::create(to, options)?;
    let mut progress = Progress::new(&[input]);
    let replaces_input = input.is_at(to);
    if let Some(number) = only {
        let mut games = input.games();
        file.write(&input.nth_game(&mut games, number)?)?;
        if replaces_input && (number.get() > 1 || games.next().is_some()) {
            file.leave_out([Omission::OtherGames]);
        }
        file.leave_out(games.passed_over());
        progress.read = 1;
    } else {
        let mut games = input.games();
        let read_games = iter::from_fn(|| ReadGame::next_from(input, &mut games, identity));
        progress.follow(input, read_games, |_, record| Ok(file.write(&record)?))?;
        file.leave_out(games.passed_over());
    }
    let (written, verdict) = (progress.read, progress.finish());
    if written == 0 {
        return verdict;
    }
    if let Err(error) = &verdict
        && to.exists()
    {
        output::remark(format_args!("error: {error}"));
        return Err(RecordsError::NotReplaced(to.into()));
    }
    if replaces_input {
        file.require_whole()?;
    }
    let left_out = file.commit()?.left_out;
    if !left_out.is_empty() {
        output::remark(format_args!("Left out, since the format cannot hold them: {left_out}"));
    }
    output::remark(format_args!("Wrote {} to {}", counted(written, "game"), to.display()));
    verdict
}
