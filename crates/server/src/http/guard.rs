//! What every request passes through: limits on the way in; one error format, headers and metrics on the way out.

use std::time::Instant;

use axum::{
    extract::{Request, State},
    http::{HeaderName, HeaderValue, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse as _, Response},
};

use super::{Shared, connections::Peer, limits::MAX_BODY_BYTES};
use crate::problem::{self, Problem};

/// eframe styles its hidden elements by attribute.
const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; style-src-attr 'unsafe-inline'; \
    img-src 'self'; font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'self'";

const HEADERS: [(HeaderName, HeaderValue); 4] = [
    (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_POLICY)),
    (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    (header::REFERRER_POLICY, HeaderValue::from_static("no-referrer")),
    (header::CACHE_CONTROL, HeaderValue::from_static("no-cache")),
];

pub async fn guard(State(server): Shared, mut request: Request, next: Next) -> Response {
    let (began, method, uri) = (Instant::now(), request.method().clone(), request.uri().clone());
    let Peer(peer) = *request.extensions().get().expect("every connection adds its peer");
    let client = server.limits.client(peer, request.headers());
    request.extensions_mut().insert(client);
    let mut response = match server.limits.check_rate(client, method == Method::POST) {
        Ok(()) => as_problem(next.run(request).await).await,
        Err(problem) => problem.into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(value);
    }
    server.metrics.observe(&method, response.status(), began.elapsed());
    tracing::debug!(%method, path = uri.path(), status = response.status().as_u16(), micros = began.elapsed().as_micros() as u64, "request");
    response
}

/// axum refuses bad paths, queries, methods and bodies in plain text.
async fn as_problem(response: Response) -> Response {
    let status = response.status();
    if !status.is_client_error()
        || response.headers().get(header::CONTENT_TYPE).is_some_and(|media| media == problem::MEDIA_TYPE)
    {
        return response;
    }
    let detail = match status {
        StatusCode::PAYLOAD_TOO_LARGE => format!("the request is oversized: the limit is {MAX_BODY_BYTES} bytes"),
        StatusCode::METHOD_NOT_ALLOWED => "this address does not take that method".into(),
        _ => {
            String::from_utf8_lossy(&axum::body::to_bytes(response.into_body(), 4096).await.unwrap_or_default()).into()
        }
    };
    Problem::new(status, detail).into_response()
}
