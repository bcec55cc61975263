/// A title over its paragraphs.
pub type Chapter = (&'static str, &'static [Topic]);

/// A paragraph of the help.
pub struct Topic {
    pub title: &'static str,
    pub body: &'static str,
    pub illustration: Option<Illustration>,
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
        }
    }

    pub(in crate::text) const fn with(self, illustration: Illustration) -> Self {
        Self {
            illustration: Some(illustration),
            ..self
        }
    }
}
