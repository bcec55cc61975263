//! One language's messages, and how a value is written into them.

use engine::named;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::t;

named! {
    /// Another wording that a message may have, as an attribute of this name.
    pub enum Variant {
        /// The answers as they are called at school.
        School = "school",
        /// For a tablet or a desktop.
        Large = "large",
    }
}

pub struct Catalogue {
    pub language: String,
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    /// The error says what is wrong with the tag or the source.
    pub fn parse(language: &str, source: String) -> Result<Self, String> {
        let locale = language
            .parse()
            .map_err(|error| format!("{language} is not a language's tag: {error}"))?;
        let resource = FluentResource::try_new(source)
            .map_err(|(_, errors)| format!("the {language} catalogue: {}", errors[0]))?;
        let mut bundle = FluentBundle::new(vec![locale]);
        bundle
            .add_resource(resource)
            .map_err(|errors| format!("the {language} catalogue: {}", errors[0]))?;
        // Fluent would put invisible marks around every value. `written` puts them where needed.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| written(value)));
        Ok(Self {
            language: language.to_owned(),
            bundle,
        })
    }

    pub fn has_variant(&self, id: &str, variant: Variant) -> bool {
        (self.bundle.get_message(id))
            .is_some_and(|found| found.get_attribute(variant.name()).is_some())
    }

    /// In the first of these variants that it has. A missing message reads as its id.
    pub fn message(
        &self,
        id: &str,
        variants: &[Variant],
        arguments: &[(&str, FluentValue)],
    ) -> String {
        let pattern = self.bundle.get_message(id).and_then(|found| {
            let variant = variants
                .iter()
                .find_map(|it| found.get_attribute(it.name()));
            variant.map(|variant| variant.value()).or(found.value())
        });
        let Some(pattern) = pattern else {
            return id.to_owned();
        };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let (mut text, mut errors) = (String::new(), Vec::new());
        // `format_pattern` would pass the whole message through `written` too.
        _ = self
            .bundle
            .write_pattern(&mut text, pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }
}

/// A fraction takes the language's decimal mark. Right-to-left text is isolated, so that it does
/// not reorder the sentence around it. `None` leaves the value as it is.
fn written(value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::Number(number) => {
            let digits = number.as_string();
            let (whole, fraction) = digits.split_once('.')?;
            Some(format!("{whole}{}{fraction}", t!("decimal-mark")))
        }
        FluentValue::String(text) if text.contains(is_right_to_left) => {
            Some(format!("\u{2068}{text}\u{2069}"))
        }
        _ => None,
    }
}

/// The ranges that Unicode keeps for right-to-left scripts, and the marks of that direction.
fn is_right_to_left(character: char) -> bool {
    matches!(
        character,
        '\u{590}'..='\u{8ff}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
            | '\u{200f}'
            | '\u{202b}'
            | '\u{202e}'
            | '\u{2067}'
    )
}
