//! wasm-bindgen ends each import's name with a hash, which gzip can't shrink, and the name stands
//! both in the module and in its glue.

use anyhow::{Result, ensure};
use wasm_encoder::{EntityType, ImportSection};
use wasmparser::Payload;

use super::sections::rewritten;

/// The module and the glue, with those imports numbered instead.
pub fn shortened(wasm: &[u8], glue: &str) -> Result<(Vec<u8>, String)> {
    let mut glue = glue.to_owned();
    let module = rewritten(wasm, |payload, module| {
        let Payload::ImportSection(section) = payload else {
            return Ok(false);
        };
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
                glue = glue.replace(&key, &format!(" {name}:"));
            }
            imports.import(import.module, &name, EntityType::try_from(import.ty)?);
        }
        module.section(&imports);
        Ok(true)
    })?;
    Ok((module.finish(), glue))
}

#[cfg(test)]
mod tests {
    use wasm_encoder::Module;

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
    fn refuses_glue_of_another_shape() {
        let error = shortened(
            &importing(["load", "__wbg_now_12ab"]),
            "x.__wbg_now_12ab = b",
        );
        assert!(error.unwrap_err().to_string().contains("__wbg_now_12ab"));
    }
}
