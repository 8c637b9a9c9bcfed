//! Writing to stdout and stderr. Everything that may hold somebody's text goes out through here.

use std::{
    fmt::Display,
    io::{self, Write},
    time::Duration,
};

use console::{Alignment, measure_text_width, pad_str};
use indicatif::{ProgressBar, ProgressDrawTarget};
use serde_json::Value;
use wire_protocol::printable;

/// A job that ends sooner than this shows no progress bar.
const BAR_DELAY: Duration = Duration::from_millis(400);

/// Writes one line of results.
///
/// # Errors
/// If stdout is closed.
pub fn line(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(&text.to_string()))
}

/// Writes one line of progress, advice or error. A closed stderr is no reason to stop.
pub fn remark(text: impl Display) {
    writeln!(io::stderr(), "{}", printable(&text.to_string())).ok();
}

/// Writes a value as one line of JSON.
///
/// # Errors
/// If stdout is closed.
pub fn json(value: &Value) -> io::Result<()> {
    line(value)
}

/// Writes rows in columns that line up, however wide their characters.
///
/// # Errors
/// If stdout is closed.
pub fn columns(rows: impl IntoIterator<Item: AsRef<[String]>>) -> io::Result<()> {
    aligned(rows).iter().try_for_each(line)
}

fn aligned(rows: impl IntoIterator<Item: AsRef<[String]>>) -> Vec<String> {
    // Making a cell printable can change its width, so that comes before measuring it.
    let mut cells: Vec<Vec<String>> = Vec::new();
    for row in rows {
        cells.push(row.as_ref().iter().map(|cell: &String| printable(cell).into_owned()).collect());
    }
    let width = |column: usize| {
        cells.iter().filter_map(|row| row.get(column)).map(|cell| measure_text_width(cell)).max()
    };
    let widths: Vec<_> = (0_usize..).map_while(width).collect();
    let lines = cells.iter().map(|row| {
        let padded = row.iter().zip(&widths);
        let padded = padded.map(|(cell, &width)| pad_str(cell, width, Alignment::Left, None));
        format!("  {}", padded.collect::<Vec<_>>().join("  ").trim_end())
    });
    lines.collect()
}

/// Shows a hidden progress bar, once its job has turned out to be a long one.
pub(crate) fn reveal(bar: &ProgressBar) {
    if bar.is_hidden() && bar.elapsed() > BAR_DELAY {
        bar.set_draw_target(ProgressDrawTarget::stderr());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_after_wide_and_control_characters() {
        let rows = [["小明", "1"], ["a\u{1b}[0m", "2"]].map(|row| row.map(String::from));
        assert_eq!(aligned(rows), ["  小明   1", "  a\u{fffd}[0m  2"]);
    }
}
