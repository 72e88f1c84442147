import { fstatSync } from "node:fs";

// A lock file would outlive a killed writer. The kernel drops each of these locks with its process.

const LOCKS_ON_OPEN = ["darwin", "freebsd", "openbsd", "netbsd"].includes(process.platform);
const O_EXLOCK_NONBLOCK = 0x20 | 0x4;

/** Flags for `open` that take the lock on systems that can. It then fails with EAGAIN if the lock is held. */
export const LOCKING_FLAGS: number = LOCKS_ON_OPEN ? O_EXLOCK_NONBLOCK : 0;

/** The size of `sun_path` on Linux. */
const SOCKET_NAME_LENGTH = 108;

export type Release = () => void;

/**
 * Elsewhere, the lock is a socket name that is made from the file's identity, so that every path
 * to the file meets it. Gives nothing if another process holds it.
 */
export function lockFile(descriptor: number): Promise<Release | undefined> {
  if (LOCKS_ON_OPEN) return Promise.resolve(() => {});
  const { dev, ino } = fstatSync(descriptor, { bigint: true });
  const name = `dicelog-${dev}-${ino}`;
  // Older versions of Node pad an abstract name with zeros and newer ones do not, so it is given already padded.
  const address =
    process.platform === "win32" ? `\\\\.\\pipe\\${name}` : `\0${name}`.padEnd(SOCKET_NAME_LENGTH, "\0");
  const server = process
    .getBuiltinModule("node:net")
    .createServer((visitor) => visitor.destroy())
    .unref();
  return new Promise((resolve) => {
    // Where sockets are forbidden, playing without a lock is better than not playing.
    server.once("error", (error: NodeJS.ErrnoException) =>
      resolve(error.code === "EADDRINUSE" ? undefined : () => {}),
    );
    server.listen(address, () => resolve(() => void server.close()));
  });
}
