//! Finding a lobby, getting in, and staying connected.

mod contact;
mod dialer;
mod discovery;
mod error;
mod lent_link;
mod link;
mod membership;
mod name_claim;
mod tls;
mod transport;

pub use self::{
    contact::Contact,
    dialer::{Dialer, Expecting, Visitor},
    discovery::{FoundLobby, find_lobbies},
    error::ConnectError,
    transport::Connection,
};
pub(crate) use self::{
    dialer::Identity,
    link::{LinkEvent, LinkTask, Pings},
    membership::{Endpoint, Membership, reach},
    transport::Transport,
};
