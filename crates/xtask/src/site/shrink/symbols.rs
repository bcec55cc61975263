//! The linker's symbols, and the references to them by which the split decides what to keep.

use anyhow::Result;
use wasm_encoder::{CustomSection, Encode};
use wasmparser::{
    KnownCustom, Linking, Parser, Payload, RelocAddendKind, RelocSectionReader, RelocationEntry,
    RelocationType, SymbolInfo,
};

use super::sections::rewritten;

pub const IN_CODE: &str = "reloc.CODE";
pub const IN_DATA: &str = "reloc.DATA";

/// A symbol's number is its place here.
pub fn symbols(wasm: &[u8]) -> Result<Vec<SymbolInfo<'_>>> {
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CustomSection(section) = payload?
            && let KnownCustom::Linking(linking) = section.as_known()
        {
            for part in linking.subsections() {
                if let Linking::SymbolTable(table) = part? {
                    return Ok(table.into_iter().collect::<Result<_, _>>()?);
                }
            }
        }
    }
    Ok(Vec::new())
}

/// The module with each reference in these sections turned to the symbol that `target` gives.
pub fn redirected(
    wasm: &[u8],
    sections: &[&str],
    target: impl Fn(RelocationType, u32) -> u32,
) -> Result<Vec<u8>> {
    relinked(wasm, sections, |entry| match entry.ty {
        // The one kind whose index is not a symbol's.
        RelocationType::TypeIndexLeb => Some(entry.index),
        kind => Some(target(kind, entry.index)),
    })
}

/// The same, for a `target` that may also drop a reference.
pub fn relinked(
    wasm: &[u8],
    sections: &[&str],
    target: impl Fn(RelocationEntry) -> Option<u32>,
) -> Result<Vec<u8>> {
    let module = rewritten(wasm, |payload, module| match payload {
        Payload::CustomSection(section) if sections.contains(&section.name()) => {
            let KnownCustom::Reloc(relocations) = section.as_known() else {
                return Ok(false);
            };
            module.section(&CustomSection {
                name: section.name().into(),
                data: encoded(&relocations, &target)?.into(),
            });
            Ok(true)
        }
        _ => Ok(false),
    })?;
    Ok(module.finish())
}

fn encoded(
    relocations: &RelocSectionReader,
    target: impl Fn(RelocationEntry) -> Option<u32>,
) -> Result<Vec<u8>> {
    let mut entries = Vec::new();
    for entry in relocations.entries() {
        let entry = entry?;
        entries.extend(target(entry).map(|index| RelocationEntry { index, ..entry }));
    }
    let mut data = Vec::new();
    relocations.section_index().encode(&mut data);
    entries.len().encode(&mut data);
    for entry in entries {
        data.push(entry.ty as u8);
        entry.offset.encode(&mut data);
        entry.index.encode(&mut data);
        if entry.ty.addend_kind() != RelocAddendKind::None {
            entry.addend.encode(&mut data);
        }
    }
    Ok(data)
}
