declare const self: ServiceWorkerGlobalScope;

/** The build fills this in. Every file but the first few is named after its content. */
declare const BUILD: {
  readonly version: string;
  readonly fixed: readonly string[];
  readonly hashed: readonly string[];
};

/** A host with plugins defines this at the top of the file: the path of its games, named after their content. */
declare const GAMES: string | undefined;

const games = typeof GAMES === "string" ? [GAMES] : [];
const hashed = [...BUILD.hashed, ...games];
/** How long the network has to give a newer page, where the rules may have been edited. */
const PATIENCE_MS = 2000;

const { scope } = self.registration;

/** Several copies of the app may share a host, and so its caches. */
const FAMILY = `dicelog ${scope} `;
const CACHE = FAMILY + BUILD.version + games.join();

async function fetchWhole(path: string, signal?: AbortSignal): Promise<Response> {
  const response = await (hashed.includes(path)
    ? fetch(path, { cache: "force-cache" }).then((cached) =>
        cached.ok ? cached : fetch(path, { cache: "reload" }),
      )
    : fetch(`${path}?${BUILD.version}${games.join()}`, { cache: "no-cache", signal }));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // Some hosts redirect index.html, and a page cannot be answered with a redirected response.
  return new Response(await response.blob(), { headers: response.headers });
}

async function install(): Promise<void> {
  // No file is cached until all have come, so that a cache never holds half a version.
  const files = await Promise.all(
    [...BUILD.fixed, ...hashed].map(async (path) => ({ path, response: await fetchWhole(path) })),
  );
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  // A game may be under way on the last version, and have yet to load its solver.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request, path: string): Promise<Response> {
  if (path === "index.html" && games.length > 0) {
    const latest = await fetchWhole(path, AbortSignal.timeout(PATIENCE_MS)).catch(() => undefined);
    if (latest) return latest;
  }
  const cached = await caches.match(path, BUILD.fixed.includes(path) ? { cacheName: CACHE } : {});
  return cached ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const path = url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (method === "GET" && url.startsWith(scope) && (BUILD.fixed.includes(path) || path.startsWith("assets/")))
    event.respondWith(answer(event.request, path));
});

/** A notification's data is the address of its room. */
async function openRoom(address: string): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window" });
  await (windows.find(({ url }) => url === address)?.focus() ?? self.clients.openWindow(address));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openRoom(String(event.notification.data)));
});

export {};
