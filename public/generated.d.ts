// What the build supplies to the scripts, and what boot.js supplies to the app.

/** For boot.js: a folder of locales/. */
interface Language {
  tag: string;
  name: string;
  /** The addresses of its files in the site, and the catalogue's hash. */
  manifest: string;
  catalogue: string;
  integrity: string;
  /** The words of the page's `data-words` attributes. */
  messages: Record<string, string>;
}

/** For the app: the player's language with its Fluent text, and the way to get another. */
declare var words: {
  language: string;
  catalogue: string;
  languages: { tag: string; name: string }[];
  load(tag: string): Promise<string>;
};

/** For sw.js: the integrity hash of each file of the release, by its address in the site. */
declare const RELEASE: { id: string; files: Record<string, string> };

/** For worker_loader.js: loads the wasm and runs its `main`. */
declare function wasm_bindgen(options: { module_or_path: Promise<Response> }): Promise<unknown>;
