//! Live boards, as server-sent events.

use std::time::Duration;

use axum::{
    Extension,
    extract::{Path, Query, State},
    response::{
        IntoResponse,
        sse::{Event, KeepAlive, Sse},
    },
};
use futures_util::{StreamExt as _, stream};
use recess_api::{Page, Problem as ProblemBody};

use super::{Shared, api::View, limits::Client};
use crate::{boards::BoardId, problem::Problem};

/// However fast scores arrive, a stream looks no more often than this.
const LEAST_GAP: Duration = Duration::from_millis(200);

/// Sends the page now, and again whenever it changes.
#[utoipa::path(get, path = "/api/v1/boards/{board}/events", params(("board" = String, Path, example = "frog"), View), responses(
    (status = 200, description = "Each event's data is a Page", content_type = "text/event-stream"),
    (status = "default", description = "400 a bad parameter; 404 no such board; 429 or 503 too many streams",
        body = ProblemBody, content_type = "application/problem+json"),
))]
pub async fn events(
    State(server): Shared,
    Extension(client): Extension<Client>,
    Path(board): Path<String>,
    Query(view): Query<View>,
) -> Result<impl IntoResponse, Problem> {
    let (board, seat) = (BoardId::parse(&board)?, server.limits.open_stream(client)?);
    let (changes, mut stopping) = (server.standings.changes.subscribe(), server.stopping.subscribe());
    let first = view.page(&server, board).await?;
    let later = stream::unfold(
        (server, view, changes, first.clone(), seat),
        move |(server, view, mut changes, sent, seat)| async move {
            loop {
                changes.changed().await.ok()?;
                tokio::time::sleep(LEAST_GAP).await;
                // If the database is down the stream ends, and the browser opens another.
                let page = view.page(&server, board).await.ok()?;
                if page != sent {
                    return Some((page.clone(), (server, view, changes, page, seat)));
                }
            }
        },
    );
    let event = |page: Page| Ok::<_, !>(Event::default().json_data(page).expect("a page serialises"));
    let pages =
        stream::iter([first]).chain(later).take_until(async move { _ = stopping.wait_for(|&stopping| stopping).await });
    // The header stops nginx from holding events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(pages.map(event)).keep_alive(KeepAlive::default())))
}
