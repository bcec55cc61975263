//! Sound, speech and vibration. Every sound is synthesised.

use std::cell::OnceCell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{
    AudioBuffer, AudioContext, AudioNode, AudioScheduledSourceNode, OscillatorType,
    SpeechSynthesisUtterance, SpeechSynthesisVoice,
};

use super::{
    audio_context, events::on_any_act, supports::supports, timer::after_paint, visibility,
};

/// One voice of a sound: a tone, or noise under a low-pass filter, that glides and dies away.
pub struct Voice {
    is_noise: bool,
    hertz: (f32, f32),
    gain: f32,
    /// Its start and its length, in seconds.
    time: (f64, f64),
}

pub const fn tone(hertz: (f32, f32), gain: f32, time: (f64, f64)) -> Voice {
    Voice {
        is_noise: false,
        hertz,
        gain,
        time,
    }
}

pub const fn noise(hertz: (f32, f32), gain: f32, time: (f64, f64)) -> Voice {
    Voice {
        is_noise: true,
        hertz,
        gain,
        time,
    }
}

thread_local! {
    static NOISE: OnceCell<Option<AudioBuffer>> = const { OnceCell::new() };
}

/// Has every tap wake the sound, while it is wanted.
pub fn keep_awake(is_wanted: impl Fn() -> bool + Copy + 'static) {
    visibility::on_change(audio_context::note_hidden);
    on_any_act(move || {
        if is_wanted() {
            audio_context::wake();
        }
    });
}

/// Does the slow part of the first sound now, between two taps.
pub fn prepare() {
    after_paint(|| {
        // The first call only starts loading the voices.
        local_voice("");
        audio_context::prepare();
    });
}

/// Plays a sound that starts so many milliseconds from now.
pub fn play(voices: &[Voice], delay_ms: u32) {
    if let Some(context) = audio_context::running() {
        let start = context.current_time() + f64::from(delay_ms) / 1000.0;
        for voice in voices {
            _ = voice.play(&context, start);
        }
    }
}

impl Voice {
    fn play(&self, context: &AudioContext, start: f64) -> Result<(), JsValue> {
        let start = start + self.time.0;
        let end = start + self.time.1;
        let envelope = context.create_gain()?;
        envelope
            .gain()
            .set_value_at_time(0.0, start)?
            .linear_ramp_to_value_at_time(self.gain, start + 0.01)?
            .exponential_ramp_to_value_at_time(0.001, end)?;
        envelope.connect_with_audio_node(&context.destination())?;

        let (source, output, pitch): (AudioScheduledSourceNode, AudioNode, _) = if self.is_noise {
            let (source, filter) = (white_noise(context)?, context.create_biquad_filter()?);
            source.connect_with_audio_node(&filter)?;
            (source, filter.clone().into(), filter.frequency())
        } else {
            let oscillator = context.create_oscillator()?;
            oscillator.set_type(OscillatorType::Triangle);
            (
                oscillator.clone().into(),
                oscillator.clone().into(),
                oscillator.frequency(),
            )
        };
        pitch
            .set_value_at_time(self.hertz.0, start)?
            .exponential_ramp_to_value_at_time(self.hertz.1, end)?;
        output.connect_with_audio_node(&envelope)?;
        source.start_with_when(start)?;
        source.stop_with_when(end)
    }
}

fn white_noise(context: &AudioContext) -> Result<AudioScheduledSourceNode, JsValue> {
    let source = context.create_buffer_source()?;
    NOISE.with(|noise| source.set_buffer(noise.get_or_init(|| noise_buffer(context)).as_ref()));
    source.set_loop(true);
    Ok(source.into())
}

fn noise_buffer(context: &AudioContext) -> Option<AudioBuffer> {
    const SAMPLES: u32 = 8192;
    let states = std::iter::successors(Some(1_u32), |state| {
        Some(state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223))
    });
    let samples: Vec<f32> = states
        .take(SAMPLES as usize)
        .map(|state| state.cast_signed() as f32 / i32::MAX as f32)
        .collect();
    let buffer = context.create_buffer(1, SAMPLES, 22_050.0).ok()?;
    buffer.copy_to_channel(&samples, 0).ok()?;
    Some(buffer)
}

/// Speaks only with a voice on the device: the others send the text to a server.
pub fn say(words: &str, language: &str) {
    if let (Some(voice), Ok(speech)) = (local_voice(language), window().speech_synthesis())
        && let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(words)
    {
        utterance.set_lang(&voice.lang());
        utterance.set_voice(Some(&voice));
        speech.cancel();
        speech.speak(&utterance);
    }
}

fn local_voice(language: &str) -> Option<SpeechSynthesisVoice> {
    let speech = window()
        .speech_synthesis()
        .ok()
        .filter(|speech| speech.is_object())?;
    let mut voices = speech
        .get_voices()
        .into_iter()
        .map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    voices.find(|voice| voice.local_service() && voice.lang().starts_with(language))
}

pub fn can_vibrate() -> bool {
    supports(&window().navigator(), "vibrate")
}

/// Pulses and the pauses between them, in milliseconds.
pub fn vibrate(pattern: &[u8]) {
    // Before the first tap, as in a resumed match, the browser would refuse with an error.
    let navigator = window().navigator();
    if can_vibrate()
        && supports(&navigator, "userActivation")
        && navigator.user_activation().has_been_active()
    {
        let pattern: js_sys::Array = pattern.iter().map(|&ms| JsValue::from(ms)).collect();
        navigator.vibrate_with_pattern(&pattern);
    }
}
