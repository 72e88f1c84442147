import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { filesIn, makeFolders, refuseFile, replaceFile } from "./files.js";

/** Each names files that must be in place before it, in case the folder is being served. */
const WRITTEN_LAST = ["index.html", "service-worker.js"];

/** Copies the built app. It replaces an earlier copy, and nothing else; older assets stay, for pages that are open. */
export async function copySite(site: string, folder: string): Promise<void> {
  try {
    const names = filesIn(site, "")
      .map((file) => relative(site, file))
      .sort((a, b) => WRITTEN_LAST.indexOf(a) - WRITTEN_LAST.indexOf(b));
    const page = join(folder, "index.html");
    const isCopy = existsSync(page) && readFileSync(page, "utf8").includes('name="dicelog-worker"');
    const differs = (name: string): boolean =>
      existsSync(join(folder, name)) &&
      !readFileSync(join(folder, name)).equals(readFileSync(join(site, name)));
    const foreign = isCopy ? undefined : names.find(differs);
    if (foreign)
      throw new Error(`its ${foreign} is not dicelog's, and would be overwritten; name another folder`);
    for (const name of names) {
      makeFolders(dirname(join(folder, name)));
      await replaceFile(join(folder, name), readFileSync(join(site, name)));
    }
  } catch (error) {
    refuseFile(folder, "write the app there", error);
  }
}
