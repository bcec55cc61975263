//! The card that a messenger shows for a link. Crawlers run no script and see no fragment, so a
//! card knows only its route.

use std::env;

use anyhow::{Result, ensure};

/// scripts/draw-preview.js draws it.
pub const PICTURE: &str = "preview.png";

/// Where the site will be published, with its last slash.
pub struct Address(String);

impl Address {
    pub fn from_env() -> Result<Option<Self>> {
        let text = env::var("SITE_URL").ok().filter(|text| !text.is_empty());
        text.map(|text| Self::parse(&text)).transpose()
    }

    fn parse(text: &str) -> Result<Self> {
        let root = text.trim_end_matches('/');
        ensure!(
            (root.starts_with("https://") || root.starts_with("http://"))
                && !root.contains(|c: char| c.is_whitespace() || "\"<>&?#".contains(c)),
            "SITE_URL is {text:?}, but must be the address of the site's folder: https://HOST/PATH/"
        );
        Ok(Self(format!("{root}/")))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A route's title and description.
fn words(route: &str) -> (&'static str, &'static str) {
    match route {
        "daily" => (
            "Морской бой: бой дня",
            "Один флот на всех. Кто потопит его быстрее? One fleet for everyone, new each day.",
        ),
        "hunt" => (
            "Морской бой: вам вызов",
            "Друг спрятал флот. За сколько выстрелов вы его потопите? A friend has hidden a fleet for you to sink.",
        ),
        "online" => (
            "Морской бой: вас зовут сыграть",
            "Бой с другом по сети, без регистрации. A friend invites you to a match.",
        ),
        "review" => (
            "Морской бой: разбор боя",
            "Выстрел за выстрелом: где был расчёт, а где удача. A match, reviewed shot by shot.",
        ),
        _ => (
            "Морской бой",
            "Морской бой для телефона: честный соперник и разбор каждой партии. Battleship for your phone.",
        ),
    }
}

/// `root` leads to the site's root. There is no `og:url`: a card would link to that, and lose the
/// game in the fragment. Twitter's cards take their words and picture from Open Graph's tags.
pub fn tags(route: &str, root: &str) -> String {
    let (title, description) = words(route);
    let properties = [
        ("type", "website"),
        ("title", title),
        ("description", description),
        ("image", &format!("{root}{PICTURE}")),
        ("image:width", "1200"),
        ("image:height", "630"),
    ]
    .map(|(name, content)| format!(r#"<meta property="og:{name}" content="{content}">"#));
    properties.concat() + r#"<meta name="twitter:card" content="summary_large_image">"#
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_lies_at_the_sites_address() {
        for text in ["https://host.test/game", "https://host.test/game/"] {
            let tags = tags("hunt", Address::parse(text).unwrap().as_str());
            assert!(tags.contains(r#""https://host.test/game/preview.png""#));
        }
    }

    #[test]
    fn refuses_what_is_not_the_address_of_a_folder() {
        for text in ["host.test", "https://", "https://a/?b", "https://a/\"b"] {
            assert!(Address::parse(text).is_err(), "{text}");
        }
    }
}
