import type { NetworkInterfaceInfo } from "node:os";
import { renderUnicodeCompact } from "uqr";

const EVERYWHERE = ["0.0.0.0", "::"];

function addressOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}

/** A home network comes first, ahead of a container's bridge or a VPN. */
function rankOf(ip: string): number {
  return ip.startsWith("192.168.") ? 0 : ip.startsWith("10.") ? 1 : 2;
}

export interface Addresses {
  /** For a browser on this machine. */
  readonly own: string;
  /** For other devices, the likeliest first. */
  readonly others: readonly string[];
}

/** `bound` is the IP address that is listened on. */
export function addressesOf(
  bound: string,
  port: number,
  interfaces: readonly Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[],
): Addresses {
  if (!EVERYWHERE.includes(bound)) {
    const own = addressOf(bound, port);
    return { own, others: /^(127\.|::1$)/.test(bound) ? [] : [own] };
  }
  const ips = interfaces
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  return {
    own: addressOf("127.0.0.1", port),
    others: ips.sort((a, b) => rankOf(a) - rankOf(b)).map((ip) => addressOf(ip, port)),
  };
}

/** Its blocks are the light squares, so it wants light text on a dark ground. */
export function drawQrCode(text: string): readonly string[] {
  return renderUnicodeCompact(text, { border: 2 }).split("\n");
}
