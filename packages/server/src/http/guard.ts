import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { quote } from "@dicelog/engine/basics";
import { html } from "hono/html";

/** Another site can point a name of its own at this machine, but not an IP address or one of these. */
function isOwnName(host: string, names: readonly string[]): boolean {
  const name = host
    .toLowerCase()
    .replace(/:\d*$/, "")
    .replace(/^\[(.*)\]$|\.$/, "$1");
  return isIP(name) !== 0 || name === "localhost" || names.includes(name);
}

export interface Objection {
  readonly message: string;
  /** Whether the host could allow such a request, and so is told how. */
  readonly hasFix?: boolean;
  /** The request is answered all the same. */
  readonly isHarmless?: boolean;
}

function fixFor(address: string): string {
  return URL.canParse(address)
    ? `whoever runs it can allow that with: dicelog serve --url ${new URL(address).origin}`
    : "whoever runs it can allow a name with --url";
}

/**
 * Says why a request may be another site's page acting on this server, if it may.
 * `publicUrl` is where a proxy shows the server.
 */
export function guard(
  names: readonly string[],
  publicUrl: URL | undefined,
): (request: IncomingMessage) => Objection | undefined {
  const known = [...names, publicUrl?.hostname ?? []].flat().map((name) => name.toLowerCase());
  return ({ headers, method, url = "" }) => {
    const { host = "", origin, "sec-fetch-site": site = "none", "sec-fetch-mode": mode } = headers;
    const scheme = headers["x-forwarded-proto"] === "https" ? "https" : "http";
    if (!isOwnName(host, known))
      return {
        message: `This server does not go by the name ${quote(host)}; ${fixFor(`${scheme}://${host}`)}`,
        hasFix: true,
      };
    const isOwnSite = site === "none" || site === "same-origin";
    const isOwnPage =
      origin === undefined
        ? isOwnSite
        : [`http://${host}`, `https://${host}`, publicUrl?.origin].includes(origin);
    // A link from elsewhere may be followed, since that changes nothing and tells its page nothing.
    if (isOwnPage || (method === "GET" && mode === "navigate")) return undefined;
    const refusal = "Another site's page cannot use this server.";
    if (origin === undefined || !isOwnSite) return { message: refusal };
    return {
      message: `${refusal} If ${quote(origin)} is a proxy in front of it, ${fixFor(origin)}`,
      hasFix: true,
      // Without its script, a page behind such a proxy would be blank, and could not say so.
      isHarmless: method === "GET" && url.startsWith("/assets/"),
    };
  };
}

/** For a person who has typed an address, and would make nothing of JSON. */
export function pageSaying(message: string): Promise<string> | string {
  return html`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark"><title>dicelog</title><h1>dicelog cannot be opened at this address</h1><p>${message}</p><p>Or use one of the addresses that the server printed when it started.</p></html>`;
}
