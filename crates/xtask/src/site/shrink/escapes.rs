//! `{:?}` escapes whatever is unprintable in a string or a character, and so needs Unicode's
//! tables. Only the messages of panics and of parsers ask for it, and `{}` serves them as well.

use anyhow::Result;
use wasmparser::SymbolInfo;

use super::symbols::{IN_CODE, IN_DATA, redirected, symbols};

/// How the names of the formatting functions of `&str` and `char` are mangled.
const TYPES: [&str; 2] = ["4core3fmtReNt", "4core3fmtcNt"];

/// The linker's output, with `Display` in the place of those types' `Debug`.
pub fn without_escapes(wasm: &[u8]) -> Result<Vec<u8>> {
    let names: Vec<_> = (symbols(wasm)?.into_iter())
        .map(|symbol| match symbol {
            SymbolInfo::Func { name, .. } => name.unwrap_or_default(),
            _ => "",
        })
        .collect();
    redirected(wasm, &[IN_CODE, IN_DATA], |symbol| {
        stand_in(&names, names[symbol as usize]).unwrap_or(symbol)
    })
}

fn stand_in(names: &[&str], name: &str) -> Option<u32> {
    let of = TYPES.into_iter().find(|of| name.contains(of))?;
    let is_display = |other: &&str| other.contains(of) && other.contains("7Display3fmt");
    let display = || names.iter().position(is_display).map(|at| at as u32);
    name.contains("5Debug3fmt").then(display)?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_type_gets_its_own_display_and_others_stay() {
        let names = [
            "_RNvXsk_NtCs1_4core3fmtcNtB5_7Display3fmt",
            "_RNvXs1i_NtCs1_4core3fmtReNtB6_7Display3fmtB8_",
            "_RNvXs1g_NtCs1_4core3fmtReNtB6_5Debug3fmtB8_",
            "_RNvXsj_NtCs1_4core3fmtcNtB5_5Debug3fmt",
            "_RNvXs1g_NtCs1_4core3fmtRjNtB6_5Debug3fmtB8_",
        ];
        assert_eq!(
            names.map(|name| stand_in(&names, name)),
            [None, None, Some(1), Some(0), None]
        );
    }
}
