#![doc = include_str!("../README.md")]

mod action;
mod camps;
pub mod chat;
pub mod form;
mod language;
pub mod library;
pub mod line;
pub mod lobby;
mod move_list;
pub mod new_game;
pub mod puzzles;
mod qr_code;
pub mod selection;
mod session;
mod settings;
pub mod sign_in;
pub mod study;
pub mod table;

pub use self::{
    action::{Action, Confirmation, Prompt, Verb},
    camps::camp_colour,
    language::{Explain, Language, Message},
    move_list::{ListedMove, move_list, written},
    qr_code::QrCode,
    session::{Alert, Exit, Notice, Opened, Page, Reaction, SessionState, is_in_live_game},
    settings::{Remembered, Settings, SettingsError, Viewer},
};
