//! A boxed `Fn` or `FnMut` also has a method that calls it once and drops it. The game never needs
//! that one, so the next method of its table takes its place: at worst, captured values would leak.

use std::collections::HashMap;

use anyhow::Result;
use wasmparser::{KnownCustom, Parser, Payload, SymbolInfo};

use super::symbols::{IN_DATA, relinked, symbols};

/// A table of methods starts with the drop, the size and the alignment.
const CALL_ONCE: u64 = 12;
const CALL_MUT: u64 = 16;

/// The linker's output, with `call_mut` in place of `call_once` wherever a closure has both.
pub fn without_call_once(linked: &[u8]) -> Result<Vec<u8>> {
    let symbols = symbols(linked)?;
    let (mut segments, mut references) = (Vec::new(), HashMap::new());
    for payload in Parser::new(0).parse_all(linked) {
        match payload? {
            Payload::DataSection(section) => {
                let start = section.range().start;
                for segment in section {
                    let segment = segment?;
                    segments.push(segment.range.end - segment.data.len() as u64 - start);
                }
            }
            Payload::CustomSection(section) if section.name() == IN_DATA => {
                if let KnownCustom::Reloc(relocations) = section.as_known() {
                    for entry in relocations.entries() {
                        let entry = entry?;
                        references.insert(u64::from(entry.offset), entry.index);
                    }
                }
            }
            _ => {}
        }
    }
    let replacement = |symbol: &SymbolInfo| {
        let SymbolInfo::Data {
            symbol: Some(data), ..
        } = symbol
        else {
            return None;
        };
        let table = segments[data.index as usize] + u64::from(data.offset);
        let [once, mutable] = [CALL_ONCE, CALL_MUT].map(|place| references.get(&(table + place)));
        let SymbolInfo::Func { name, .. } = symbols[*once? as usize] else {
            return None;
        };
        (u64::from(data.size) > CALL_MUT && name?.contains("call_once$u7b$$u7b$vtable.shim"))
            .then_some((table + CALL_ONCE, *mutable?))
    };
    let replacements: HashMap<_, _> = symbols.iter().filter_map(replacement).collect();
    relinked(linked, &[IN_DATA], |entry| {
        Some(
            *replacements
                .get(&entry.offset.into())
                .unwrap_or(&entry.index),
        )
    })
}
