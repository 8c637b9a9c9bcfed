#![doc = include_str!("../README.md")]

pub mod admin;
mod certificate;
mod config;
mod data;
pub mod desk;
mod folder;
pub mod gate;
pub mod lobby;
pub mod node;
pub mod rating;
mod roster;
mod server;
pub mod store;
mod terms;
mod throttle;
pub mod tournaments;

pub use self::{
    certificate::{CertificateError, LobbyKey},
    config::{
        Config, ConfigError, HostName, Limits, ListenAddress, Network, OwnCertificate, PublicUrl,
        SettingError,
    },
    folder::{FolderError, default_data_folder},
    lobby::{GameEnded, LobbyEvent},
    roster::{Roster, RosterEntry, RosterError},
    server::{
        LobbyHandle, MemoryLink, NoDatabase, PuzzleBook, Reloader, Server, ServerError, StartError,
        http,
    },
    throttle::{Bucket, Rate},
};
