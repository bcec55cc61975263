//! Sound, speech and vibration. Every sound is synthesised.

use std::cell::OnceCell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{
    AudioContext, AudioNode, AudioScheduledSourceNode, OscillatorType, SpeechSynthesisUtterance,
    SpeechSynthesisVoice,
};

use super::{audio_context, events::listen, supports::supports, visibility};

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

/// Has every tap make the sound ready, while it is wanted.
pub fn keep_awake(is_wanted: impl Fn() -> bool + 'static) {
    let voices = OnceCell::new();
    visibility::on_change(audio_context::note_hidden);
    listen(&window(), "click", move |_| {
        if is_wanted() {
            // The first call only starts loading the voices.
            voices.get_or_init(|| _ = local_voice(""));
            audio_context::wake();
        }
    });
}

pub fn play(voices: &[Voice]) {
    if let Some(context) = audio_context::running() {
        for voice in voices {
            _ = voice.play(&context);
        }
    }
}

impl Voice {
    fn play(&self, context: &AudioContext) -> Result<(), JsValue> {
        let start = context.current_time() + self.time.0;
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
    const SAMPLES: u32 = 8192;
    let states = std::iter::successors(Some(1_u32), |state| {
        Some(state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223))
    });
    let samples: Vec<f32> = states
        .take(SAMPLES as usize)
        .map(|state| state.cast_signed() as f32 / i32::MAX as f32)
        .collect();
    let buffer = context.create_buffer(1, SAMPLES, 22_050.0)?;
    buffer.copy_to_channel(&samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.set_loop(true);
    Ok(source.into())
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

pub fn vibrate(ms: u32) {
    // Before the first tap, as in a resumed match, the browser would refuse with an error.
    let navigator = window().navigator();
    if can_vibrate()
        && supports(&navigator, "userActivation")
        && navigator.user_activation().has_been_active()
    {
        navigator.vibrate_with_duration(ms);
    }
}
