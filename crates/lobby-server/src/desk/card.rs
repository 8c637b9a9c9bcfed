//! A sign-in card.

use std::fmt;

use serde::{Deserialize, Serialize};
use wire_protocol::{Name, SignInCode};

/// What a player on the roster signs in with, as often as they like.
///
/// A code is never taken over plain HTTP, which is all that a phone has on a school's network. So a
/// card also has a link, which like an invitation expires, and there gives only play and chat.
#[derive(Clone, Serialize, Deserialize)]
pub struct Card {
    /// Whose it is.
    pub name: Name,
    /// What they type as their sign-in code. It works until they get another card.
    pub code: SignInCode,
    /// What they open in a browser.
    pub link: String,
    /// When that stops working, in seconds since 1970.
    pub link_expires: i64,
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Card").field("name", &self.name).finish_non_exhaustive()
    }
}
