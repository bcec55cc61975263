// The entry point of the computer player's Web Worker. It takes the build with vector
// instructions where the browser has them. Both fire the same shots.

// A module with one function, which returns `i8x16.popcnt(i8x16.splat(0))`.
const hasSimd = WebAssembly.validate(
  new Uint8Array([
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253,
    15, 253, 98, 11,
  ]),
);
const build = hasSimd ? "worker" : "worker_plain";

const wasm = fetch(`${build}_bg.wasm`);
importScripts(`${build}.js`);

wasm_bindgen({ module_or_path: wasm }).catch((error) => {
  // A rejection stays inside the worker; only a thrown error reaches the page's `onerror`.
  setTimeout(() => {
    throw error;
  });
});
