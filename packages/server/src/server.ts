import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { hostname, networkInterfaces } from "node:os";
import {
  attemptAsync,
  distinct,
  formatProblem,
  messageOf,
  type Problem,
  type Result,
  refuse,
} from "@dicelog/engine/basics";
import { codeOf, gamesPathOf, type Plugins, readSite } from "@dicelog/node";
import { getRequestListener } from "@hono/node-server";
import { isLeft } from "fp-ts/lib/Either.js";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { type Addresses, addressesOf } from "./http/addresses.js";
import { guard, pageSaying } from "./http/guard.js";
import { Lessons } from "./http/lessons.js";
import { type NodeEnv, roomRoutes } from "./http/routes.js";
import { siteHandler } from "./http/site.js";
import { Allowance, LIMITS, type Limits } from "./limits.js";
import { Bots } from "./referee/bots.js";
import { PluginBundle } from "./referee/plugin-bundle.js";
import { PluginThreads } from "./referee/plugin-threads.js";
import { Referees } from "./referee/referee.js";
import { reject } from "./rejection.js";
import { Rooms } from "./room/rooms.js";

export interface ServerSettings {
  readonly host: string;
  readonly port: number;
  /** Where a reverse proxy or a name of the host's own shows this server. */
  readonly publicUrl?: URL;
  readonly folders: { readonly site: string; readonly rooms: string; readonly cache: string };
  /** The worker for plugins stands beside it. */
  readonly botWorker: URL;
  readonly plugins?: Plugins;
  /** The plugins' games as the server starts. */
  readonly pluginNames?: readonly string[];
  readonly keepDays?: number;
  readonly effort?: number;
  readonly limits?: Partial<Limits>;
  readonly warn: (problem: Problem) => void;
}

export interface RunningServer extends Pick<Addresses, "own"> {
  /** As they are now. */
  others(): Addresses["others"];
  /** If their folder cannot be kept, the app is served without them. */
  readonly rooms: Result<{ readonly inMemory: number }>;
  close(): Promise<void>;
}

const NO_ROOMS = new Hono<NodeEnv>();
NO_ROOMS.all("*", () => reject(503, "this server has no rooms; its terminal says why"));

const WATCH_MS = 1000;
const MOST_WARNINGS_KEPT = 1000;

/** A class of 1,000 may all connect in the same second. */
const BACKLOG = 4096;

async function listen(server: Server, { host, port }: ServerSettings): Promise<() => Addresses> {
  try {
    await once(server.listen({ host, port, backlog: BACKLOG }), "listening");
  } catch (error) {
    const reasons: Readonly<Record<string, string>> = {
      EADDRINUSE: "that port is already in use. Stop whatever has it, or give another with --port",
      EACCES: "that port needs more privilege. Give another with --port",
      EADDRNOTAVAIL: "this machine has no such address",
      ENOTFOUND: "there is no such host",
      EAI_AGAIN: "that name cannot be looked up",
    };
    refuse("file", `cannot listen on ${host}, port ${port}: ${reasons[codeOf(error)] ?? messageOf(error)}`);
  }
  const bound = server.address();
  if (typeof bound !== "object" || !bound) throw new TypeError("a TCP server has no address");
  return () => addressesOf(bound.address, bound.port, networkInterfaces());
}

/** Clients retry, and the host need hear of each trouble only once. */
function withoutRepeats(warn: ServerSettings["warn"]): ServerSettings["warn"] {
  const said = new Set<string>();
  return (problem) => {
    if (said.size > MOST_WARNINGS_KEPT) said.clear();
    if (!said.has(formatProblem(problem))) warn(problem);
    said.add(formatProblem(problem));
  };
}

export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const { folders, publicUrl, plugins, keepDays } = settings;
  const limits = { ...LIMITS, ...settings.limits };
  const warn = withoutRepeats(settings.warn);
  const pluginBundle = plugins && (await PluginBundle.open(plugins, settings.warn));
  let site = siteHandler(readSite(folders.site, pluginBundle?.bundle));
  const solvingFolders = { ...folders, effort: settings.effort };
  const threads = new PluginThreads(
    new URL("plugin-worker.mjs", settings.botWorker),
    { plugins, folders: solvingFolders, mostEvents: limits.longGame },
    limits,
  );
  const lessons = new Lessons(threads, limits);
  const bots = new Bots(settings.botWorker, solvingFolders, limits);
  const referees = new Referees(bots, threads, settings.pluginNames ?? []);
  const rooms = await attemptAsync(() =>
    Rooms.keep({ folder: folders.rooms, referees, limits, keepDays, warn }),
  );
  if (pluginBundle)
    pluginBundle.onChange = () => {
      site = siteHandler(readSite(folders.site, pluginBundle.bundle));
      void threads.restart();
      lessons.forget();
      if (!isLeft(rooms)) rooms.right.noteNewRules();
    };
  const [requests, newRooms] = [new Allowance(limits.requests), new Allowance(limits.newRooms)];
  const others = (): readonly string[] => distinct([publicUrl?.href ?? [], addresses().others].flat());

  const app = new Hono<NodeEnv>()
    .get("/api/addresses", (context) => context.json({ addresses: others() }))
    .route("/api/rooms", isLeft(rooms) ? NO_ROOMS : roomRoutes(rooms.right, newRooms))
    .get("/learned/:file", (context) => lessons.answer(context))
    .get("*", (context, next) => site(context, next))
    .notFound((context) => context.json({ error: "There is nothing at this address." }, 404))
    .onError((error, context) => {
      if (error instanceof HTTPException && error.status === 401)
        context.header("WWW-Authenticate", "Bearer");
      if (error instanceof HTTPException) return context.json({ error: error.message }, error.status);
      if (server.listening) warn({ kind: "unsupported", message: `a request failed: ${messageOf(error)}` });
      return context.json({ error: "The server failed, and nothing has changed." }, 500);
    });

  const objectionTo = guard([settings.host, hostname(), `${hostname().split(".")[0]}.local`], publicUrl);
  const route = getRequestListener(app.fetch);
  /** No request is answered by rules that have since been edited, and a page can tell whether it has the same. */
  async function routeUnderRules(
    current: PluginBundle,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    await current.refresh();
    await route(request, response.setHeader("Dicelog-Games", gamesPathOf(current.bundle)));
  }

  /** Refusals come ahead of the router, so that they cost next to nothing. */
  function answer(request: IncomingMessage, response: ServerResponse): void {
    const objection = objectionTo(request);
    response.setHeader("X-Content-Type-Options", "nosniff").setHeader("Cache-Control", "no-store");
    if (objection?.hasFix) warn({ kind: "usage", message: objection.message });
    const refusal = objection?.isHarmless ? undefined : objection?.message;
    if (!refusal && requests.take(request))
      return void (pluginBundle
        ? routeUnderRules(pluginBundle, request, response)
        : route(request, response));
    const isPage = refusal !== undefined && request.headers.accept?.includes("text/html");
    const error = refusal ?? "Too many requests have come from this address.";
    response
      .writeHead(refusal ? 403 : 429, {
        "Content-Type": isPage ? "text/html; charset=utf-8" : "application/json",
      })
      .end(isPage ? `${pageSaying(error)}` : JSON.stringify({ error }));
  }

  const server: Server = createServer(
    {
      requestTimeout: limits.requestMs,
      headersTimeout: limits.requestMs,
      connectionsCheckingInterval: limits.sweepMs,
      keepAliveTimeout: limits.idleRoomMs,
    },
    answer,
  );
  server.maxConnections = limits.connections;
  const sweeper = setInterval(() => {
    for (const swept of [requests, newRooms, ...(isLeft(rooms) ? [] : [rooms.right])]) swept.sweep();
  }, limits.sweepMs);
  const tidier = setInterval(() => isLeft(rooms) || attemptAsync(() => rooms.right.tidy()), limits.tidyMs);
  const watcher = pluginBundle && setInterval(() => pluginBundle.refresh(), WATCH_MS);

  async function close(): Promise<void> {
    for (const timer of [sweeper, tidier, watcher]) clearInterval(timer);
    server.close().closeAllConnections();
    await Promise.all([bots.close(), threads.restart()]);
    if (!isLeft(rooms)) await rooms.right.close();
  }
  const addresses = await listen(server, settings).catch((error) =>
    close().then(() => Promise.reject(error)),
  );
  // Such as running out of descriptors, which passes.
  server.on("error", (error) =>
    warn({ kind: "file", message: `cannot take a connection: ${messageOf(error)}` }),
  );
  return { own: addresses().own, others, rooms, close };
}
