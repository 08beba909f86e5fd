//! How a scored game appears in the arcade: its cabinet, and its card on the launcher.

use recess_api::score_text;
use recess_engine::{Sound, Sprite};
use recess_rules::catalogue::Contest;
use recess_sim::{Game, Medal};

use super::{Demo, Playback, Progress, Role, Rounds, View};
use crate::{
    cabinet::{Cabinet, LauncherCard},
    env::Env,
};

impl Cabinet {
    /// All that follows from the view. Add `help`, `controls`, `pointing` and `sounds` to it.
    pub const fn scored<V: View>(lettering: Sprite, theme: Sound) -> Self {
        Self {
            name: V::Game::NAME,
            title: V::Game::TITLE,
            lettering,
            help: &[],
            controls: &[],
            pointing: [""; 2],
            theme,
            sounds: &[],
            records: const { &[Rounds::<V>::record(V::Game::TITLE)] },
            open: Rounds::<V>::open,
            watch: Some(Playback::<V>::open),
            card: launcher_card::<V>,
        }
    }
}

fn launcher_card<V: View>(env: &mut Env) -> LauncherCard {
    let (status, medals) = standing::<V::Game>(env, V::INVITATION);
    let can_continue = env.load::<Progress<V>>(V::Game::NAME).round.is_some();
    LauncherCard { preview: Box::new(Demo::<V>::new(Role::Card)), status, medals, can_continue }
}

/// The launcher's line about a game, and its medals.
fn standing<G: Contest>(env: &Env, invitation: &str) -> (String, Vec<Option<Medal>>) {
    let bests = G::boards().iter().map(|board| env.scores.history.best(board.name).map(|run| (board, run)));
    let bests: Vec<_> = bests.collect();
    let latest = bests.iter().flatten().filter(|(_, run)| run.score > 0).max_by_key(|(_, run)| run.at);
    let status = latest.map_or(invitation.into(), |(board, run)| {
        let level = board.name.split_once('-').map_or(String::new(), |(_, level)| format!(" ({level})"));
        format!("Best {}{level}", score_text(board.unit, run.score))
    });
    (status, bests.iter().map(|best| best.and_then(|(board, run)| board.medal(run.score))).collect())
}
