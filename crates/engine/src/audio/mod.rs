//! Music and effects: synthesised a little each frame, then handed whole to the platform's mixer.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod device;

use std::{
    collections::{HashMap, VecDeque},
    time::Duration,
};

use device::{Buffer, Device};
use egui::{Context, Id};
use recess_assets::Sound;
use recess_sim::{Rng, Seed};
use recess_synth::{Rendering, Score};
use web_time::Instant;

/// A fifth of a frame, within these bounds: on a slow machine the music would otherwise take a minute to start.
const SYNTHESIS_PER_FRAME: [Duration; 2] = [Duration::from_millis(3), Duration::from_millis(40)];
/// The same effect twice within this is heard once, only louder.
const RETRIGGER_GAP: Duration = Duration::from_millis(45);
/// At most this many effects start in any `VOICE_WINDOW`.
const MAX_VOICES: usize = 10;
const VOICE_WINDOW: Duration = Duration::from_millis(300);
/// An effect still being synthesised after this long has missed its moment.
const LATEST_START: Duration = Duration::from_millis(500);
const PITCH_VARIATION: f32 = 0.02;
/// Leaves room for effects to pile on the music without clipping.
const HEADROOM: f32 = 0.8;

#[derive(Clone, Copy)]
struct Cue {
    sound: Sound,
    pitch: f32,
}

/// Plays an effect. Widgets and views need nothing but the context to be heard.
pub fn play(ctx: &Context, sound: Sound) {
    play_pitched(ctx, sound, 1.0);
}

pub fn play_pitched(ctx: &Context, sound: Sound, pitch: f32) {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Vec<Cue>>(Id::NULL).push(Cue { sound, pitch }));
}

/// Runs `act` unheard, as for a demonstration or a seek.
pub fn silently<T>(ctx: &Context, act: impl FnOnce() -> T) -> T {
    let before = take_cues(ctx);
    let result = act();
    ctx.data_mut(|data| data.insert_temp(Id::NULL, before));
    result
}

fn take_cues(ctx: &Context) -> Vec<Cue> {
    ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
}

/// Loudness from 0 to 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

struct Job {
    sound: Sound,
    /// Once begun: the work so far, and whether the sound loops.
    rendering: Option<(Rendering, bool)>,
}

pub struct Audio {
    /// `None` with no sound device: the arcade then plays silently.
    device: Option<Device>,
    /// Each finished sound, and whether it loops.
    buffers: HashMap<u16, (Buffer, bool)>,
    jobs: VecDeque<Job>,
    waiting: Vec<(Cue, Instant)>,
    voices: VecDeque<(u16, Instant)>,
    music: Option<u16>,
    music_started: bool,
    awake: bool,
    /// When synthesis last stopped with more to do.
    broke_off: Option<Instant>,
    volumes: Option<Volumes>,
    rng: Rng,
}

impl Default for Audio {
    fn default() -> Self {
        Self {
            device: Device::open(),
            buffers: HashMap::new(),
            jobs: VecDeque::new(),
            waiting: Vec::new(),
            voices: VecDeque::new(),
            music: None,
            music_started: false,
            awake: true,
            broke_off: None,
            volumes: None,
            rng: Rng::new(Seed(0)),
        }
    }
}

impl Audio {
    /// Synthesises sounds before they are needed.
    pub fn prepare(&mut self, sounds: &[Sound]) {
        for &sound in sounds {
            if !self.buffers.contains_key(&sound.id) && !self.jobs.iter().any(|job| job.sound.id == sound.id) {
                self.jobs.push_back(Job { sound, rendering: None });
            }
        }
    }

    /// Call once a frame, with the loop or tune that should be playing.
    pub fn update(&mut self, ctx: &Context, music: Option<Sound>, volumes: Volumes) {
        take_cues(ctx).into_iter().for_each(|cue| self.cue(cue));
        if self.advance(music, volumes) {
            ctx.request_repaint();
        }
    }

    /// For a caller with no egui context. It is heard at the next [`Self::advance`].
    pub fn play(&mut self, sound: Sound) {
        self.cue(Cue { sound, pitch: 1.0 });
    }

    fn cue(&mut self, cue: Cue) {
        if self.device.is_none() {
            return;
        }
        self.prepare(&[cue.sound]);
        if let Some(job) =
            self.jobs.iter().position(|job| job.sound.id == cue.sound.id).and_then(|at| self.jobs.remove(at))
        {
            self.jobs.push_front(job);
        }
        self.waiting.push((cue, Instant::now()));
    }

    /// Does a frame's share of synthesis, and starts what is ready. Returns whether there is more to do.
    pub fn advance(&mut self, music: Option<Sound>, volumes: Volumes) -> bool {
        let Some(device) = &mut self.device else { return false };
        if self.volumes.replace(volumes) != Some(volumes) {
            // Squared, because the ear hears a slider's lower half as nearly full otherwise.
            device.set_gains(volumes.music.powi(2) * HEADROOM, volumes.effects.powi(2) * HEADROOM);
        }
        if self.music != music.map(|sound| sound.id) {
            device.stop_music();
            (self.music, self.music_started) = (music.map(|sound| sound.id), false);
            self.prepare(music.as_slice());
        }
        let now = Instant::now();
        self.synthesise(now);
        self.start_what_is_ready(now);
        self.broke_off = (!self.jobs.is_empty()).then(Instant::now);
        !self.jobs.is_empty()
    }

    /// Stops the mixer while nobody can see the arcade.
    pub fn set_awake(&mut self, awake: bool) {
        if let Some(device) = self.device.as_mut().filter(|_| self.awake != awake) {
            device.set_awake(awake);
        }
        self.awake = awake;
    }

    pub fn is_awake(&self) -> bool {
        self.awake
    }

    fn synthesise(&mut self, began: Instant) {
        let Some(device) = &self.device else { return };
        let [least, most] = SYNTHESIS_PER_FRAME;
        let budget = self.broke_off.map_or(least, |last| ((began - last) / 5).clamp(least, most));
        while let Some(job) = self.jobs.front_mut().filter(|_| began.elapsed() < budget) {
            let id = job.sound.id;
            let (rendering, loops) = job.rendering.get_or_insert_with(|| {
                let score = Score::parse(job.sound.score).expect("the synthesiser's tests parse every score");
                let loops = score.loops();
                (Rendering::new(score), loops)
            });
            if let Some(clip) = rendering.step() {
                let loops = *loops;
                // A loop is some 15 MB of samples, so only the newest is kept.
                self.buffers.retain(|&other, (_, other_loops)| !(loops && *other_loops) || self.music == Some(other));
                self.buffers.extend(device.buffer(&clip).map(|buffer| (id, (buffer, loops))));
                self.jobs.pop_front();
            }
        }
    }

    fn start_what_is_ready(&mut self, now: Instant) {
        let Some(device) = &mut self.device else { return };
        if let Some((buffer, loops)) = self.music.filter(|_| !self.music_started).and_then(|id| self.buffers.get(&id)) {
            device.start_music(buffer, *loops);
            self.music_started = true;
        }
        self.voices.retain(|&(_, began)| now - began < VOICE_WINDOW);
        self.waiting.retain(|&(Cue { sound, pitch }, asked)| {
            let Some((buffer, _)) = self.buffers.get(&sound.id) else { return now - asked < LATEST_START };
            let repeated = self.voices.iter().any(|&(id, began)| id == sound.id && now - began < RETRIGGER_GAP);
            if !repeated && self.voices.len() < MAX_VOICES {
                device.play_effect(buffer, pitch * (1.0 + self.rng.between(-PITCH_VARIATION, PITCH_VARIATION)));
                self.voices.push_back((sound.id, now));
            }
            false
        });
    }
}
