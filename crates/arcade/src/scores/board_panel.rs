//! A board as a table: the scoreboard's where it answers, and this device's otherwise.

use std::time::Duration;

use egui::{Align2, Color32, Rect, Sense, Ui, vec2};
use recess_api::{BoardInfo, Page, Period, ScoreId, score_text};
use recess_engine::{
    art,
    gfx::sprite_in,
    input::Device,
    palette,
    widgets::{
        self, BODY, Button, Look, SMALL, TARGET, choice, focus_ring, font, note, pressable, text_at, text_in, toast,
    },
};
use recess_sim::{Board, Medal, Replay};
use web_time::Instant;

use super::{Delivery, Fetch, LocalRun, RunId, history::TOP};
use crate::{
    env::{Env, Request},
    hud::medal_sprite,
};

const REFRESH: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Server(Period),
    Season(u16),
    AroundMe,
    Device,
}

struct Line {
    rank: u64,
    name: String,
    score: u32,
    medal: Option<Medal>,
    is_mine: bool,
    remark: Option<String>,
    replay: ReplayPlace,
}

enum ReplayPlace {
    Server(ScoreId),
    Device(RunId),
}

pub struct BoardPanel {
    name: String,
    board: &'static Board,
    /// The run just played. With one, the panel is only the top ten and that run.
    featured: Option<RunId>,
    source: Source,
    /// The cursors of the pages turned so far.
    cursors: Vec<String>,
    earlier_seasons: Vec<u16>,
    seasons_fetch: Option<Fetch>,
    /// The last address asked, and when.
    asked: Option<(String, Instant)>,
    fetch: Option<Fetch>,
    /// `Err` when the scoreboard did not answer.
    page: Option<Result<Page, ()>>,
}

impl BoardPanel {
    pub fn new(env: &Env, name: String, board: &'static Board, featured: Option<RunId>) -> Self {
        let seasons_fetch = env
            .server()
            .filter(|_| featured.is_none())
            .map(|server| Fetch::get(&env.ctx, format!("{server}api/v1/boards")));
        Self {
            name,
            board,
            featured,
            source: Source::Server(Period::All),
            cursors: Vec::new(),
            earlier_seasons: Vec::new(),
            seasons_fetch,
            asked: None,
            fetch: None,
            page: None,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        self.keep_fresh(env);
        let from_server = self.source != Source::Device && env.server().is_some();
        let lines = match &self.page {
            Some(Ok(page)) if from_server => self.server_lines(page, env),
            None if from_server => return note(ui, "Asking the scoreboard…"),
            _ => {
                note(
                    ui,
                    if from_server {
                        "The scoreboard is not answering. On this device:"
                    } else {
                        "Best on this device"
                    },
                );
                self.device_lines(env)
            }
        };
        if lines.is_empty() {
            widgets::paragraph(ui, "Nobody yet. Be the first!");
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, line) in lines.iter().enumerate() {
                if self.show_line(ui, line, index) {
                    watch(env, &line.replay);
                }
            }
        });
        if self.featured.is_none() && !lines.is_empty() {
            note(ui, "Press a score to watch its replay.");
        }
        if from_server && self.featured.is_none() {
            self.show_paging(ui);
        }
    }

    fn my_listed_runs<'a>(&'a self, env: &'a Env) -> impl Iterator<Item = (ScoreId, &'a LocalRun)> {
        env.scores.history.ranked(&self.name).into_iter().filter_map(|run| match run.delivery {
            Delivery::Listed { id, .. } => Some((id, run)),
            _ => None,
        })
    }

    fn keep_fresh(&mut self, env: &Env) {
        if let Some(Ok(boards)) = self.seasons_fetch.as_ref().and_then(Fetch::json::<Vec<BoardInfo>>) {
            let board = boards.into_iter().find(|board| board.name == self.name);
            self.earlier_seasons = board
                .into_iter()
                .flat_map(|board| board.seasons.into_iter().filter(move |&season| season != board.season))
                .collect();
        }
        if let Some(answer) = self.fetch.as_ref().and_then(Fetch::json) {
            (self.page, self.fetch) = (Some(answer.map_err(drop)), None);
        }
        let query = match (self.source, self.my_listed_runs(env).next()) {
            (Source::Device, _) => return,
            (Source::AroundMe, Some((id, _))) => format!("around={id}"),
            (Source::AroundMe, None) => String::new(),
            (Source::Season(season), _) => format!("season={season}"),
            (Source::Server(period), _) => format!("period={}", period.name()),
        };
        let Some(server) = env.server() else { return };
        let after = self.cursors.last().map_or("", String::as_str);
        let address = format!("{server}api/v1/boards/{}/scores?{query}&after={after}", self.name);
        // A run that has just been listed changes the board, though not the address.
        let question = format!("{address}#{}", self.my_listed_runs(env).count());
        if self
            .asked
            .as_ref()
            .is_none_or(|(asked, when)| *asked != question || self.fetch.is_none() && when.elapsed() > REFRESH)
        {
            self.fetch = Some(Fetch::get(&env.ctx, address));
            self.asked = Some((question, Instant::now()));
        }
    }

    /// The choice of period, season or device.
    pub fn show_sources(&mut self, ui: &mut Ui, env: &Env) {
        if env.server().is_none() {
            return;
        }
        let periods = if self.name == self.board.name { &Period::TITLED[..] } else { &[(Period::All, "Top")] };
        let seasons: Vec<(Source, String)> =
            self.earlier_seasons.iter().map(|&season| (Source::Season(season), format!("Season {season}"))).collect();
        let mut options: Vec<(Source, &str)> =
            periods.iter().map(|&(period, title)| (Source::Server(period), title)).collect();
        options.extend(self.my_listed_runs(env).next().map(|_| (Source::AroundMe, "Around me")));
        options.push((Source::Device, "Mine"));
        options.extend(seasons.iter().map(|(source, title)| (*source, title.as_str())));
        if choice(ui, &mut self.source, &options) {
            self.cursors.clear();
        }
    }

    fn show_paging(&mut self, ui: &mut Ui) {
        let next = self.page.as_ref().and_then(|page| page.as_ref().ok()?.next.clone());
        if self.source == Source::AroundMe || next.is_none() && self.cursors.is_empty() {
            return;
        }
        match widgets::row(
            ui,
            [
                Button::new("Higher").small().enabled(!self.cursors.is_empty()),
                Button::new("Lower").small().enabled(next.is_some()),
            ],
        ) {
            Some(0) => _ = self.cursors.pop(),
            Some(_) if self.fetch.is_none() => self.cursors.extend(next),
            _ => {}
        }
    }

    fn server_lines(&self, page: &Page, env: &Env) -> Vec<Line> {
        let mine: Vec<_> = self.my_listed_runs(env).collect();
        let line = |entry: &recess_api::Entry| Line {
            rank: entry.rank,
            name: entry.name.clone(),
            score: entry.score,
            medal: self.board.medal(entry.score),
            is_mine: mine.iter().any(|&(id, run)| id == entry.id && run.score == entry.score),
            remark: None,
            replay: ReplayPlace::Server(entry.id),
        };
        let mut lines: Vec<Line> = page.scores.iter().map(line).collect();
        if let Some(run) = self.featured.and_then(|id| env.scores.history.find(id))
            && let Delivery::Listed { rank, .. } = run.delivery
            && rank > lines.len() as u64
            && !lines.iter().any(|line| line.is_mine)
        {
            lines.push(self.device_line(rank, run));
        }
        lines
    }

    fn device_lines(&self, env: &Env) -> Vec<Line> {
        let shown = |&(rank, run): &(u64, &LocalRun)| {
            rank <= TOP as u64 || self.featured.is_none() && matches!(run.delivery, Delivery::Refused(_))
        };
        (1..)
            .zip(env.scores.history.ranked(&self.name))
            .filter(shown)
            .map(|(rank, run)| self.device_line(rank, run))
            .collect()
    }

    fn device_line(&self, rank: u64, run: &LocalRun) -> Line {
        let remark = match &run.delivery {
            Delivery::Refused(reason) if self.featured.is_none() => Some(format!("Not listed: {reason}")),
            _ => None,
        };
        let (name, medal) = (run.player().into(), self.board.medal(run.score));
        Line {
            rank,
            name,
            score: run.score,
            medal,
            is_mine: self.featured == Some(run.id),
            remark,
            replay: ReplayPlace::Device(run.id),
        }
    }

    /// Returns whether the player asked to watch it.
    fn show_line(&self, ui: &mut Ui, line: &Line, index: usize) -> bool {
        let look = Look::of(ui.ctx());
        let watchable = self.featured.is_none();
        let height =
            if watchable && look.device == Device::Touch { TARGET - 2.0 } else { font(ui.ctx(), BODY).size + 13.0 };
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let response =
            watchable.then(|| pressable(ui, id, rect, &format!("Watch {}", line.name), Sense::click(), false));
        let (painter, hovered) = (ui.painter(), response.as_ref().is_some_and(egui::Response::hovered));
        if line.is_mine {
            painter.rect(rect, 9.0, palette::YELLOW, (2.0, look.ink()), egui::StrokeKind::Inside);
            widgets::describe(ui.ctx(), "mine", &line.name, rect);
        } else if hovered || index.is_multiple_of(2) {
            painter.rect_filled(rect, 9.0, palette::PAPER_SHADE.gamma_multiply(if hovered { 1.0 } else { 0.5 }));
        }
        let mut right = rect.right() - 8.0;
        for icon in watchable.then_some(art::ui::PLAY).into_iter().chain([medal_sprite(line.medal)]) {
            let tint = if std::ptr::eq(icon, art::ui::MEDAL_NONE) { Color32::TRANSPARENT } else { Color32::WHITE };
            sprite_in(painter, icon, Rect::from_x_y_ranges(right - 20.0..=right, rect.shrink(2.0).y_range()), tint);
            right -= 26.0;
        }
        let score = text_at(
            painter,
            egui::pos2(right, rect.center().y),
            Align2::RIGHT_CENTER,
            &score_text(self.board.unit, line.score),
            BODY,
        );
        let rank =
            text_at(painter, rect.left_center() + vec2(10.0, 0.0), Align2::LEFT_CENTER, &line.rank.to_string(), SMALL);
        let name_area =
            Rect::from_x_y_ranges(rank.right().max(rect.left() + 32.0) + 8.0..=score.left() - 6.0, rect.y_range());
        text_in(painter, name_area, Align2::LEFT_CENTER, &line.name, BODY);
        response.iter().for_each(|response| focus_ring(ui, response, 9.0));
        line.remark.iter().for_each(|remark| widgets::problem(ui, remark));
        response.is_some_and(|response| response.clicked())
    }
}

fn watch(env: &mut Env, place: &ReplayPlace) {
    match *place {
        ReplayPlace::Server(id) => env.go(format!("watch/{id}")),
        ReplayPlace::Device(id) => {
            let Some(run) = env.scores.history.find(id) else { return };
            match Replay::from_bytes(&run.replay.0) {
                Ok(replay) => {
                    env.request = Some(Request::Watch { replay: Box::new(replay), player: run.player().into() })
                }
                Err(error) => toast(&env.ctx, format!("It cannot be shown: {error}.")),
            }
        }
    }
}
