//! `#watch/ID`: fetches a listed run, then hands it to its game.

use egui::Ui;
use recess_api::{Score, ScoreId};
use recess_engine::{
    Sound, art,
    widgets::{self, Button, Card, heading, paragraph},
};
use recess_sim::Replay;

use crate::{
    cabinet::Screen,
    env::{Env, Request},
    scores::{Failure, Fetch},
};

pub struct WatchLink {
    /// The score's entry, then its replay.
    fetches: Option<(Fetch, Fetch)>,
    player: Option<String>,
    problem: Option<String>,
}

impl WatchLink {
    pub fn new(env: &Env, id: &str) -> Self {
        let address =
            env.server().zip(id.parse::<ScoreId>().ok()).map(|(server, id)| format!("{server}api/v1/scores/{id}"));
        let fetches =
            address.map(|address| (Fetch::get(&env.ctx, address.clone()), Fetch::get(&env.ctx, address + "/replay")));
        Self { problem: fetches.is_none().then(|| "this link does not lead to a score".into()), fetches, player: None }
    }

    fn poll(&mut self) -> Result<Option<Request>, String> {
        let explain = |failure| match failure {
            Failure::Refused(reason) => reason,
            Failure::Unreachable { .. } => "the scoreboard is not answering".into(),
        };
        let Some((entry, file)) = &self.fetches else { return Ok(None) };
        if let Some(score) = entry.json::<Score>() {
            self.player = Some(score.map_err(explain)?.entry.name);
        }
        let Some((player, bytes)) = self.player.clone().and_then(|player| Some((player, file.bytes()?))) else {
            return Ok(None);
        };
        let replay = Replay::from_bytes(&bytes.map_err(explain)?).map_err(|error| error.to_string())?;
        // Seen only if the shell cannot play it, and says why.
        self.problem = Some("this release cannot play it".into());
        Ok(Some(Request::Watch { replay: Box::new(replay), player }))
    }
}

impl Screen for WatchLink {
    fn frame(&mut self, ui: &mut Ui, env: &mut Env, paused: bool) {
        match self.poll() {
            Ok(Some(request)) => return env.request = Some(request),
            Ok(None) => {}
            Err(cause) => self.problem = Some(cause),
        }
        if paused {
            return;
        }
        let leave = Card::floating("watch").show(ui.ctx(), |ui| {
            heading(ui, if self.problem.is_some() { "No replay to show" } else { "Fetching the replay…" });
            self.problem.iter().for_each(|cause| paragraph(ui, &format!("The reason: {cause}.")));
            Button::new("Back to the arcade").icon(art::ui::HOME).primary().show(ui)
        });
        if leave || widgets::back_pressed(ui.ctx()) {
            env.go("");
        }
    }

    fn music(&self) -> Option<Sound> {
        None
    }

    fn hides_buttons(&self) -> bool {
        true
    }
}
