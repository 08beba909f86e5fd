//! The browser's mixer. It runs off the main thread, so a slow frame never makes the music stutter.

use recess_synth::{Clip, SAMPLE_RATE};
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioBufferSourceNode, AudioContext, AudioNode, AudioScheduledSourceNode, GainNode};

use crate::platform;

pub type Buffer = AudioBuffer;

pub struct Device {
    context: AudioContext,
    music: GainNode,
    effects: GainNode,
    /// The music's source, and the gain that fades it out.
    playing: Option<(AudioBufferSourceNode, GainNode)>,
}

impl Device {
    pub fn open() -> Option<Self> {
        let context = AudioContext::new().ok()?;
        // Browsers start a context only from inside a gesture's own handler.
        for gesture in ["pointerdown", "pointerup", "touchend", "keydown"] {
            let context = context.clone();
            platform::listen(gesture, move |_| _ = context.resume());
        }
        let (music, effects) =
            (gain(&context, &context.destination()).ok()?, gain(&context, &context.destination()).ok()?);
        Some(Self { context, music, effects, playing: None })
    }

    pub fn buffer(&self, clip: &Clip) -> Option<Buffer> {
        let buffer = self.context.create_buffer(2, clip.left.len() as u32, SAMPLE_RATE as f32).ok()?;
        buffer.copy_to_channel(&clip.left, 0).and(buffer.copy_to_channel(&clip.right, 1)).ok()?;
        Some(buffer)
    }

    pub fn set_gains(&mut self, music: f32, effects: f32) {
        self.music.gain().set_value(music);
        self.effects.gain().set_value(effects);
    }

    pub fn set_awake(&mut self, awake: bool) {
        _ = if awake { self.context.resume() } else { self.context.suspend() };
    }

    pub fn play_effect(&mut self, buffer: &Buffer, pitch: f32) {
        // Effects started while the context is blocked would all sound together once it runs.
        if self.context.state() == web_sys::AudioContextState::Running
            && let Ok(source) = self.start(buffer, &self.effects)
        {
            source.playback_rate().set_value(pitch);
        }
    }

    pub fn start_music(&mut self, buffer: &Buffer, loops: bool) {
        let Ok(fader) = gain(&self.context, &self.music) else { return };
        self.playing =
            self.start(buffer, &fader).ok().inspect(|source| source.set_loop(loops)).map(|source| (source, fader));
    }

    pub fn stop_music(&mut self) {
        if let Some((source, fader)) = self.playing.take() {
            let now = self.context.current_time();
            _ = fader.gain().set_target_at_time(0.0, now, 0.06);
            _ = AudioScheduledSourceNode::stop_with_when(&source, now + 0.4);
        }
    }

    fn start(&self, buffer: &Buffer, output: &AudioNode) -> Result<AudioBufferSourceNode, JsValue> {
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(buffer));
        source.connect_with_audio_node(output)?;
        source.start()?;
        Ok(source)
    }
}

fn gain(context: &AudioContext, output: &AudioNode) -> Result<GainNode, JsValue> {
    let gain = context.create_gain()?;
    gain.connect_with_audio_node(output)?;
    Ok(gain)
}
