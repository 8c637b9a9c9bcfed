//! The terms that a lobby takes.

use referee::Diagnose;
use wire_protocol::{Refusal, Stakes, Terms};

/// The terms with their position in standard form, so that equal terms compare equal.
pub(crate) fn checked(mut terms: Terms) -> Result<Terms, Refusal> {
    let setup = &mut terms.setup;
    let game = setup.start().map_err(|error| Refusal::BadPosition(error.diagnostic()))?;
    setup.position = game.unusual_position();
    if terms.stakes == Stakes::Rated && (setup.game.seats() != 2 || setup.position.is_some()) {
        return Err(Refusal::CannotBeRated);
    }
    Ok(terms)
}
