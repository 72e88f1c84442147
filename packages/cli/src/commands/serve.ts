import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { quote, Refusal, refuse } from "@dicelog/engine/basics";
import { cacheHome, roomsHome } from "@dicelog/node";
import { isLeft } from "fp-ts/lib/Either.js";
import { pluginsInUse } from "../catalog.js";
import { onInterrupt } from "../exit.js";
import { Subcommand, wholeNumber } from "../flags.js";
import { lightOnDark, note, onTerminal, warn } from "../terminal/output.js";
import { write } from "../terminal/standard-output.js";

/** It never changes, since a browser's games belong to the address. */
const USUAL_PORT = 6336;

interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly rooms?: string;
  readonly url?: URL;
}

export function siteFolder(): string {
  return fileURLToPath(new URL("../site", import.meta.url));
}

function parseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text.replace(/\/?$/, "/")) : undefined;
  return url && /^https?:$/.test(url.protocol) && !url.search && !url.hash
    ? url
    : refuse("usage", `--url must be an address such as https://dice.example.org, not ${quote(text)}`);
}

async function serve({ port, host, rooms, url }: ServeFlags): Promise<void> {
  // Node would take an empty host for every address.
  if (host.trim() === "") refuse("usage", "--host needs an address, such as 0.0.0.0 for every network");
  if (rooms === "") refuse("usage", "--rooms needs the name of a folder");
  // It is a bundle of its own, so that no other command pays for loading it.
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
    folders,
    botWorker,
    plugins: pluginsInUse(),
    warn,
  });
  if (isLeft(server.rooms) && rooms !== undefined) {
    await server.close();
    throw new Refusal(server.rooms.left);
  }

  const stopped = new Promise<void>((done) => onInterrupt(done));
  const [likeliest] = server.others;
  const qrCode = likeliest && onTerminal ? drawQrCode(likeliest).map(lightOnDark) : [];
  await write(
    `${[server.own, ...server.others.map((address) => `On other devices: ${address}`), ...qrCode].join("\n")}\n`,
  );
  if (isLeft(server.rooms))
    warn({ ...server.rooms.left, message: `there are no rooms: ${server.rooms.left.message}` });
  else note(`Rooms are kept in ${folders.rooms}`);
  note(
    `${likeliest ? "" : "Only this computer can open it; others need --host 0.0.0.0 and a network. "}Ctrl-C stops it.`,
  );
  await stopped;
  await server.close();
}

export const command = new Subcommand()
  .description("serve the app for browsers and phones, with rooms")
  .addOption(wholeNumber("--port <n>", "where to listen; 0 picks a free one", 0, 65_535).default(USUAL_PORT))
  .option("--host <address>", "0.0.0.0 lets other devices in", "127.0.0.1")
  .option("--rooms <folder>", "where rooms are kept (default: rooms, in the data folder)")
  .option("--url <address>", "the address that others use, if it is a name or a reverse proxy's", parseUrl)
  .examples(
    "serve",
    "serve --host 0.0.0.0 --rooms class/",
    "serve --plugin my-game/my-game.mjs",
    "serve --url https://dice.example.org",
  )
  .action(serve);
