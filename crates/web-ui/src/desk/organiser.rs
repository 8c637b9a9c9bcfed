//! The organiser who has made a request, and the pages that report a failure to them.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, StatusCode, Uri, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
};
use lobby_server::{
    desk::{Desk, DeskError},
    store::Actor,
};
use maud::{Markup, html};
use presenter::{Explain, Language, tr};
use wire_protocol::{Name, Secret};

use super::{Section, frame, sign_in};
use crate::site::{Site, Visitor};

/// A signed-in organiser, on a connection that cannot be overheard.
pub(crate) struct Organiser {
    pub(crate) site: Arc<Site>,
    pub(crate) visitor: Visitor,
    pub(crate) name: Name,
    pub(super) session: Secret,
    /// The desk's page from which the request came, if it came from one.
    referrer: Option<String>,
}

/// A page that says why nothing was done.
pub(crate) struct ProblemPage(StatusCode, Markup);

impl ProblemPage {
    /// The page for somebody who is not known to be an organiser. It has none of the desk's links.
    pub(super) fn forbidden(site: &Site, language: Language, why: &str) -> Self {
        let message = html! { section.card.narrow.centred { h1 { (why) } } };
        Self(StatusCode::FORBIDDEN, frame::document(site, language, why, &html! {}, &message))
    }
}

impl IntoResponse for ProblemPage {
    fn into_response(self) -> Response {
        (self.0, self.1).into_response()
    }
}

impl FromRequestParts<Arc<Site>> for Organiser {
    type Rejection = Response;

    async fn from_request_parts(request: &mut Parts, site: &Arc<Site>) -> Result<Self, Response> {
        let visitor = Visitor::from_request_parts(request, site)
            .await
            .map_err(IntoResponse::into_response)?;
        sign_in::require_privacy(site, &visitor).map_err(IntoResponse::into_response)?;
        if let Some((name, session)) =
            sign_in::signed_in(&request.headers, visitor.peer, &site.lobby).await
        {
            let referrer = referrer(&request.headers);
            return Ok(Self { site: Arc::clone(site), visitor, name, session, referrer });
        }
        let why = tr!(visitor.language, "desk-needs-link");
        Err(ProblemPage::forbidden(site, visitor.language, &why).into_response())
    }
}

fn referrer(headers: &HeaderMap) -> Option<String> {
    let address: Uri = headers.get(header::REFERER)?.to_str().ok()?.parse().ok()?;
    Some(address.path_and_query()?.to_string()).filter(|path| path.starts_with("/desk"))
}

impl Organiser {
    pub(crate) fn language(&self) -> Language {
        self.visitor.language
    }

    /// Runs `job` at the desk, in this organiser's name.
    pub(crate) async fn at_desk<T: Send + 'static, E: Explain + Send + 'static>(
        &self,
        job: impl FnOnce(&Desk) -> Result<T, E> + Send + 'static,
    ) -> Result<T, ProblemPage> {
        let done = self.site.lobby.at_desk(Actor::Organiser(self.name.clone()), job).await;
        done.ok_or_else(|| self.refuse(&DeskError::NotRunning))?.map_err(|why| self.refuse(&why))
    }

    /// Like [`Self::at_desk`], but fixes the error as a [`DeskError`], so that `job` can use `?`.
    pub(crate) async fn look_up<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Desk) -> Result<T, DeskError> + Send + 'static,
    ) -> Result<T, ProblemPage> {
        self.at_desk(job).await
    }

    /// A whole page of the desk's.
    pub(crate) fn page(&self, section: Section, title: &str, content: &Markup) -> Markup {
        let navigation = frame::navigation(self, Some(section));
        frame::document(&self.site, self.language(), title, &navigation, content)
    }

    /// A redirect to the page that the form was on.
    pub(crate) fn back(&self) -> Redirect {
        Redirect::to(self.referrer.as_deref().unwrap_or("/desk"))
    }

    pub(crate) fn refuse(&self, why: &impl Explain) -> ProblemPage {
        self.problem(&self.language().error(why))
    }

    pub(crate) fn problem(&self, why: &str) -> ProblemPage {
        let language = self.language();
        let message = html! {
            section.card.narrow.centred role="alert" {
                h1 { (why) }
                div.buttons { button.primary type="button" data-goes-back { (tr!(language, "desk-back")) } }
            }
        };
        let page =
            frame::document(&self.site, language, why, &frame::navigation(self, None), &message);
        ProblemPage(StatusCode::UNPROCESSABLE_ENTITY, page)
    }
}
