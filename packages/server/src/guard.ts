import { isIP } from "node:net";
import { quote } from "@dicelog/engine";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { reject } from "./rejection.js";

export type NodeEnv = { Bindings: HttpBindings };

/** Another site can point a name of its own at this machine, but not an IP address or one of these. */
function isOwnName(host: string, names: readonly string[]): boolean {
  const name = host
    .toLowerCase()
    .replace(/:\d*$/, "")
    .replace(/^\[(.*)\]$|\.$/, "$1");
  return isIP(name) !== 0 || name === "localhost" || names.includes(name);
}

/** Keeps other sites' pages from acting on this server. `publicUrl` is where a proxy shows it. */
export function guard(names: readonly string[], publicUrl: URL | undefined): MiddlewareHandler<NodeEnv> {
  const known = [...names, publicUrl?.hostname ?? []].flat().map((name) => name.toLowerCase());
  return ({ env: { incoming, outgoing }, req }, next) => {
    outgoing
      .setHeader("X-Content-Type-Options", "nosniff")
      .setHeader("Cross-Origin-Resource-Policy", "same-origin");
    const { host = "", origin, "sec-fetch-site": site = "none" } = incoming.headers;
    if (!isOwnName(host, known))
      reject(403, `this server does not go by the name ${quote(host)}; its host can allow one with --url`);
    // Links from elsewhere may open the app, but only the app itself may use the API.
    const isOwnPage =
      origin === undefined
        ? site === "none" || site === "same-origin"
        : [`http://${host}`, `https://${host}`, publicUrl?.origin].includes(origin);
    if (!isOwnPage && req.path.startsWith("/api/")) reject(403, "another site's page cannot use this server");
    return next();
  };
}
