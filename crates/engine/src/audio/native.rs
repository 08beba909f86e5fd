//! The desktop's mixer.

use std::time::Duration;

use kira::{
    AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Frame, Tween,
    sound::static_sound::{StaticSoundData, StaticSoundHandle},
    track::{TrackBuilder, TrackHandle},
};
use recess_synth::{Clip, SAMPLE_RATE};

pub type Buffer = StaticSoundData;

pub struct Device {
    _mixer: AudioManager,
    music: TrackHandle,
    effects: TrackHandle,
    playing: Option<StaticSoundHandle>,
}

impl Device {
    pub fn open() -> Option<Self> {
        let mut mixer = AudioManager::<DefaultBackend>::new(AudioManagerSettings::default()).ok()?;
        let music = mixer.add_sub_track(TrackBuilder::new()).ok()?;
        let effects = mixer.add_sub_track(TrackBuilder::new()).ok()?;
        Some(Self { _mixer: mixer, music, effects, playing: None })
    }

    pub fn buffer(&self, clip: &Clip) -> Option<Buffer> {
        let frames = clip.left.iter().zip(&clip.right).map(|(&left, &right)| Frame::new(left, right)).collect();
        Some(StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings: Default::default(), slice: None })
    }

    pub fn set_gains(&mut self, music: f32, effects: f32) {
        let decibels = |gain: f32| Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0));
        self.music.set_volume(decibels(music), Tween::default());
        self.effects.set_volume(decibels(effects), Tween::default());
    }

    pub fn set_awake(&mut self, awake: bool) {
        if awake { self.music.resume(Tween::default()) } else { self.music.pause(Tween::default()) }
    }

    pub fn play_effect(&mut self, buffer: &Buffer, pitch: f32) {
        // A full mixer refuses the sound, which is the right outcome.
        _ = self.effects.play(buffer.playback_rate(f64::from(pitch)));
    }

    pub fn start_music(&mut self, buffer: &Buffer, loops: bool) {
        self.playing = self.music.play(if loops { buffer.loop_region(..) } else { buffer.clone() }).ok();
    }

    pub fn stop_music(&mut self) {
        if let Some(mut playing) = self.playing.take() {
            playing.stop(Tween { duration: Duration::from_millis(250), ..Tween::default() });
        }
    }
}
