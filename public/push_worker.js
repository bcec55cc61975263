// Shows pushes. A registration has one subscription, for one server's key, so the app registers
// this script once for each key, in a scope that has no pages. src/platform/push.rs is its other end.
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const site = new URL("./", worker.location.href).href;
  const CACHE = `sea-battle-push ${site}`;
  /** For when the page's words are lost. */
  const TITLE = "Морской бой · Battleship";

  /** @param {string} name */
  async function readNote(name) {
    try {
      return await (await caches.match(site + name, { cacheName: CACHE }))?.json();
    } catch {
      return undefined;
    }
  }

  /**
   * A push comes from a server, so nothing of it is shown, and only an id goes into an address.
   * @param {PushMessageData | null} data
   * @returns {{room?: string, call?: string}}
   */
  function parse(data) {
    try {
      const { room, call } = data?.json() ?? {};
      return typeof room === "string" && /^[0-9a-f]{32}$/.test(room) ? { room, call } : {};
    } catch {
      return {};
    }
  }

  /** @param {{room?: string, call?: string}} push */
  async function show({ room, call = "news" }) {
    const { title = TITLE, bodies = {} } = (await readNote("words")) ?? {};
    const options = {
      body: typeof bodies[call] === "string" ? bodies[call] : bodies.news,
      icon: `${site}icon-192.png`,
      tag: room ?? "sea-battle",
      // Or one that replaces another comes with no sound.
      renotify: true,
      data: room,
    };
    await worker.registration.showNotification(title, options);
  }

  /** @param {string} room */
  async function addWaiting(room) {
    const rooms = new Set(await readNote("waiting")).add(room);
    await (
      await caches.open(CACHE)
    ).put(`${site}waiting`, new Response(JSON.stringify([...rooms])));
    await worker.navigator.setAppBadge?.(rooms.size);
  }

  /**
   * A tab is asked to go to the match by itself: a reload could cost it what it has not saved.
   * @param {string | null} room
   */
  async function open(room) {
    const address = room ? `${site}online/?room=${room}` : site;
    const all = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    // Another site may share the origin, in a folder below this one. The game's pages lie flat.
    const isGame = (/** @type {WindowClient} */ { url }) =>
      url.startsWith(site) && /^([a-z]+\/?)?(index\.html)?([?#]|$)/.test(url.slice(site.length));
    const tab = all.find(({ url }) => url === address) ?? all.find(isGame);
    if (room) tab?.postMessage(`open ${room}`);
    const focused = await tab?.focus().catch(() => undefined);
    if (!focused) await worker.clients.openWindow(address);
  }

  worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));

  worker.addEventListener("push", (event) => {
    const push = parse(event.data);
    const { room } = push;
    // Browsers take a subscription away if a push shows nothing, whatever else has failed.
    event.waitUntil(show(push));
    // Pushes that have waited for the phone come together.
    if (room) event.waitUntil(worker.navigator.locks.request(CACHE, () => addWaiting(room)));
  });

  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.data));
  });
}
