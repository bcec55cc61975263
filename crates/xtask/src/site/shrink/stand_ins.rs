//! Some functions are kept only because a table of methods, or a message's arguments, points to
//! them. Where a player has no use for one, the pointer is turned to the least function there is.

use anyhow::Result;
use wasmparser::{RelocationType, SymbolInfo};

use super::symbols::{IN_CODE, IN_DATA, redirected, symbols};

/// `Debug` of `fmt::Error`, which writes "Error".
const STAND_IN: &str = "4core3fmtNtB5_5ErrorNtB5_5Debug3fmt";

/// The linker's output, with the stand-in wherever an unneeded function's address is taken.
pub fn with_stand_ins(wasm: &[u8]) -> Result<Vec<u8>> {
    let names: Vec<_> = (symbols(wasm)?.into_iter())
        .map(|symbol| match symbol {
            SymbolInfo::Func { name, .. } => name.unwrap_or_default(),
            _ => "",
        })
        .collect();
    let stand_in = names.iter().position(|name| name.contains(STAND_IN));
    redirected(wasm, &[IN_CODE, IN_DATA], |kind, symbol| {
        let is_pointer = matches!(
            kind,
            RelocationType::TableIndexSleb | RelocationType::TableIndexI32
        );
        match stand_in {
            Some(stand_in) if is_pointer && is_unneeded(names[symbol as usize]) => stand_in as u32,
            _ => symbol,
        }
    })
}

/// `{:?}` serves only the messages of panics and parsers, and brings Unicode's tables with it.
/// Only a server lists the router's routes. Delegated events and view transitions are never on.
/// An element's type-erased attributes are built anew, never rebuilt one by one.
fn is_unneeded(name: &str) -> bool {
    // The standard library's names are mangled in one way, and the crates' in another.
    [
        "5Debug3fmt",
        "fmt..Debug$GT$3fmt",
        "15generate_routes",
        "add_event_listener_delegated",
        "start_view_transition",
        "13into_any_attr7rebuild",
    ]
    .iter()
    .any(|part| name.contains(part))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn debug_goes_and_display_stays() {
        let names = [
            "_RNvXsj_NtCs1_4core3fmtcNtB5_5Debug3fmt",
            "_ZN42_$LT$$RF$T$u20$as$u20$core..fmt..Debug$GT$3fmt17h78E",
            "_RNvXsk_NtCs1_4core3fmtcNtB5_7Display3fmt",
            "_ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17h01E",
        ];
        assert_eq!(names.map(is_unneeded), [true, true, false, false]);
    }
}
