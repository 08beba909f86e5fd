//! The settings card.

use egui::{Context, Ui};
use recess_engine::{
    art, platform,
    widgets::{Button, Card, Look, choice, note, problem, slider, text_field, toggle},
};

use super::{overlay::done, transfer_card};
use crate::{
    env::Env,
    settings::{self, Percent, Settings},
};

const LONGEST_ADDRESS: usize = 200;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    General,
    Access,
    Progress,
}

#[derive(Default)]
pub struct SettingsCard {
    tab: Tab,
    address: Option<String>,
}

impl SettingsCard {
    /// Returns whether to close.
    pub fn show(&mut self, ctx: &Context, env: &mut Env) -> bool {
        Card::modal("settings").width(460.0).show(ctx, |ui| {
            choice(
                ui,
                &mut self.tab,
                &[(Tab::General, "General"), (Tab::Access, "Comfort"), (Tab::Progress, "Progress")],
            );
            match self.tab {
                Tab::General => {
                    edit(env, |settings| volumes(ui, settings));
                    if fullscreen_button(ctx).show(ui) {
                        toggle_fullscreen(ctx);
                    }
                    if !platform::IS_WEB {
                        self.show_address(ui, env);
                    }
                }
                Tab::Access => edit(env, |settings| comfort(ui, settings)),
                Tab::Progress => transfer_card::offer(ui, env),
            }
            done(ui)
        })
    }

    fn show_address(&mut self, ui: &mut Ui, env: &mut Env) {
        let typed = self.address.get_or_insert_with(|| env.profiles.server.clone().unwrap_or_default());
        note(
            ui,
            "Scoreboard address, such as http://192.168.1.20:7322. Leave it empty to keep scores on this computer.",
        );
        text_field(ui, "Scoreboard address", typed, LONGEST_ADDRESS, false);
        // Taken only once typing stops, so that nothing is sent to half an address.
        match server_address(typed) {
            Ok(server) if server != env.profiles.server && !ui.ctx().text_edit_focused() => {
                env.profiles.edit(&mut env.saves, |profiles| profiles.server = server);
            }
            Ok(_) => {}
            Err(cause) => problem(ui, cause),
        }
    }
}

fn server_address(typed: &str) -> Result<Option<String>, &'static str> {
    let typed = typed.trim().split(['#', '?']).next().unwrap_or_default();
    let (scheme, rest) = typed.split_once("://").unwrap_or(("http", typed));
    let (scheme, rest) = (scheme.to_lowercase(), rest.trim_end_matches('/').trim_end_matches("/scores"));
    match (scheme.as_str(), rest) {
        _ if typed.is_empty() => Ok(None),
        ("http" | "https", rest) if !rest.is_empty() && !rest.contains(char::is_whitespace) => {
            Ok(Some(format!("{scheme}://{rest}/")))
        }
        _ => Err("An address starts with http:// or https://, and has no spaces."),
    }
}

/// Stores the settings if `change` changed them.
pub fn edit(env: &mut Env, change: impl FnOnce(&mut Settings)) {
    let before = env.settings.clone();
    change(&mut env.settings);
    if *env.settings != before {
        env.settings.store(&mut env.saves);
        env.ctx.request_repaint();
    }
}

fn percent(ui: &mut Ui, label: &str, value: &mut Percent, range: std::ops::RangeInclusive<Percent>, step: Percent) {
    slider(ui, label, &format!("{value}%"), value, range, step);
}

pub fn volumes(ui: &mut Ui, settings: &mut Settings) {
    percent(ui, "Music", &mut settings.music, settings::VOLUMES, 5);
    percent(ui, "Effects", &mut settings.effects, settings::VOLUMES, 5);
}

fn comfort(ui: &mut Ui, settings: &mut Settings) {
    percent(ui, "Game speed", &mut settings.speed, settings::SPEEDS, 10);
    if settings.is_slowed() {
        note(ui, "Slowed rounds are not ranked.");
    }
    choice(ui, &mut settings.text_size, &[(100, "Normal text"), (125, "Large"), (150, "Largest")]);
    ui.spacing_mut().item_spacing.y = 4.0;
    toggle(ui, "High contrast", &mut settings.high_contrast);
    let mut reduced = Look::of(ui.ctx()).reduced_motion;
    if toggle(ui, "Reduce motion", &mut reduced) {
        settings.reduced_motion = Some(reduced).filter(|&chosen| chosen != platform::prefers_reduced_motion());
    }
    toggle(ui, "Press once to move, again to stop", &mut settings.sticky_moves);
    toggle(ui, "Press once to grab, pour or focus", &mut settings.sticky_buttons);
}

pub fn fullscreen_button(ctx: &Context) -> Button<'static> {
    Button::new(if platform::is_fullscreen(ctx) { "Windowed" } else { "Fullscreen" }).icon(art::ui::FULLSCREEN)
}

pub fn toggle_fullscreen(ctx: &Context) {
    platform::set_fullscreen(ctx, !platform::is_fullscreen(ctx));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_be_typed_or_pasted_in_any_usual_way() {
        for typed in
            ["club:7322", " http://club:7322/ ", "HTTP://club:7322/#frog", "http://club:7322/scores?board=frog"]
        {
            assert_eq!(server_address(typed), Ok(Some("http://club:7322/".into())), "{typed}");
        }
        assert_eq!(server_address("  "), Ok(None));
        assert!(server_address("ftp://club").is_err() && server_address("http://").is_err());
    }
}
