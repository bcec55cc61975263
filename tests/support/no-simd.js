// A stand-in for a browser without wasm SIMD. Chromium has no switch for it.

/** Runs in a page or a worker: validating and streaming refuse a module with vectors. */
function refuseVectors() {
  const { validate, compile, instantiate } = WebAssembly;

  /** Whether any function's signature or locals have a `v128`. Code with vectors has them. */
  const hasVectors = (/** @type {BufferSource} */ source) => {
    const bytes = new Uint8Array(/** @type {ArrayBuffer} */ (source));
    const [V128, TYPES, CODE] = [0x7b, 1, 10];
    let at = 8;
    const number = () => {
      for (let [value, shift] = [0, 0]; ; shift += 7) {
        value |= (bytes[at] & 127) << shift;
        if (bytes[at++] < 128) return value;
      }
    };
    const some = (/** @type {() => boolean} */ isVector) =>
      Array.from({ length: number() }, isVector).includes(true);
    const sized = (/** @type {() => boolean} */ read) => {
      const size = number();
      const [end, found] = [at + size, read()];
      at = end;
      return found;
    };
    const type = () => number() === V128;
    const signature = () => [number(), some(type), some(type)].includes(true);
    const body = () => sized(() => some(() => [number(), type()].includes(true)));
    while (at < bytes.length) {
      const id = number();
      if (sized(() => (id === TYPES ? some(signature) : id === CODE && some(body)))) return true;
    }
    return false;
  };

  /** @param {Response | PromiseLike<Response>} response */
  const checked = async (response) => {
    const bytes = await (await response).arrayBuffer();
    if (hasVectors(bytes)) throw new WebAssembly.CompileError("SIMD is not supported");
    return bytes;
  };
  WebAssembly.validate = (bytes) => validate(bytes) && !hasVectors(bytes);
  WebAssembly.compileStreaming = async (response) => compile(await checked(response));
  WebAssembly.instantiateStreaming = async (response, imports) =>
    instantiate(await checked(response), imports);
}

/** Needs service workers blocked. @param {import("@playwright/test").BrowserContext} context */
export async function refuseSimd(context) {
  await context.addInitScript(refuseVectors);
  await context.route("**/worker_loader.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${refuseVectors})();${await response.text()}` });
  });
}
