//! Requests to the scoreboard, asked in one frame and answered in a later one.

use std::{
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use egui::Context;
use recess_api::Problem;
use serde::{Serialize, de::DeserializeOwned};

const TIMEOUT: Duration = Duration::from_secs(20);
const LONGEST_RETRY_AFTER: u64 = 600;

pub enum Failure {
    /// The scoreboard said no, and will say so again.
    Refused(String),
    Unreachable {
        retry_after: Option<Duration>,
    },
}

const UNREACHABLE: Failure = Failure::Unreachable { retry_after: None };

pub struct Fetch(Receiver<Result<Vec<u8>, Failure>>);

impl Fetch {
    pub fn get(ctx: &Context, address: String) -> Self {
        Self::send(ctx, ehttp::Request::get(address))
    }

    pub fn post(ctx: &Context, address: String, body: &impl Serialize) -> Self {
        let mut request = ehttp::Request::post(address, serde_json::to_vec(body).expect("a request serialises"));
        request.headers = ehttp::Headers::new(&[("Content-Type", "application/json")]);
        Self::send(ctx, request)
    }

    fn send(ctx: &Context, request: ehttp::Request) -> Self {
        let ((sender, receiver), ctx) = (mpsc::channel(), ctx.clone());
        let is_read = request.method == ehttp::Method::GET;
        ehttp::fetch(request.with_timeout(Some(TIMEOUT)), move |response| {
            _ = sender.send(response.map_or(Err(UNREACHABLE), |response| interpret(response, is_read)));
            ctx.request_repaint();
        });
        Self(receiver)
    }

    /// `Some` once, when the answer has come.
    pub fn bytes(&self) -> Option<Result<Vec<u8>, Failure>> {
        self.0.try_recv().ok()
    }

    pub fn json<T: DeserializeOwned>(&self) -> Option<Result<T, Failure>> {
        Some(self.bytes()?.and_then(|bytes| serde_json::from_slice(&bytes).map_err(|_| UNREACHABLE)))
    }
}

/// Only the scoreboard's own refusal is final. A proxy, a captive portal or a static host may say anything.
fn interpret(response: ehttp::Response, is_read: bool) -> Result<Vec<u8>, Failure> {
    if response.ok {
        return Ok(response.bytes);
    }
    // A score sent to a wrong address must be kept until that is mended.
    let is_final =
        |problem: &Problem| matches!(problem.status, 400 | 403 | 409 | 413 | 422) || problem.status == 404 && is_read;
    let seconds = response.headers.get("retry-after").and_then(|seconds| seconds.parse::<u64>().ok());
    Err(match serde_json::from_slice(&response.bytes).ok().filter(is_final) {
        Some(problem) => Failure::Refused(problem.detail),
        None => Failure::Unreachable {
            retry_after: seconds.map(|seconds| Duration::from_secs(seconds.min(LONGEST_RETRY_AFTER))),
        },
    })
}
