//! The arguments that say who a player is.

use std::str::FromStr;

use client_core::{Dialer, Home};
use presenter::{Remembered, Settings};
use terminal_ui::line::Format;
use wire_protocol::{Fingerprint, Name, Password, PasswordError, Proof, SignInCode};

#[derive(clap::Args)]
#[command(next_help_heading = "Who you are")]
pub(crate) struct Identity {
    /// Your name. Without one, the name that you last gave on screen is tried, and then a free one
    #[arg(long)]
    name: Option<Name>,
    /// Your password, to use your name on a new machine or to change it. A name that has none gets this one
    #[arg(long, env = "QIYUAN_PASSWORD", hide_env_values = true)]
    password: Option<OptionalPassword>,
    /// A one-time code from the lobby's operator, in place of a password
    #[arg(long, value_name = "CODE", requires = "name")]
    sign_in_code: Option<SignInCode>,
    /// The password of a lobby that has one
    #[arg(long, env = "QIYUAN_LOBBY_PASSWORD", hide_env_values = true, value_name = "PASSWORD")]
    lobby_password: Option<OptionalPassword>,
    /// Accept the lobby that has this fingerprint, and no other
    #[arg(long, value_name = "FINGERPRINT")]
    trust: Option<Fingerprint>,
}

/// An environment variable that is empty counts as one that is not set.
#[derive(Clone)]
pub(crate) struct OptionalPassword(pub(crate) Option<Password>);

impl FromStr for OptionalPassword {
    type Err = PasswordError;

    fn from_str(text: &str) -> Result<Self, PasswordError> {
        (!text.is_empty()).then(|| text.parse()).transpose().map(Self)
    }
}

/// The name in the settings. It belongs to the person, so a program that reads JSON does not get
/// it.
fn usual_name(home: &Home, format: Format) -> Option<Name> {
    Settings::load(home).ok()?.name.filter(|_| format != Format::Json)
}

impl Identity {
    /// The code or the password that was given.
    pub(crate) fn proof(&self) -> Option<Proof> {
        let password = self.password.clone().and_then(|given| given.0);
        self.sign_in_code.map(Proof::Code).or(password.map(Proof::Password))
    }

    /// `dialer`, signing in as this player.
    pub(crate) fn apply_to(self, dialer: Dialer, format: Format) -> Dialer {
        Dialer {
            proof: self.proof(),
            name: self.name,
            usual_name: usual_name(&dialer.home, format),
            lobby_password: self.lobby_password.and_then(|given| given.0),
            trust: self.trust.or(dialer.trust),
            ..dialer
        }
    }

    /// The name at a table of the player's own, where every name is free.
    pub(crate) fn host_name(self, home: &Home, format: Format) -> Option<Name> {
        self.name.or_else(|| usual_name(home, format))
    }
}
