//! Typed lines, each of a bounded length.

use std::{
    io::{self, BufRead, Read},
    iter,
};

use presenter::line::{CommandError, LONGEST_LINE};

/// The lines of stdin. One that is too long or is not UTF-8 is a mistake, and the next still follows.
pub(crate) fn lines() -> impl Iterator<Item = io::Result<Result<String, CommandError>>> {
    iter::from_fn(|| read_line(&mut io::stdin().lock()).transpose())
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, CommandError>>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(CommandError::LineTooLong)));
    }
    Ok(Some(String::from_utf8(bytes).map_err(|_| CommandError::NotUtf8)))
}
