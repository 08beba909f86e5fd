//! The web server.

mod api;
mod connections;
mod events;
mod guard;
mod limits;
mod metrics;
mod scores_page;
mod site;

use std::{sync::Arc, time::Duration};

use anyhow::{Context as _, Result};
use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::{Method, header},
    middleware,
    routing::{get, post},
};
use jiff::{SignedDuration, tz::TimeZone};
use tokio::{net::TcpListener, sync::watch};
use tower_http::cors::CorsLayer;

use crate::{
    calendar::Calendar,
    judge::Judge,
    options::{Options, Switch},
    recorder::Recorder,
    standings::Standings,
    store::Store,
};

/// How soon a server sees moderation, midnight, and other servers' scores.
const POLL_INTERVAL: Duration = Duration::from_millis(250);
const POLLS_PER_TIDYING: u32 = 240;

pub struct Server {
    store: Store,
    calendar: Calendar,
    standings: Arc<Standings>,
    judge: Judge,
    recorder: Recorder,
    limits: limits::Limits,
    metrics: metrics::Metrics,
    site: site::Site,
    stopping: watch::Sender<bool>,
}

type Shared = axum::extract::State<Arc<Server>>;

pub async fn serve(options: Options) -> Result<()> {
    let listener =
        TcpListener::bind(options.listen).await.with_context(|| format!("cannot listen on {}", options.listen))?;
    let store = Store::open(&options.database).await?;
    let zone = options.time_zone.unwrap_or_else(TimeZone::system);
    let calendar = Calendar { zone, grace: SignedDuration::from_mins(options.grace_minutes.into()) };
    let standings = Arc::new(Standings::load(store.clone(), calendar.clone()).await?);
    let server = Arc::new(Server {
        judge: Judge::new(store.clone(), calendar.clone(), options.name_filter == Switch::On),
        recorder: Recorder::start(store.clone(), standings.clone()),
        limits: limits::Limits::new(options.rate_limit == Switch::On, options.trusted_proxy),
        metrics: metrics::Metrics::default(),
        site: site::Site::load(options.site.as_deref())?,
        stopping: watch::Sender::new(false),
        store,
        calendar,
        standings,
    });
    let mut routes = routes().layer(middleware::from_fn_with_state(server.clone(), guard::guard));
    if !options.allow_origin.is_empty() {
        let cors = CorsLayer::new().allow_origin(options.allow_origin).allow_methods([Method::GET, Method::POST]);
        routes = routes.layer(cors.allow_headers([header::CONTENT_TYPE]).expose_headers([header::RETRY_AFTER]));
    }
    let housekeeping = tokio::spawn(keep_house(server.clone()));

    println!("Recess is at http://{}/", listener.local_addr()?);
    tracing::info!(address = %listener.local_addr()?, "listening");
    connections::accept_until_stopped(listener, routes.with_state(server.clone()), &server.stopping).await;
    housekeeping.abort();
    server.store.close().await;
    tracing::info!("stopped");
    Ok(())
}

fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/api/v1/scores", post(api::submit).layer(DefaultBodyLimit::max(limits::MAX_BODY_BYTES)))
        .route("/api/v1/scores/{id}", get(api::score))
        .route("/api/v1/scores/{id}/replay", get(api::replay))
        .route("/api/v1/boards", get(api::boards))
        .route("/api/v1/boards/{board}/scores", get(api::list))
        .route("/api/v1/boards/{board}/events", get(events::events))
        .route("/api/v1/challenges", get(api::challenges))
        .route("/api/v1/openapi.json", get(api::openapi))
        .route("/healthz", get(api::health))
        .route("/metrics", get(metrics::metrics))
        .route("/scores", get(scores_page::page))
        .route("/scores-page/{*file}", get(scores_page::file))
        .fallback(site::file)
}

async fn keep_house(server: Arc<Server>) {
    let mut healthy = true;
    for round in (0..POLLS_PER_TIDYING).cycle() {
        tokio::time::sleep(POLL_INTERVAL).await;
        let outcome = server.standings.catch_up().await;
        match (std::mem::replace(&mut healthy, outcome.is_ok()), outcome) {
            (true, Err(error)) => tracing::error!(%error, "lost the database"),
            (false, Ok(())) => tracing::info!("the database is back"),
            _ => {}
        }
        if round == 0 {
            server.limits.forget_quiet_addresses();
        }
    }
}
