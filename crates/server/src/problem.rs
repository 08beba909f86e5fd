//! Refusals and failures, as `application/problem+json`.

use axum::{
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use recess_sim::ReplayError;

pub const MEDIA_TYPE: &str = "application/problem+json";

#[derive(Clone, Debug)]
pub struct Problem {
    status: StatusCode,
    detail: String,
    retry_after_seconds: Option<u64>,
}

impl Problem {
    pub fn new(status: StatusCode, detail: impl ToString) -> Self {
        Self { status, detail: detail.to_string(), retry_after_seconds: None }
    }

    pub fn refused(detail: impl ToString) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, detail)
    }

    pub fn missing(detail: impl ToString) -> Self {
        Self::new(StatusCode::NOT_FOUND, detail)
    }

    pub fn unavailable(detail: impl ToString) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, detail).retry_after(2)
    }

    pub fn retry_after(self, seconds: u64) -> Self {
        Self { retry_after_seconds: Some(seconds), ..self }
    }
}

impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database failed");
        Self::unavailable("the scoreboard's database is not answering")
    }
}

impl From<ReplayError> for Problem {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::Oversized => Self::new(StatusCode::PAYLOAD_TOO_LARGE, error),
            _ => Self::refused(error),
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let title = self.status.canonical_reason().unwrap_or_default().into();
        let body = axum::Json(recess_api::Problem { title, status: self.status.as_u16(), detail: self.detail });
        let retry = self.retry_after_seconds.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (self.status, retry, [(header::CONTENT_TYPE, MEDIA_TYPE)], body).into_response()
    }
}
