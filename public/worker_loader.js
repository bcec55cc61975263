// The entry point of the computer player's Web Worker.

const wasm = fetch("worker_bg.wasm");
importScripts("worker.js");

wasm_bindgen({ module_or_path: wasm }).catch((error) => {
  // A rejection stays inside the worker; only a thrown error reaches the page's `onerror`.
  setTimeout(() => {
    throw error;
  });
});
