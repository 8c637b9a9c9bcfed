#![doc = include_str!("../README.md")]

mod computer;
mod download;
mod export;
mod home;
mod hosting;
mod intent;
mod local;
mod net;
mod record;
mod remote;
mod session;
mod table_view;
mod update;
mod view;

pub use self::{
    computer::{Bot, BotError, Opponents},
    download::{Download, DownloadError, DownloadEvent, Tables},
    export::export_records,
    home::{Home, HomeError},
    hosting::{HostError, Hosting},
    intent::Intent,
    local::{
        LocalGame, RematchSeats, ResumeError, SaveError, records_in, saved_games, unfinished_games,
    },
    net::{
        ConnectError, Connection, Contact, Dialer, Expecting, FoundLobby, Visitor, find_lobbies,
    },
    record::record_of,
    remote::Remote,
    session::Session,
    table_view::{Player, Role, TableView},
    update::{OfferEnd, Rejection, Stop, SyncCause, Update},
    view::{Link, Online, View, Waiting},
};
