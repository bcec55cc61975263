//! wasm-bindgen ends the name of each import and of each closure's export with a hash, which
//! doesn't compress, and the name stands both in the module and in its glue.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use wasm_encoder::{EntityType, ExportSection, ImportSection, Module, RawSection};
use wasmparser::{ExportSectionReader, ImportSectionReader, Parser, Payload};

/// Numbers those names instead, in both files.
pub fn shorten(module: &Path, glue: &Path) -> Result<()> {
    let (wasm, script) = shortened(&fs::read(module)?, &fs::read_to_string(glue)?)?;
    fs::write(module, wasm)?;
    Ok(fs::write(glue, script)?)
}

fn shortened(wasm: &[u8], glue: &str) -> Result<(Vec<u8>, String)> {
    let (mut module, mut glue) = (Module::new(), glue.to_owned());
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        match (&payload, payload.as_section()) {
            (Payload::ImportSection(section), _) => module.section(&imports(section, &mut glue)?),
            (Payload::ExportSection(section), _) => module.section(&exports(section, &mut glue)?),
            (_, Some((id, range))) => {
                let data = &wasm[range.start as usize..range.end as usize];
                module.section(&RawSection { id, data })
            }
            (_, None) => continue,
        };
    }
    Ok((module.finish(), glue))
}

fn imports(section: &ImportSectionReader, glue: &mut String) -> Result<ImportSection> {
    let mut imports = ImportSection::new();
    for (number, import) in section.clone().into_imports().enumerate() {
        let import = import?;
        let mut name = import.name.to_owned();
        if name.starts_with("__wbg_") || name.starts_with("__wbindgen_generic_") {
            let key = format!(" {name}:");
            ensure!(
                glue.matches(&key).count() == 1,
                "the glue does not define {name} once"
            );
            name = format!("_{number}");
            *glue = glue.replace(&key, &format!(" {name}:"));
        }
        imports.import(import.module, &name, EntityType::try_from(import.ty)?);
    }
    Ok(imports)
}

/// Only the glue calls these, so the names of the allocator's functions can go too.
fn exports(section: &ExportSectionReader, glue: &mut String) -> Result<ExportSection> {
    let mut exports = ExportSection::new();
    for (number, export) in section.clone().into_iter().enumerate() {
        let export = export?;
        let mut name = export.name.to_owned();
        if ["wasm_bindgen_", "__wbindgen_", "__externref_"]
            .iter()
            .any(|start| name.starts_with(start))
        {
            name = format!("_{number}");
            for end in ["(", ")", ",", ";", "."] {
                *glue = glue.replace(
                    &format!("wasm.{}{end}", export.name),
                    &format!("wasm.{name}{end}"),
                );
            }
        }
        exports.export(&name, export.kind.into(), export.index);
    }
    Ok(exports)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn importing(names: [&str; 2]) -> Vec<u8> {
        let (mut module, mut imports) = (Module::new(), ImportSection::new());
        for name in names {
            imports.import("./app_bg.js", name, EntityType::Function(0));
        }
        module.section(&imports);
        module.finish()
    }

    #[test]
    fn renames_both_ends_and_leaves_other_imports_alone() {
        let wasm = importing(["load", "__wbg_now_12ab"]);
        let (wasm, glue) = shortened(&wasm, "{ load: a, __wbg_now_12ab: b }").unwrap();
        assert_eq!(
            (wasm, glue.as_str()),
            (importing(["load", "_1"]), "{ load: a, _1: b }")
        );
    }

    #[test]
    fn renames_the_exports_that_only_the_glue_calls() {
        let exporting = |names: [&str; 3]| {
            let (mut module, mut exports) = (Module::new(), ExportSection::new());
            for name in names {
                exports.export(name, wasm_encoder::ExportKind::Func, 0);
            }
            module.section(&exports);
            module.finish()
        };
        let wasm = exporting(["main", "wasm_bindgen_a", "wasm_bindgen_a_4"]);
        let glue = "wasm.main(wasm.wasm_bindgen_a, wasm.wasm_bindgen_a_4())";
        let expected = (
            exporting(["main", "_1", "_2"]),
            "wasm.main(wasm._1, wasm._2())".to_owned(),
        );
        assert_eq!(shortened(&wasm, glue).unwrap(), expected);
    }

    #[test]
    fn refuses_glue_of_another_shape() {
        let error = shortened(
            &importing(["load", "__wbg_now_12ab"]),
            "x.__wbg_now_12ab = b",
        );
        assert!(error.unwrap_err().to_string().contains("__wbg_now_12ab"));
    }
}
