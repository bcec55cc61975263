//! Reads Rust source as tokens, which keep their lines and show the insides of macros.

use anyhow::{Result, anyhow};
use proc_macro2::{TokenStream, TokenTree};

pub fn parse(file: &str, source: &str) -> Result<Vec<TokenTree>> {
    match source.parse::<TokenStream>() {
        Ok(stream) => Ok(list(stream)),
        Err(error) => Err(anyhow!("{file}:{}: {error}", error.span().start().line)),
    }
}

pub fn list(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}
