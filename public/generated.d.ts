// What the build supplies to the workers' scripts.

/** For sw.js: the integrity hash of each file of the release, by its address in the site. */
declare const RELEASE: { id: string; files: Record<string, string> };

/** For worker_loader.js: loads the wasm and runs its `main`. */
declare function wasm_bindgen(options: { module_or_path: Promise<Response> }): Promise<unknown>;
