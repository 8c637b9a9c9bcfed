//! Links for guests with browsers, and a QR code for those with phones.

use std::{
    io::{self, Write},
    iter,
};

use console::style;
use presenter::QrCode;

use crate::output;

/// Prints each link, and then the first as a QR code if another machine can follow it.
pub(crate) fn show(links: &[String]) -> io::Result<()> {
    links.iter().try_for_each(|link| output::line(format_args!("  {link}")))?;
    let link = links.first().filter(|link| presenter::sign_in::is_for_other_machines(link));
    let Some(code) = link.and_then(|link| QrCode::of(link)) else { return Ok(()) };
    let mut stdout = io::stdout().lock();
    lines(&code)
        .try_for_each(|line| writeln!(stdout, "  {}", style(line).color256(231).on_color256(16)))
}

/// Draws two rows of the code in each line. The block characters stand for its light modules, so
/// that it scans on a dark terminal even without colours.
fn lines(code: &QrCode) -> impl Iterator<Item = String> {
    let mut rows = code.rows();
    iter::from_fn(move || {
        let (upper, lower) = (rows.next()?, rows.next());
        let block = |(x, &is_dark): (usize, &bool)| match (is_dark, lower.is_some_and(|row| row[x]))
        {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        };
        Some(upper.iter().enumerate().map(block).collect())
    })
}
