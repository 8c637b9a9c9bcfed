#![doc = include_str!("../README.md")]

mod clock;
mod conventions;
mod cursor;
mod date;
mod drawing;
mod encoding;
mod evaluation;
mod format;
mod games;
pub mod limits;
mod notes;
mod origin;
mod pgn;
mod read;
mod record;
mod result;
mod sheet;
mod svg;
mod symbol;
mod tags;
mod text;
mod tree;
mod write;

pub use xiangqi_rules::{Notation, Script};

pub use self::{
    cursor::Cursor,
    date::Date,
    drawing::{Colour, Drawing},
    encoding::{Encoding, UnknownEncoding},
    evaluation::Evaluation,
    format::Format,
    notes::{Glyph, Notes, Property},
    origin::Origin,
    read::{Fault, ReadError, Reader, decode},
    record::Record,
    result::GameResult,
    sheet::{Entry, WrittenMove},
    svg::svg,
    symbol::Symbol,
    tags::Tags,
    tree::{Node, NodeId},
    write::{Existing, LeftOut, Omission, RecordFile, SaveOptions, Saved, WriteError, save},
};
