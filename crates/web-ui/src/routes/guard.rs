//! What keeps other sites from acting for a player, or showing and reading these pages.

use axum::{
    extract::Request,
    http::{HeaderName, HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

use crate::serve::is_cross_site;

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CACHE_CONTROL, "no-store"),
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // A private table's code is in its address.
    (header::REFERRER_POLICY, "same-origin"),
];

pub(super) async fn protect(request: Request, next: Next) -> Response {
    let mut response = if is_cross_site(request.headers()) {
        (StatusCode::FORBIDDEN, "Another site cannot use this lobby.\n").into_response()
    } else {
        next.run(request).await
    };
    response
        .headers_mut()
        .extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
