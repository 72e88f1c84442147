import { resolve } from "node:path";
import { quote, Refusal, refuse, sameValue } from "@dicelog/engine/basics";
import { cacheHome, roomsHome } from "@dicelog/node";
import { isLeft } from "fp-ts/lib/Either.js";
import { catalog, pluginsInUse } from "../catalog.js";
import { onInterrupt } from "../exit.js";
import { Subcommand, wholeNumber } from "../flags.js";
import { siteFolder, solving } from "../solving.js";
import { lightOnDark, note, onTerminal, warn } from "../terminal/output.js";
import { write } from "../terminal/standard-output.js";

/** The default port never changes, since a browser's games belong to the address. */
const USUAL_PORT = 6336;

const NETWORK_WATCH_MS = 5000;

interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly rooms?: string;
  readonly url?: URL;
  readonly keepDays?: number;
}

function parseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text.replace(/\/?$/, "/")) : undefined;
  if (/^(0\.0\.0\.0|\[::\])$/.test(url?.hostname ?? ""))
    refuse("usage", `--url is the address that others open, and nobody can open ${url?.hostname}`);
  return url && /^https?:$/.test(url.protocol) && !url.search && !url.hash
    ? url
    : refuse("usage", `--url must be an address such as https://dice.example.org, not ${quote(text)}`);
}

async function serve({ port, host, rooms, url, keepDays }: ServeFlags): Promise<void> {
  // Node would take an empty host for every address.
  if (host.trim() === "") refuse("usage", "--host needs an address, such as 0.0.0.0 for every network");
  if (rooms === "") refuse("usage", "--rooms needs the name of a folder");
  // The server is a bundle of its own, so that no other command pays for loading it.
  const { startServer, drawQrCode }: typeof import("@dicelog/server") = await import(
    new URL("./server.mjs", import.meta.url).href
  );
  const folders = { site: siteFolder(), rooms: resolve(rooms ?? roomsHome()), cache: cacheHome() };
  const botWorker = new URL("./bot-worker.mjs", import.meta.url);
  const address = host.trim().replace(/^\[(.*)\]$/, "$1");
  const server = await startServer({
    host: address,
    port,
    publicUrl: url,
    keepDays,
    effort: solving.effort,
    folders,
    botWorker,
    plugins: pluginsInUse(),
    pluginNames: catalog().flatMap(({ isBuiltIn, name }) => (isBuiltIn ? [] : name)),
    warn,
  });
  if (isLeft(server.rooms) && rooms !== undefined) {
    await server.close();
    throw new Refusal(server.rooms.left);
  }

  const stopped = new Promise<void>((done) => onInterrupt(done));
  let others = server.others();
  const [likeliest] = others;
  async function show(first: string): Promise<void> {
    const qrCode = others[0] && onTerminal ? drawQrCode(others[0]).map(lightOnDark) : [];
    await write(`${[first, ...others.map((other) => `On other devices: ${other}`), ...qrCode].join("\n")}\n`);
  }
  await show(server.own);
  const watcher = setInterval(() => {
    const was = others;
    others = server.others();
    if (onTerminal && !sameValue(was, others))
      void show(`The network has changed${others[0] ? "" : ", and no other device can reach this one"}.`);
  }, NETWORK_WATCH_MS);
  if (isLeft(server.rooms))
    warn({ ...server.rooms.left, message: `there are no rooms: ${server.rooms.left.message}` });
  else note(`Rooms are kept in ${folders.rooms}`);
  note(
    `${likeliest ? "" : "Only this computer can open it; others need --host 0.0.0.0 and a network. "}Ctrl-C stops it.`,
  );
  await stopped;
  clearInterval(watcher);
  await server.close();
}

export const command = new Subcommand()
  .description("serve the app for browsers and phones, with rooms")
  .addOption(wholeNumber("--port <n>", "where to listen; 0 picks a free one", 0, 65_535).default(USUAL_PORT))
  .option("--host <address>", "0.0.0.0 lets other devices in", "127.0.0.1")
  .option("--rooms <folder>", "where rooms are kept (default: rooms, in the data folder)")
  .addOption(
    wholeNumber("--keep-days <n>", "delete rooms that have been idle for longer (default: keep all)", 1),
  )
  .option("--url <address>", "the address that others use, if it is a name or a reverse proxy's", parseUrl)
  .examples(
    "serve",
    "serve --host 0.0.0.0 --rooms class/",
    "serve --plugin my-game/my-game.mjs",
    "serve --url https://dice.example.org",
  )
  .action(serve);
