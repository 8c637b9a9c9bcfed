//! The readers of what a tab sends, for a fuzzer. Each writes what it has read as a page would.

use crate::{browser::Request, pages::Route};

/// A message on a tab's socket.
pub fn request(json: &str) -> Option<String> {
    serde_json::to_string(&serde_json::from_str::<Request>(json).ok()?).ok()
}

/// The address of a page.
pub fn address(text: &str) -> Option<String> {
    Some(text.parse::<Route>().ok()?.to_string())
}
