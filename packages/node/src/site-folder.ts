import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Bundle } from "./bundle.js";
import { filesIn, makeFolders, onFile, refuseFile, replaceFile } from "./files.js";

/** Each names files that must be in place before it, in case the folder is being served. */
const WRITTEN_LAST = ["index.html", "service-worker.js"];

/** The app's files, by their paths in a URL. */
export type Site = ReadonlyMap<string, Buffer>;

export function gamesPathOf({ hash }: Bundle): string {
  return `assets/games-${hash}.js`;
}

/** The built app, with the plugins' games if there are any. Their file is named after its content, so no cache can hold old rules. */
export function readSite(folder: string, games: Bundle | undefined): Site {
  const site = onFile(
    folder,
    "read the app",
    () =>
      new Map(
        filesIn(folder, "").map((file) => [relative(folder, file).replaceAll("\\", "/"), readFileSync(file)]),
      ),
  );
  if (!games) return site;
  const path = gamesPathOf(games);
  const page = `${site.get("index.html")}`.replace(
    "<title>",
    `<meta name="dicelog-games" content="${path}"><title>`,
  );
  return site
    .set(path, Buffer.from(games.code))
    .set("index.html", Buffer.from(page))
    .set(
      "service-worker.js",
      Buffer.from(`var GAMES=${JSON.stringify(path)};${site.get("service-worker.js")}`),
    );
}

/** Replaces an earlier copy of the app, and nothing else. Older assets stay, for pages that are open. */
export async function writeSite(site: Site, folder: string): Promise<void> {
  try {
    const files = [...site].sort(([a], [b]) => WRITTEN_LAST.indexOf(a) - WRITTEN_LAST.indexOf(b));
    const page = join(folder, "index.html");
    const isCopy = existsSync(page) && readFileSync(page, "utf8").includes('name="dicelog-worker"');
    const differs = ([name, content]: readonly [string, Buffer]): boolean =>
      existsSync(join(folder, name)) && !readFileSync(join(folder, name)).equals(content);
    const foreign = isCopy ? undefined : files.find(differs)?.[0];
    if (foreign)
      throw new Error(`its ${foreign} is not dicelog's, and would be overwritten; name another folder`);
    for (const [name, content] of files) {
      makeFolders(dirname(join(folder, name)));
      await replaceFile(join(folder, name), content);
    }
  } catch (error) {
    refuseFile(folder, "write the app there", error);
  }
}
