// The watch's sw.js. It replaces a release's service worker, which would go on showing its own
// copy of the game, and then removes itself.
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  const leave = async () => {
    // Only the pages that the release had. The watch's own have no controller, so they don't loop.
    const pages = await worker.clients.matchAll({ type: "window" });
    await worker.registration.unregister();
    // Not awaited: a navigation may itself wait for this worker to be active.
    for (const page of pages) page.navigate(page.url).catch(() => {});
  };

  worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));
  worker.addEventListener("activate", (event) => event.waitUntil(leave()));
}
