use wasm_bindgen::JsValue;

/// Whether this browser has an API that not all have.
pub(super) fn supports(object: &JsValue, member: &str) -> bool {
    js_sys::Reflect::get(object, &member.into()).is_ok_and(|member| member.is_truthy())
}
