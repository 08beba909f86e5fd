//! `/metrics`, for Prometheus.

use std::time::Duration;

use axum::{
    extract::State,
    http::{Method, StatusCode, header},
    response::IntoResponse,
};
use prometheus_client::{
    encoding::{EncodeLabelSet, text::encode},
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use super::Shared;

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Outcome {
    kind: &'static str,
    status: u16,
}

pub struct Metrics {
    registry: Registry,
    requests: Family<Outcome, Counter>,
    submission_seconds: Histogram,
    streams: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        let (requests, streams) = (Family::default(), Gauge::default());
        let submission_seconds = Histogram::new(exponential_buckets(0.001, 4.0, 7));
        let mut registry = Registry::with_prefix("recess");
        registry.register("requests", "Requests answered", requests.clone());
        registry.register("submission_seconds", "Time to check and store a run", submission_seconds.clone());
        registry.register("streams", "Live streams open", streams.clone());
        Self { registry, requests, submission_seconds, streams }
    }
}

impl Metrics {
    pub fn observe(&self, method: &Method, status: StatusCode, took: Duration) {
        let kind = if method == Method::POST { "submission" } else { "read" };
        self.requests.get_or_create(&Outcome { kind, status: status.as_u16() }).inc();
        if status == StatusCode::CREATED {
            self.submission_seconds.observe(took.as_secs_f64());
        }
    }
}

pub async fn metrics(State(server): Shared) -> impl IntoResponse {
    server.metrics.streams.set(server.limits.open_streams() as i64);
    let mut text = String::new();
    encode(&mut text, &server.metrics.registry).expect("writing to a string cannot fail");
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
