//! A seeded monkey sends random input, resizes, focus changes and reloads through the real shell, with no window.

use std::{path::Path, sync::Mutex};

use eframe::App as _;
use egui::{
    Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, TouchDeviceId, TouchId, TouchPhase, Vec2,
    pos2, vec2,
};
use recess_arcade::Arcade;
use recess_engine::{
    storage::{Backend, Saves},
    widgets::Readout,
};
use recess_sim::{Rng, Seed};
use serde::Deserialize;

const FRAMES_PER_SECOND: u32 = 10;
const ROUTES: &[&str] = &["frog", "fishing", "tank", "firewall/campaign", "firewall/sandbox", "adventure"];
const SIZES: [Vec2; 6] = [
    vec2(1280.0, 720.0),
    vec2(360.0, 640.0),
    vec2(640.0, 360.0),
    vec2(800.0, 600.0),
    vec2(1500.0, 400.0),
    vec2(90.0, 60.0),
];
const KEYS: &str =
    "W A S D ArrowUp ArrowDown ArrowLeft ArrowRight Space Space Enter Escape Tab Backspace X C B U F J K L T Q E P";
const WORDS: [&str; 8] = ["n", "take all", "Sam", "<b>", "\u{202e}", "😀é", "undo", "</action>"];
/// These would open the system's own dialogs, or write to the downloads folder.
const LEFT_ALONE: [&str; 8] =
    ["Import", "Export", "Open a", "Save the", "Save a", "Fullscreen", "Scoreboard", "Stress"];

#[derive(Deserialize)]
struct Item {
    role: String,
    text: String,
    rect: [f32; 4],
}

struct Monkey {
    ctx: Context,
    arcade: Arcade,
    screen: std::sync::Arc<Mutex<String>>,
    size: Vec2,
    focused: bool,
    frames: u32,
}

impl Monkey {
    fn open(saves: &Path, route: &str) -> Self {
        let (ctx, screen) = (Context::default(), std::sync::Arc::<Mutex<String>>::default());
        let arcade = Arcade::new(&ctx, Saves::new(Backend::open(saves.into(), || {})), route);
        let shown = screen.clone();
        Readout::listen(&ctx, move |items| *shown.lock().unwrap() = items.into());
        Self { ctx, arcade, screen, size: SIZES[0], focused: true, frames: 0 }
    }

    fn frame(&mut self, events: Vec<Event>) {
        self.frames += 1;
        let (screen_rect, time) = (
            Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            Some(f64::from(self.frames) / f64::from(FRAMES_PER_SECOND)),
        );
        let mut raw = RawInput {
            screen_rect,
            time,
            events,
            focused: self.focused,
            max_texture_side: Some(4096),
            ..RawInput::default()
        };
        self.arcade.raw_input_hook(&self.ctx, &mut raw);
        let mut frame = eframe::Frame::_new_kittest();
        let mut output = self.ctx.run_ui(raw, |ui| {
            self.arcade.logic(ui.ctx(), &mut frame);
            self.arcade.ui(ui, &mut frame);
        });
        output.textures_delta.clear();
    }

    fn items(&self) -> Vec<Item> {
        serde_json::from_str(&self.screen.lock().unwrap()).unwrap_or_default()
    }

    fn act(&mut self, rng: &mut Rng) {
        let (items, mut events) = (self.items(), Vec::new());
        let area =
            |item: &Item| Rect::from_min_size(pos2(item.rect[0], item.rect[1]), vec2(item.rect[2], item.rect[3]));
        let risky: Vec<Rect> =
            items.iter().filter(|item| LEFT_ALONE.iter().any(|word| item.text.starts_with(word))).map(area).collect();
        let targets: Vec<&Item> =
            items.iter().filter(|item| item.role != "text" && !item.text.contains("rcade")).collect();
        let anywhere = (self.size * vec2(rng.unit(), rng.unit())).to_pos2();
        let pos =
            if targets.is_empty() || rng.chance(0.4) { anywhere } else { area(rng.pick::<&Item>(&targets)).center() };
        let button =
            |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        let name = *rng.pick(&KEYS.split(' ').collect::<Vec<_>>());
        match rng.int(0..100) {
            0..45 if risky.is_empty() || !matches!(name, "Enter" | "Space") => {
                events.push(key(Key::from_name(name).unwrap(), rng.chance(0.6)))
            }
            45..75 if risky.iter().any(|rect| rect.expand(12.0).contains(pos)) => {}
            45..65 => events.extend([Event::PointerMoved(pos), button(true), button(false)]),
            65..70 => events.extend([Event::PointerMoved(pos), button(rng.chance(0.5))]),
            70..75 => {
                let phase = *rng.pick(&[TouchPhase::Start, TouchPhase::Move, TouchPhase::End, TouchPhase::Cancel]);
                events.push(Event::Touch {
                    device_id: TouchDeviceId(0),
                    id: TouchId(rng.int(0..2).into()),
                    phase,
                    pos,
                    force: None,
                });
            }
            75..80 => events.push(Event::Text((*rng.pick(&WORDS)).into())),
            80 if rng.chance(0.3) => self.size = *rng.pick(&SIZES),
            81..90 if !self.focused || rng.chance(0.05) => {
                self.focused ^= true;
                events.push(Event::WindowFocused(self.focused));
            }
            _ => {}
        }
        self.frame(events);
    }

    /// From anywhere at all, Escape must lead to the launcher or to a button that goes there.
    fn assert_not_trapped(&mut self) {
        (self.size, self.focused) = (SIZES[0], true);
        for _ in 0..8 {
            (0..3).for_each(|_| self.frame(Vec::new()));
            if self
                .items()
                .iter()
                .any(|item| item.role == "button" && ["Back to the arcade", "Frog Pond"].contains(&item.text.as_str()))
            {
                return;
            }
            self.frame(vec![key(Key::Escape, false), key(Key::Escape, true), key(Key::Escape, false)]);
        }
        panic!("trapped on a screen that shows {:?}", self.items().iter().map(|item| &item.text).collect::<Vec<_>>());
    }
}

fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers: Modifiers::NONE }
}

fn resident_megabytes() -> u64 {
    let pages =
        std::fs::read_to_string("/proc/self/statm").ok().and_then(|statm| statm.split(' ').nth(1)?.parse::<u64>().ok());
    pages.unwrap_or(0) * 4096 / 1_000_000
}

/// Returns the resident memory after each spell.
fn unleash(route: &str, spells: u32, seconds_each: u32, reloads_every: u32) -> Vec<u64> {
    let (saves, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(Seed(route.len() as u64)));
    let mut monkey = Monkey::open(saves.path(), route);
    let spell = |number: u32| {
        (0..seconds_each * FRAMES_PER_SECOND).for_each(|_| monkey.act(&mut rng));
        monkey.assert_not_trapped();
        if number.is_multiple_of(reloads_every) {
            monkey.arcade.suspend();
            monkey = Monkey::open(saves.path(), route);
            (0..3).for_each(|_| monkey.frame(Vec::new()));
            assert!(
                monkey.items().iter().all(|item| !item.text.contains("cannot be opened")),
                "a save did not survive a reload"
            );
        } else {
            monkey.arcade.go(route.into());
        }
        resident_megabytes()
    };
    (1..=spells).map(spell).collect()
}

#[test]
fn a_minute_of_random_play_in_each_game() {
    ROUTES.iter().for_each(|route| _ = unleash(route, 4, 15, 2));
}

#[test]
#[ignore = "run by cargo xtask soak"]
fn soak_an_hour_of_random_play_in_each_game() {
    for route in ROUTES {
        let memory = unleash(route, 120, 30, 40);
        let peak = |spells: &[u64]| spells.iter().copied().max().unwrap();
        let (first_half, second_half) = (peak(&memory[..60]), peak(&memory[60..]));
        println!("{route}: at most {first_half} MB in the first half hour, and {second_half} MB in the second");
        assert!(second_half < first_half + 40, "{route}: {memory:?}");
    }
}
