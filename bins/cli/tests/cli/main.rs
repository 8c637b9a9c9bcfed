//! The real binary: as a lobby, as its clients, and on its own.

#![expect(clippy::unwrap_used, reason = "the helpers here are tests too")]

mod acme;
mod backups;
mod certificates;
#[cfg(unix)]
mod cluster;
mod converting;
mod desk;
mod directing;
#[cfg(target_os = "linux")]
mod discovery;
mod fairness;
mod games;
mod http;
mod library;
mod line_socket;
mod lines;
mod manners;
mod many_files;
mod network;
mod offline;
mod operating;
mod outsiders;
mod page_socket;
mod process;
mod proxies;
mod puzzles;
mod records;
mod reloading;
mod serving;
mod tournaments;
