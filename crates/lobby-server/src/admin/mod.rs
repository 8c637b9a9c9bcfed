//! What an operator does to a lobby, whether or not it is running.

mod backup;
mod error;
pub(crate) mod port;
mod restore;
mod transfer;

use std::{
    fmt::Debug,
    io::Write,
    path::{Path, PathBuf},
    sync::Arc,
};

pub use self::{
    backup::Coverage,
    error::AdminError,
    restore::{new_database, new_key, restore},
    transfer::{StoppedLobby, back_up_with},
};
use crate::{
    FolderError,
    desk::{self, Desk, DeskError, Detail, Done, Order, Period},
    folder::{self, FolderLock},
    lobby::Census,
    store::{Damage, Sqlite, Store},
};

/// A lobby that keeps its data elsewhere than in a folder.
#[expect(clippy::missing_errors_doc, reason = "each fails as the same call of `Admin` does")]
pub trait Remote: Debug + Send + Sync {
    /// The lobby's store.
    fn store(&self) -> Arc<dyn Store>;

    /// Has the lobby's desk carry out an order.
    fn carry_out(&self, order: Order) -> Result<Done, AdminError>;

    /// Copies the lobby into a new data folder.
    fn back_up(&self, to: &Path) -> Result<(), AdminError>;
}

/// The operator's side of a lobby. Whoever can read its data may use it.
#[derive(Debug)]
pub struct Admin(Location);

#[derive(Debug)]
enum Location {
    Folder(PathBuf),
    Remote(Box<dyn Remote>),
}

impl Admin {
    /// The lobby whose data is in this folder.
    ///
    /// # Errors
    /// If the folder has no lobby's database, or cannot be read.
    pub fn open(data: &Path) -> Result<Self, AdminError> {
        let found = data.join(folder::DATABASE).try_exists().map_err(FolderError::at(data))?;
        found
            .then(|| Self(Location::Folder(data.into())))
            .ok_or_else(|| AdminError::NoLobby(data.into()))
    }

    /// A lobby whose data is elsewhere.
    pub fn of(lobby: impl Remote + 'static) -> Self {
        Self(Location::Remote(Box::new(lobby)))
    }

    /// The lobby's store, to read from. One of an older format is left as it is.
    ///
    /// # Errors
    /// If the database cannot be read.
    pub fn store(&self) -> Result<Arc<dyn Store>, AdminError> {
        Ok(match &self.0 {
            Location::Folder(data) => Arc::new(Sqlite::open_to_read(&data.join(folder::DATABASE))?),
            Location::Remote(lobby) => lobby.store(),
        })
    }

    /// What is going on, if the lobby is running.
    ///
    /// # Errors
    /// If it is running and does not answer.
    pub fn census(&self) -> Result<Option<Census>, AdminError> {
        let done = match &self.0 {
            Location::Folder(data) => match FolderLock::take(data) {
                Err(FolderError::InUse(_)) => port::send(data, Order::Census),
                lock => return Ok(lock.map(|_| None)?),
            },
            Location::Remote(lobby) => lobby.carry_out(Order::Census),
        };
        match done {
            Ok(Done::Census(census)) => Ok(Some(census)),
            Ok(_) | Err(AdminError::Desk(DeskError::NotRunning)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Gives the [desk](Desk) an order. A running lobby carries it out itself, so that it takes effect
    /// at once.
    ///
    /// # Errors
    /// If the desk refuses it, or the lobby is running and does not answer.
    pub fn carry_out(&self, order: Order) -> Result<Done, AdminError> {
        let data = match &self.0 {
            Location::Folder(data) => data,
            Location::Remote(lobby) => return lobby.carry_out(order),
        };
        match FolderLock::take(data) {
            Err(FolderError::InUse(_)) => port::send(data, order),
            lock => {
                let _lock = lock?;
                let store = Arc::new(Sqlite::reopen(&data.join(folder::DATABASE))?);
                let config = backup::last_config(data);
                Ok(Desk::of_stopped(store, &config).carry_out(order)?)
            }
        }
    }

    /// Writes every finished game as a row of CSV, and gives the damaged ones that it left out.
    ///
    /// # Errors
    /// If the database cannot be read, or `out` written.
    pub fn export(&self, out: impl Write) -> Result<Vec<Damage>, AdminError> {
        Ok(desk::write_csv(&*self.store()?, Period::default(), Detail::Results, out)?)
    }

    /// Copies the lobby as it is at one instant into a new folder, with its key and the settings
    /// that it was last started with. A lobby can be started on that, or it can be [restored](restore).
    ///
    /// # Errors
    /// If `to` exists or cannot be written. No part of a backup is left then.
    pub fn back_up(&self, to: &Path) -> Result<Coverage, AdminError> {
        match &self.0 {
            Location::Folder(data) => backup::back_up(data, to),
            Location::Remote(lobby) => lobby.back_up(to).map(|()| Coverage::WithoutSettings),
        }
    }
}
