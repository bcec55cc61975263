//! Minifies a page's markup.

/// Drops comments, and makes each run of spaces one space. The style sheet stays as it is.
pub fn minified(html: &str) -> String {
    let start = html.find("<style").unwrap_or(html.len());
    let end = html.rfind("</style>").unwrap_or(start);
    [
        &squeezed(&html[..start]),
        &html[start..end],
        &squeezed(&html[end..]),
    ]
    .concat()
}

fn squeezed(markup: &str) -> String {
    let mut parts = markup.split("<!--");
    let mut text = parts.next().unwrap_or_default().to_owned();
    text.extend(parts.filter_map(|part| Some(part.split_once("-->")?.1)));
    let words: Vec<_> = text.split_ascii_whitespace().collect();
    words.join(" ").replace(" />", ">")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_words_apart_and_the_styles_whole() {
        let html =
            "<meta\n a=b />\n<!-- <p> -->\n<style>a{content:'  '}</style><p>a\n  <i>b\u{a0}c</i>";
        assert_eq!(
            minified(html),
            "<meta a=b><style>a{content:'  '}</style><p>a <i>b\u{a0}c</i>"
        );
    }
}
