//! Leptos's server functions depend on wasm-streams, which exports three classes to JavaScript.
//! Nothing here uses them, but the linker keeps whatever is exported.

use anyhow::{Context, Result};
use wasm_encoder::{CustomSection, ExportSection};
use wasmparser::Payload;

use super::sections::rewritten;

const EXPORTS: &str = "intounderlying";
const CLASSES: &[u8] = b"IntoUnderlying";
/// Where wasm-bindgen describes each binding: a version and a description, each behind its length.
const BINDINGS: &str = "__wasm_bindgen_unstable";

/// The linker's output without those exports. The split then drops all that only they reach.
pub fn without_stream_classes(wasm: &[u8]) -> Result<Vec<u8>> {
    let module = rewritten(wasm, |payload, module| {
        match payload {
            Payload::ExportSection(section) => {
                let mut exports = ExportSection::new();
                for export in section.clone() {
                    let export = export?;
                    if !export.name.contains(EXPORTS) {
                        exports.export(export.name, export.kind.into(), export.index);
                    }
                }
                module.section(&exports);
            }
            Payload::CustomSection(section) if section.name() == BINDINGS => {
                let data =
                    other_bindings(section.data()).context("can't read wasm-bindgen's section")?;
                module.section(&CustomSection {
                    name: BINDINGS.into(),
                    data: data.into(),
                });
            }
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    Ok(module.finish())
}

fn other_bindings(mut data: &[u8]) -> Option<Vec<u8>> {
    fn after_field(data: &[u8]) -> Option<&[u8]> {
        let (length, rest) = data.split_first_chunk()?;
        rest.get(u32::from_le_bytes(*length) as usize..)
    }

    let mut kept = Vec::new();
    while !data.is_empty() {
        let rest = after_field(after_field(data)?)?;
        let binding = &data[..data.len() - rest.len()];
        if !binding.windows(CLASSES.len()).any(|word| word == CLASSES) {
            kept.extend(binding);
        }
        data = rest;
    }
    Some(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drops_whole_bindings_and_refuses_a_cut_one() {
        let ours = b"\x01\0\0\0v\x04\0\0\0main".as_slice();
        let theirs = b"\x01\0\0\0v\x12\0\0\0IntoUnderlyingSink".as_slice();
        assert_eq!(
            other_bindings(&[theirs, ours, theirs].concat()).unwrap(),
            ours
        );
        assert_eq!(other_bindings(&ours[..10]), None);
    }
}
