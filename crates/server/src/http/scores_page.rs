//! `/scores`: a board for a wall or a projector. It works without scripts, and with them it updates itself.

use axum::{
    extract::{Path, Query, State},
    http::header,
    response::{Html, IntoResponse},
};
use maud::{DOCTYPE, html};
use recess_api::{Page, Period, score_text};
use recess_sim::Unit;
use rust_embed::Embed;
use serde::Deserialize;

use super::{Server, Shared, api::View, site::media_type};
use crate::{boards::BoardId, problem::Problem};

#[derive(Embed)]
#[folder = "../../assets/art"]
#[include = "*/title.svg"]
#[include = "ui/medal-*.svg"]
#[include = "launcher/desk.svg"]
#[include = "launcher/icon.svg"]
struct Art;

pub async fn file(Path(name): Path<String>) -> Result<impl IntoResponse, Problem> {
    let bytes = match name.as_str() {
        "scores.css" => include_bytes!("scores.css").into(),
        "live.js" => include_bytes!("live.js").into(),
        art => Art::get(art).ok_or_else(|| Problem::missing("there is no such file"))?.data,
    };
    Ok(([(header::CONTENT_TYPE, media_type(&name)), (header::CACHE_CONTROL, "public, max-age=3600".into())], bytes))
}

#[derive(Deserialize)]
pub struct Choice {
    board: Option<String>,
}

pub async fn page(
    State(server): Shared,
    Query(choice): Query<Choice>,
    Query(view): Query<View>,
) -> Result<Html<String>, Problem> {
    let today = server.calendar.today();
    let first = BoardId::current(today).next().expect("there is a board");
    let board = choice.board.as_deref().map_or(Ok(first), BoardId::parse)?;
    let page = view.page(&server, board).await?;
    let (season, seasons) = (view.season.unwrap_or(board.game.season), server.standings.cached().seasons(board));
    let query = |period: Period, season: u16| format!("period={}&season={season}", period.name());
    let link = |period, season| format!("scores?board={board}&{}", query(period, season));
    let events =
        format!("api/v1/boards/{board}/events?{}&limit={}", query(view.period, season), view.limit.unwrap_or(10));
    let tab = |address: String, label: &str, current: bool| html! { a href=(address) aria-current=[current.then_some("page")] { (label) } };
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title(board)) " scores · Recess" }
                link rel="icon" href="scores-page/launcher/icon.svg";
                link rel="stylesheet" href="scores-page/scores.css";
                script defer src="scores-page/live.js" {}
                noscript { meta http-equiv="refresh" content="30"; }
            }
            body {
                header {
                    a.home href="./" { img src="scores-page/launcher/title.svg" alt="Play Recess"; }
                    nav aria-label="Boards" {
                        @for other in BoardId::current(today) { (tab(format!("scores?board={other}"), &title(other), other.key() == board.key())) }
                    }
                }
                main {
                    div.top {
                        img src={ "scores-page/" (board.game.name) "/title.svg" } alt="";
                        h1 { (title(board)) @if let Some(day) = board.day { ", " (day) } }
                        nav aria-label="Periods and seasons" {
                            @for (period, label) in Period::TITLED.into_iter().filter(|_| board.day.is_none()) { (tab(link(period, season), label, period == view.period)) }
                            @for &other in seasons.iter().filter(|_| seasons.len() > 1) { (tab(link(Period::All, other), &format!("Season {other}"), other == season)) }
                        }
                    }
                    div #standings data-events=(events) {
                        (table(&server, board, &page))
                        p.foot {
                            (page.total) @if page.total == 1 { " player" } @else { " players" } ". Every score was checked by replaying the run. "
                            @if let Some(next) = &page.next { a href={ (link(view.period, season)) "&after=" (next) } { "Next page" } }
                        }
                    }
                }
            }
        }
    };
    Ok(Html(document.into_string()))
}

fn title(board: BoardId) -> String {
    if board.day.is_some() { format!("Daily {}", board.game.title) } else { board.game.board_title(board.board) }
}

fn table(server: &Server, board: BoardId, page: &Page) -> maud::Html {
    let is_public = board.day.is_none_or(|day| jiff::Timestamp::now() >= server.calendar.closing_of(day));
    html! {
        @if page.scores.is_empty() {
            p.empty { "Nobody yet. " a href={ "./#" (board.game.name) } { "Be the first!" } }
        } @else {
            table {
                thead { tr {
                    th scope="col" { "Rank" }
                    th scope="col" { "Name" }
                    th.score scope="col" { @if board.board.unit == Unit::Points { "Points" } @else { "Time" } }
                    th.day scope="col" { "Day" }
                    @if is_public { th scope="col" { "Replay" } }
                } }
                tbody {
                    @for entry in &page.scores {
                        tr id={ "score-" (entry.id) } {
                            td { span.rank { (entry.rank) } }
                            th scope="row" { bdi { (entry.name) } }
                            td.score {
                                @if let Some(medal) = board.board.medal(entry.score) { img src={ "scores-page/ui/medal-" (medal.name()) ".svg" } alt={ (medal.name()) " medal" }; }
                                (score_text(board.board.unit, entry.score))
                            }
                            td.day { (server.calendar.day_of(entry.at).strftime("%-d %b")) }
                            @if is_public { td { a href={ "./#watch/" (entry.id) } aria-label={ "Watch " (entry.name) } { "Watch" } } }
                        }
                    }
                }
            }
        }
    }
}
