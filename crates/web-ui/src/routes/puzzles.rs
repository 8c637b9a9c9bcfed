//! Takes a file to be solved as puzzles.

use std::sync::Arc;

use axum::{Extension, body::Bytes, extract::State, response::Redirect};
use presenter::tr;

use super::account::Refused;
use crate::{
    browser::Browsers,
    pages::{Route, puzzles::Address},
    puzzles::{Load, upload},
    site::{Site, Visitor},
};

pub(super) async fn upload(
    State(site): State<Arc<Site>>,
    Extension(browsers): Extension<Arc<Browsers>>,
    visitor: Visitor,
    file: Bytes,
) -> Result<Redirect, Refused> {
    let (browser, language) =
        (visitor.enter(&browsers, visitor.credentials()?).await?, visitor.language);
    let read = site.solvers.run(Load::Heavy, move || upload::read(&file, language)).await;
    let (course, notice) =
        read.unwrap_or_else(|| Err(tr!(language, "reconnecting"))).map_err(Refused)?;
    browser.hold_file(course, notice).await;
    Ok(Redirect::to(&Route::Puzzles(Address::File(1)).to_string()))
}
