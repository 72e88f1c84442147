import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { quote } from "@dicelog/engine/basics";

/** Another site can point a name of its own at this machine, but not an IP address or one of these. */
function isOwnName(host: string, names: readonly string[]): boolean {
  const name = host
    .toLowerCase()
    .replace(/:\d*$/, "")
    .replace(/^\[(.*)\]$|\.$/, "$1");
  return isIP(name) !== 0 || name === "localhost" || names.includes(name);
}

/**
 * Says why a request may be another site's page acting on this server, if it may.
 * `publicUrl` is where a proxy shows the server.
 */
export function guard(
  names: readonly string[],
  publicUrl: URL | undefined,
): (request: IncomingMessage) => string | undefined {
  const known = [...names, publicUrl?.hostname ?? []].flat().map((name) => name.toLowerCase());
  return ({ headers, method }) => {
    const { host = "", origin, "sec-fetch-site": site = "none", "sec-fetch-mode": mode } = headers;
    if (!isOwnName(host, known))
      return `This server does not go by the name ${quote(host)}; its host can allow one with --url.`;
    const isOwnPage =
      origin === undefined
        ? site === "none" || site === "same-origin"
        : [`http://${host}`, `https://${host}`, publicUrl?.origin].includes(origin);
    // A link from elsewhere may be followed, since that changes nothing and tells its page nothing.
    return isOwnPage || (method === "GET" && mode === "navigate")
      ? undefined
      : "Another site's page cannot use this server.";
  };
}
