//! The player's choice of words and glyphs, and the styles of text.
//!
//! Boards paint their own background. Text keeps the terminal's, and uses only colours that read on
//! both light and dark.

use game_records::Notation;
use presenter::{Language, Remembered, Viewer};
use ratatui::{
    buffer::Buffer,
    style::{Color, Style},
};
use serde::{Deserialize, Serialize};

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dim();
pub(super) const CHOSEN: Style = Style::new().reversed();
pub(super) const ACCENT: Style = Style::new().fg(Color::Indexed(32)).bold();
pub(super) const ALARM: Style = Style::new().fg(Color::Indexed(167)).bold();

/// What pieces and lines are drawn with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Pieces {
    #[default]
    Characters,
    /// For those who do not read Chinese.
    Letters,
    /// For terminals that lack the other glyphs, or draw them at the wrong width.
    Ascii,
}

/// The settings that only the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Preferences {
    pub(super) pieces: Pieces,
    pub(super) rings_bell: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { pieces: Pieces::default(), rings_bell: true }
    }
}

impl Remembered for Preferences {
    const FILE: &str = "terminal.json";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Look {
    pub(super) language: Language,
    pub(super) notation: Notation,
    pub(super) pieces: Pieces,
    pub(super) has_color: bool,
}

impl Look {
    /// A viewer with this language and notation, for writing a record's moves.
    pub(super) fn viewer(self) -> Viewer {
        Viewer { language: self.language, notation: self.notation, ..Viewer::default() }
    }

    /// Whether pieces can be coloured shapes, built from block characters.
    pub(super) fn has_blocks(self) -> bool {
        self.has_color && self.pieces != Pieces::Ascii
    }

    /// Takes out of a finished frame what this terminal should not be sent.
    pub(super) fn restrict(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if !self.has_color {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
            if self.pieces == Pieces::Ascii
                && let Some(plain) = cell.symbol().chars().next().and_then(ascii)
            {
                cell.set_char(plain);
            }
        }
    }
}

fn ascii(glyph: char) -> Option<char> {
    Some(match glyph {
        '─' => '-',
        '│' => '|',
        '╱' => '/',
        '╲' => '\\',
        '\u{2500}'..='\u{2570}' => '+',
        '·' | '…' | '░' => '.',
        '•' => '*',
        '×' => 'x',
        '◦' => ':',
        '‹' | '←' => '<',
        '›' | '→' | '▸' => '>',
        '↑' => '^',
        '↓' => 'v',
        _ => return None,
    })
}
