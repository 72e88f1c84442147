import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { getOrCreate } from "@dicelog/engine/basics";
import type { Site } from "@dicelog/node";
import type { Handler } from "hono";
import { getMimeType } from "hono/utils/mime";

/** Tells the page that there is a server behind it. */
const ROOMS_MARK = '<meta name="dicelog-rooms">';

/** Only a page and a worker obey a policy, and on every file it would cost kilobytes. */
const HAS_POLICY = /\.html$|worker/;

/** The best compression comes first. A browser takes Brotli only over HTTPS and from its own machine. */
const PACKERS = [
  ["br", promisify(brotliCompress)],
  ["gzip", (bytes: Buffer) => promisify(gzip)(bytes, { level: 9 })],
] as const;

/** Serves the app from memory, so that no request ever names a file. */
export function siteHandler(site: Site): Handler {
  const page = `${site.get("index.html")}`.replace("<title>", `${ROOMS_MARK}<title>`);
  // A worker takes its policy from its own response, and no page can refuse to be framed by a tag.
  const policy = `${/Content-Security-Policy"\s+content="([^"]+)"/.exec(page)?.[1]}; frame-ancestors 'none'`;
  const files = new Map(
    [...site].map(([name, content]) => {
      const path = `/${name}`;
      const plain = Buffer.from(path === "/index.html" ? Buffer.from(page) : content);
      const headers = {
        "Content-Type": getMimeType(path) ?? "application/octet-stream",
        "Cache-Control": path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
        ...(HAS_POLICY.test(path) && { "Content-Security-Policy": policy }),
        Vary: "Accept-Encoding",
      };
      return [path, { plain, packed: new Map<string, Promise<Buffer<ArrayBuffer>>>(), headers }];
    }),
  );
  return async (context) => {
    const file = files.get(context.req.path === "/" ? "/index.html" : context.req.path);
    if (!file) return context.notFound();
    const accepted = context.req.header("Accept-Encoding")?.split(/[\s,;]+/) ?? [];
    const [encoding, pack] = PACKERS.find(([name]) => accepted.includes(name)) ?? [];
    if (!encoding || !pack) return context.body(file.plain, 200, file.headers);
    const packed = await getOrCreate(file.packed, encoding, () => pack(file.plain));
    return context.body(packed, 200, { ...file.headers, "Content-Encoding": encoding });
  };
}
