//! Edits to the scripts that the tools write for the app. Each fails if a tool's text has changed.

use anyhow::{Context, Result, ensure};

/// The splitter's loader streams each file, which a browser allows only for `application/wasm`.
/// This one labels the files itself, whatever the host calls them.
pub fn with_any_content_type(loader: &str) -> Result<String> {
    const CALL: &str = "WebAssembly.instantiateStreaming(src,";
    const LABELLED: &str = r#"
        function labelled({ body, status }) {
            return new Response(body, { status, headers: { "Content-Type": "application/wasm" } });
        }"#;
    ensure!(loader.contains(CALL), "split.js has no `{CALL}`");
    Ok(loader.replace(CALL, &CALL.replace("src", "src.then(labelled)")) + LABELLED)
}

/// Makes the files that use `style/lazy/` wait for it as they do for their chunks, and fail without
/// it.
pub fn with_lazy_styles(loader: &str) -> Result<String> {
    const STYLES: &str = r#"
        let sheet;
        function styles() {
            return sheet ??= new Promise((onload, fail) => {
                const href = new URL("lazy.css", import.meta.url);
                const onerror = () => {
                    sheet = undefined;
                    fail(new Error(`Failed to load ${href}`));
                };
                const link = document.createElement("link");
                document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
            });
        }"#;
    let mut loader = loader.to_owned();
    for file in ["lazy", "online"] {
        let place = (loader.find(&format!("__wasm_split_load_{file} ")))
            .and_then(|start| Some(start + loader[start..].find(", [")? + ", [".len()))
            .with_context(|| format!("split.js has no list of what `{file}` needs"))?;
        loader.insert_str(place, "styles, ");
    }
    Ok(loader + STYLES)
}

/// boot.js downloads and compiles the module, so wasm-bindgen's many ways to do that can go: the
/// minifier drops them once nothing exports them. split.js calls `initSync` only for the exports.
pub fn with_plain_start(glue: &str) -> Result<String> {
    const EXPORTS: &str = "export { initSync, __wbg_init as default };";
    const PLAIN: &str = "
        const started = () => wasm;
        const start = async (module) =>
            __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);
        export { started as initSync, start as default };";
    for part in [
        EXPORTS,
        "function __wbg_finalize_init(instance, module)",
        "function __wbg_get_imports()",
    ] {
        ensure!(glue.contains(part), "app.js has no `{part}`");
    }
    Ok(glue.replace(EXPORTS, PLAIN))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_scripts_of_another_shape() {
        assert!(with_any_content_type("WebAssembly.instantiate(bytes)").is_err());
        assert!(with_lazy_styles("export const other = load(file, []);").is_err());
        assert!(with_plain_start("export default init;").is_err());
    }
}
