//! `/api/v1`.

use axum::{
    Json,
    body::{Bytes, HttpBody as _},
    extract::{FromRequest as _, Path, Query, Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use jiff::Timestamp;
use recess_api::{BoardInfo, Challenge, Entry, Page, Period, Problem as ProblemBody, Receipt, Score, Submission};
use recess_rules::catalogue;
use serde::{Deserialize, Deserializer};
use utoipa::{IntoParams, OpenApi};

use super::{
    Server, Shared,
    limits::{BODY_TIMEOUT, MAX_BODY_BYTES},
};
use crate::{boards::BoardId, ladder::Start, problem::Problem, recorder::Recorded, standings::place, store::Row};

const MAX_PAGE: usize = 100;

#[derive(OpenApi)]
#[openapi(
    info(title = "Recess scoreboard", description = "Every score is proven by replaying the run that earned it."),
    paths(submit, score, replay, boards, list, super::events::events, challenges, health),
    components(schemas(Period))
)]
struct Spec;

pub async fn openapi() -> impl IntoResponse {
    Json(Spec::openapi())
}

/// Submits a run. The server replays it, and takes board and score from its own replay.
#[utoipa::path(post, path = "/api/v1/scores", request_body = Submission, responses(
    (status = 201, description = "The score is on disk", body = Receipt),
    (status = 200, description = "A repeat of an earlier submission", body = Receipt),
    (status = "default", description = "400 not JSON; 409 claimed by someone else; 413 oversized; 422 refused; \
        429 or 503 try again after Retry-After", body = ProblemBody, content_type = "application/problem+json"),
))]
pub async fn submit(State(server): Shared, request: Request) -> Result<Response, Problem> {
    if request.body().size_hint().lower() > MAX_BODY_BYTES as u64 {
        return Ok(StatusCode::PAYLOAD_TOO_LARGE.into_response());
    }
    let body = tokio::time::timeout(BODY_TIMEOUT, Bytes::from_request(request, &())).await;
    let body = match body.map_err(|_| Problem::new(StatusCode::REQUEST_TIMEOUT, "the body took too long to arrive"))? {
        Ok(body) => body,
        Err(rejection) => return Ok(rejection.into_response()),
    };
    let _in_hand = server.limits.take_submission()?;
    let submission: Submission = serde_json::from_str(&encoding_rs::UTF_8.decode(&body).0).map_err(|error| {
        if error.is_data() {
            Problem::refused(error)
        } else {
            Problem::new(StatusCode::BAD_REQUEST, format!("the body is not JSON: {error}"))
        }
    })?;
    if server.standings.cached().is_blocked(submission.name.as_str()) {
        return Err(Problem::refused(recess_api::NAME_REFUSED));
    }
    let (status, row) = match server.recorder.record(server.judge.check(submission).await?).await? {
        Recorded::New(row) => (StatusCode::CREATED, row),
        Recorded::Repeat(row) => (StatusCode::OK, row),
    };
    let board = BoardId::parse(&row.board)?;
    let rank = server.standings.cached().ladder(board, row.season, Period::All).rank(place(board, &row));
    Ok((status, Json(Receipt { id: row.id, board: row.board, score: row.score, rank })).into_response())
}

async fn shown_score(server: &Server, id: i64) -> Result<(BoardId, Row), Problem> {
    let row =
        server.store.score(id).await?.filter(|row| !row.hidden && !server.standings.cached().is_blocked(&row.name));
    let row = row.ok_or_else(|| Problem::missing(format!("there is no score {id}")))?;
    Ok((BoardId::parse(&row.board)?, row))
}

/// One score, with its all-time rank.
#[utoipa::path(get, path = "/api/v1/scores/{id}", params(("id" = i64, Path)), responses(
    (status = 200, description = "The score", body = Score),
    (status = "default", description = "404 no such score", body = ProblemBody, content_type = "application/problem+json"),
))]
pub async fn score(State(server): Shared, Path(id): Path<i64>) -> Result<Json<Score>, Problem> {
    let (board, row) = shown_score(&server, id).await?;
    let rank = server.standings.fresh().await?.ladder(board, row.season, Period::All).rank(place(board, &row));
    Ok(Json(Score {
        entry: Entry { id, rank, name: row.name, score: row.score, at: row.at },
        board: row.board,
        season: row.season,
    }))
}

/// A score's replay file, without its secret.
#[utoipa::path(get, path = "/api/v1/scores/{id}/replay", params(("id" = i64, Path)), responses(
    (status = 200, description = "The file", content_type = "application/octet-stream"),
    (status = "default", description = "403 its challenge is still open; 404 no such score", body = ProblemBody,
        content_type = "application/problem+json"),
))]
pub async fn replay(State(server): Shared, Path(id): Path<i64>) -> Result<impl IntoResponse, Problem> {
    let (board, _) = shown_score(&server, id).await?;
    if let Some(closing) =
        board.day.map(|day| server.calendar.closing_of(day)).filter(|&closing| Timestamp::now() < closing)
    {
        return Err(Problem::new(
            StatusCode::FORBIDDEN,
            format!("a challenge's replays are private until it closes, at {closing}"),
        ));
    }
    let attachment = format!("attachment; filename=\"{board}-{id}.replay\"");
    Ok(([(header::CONTENT_DISPOSITION, attachment)], server.store.replay(id).await?))
}

/// The ordinary boards, and today's challenges.
#[utoipa::path(get, path = "/api/v1/boards", responses((status = 200, description = "The boards", body = [BoardInfo])))]
pub async fn boards(State(server): Shared) -> Json<Vec<BoardInfo>> {
    let rankings = server.standings.cached();
    let describe = |board: BoardId| BoardInfo {
        name: board.to_string(),
        game: board.game.name.into(),
        unit: board.board.unit,
        season: board.game.season,
        seasons: rankings.seasons(board),
    };
    Json(BoardId::current(server.calendar.today()).map(describe).collect())
}

#[derive(Clone, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(default)]
pub struct View {
    /// Ten unless given.
    #[param(minimum = 1, maximum = 100)]
    #[serde(deserialize_with = "blank_as_none")]
    pub limit: Option<usize>,
    pub period: Period,
    /// The present one unless given.
    #[serde(deserialize_with = "blank_as_none")]
    pub season: Option<u16>,
    /// The `next` of the page before.
    #[serde(deserialize_with = "blank_as_none")]
    pub after: Option<String>,
    /// A score's id: the page is centred on its player's listed run.
    #[serde(deserialize_with = "blank_as_none")]
    pub around: Option<i64>,
}

/// Forms and templates send `?limit=&after=` for "not given".
fn blank_as_none<'de, D: Deserializer<'de>, T: std::str::FromStr<Err: std::fmt::Display>>(
    field: D,
) -> Result<Option<T>, D::Error> {
    let text = String::deserialize(field)?;
    (!text.is_empty()).then(|| text.parse().map_err(serde::de::Error::custom)).transpose()
}

impl View {
    pub async fn page(&self, server: &Server, board: BoardId) -> Result<Page, Problem> {
        let bad = |detail: &str| Problem::new(StatusCode::BAD_REQUEST, detail);
        let (limit, season) = (self.limit.unwrap_or(10), self.season.unwrap_or(board.game.season));
        if !(1..=MAX_PAGE).contains(&limit) {
            return Err(bad(&format!("`limit` must be from 1 to {MAX_PAGE}")));
        }
        let centre = match self.around {
            Some(id) => Some(shown_score(server, id).await?),
            None => None,
        };
        let rankings = server.standings.fresh().await?;
        let ladder = rankings.ladder(board, season, self.period);
        let start = match (centre, &self.after) {
            (Some(_), Some(_)) => return Err(bad("give `after` or `around`, not both")),
            (Some((other, _)), None) if other.key() != board.key() => {
                return Err(bad("`around` is a score on another board"));
            }
            (Some((_, row)), None) => Start::Around(ladder.best_of(row.owner).unwrap_or(place(board, &row))),
            (None, Some(cursor)) => Start::After(cursor.parse().map_err(bad)?),
            (None, None) => Start::Top,
        };
        Ok(ladder.page(start, limit))
    }
}

/// A page of a board: each player's best run, best first, ties to the earlier run.
#[utoipa::path(get, path = "/api/v1/boards/{board}/scores", params(("board" = String, Path, example = "frog"), View), responses(
    (status = 200, description = "The page", body = Page),
    (status = "default", description = "400 a bad parameter; 404 no such board", body = ProblemBody,
        content_type = "application/problem+json"),
))]
pub async fn list(
    State(server): Shared,
    Path(board): Path<String>,
    Query(view): Query<View>,
) -> Result<Json<Page>, Problem> {
    view.page(&server, BoardId::parse(&board)?).await.map(Json)
}

/// Today's challenges: one seed a game, the same for everyone.
#[utoipa::path(get, path = "/api/v1/challenges", responses((status = 200, description = "The challenges", body = [Challenge])))]
pub async fn challenges(State(server): Shared) -> Result<Json<Vec<Challenge>>, Problem> {
    let (today, mut challenges) = (server.calendar.today(), Vec::new());
    for game in catalogue::GAMES {
        challenges.push(Challenge {
            game: game.name.into(),
            board: BoardId::daily(game, today).to_string(),
            seed: format!("{:016x}", server.store.challenge_seed(game.name, today).await?.0),
            ends_at: server.calendar.end_of(today),
            closes_at: server.calendar.closing_of(today),
        });
    }
    Ok(Json(challenges))
}

/// Whether the server can reach its database.
#[utoipa::path(get, path = "/healthz", responses(
    (status = 200, description = "It can", body = String),
    (status = 503, description = "It cannot", body = ProblemBody, content_type = "application/problem+json"),
))]
pub async fn health(State(server): Shared) -> Result<&'static str, Problem> {
    server.store.ledger().await?;
    Ok("ok\n")
}
