// Writes that are on disk when they return, and that leave the file as it was when they fail. None waits on the main thread for the disk.

import { fdatasync, fstatSync, truncateSync } from "node:fs";
import { open, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { writeAll } from "@dicelog/node";

const sync = promisify(fdatasync);

/** Gives false, and writes nothing, if the file is gone or is not `size` bytes long: something else has been at it. */
export async function appendDurably(
  path: string,
  descriptor: number,
  size: number,
  bytes: Uint8Array,
): Promise<boolean> {
  const stats = fstatSync(descriptor);
  if (stats.size !== size || stats.nlink === 0) return false;
  try {
    writeAll(descriptor, bytes);
    await sync(descriptor);
    return true;
  } catch (error) {
    // By path, since Windows cannot truncate through a descriptor that appends.
    truncateSync(path, size);
    throw error;
  }
}

export async function replaceDurably(path: string, text: string): Promise<void> {
  const draft = `${path}.tmp`;
  try {
    await writeFile(draft, text, { flush: true, mode: 0o600 });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
  await syncPath(dirname(path));
}

/** Windows and some file systems cannot sync a folder, or a file that is open only for reading. */
export async function syncPath(path: string): Promise<void> {
  const handle = await open(path, "r").catch(() => undefined);
  await handle?.sync().catch(() => {});
  await handle?.close();
}
