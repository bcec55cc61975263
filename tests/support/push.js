// Web Push on loopback. Headless Chromium has no push service, shows no notification and has no
// icon to badge, so these stand in for them.

import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

import { expect } from "@playwright/test";
import ece from "http_ece";

/**
 * @typedef {import("@playwright/test").BrowserContext} BrowserContext
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {{payload: string, serverKey: string}} Push Decrypted, with its sender's key in hex.
 */

/**
 * The key that has signed a request, in hex. It throws where a real service would refuse.
 * @param {string} authorization
 * @param {string} origin
 */
function signerOf(authorization, origin) {
  const [, header, claims, signature, k] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(authorization) ?? [];
  const point = Buffer.from(k, "base64url");
  const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const [signed, proof] = [Buffer.from(`${header}.${claims}`), Buffer.from(signature, "base64url")];
  const isSigned = verify("sha256", signed, { key, dsaEncoding: "ieee-p1363" }, proof);
  const { aud, exp } = JSON.parse(Buffer.from(claims, "base64url").toString());
  const hours = (exp - Date.now() / 1000) / 3600;
  if (!isSigned || aud !== origin || !(hours > 0 && hours <= 24)) throw new Error("A bad token");
  return point.toString("hex");
}

/**
 * Runs in the page. The endpoint names the key that it is for.
 * @param {{address: string, keys: Record<string, string>}} phone
 */
function stubSubscriptions({ address, keys }) {
  if (!("PushManager" in window)) return;
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async (options) => {
    if (!options?.userVisibleOnly) throw new DOMException("Silent pushes", "NotAllowedError");
    const key = /** @type {Uint8Array} */ (options.applicationServerKey);
    const hex = Array.from(key, (byte) => byte.toString(16).padStart(2, "0")).join("");
    const json = { endpoint: `${address}/${hex}`, expirationTime: null, keys };
    return /** @type {PushSubscription} */ (/** @type {unknown} */ ({ toJSON: () => json }));
  };
}

/**
 * Runs in the page. Headless Chromium says "denied" whatever it has been granted.
 * @param {NotificationPermission} answer
 */
function stubPermission(answer) {
  if (!("Notification" in window)) return;
  const get = () => /permission=(\w+)/.exec(document.cookie)?.[1] ?? "default";
  Object.defineProperty(Notification, "permission", { get });
  Notification.requestPermission = async () => {
    if (!navigator.userActivation.isActive) return "default";
    document.cookie = `permission=${answer}; path=/; max-age=3600`;
    return answer;
  };
}

/** Give its `origin` to the server as `--push-service`. */
export async function startPushService() {
  /** @type {{keys: import("node:crypto").ECDH, auth: Buffer, pushes: Push[]}[]} */
  const phones = [];
  const server = createServer(async (request, response) => {
    try {
      const [, number, serverKey] = String(request.url).split("/");
      const { keys, auth, pushes } = phones[Number(number)];
      const signer = signerOf(String(request.headers.authorization), origin);
      if (signer !== serverKey) throw new Error("The subscription is for another key");
      const secrets = { version: "aes128gcm", privateKey: keys, authSecret: auth };
      pushes.push({ payload: ece.decrypt(await buffer(request), secrets).toString(), serverKey });
      response.writeHead(201).end();
    } catch (error) {
      console.error("The push service has refused a request:", error);
      response.writeHead(400).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const origin = `http://127.0.0.1:${port}`;
  return {
    origin,
    /**
     * Has the pages that a profile opens from now on subscribe here.
     * @param {BrowserContext} context
     * @param {NotificationPermission} [answer] What its player says when asked from a tap.
     * @returns {Promise<Push[]>} It grows as the profile's pushes arrive.
     */
    async enrol(context, answer = "granted") {
      /** @type {Push[]} */
      const pushes = [];
      const [keys, auth] = [createECDH("prime256v1"), randomBytes(16)];
      await context.addInitScript(stubSubscriptions, {
        address: `${origin}/${phones.push({ keys, auth, pushes }) - 1}`,
        keys: { p256dh: keys.generateKeys("base64url"), auth: auth.toString("base64url") },
      });
      await context.addInitScript(stubPermission, answer);
      return pushes;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/**
 * Runs in the worker. The real `setAppBadge` crashes headless Chromium there.
 * @param {number} wait How long the worker has for its next push, in milliseconds.
 */
function watchNextPush(wait) {
  const worker = /** @type {any} */ (self);
  worker.seen = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The worker has shown nothing")), wait);
    const seen = {};
    worker.navigator.setAppBadge = async (/** @type {number} */ badge) => {
      Object.assign(seen, { badge });
    };
    worker.registration.showNotification = async (
      /** @type {string} */ title,
      /** @type {NotificationOptions} */ options,
    ) => {
      Object.assign(seen, { title, ...options });
      // The worker sets the badge under this lock.
      const lock = `sea-battle-push ${new URL("./", location.href)}`;
      resolve(navigator.locks.request(lock, () => seen));
    };
  });
}

/**
 * Runs in the worker. Only a real tap lets it focus or open a window.
 * @param {unknown} data The notification's.
 * @returns {Promise<string | undefined>} The address that it opens, if it has found no tab.
 */
async function clickNotification(data) {
  const worker = /** @type {any} */ (self);
  let opened, work;
  worker.WindowClient.prototype.focus = async function () {
    return this;
  };
  worker.clients.openWindow = async (/** @type {string} */ address) => (opened = address);
  const event = Object.assign(new Event("notificationclick"), {
    notification: { data, close() {} },
    waitUntil: (/** @type {Promise<unknown>} */ promise) => (work = promise),
  });
  worker.dispatchEvent(event);
  await work;
  return opened;
}

/**
 * @param {BrowserContext} context
 * @param {string} scope
 */
async function workerAt(context, scope) {
  const workers = context.serviceWorkers();
  const scopes = workers.map((worker) => worker.evaluate("registration.scope").catch(() => ""));
  return workers[(await Promise.all(scopes)).indexOf(scope)];
}

/**
 * Hands a push to the worker that has subscribed to its sender, as the browser would, and returns
 * what that shows.
 * @param {Page} page Any page of the profile, even a blank one.
 * @param {Push} push
 */
export async function deliver(page, { payload, serverKey }) {
  const context = page.context();
  const session = await context.newCDPSession(page);
  const found = new Promise((resolve) => {
    session.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      const own = registrations.find(({ scopeURL }) => scopeURL.endsWith(`/push/${serverKey}/`));
      if (own) resolve(own);
    });
  });
  await session.send("ServiceWorker.enable");
  const { registrationId, scopeURL } = await found;
  await session.send("ServiceWorker.startWorker", { scopeURL });
  await expect.poll(() => workerAt(context, scopeURL)).toBeTruthy();
  const worker = await workerAt(context, scopeURL);

  await worker.evaluate(watchNextPush, 15_000);
  const { origin } = new URL(scopeURL);
  await session.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data: payload });
  /** @type {{title: string, body?: string, tag: string, data?: string, badge?: number}} */
  const shown = await worker.evaluate("seen");
  await session.detach();
  return {
    ...shown,
    /** Resolves to the address of the window that the worker would open, if the game has no tab. */
    tap: () => worker.evaluate(clickNotification, shown.data),
  };
}
