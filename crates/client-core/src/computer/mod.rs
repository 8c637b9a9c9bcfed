//! The computer as a player in a session.

mod bot;
mod error;
mod on_demand;
mod thinker;

pub use self::{
    bot::{Bot, Opponents},
    error::BotError,
};
pub(crate) use self::{on_demand::OnDemand, thinker::Thinker};
