// In every page of the watch: reloads the page when the server has another version of the site.
{
  const { version } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;

  /** @type {EventSource | undefined} */
  let versions;

  /** A browser opens only six connections to a host, so a hidden tab gives up its own. */
  const listenWhileVisible = () => {
    versions?.close();
    if (document.hidden) return;
    versions = new EventSource("/watch/versions");
    versions.addEventListener("message", (event) => {
      if (event.data !== version) location.reload();
    });
  };

  document.addEventListener("visibilitychange", listenWhileVisible);
  listenWhileVisible();
}
