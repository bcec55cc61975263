pub struct HelpText {
    pub contents: &'static str,
    pub chapters: &'static [Chapter],
}

/// A title over its paragraphs.
pub type Chapter = (&'static str, &'static [Topic]);

/// A paragraph of the help.
pub struct Topic {
    pub title: &'static str,
    pub body: &'static str,
    pub illustration: Option<Illustration>,
    pub is_for_keyboard: bool,
}

#[derive(Clone, Copy)]
pub enum Illustration {
    Marks,
    Checkerboard,
    Neighbours,
    Line,
    Dimmed,
}

impl Topic {
    pub(in crate::text) const fn new(title: &'static str, body: &'static str) -> Self {
        Self {
            title,
            body,
            illustration: None,
            is_for_keyboard: false,
        }
    }

    pub(in crate::text) const fn for_keyboard(self) -> Self {
        Self {
            is_for_keyboard: true,
            ..self
        }
    }

    pub(in crate::text) const fn with(self, illustration: Illustration) -> Self {
        Self {
            illustration: Some(illustration),
            ..self
        }
    }
}
