//! The errors of `/api/line` that line mode on stdin does not have.

use axum::{
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use presenter::{
    Explain, Language,
    line::{Problem, json},
};
use wire_protocol::{NameError, Password};

use super::sign_in::SHORTEST_SECRET;

#[derive(Debug, thiserror::Error)]
pub(super) enum ApiError {
    #[error("a page of another site may not use this lobby")]
    CrossSite,
    #[error("give a name: /api/line?name=NAME")]
    NoName,
    #[error(transparent)]
    BadName(#[from] NameError),
    #[error(
        "give the secret as `Authorization: Bearer SECRET`, with {SHORTEST_SECRET} to {} characters",
        Password::LONGEST
    )]
    BadSecret,
    #[error("the lobby's password is 1 to {} characters of UTF-8", Password::LONGEST)]
    BadLobbyPassword,
    #[error("a secret or a password is not taken over plain HTTP; connect with wss://")]
    NotEncrypted,
    #[error("the lobby saves no file for a client; `download TABLE` sends a finished game")]
    NoFiles,
}

/// Events are always in English.
impl Explain for ApiError {
    fn translated(&self, _: Language) -> Option<String> {
        None
    }
}

impl Problem for ApiError {
    fn code(&self) -> &'static str {
        match self {
            Self::CrossSite => "cross-site",
            Self::NoName | Self::BadName(_) => "bad-name",
            Self::BadSecret | Self::BadLobbyPassword => "bad-password",
            Self::NotEncrypted => "not-encrypted",
            Self::NoFiles => "not-saved",
        }
    }
}

/// The answer in place of an upgrade.
impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = match self {
            Self::CrossSite | Self::NotEncrypted => StatusCode::FORBIDDEN,
            _ => StatusCode::BAD_REQUEST,
        };
        let event = json::stopped(self.code(), &self.to_string());
        (status, [(CONTENT_TYPE, "application/json")], event.to_string()).into_response()
    }
}
