// Inlined at the top of every page: fixes the site's base address, then starts the app.
{
  /**
   * Gives every spelling of a page (`play`, `play/index.html`) the address `play/`, and makes
   * the base absolute, so that it stays right wherever the router goes.
   */
  const pinBase = () => {
    const page = new URL(location.href);
    const folder = page.pathname.replace(/\/index\.html$/, "/");
    page.pathname = folder.endsWith("/") ? folder : `${folder}/`;
    if (page.href !== location.href) history.replaceState(history.state, "", page);

    const base = /** @type {HTMLBaseElement} */ (document.querySelector("base"));
    base.href = new URL(base.getAttribute("href") ?? "", page).href;
  };

  /** Leaves nothing on the page but the message, and its link back to the saved match. */
  const showCrash = () => {
    const message = /** @type {HTMLElement} */ (document.getElementById("crash"));
    message.hidden = false;
    document.body.replaceChildren(message);
    message.querySelector("a")?.focus();
  };

  /**
   * A panic and a lack of memory both end in a trap.
   * @param {unknown} error
   */
  const checkForTrap = (error) => {
    if (error instanceof WebAssembly.RuntimeError) showCrash();
  };

  /**
   * Fetches the wasm and its glue at once. A preload link would be no sooner, and would be
   * followed before the base is fixed.
   * @param {DOMStringMap} files
   */
  const start = async ({ app: folder }) => {
    const parsed = new Promise((resolve) => {
      document.addEventListener("DOMContentLoaded", resolve);
    });
    try {
      const [response, app] = await Promise.all([
        fetch(`${document.baseURI}${folder}/app_bg.wasm`),
        import(`${document.baseURI}${folder}/app.js`),
        parsed,
      ]);
      await app.default({ module_or_path: response });
      document.getElementById("splash")?.remove();
    } catch (error) {
      await parsed;
      showCrash();
      throw error;
    }
  };

  addEventListener("error", (event) => checkForTrap(event.error));
  addEventListener("unhandledrejection", (event) => checkForTrap(event.reason));
  pinBase();
  start(/** @type {HTMLScriptElement} */ (document.currentScript).dataset);
}
