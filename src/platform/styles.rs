//! style/later.css, which public/boot.js adds to the page on request.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Ends once the styles apply. Only the first success fetches them.
    #[wasm_bindgen(catch, js_namespace = globalThis, js_name = loadLaterStyles)]
    pub async fn load_later() -> Result<JsValue, JsValue>;
}
