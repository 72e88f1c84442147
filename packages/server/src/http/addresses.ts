import type { NetworkInterfaceInfo } from "node:os";
import { distinct } from "@dicelog/engine/basics";
import { renderUnicodeCompact } from "uqr";

const EVERYWHERE = ["0.0.0.0", "::", "::ffff:0.0.0.0"];

function addressOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}

/** Networks that a machine makes for its own containers, virtual machines and tunnels. */
const VIRTUAL_NAME =
  /docker|^br-|^bridge|^veth|virbr|lxc|lxd|cni|vmnet|vmware|vbox|virtual|wsl|hyper-v|tun|^tap|^wg|tailscale|^zt|vpn/i;

/** VirtualBox's and VMware's host-only adapters, which Windows may call plain "Ethernet 2". */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0)/i;

const WIRELESS_NAME = /^wl|wi-?fi|wireless|^en0$/i;

type Network = Pick<NetworkInterfaceInfo, "address" | "family" | "internal" | "mac">;

type Networks = Readonly<Record<string, readonly Network[] | undefined>>;

/** Higher for an address that a phone is less likely to reach. Each sign outweighs all that follow it. */
function doubtOf(name: string, { address, mac }: Network): number {
  const signs = [
    // An address that a machine gives itself when nothing has answered.
    address.startsWith("169.254."),
    VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) || address.startsWith("192.168.56."),
    !WIRELESS_NAME.test(name),
    // A machine is seldom its own router.
    address.endsWith(".1"),
    !address.startsWith("192.168."),
  ];
  return signs.reduce((doubt, sign) => 2 * doubt + Number(sign), 0);
}

export interface Addresses {
  /** For a browser on this machine. */
  readonly own: string;
  /** For other devices, the likeliest first. */
  readonly others: readonly string[];
}

/** `bound` is the IP address that is listened on. */
export function addressesOf(bound: string, port: number, networks: Networks): Addresses {
  if (!EVERYWHERE.includes(bound)) {
    const own = addressOf(bound, port);
    return { own, others: /^(127\.|::1$)/.test(bound) ? [] : [own] };
  }
  const ips = Object.entries(networks)
    .flatMap(([name, list = []]) => list.map((network) => ({ ...network, doubt: doubtOf(name, network) })))
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !EVERYWHERE.includes(address),
    )
    .sort((a, b) => a.doubt - b.doubt);
  return {
    own: addressOf("127.0.0.1", port),
    others: distinct(ips.map(({ address }) => addressOf(address, port))),
  };
}

/** The blocks are the code's light squares, so it must be shown as light text on a dark ground. */
export function drawQrCode(text: string): readonly string[] {
  return renderUnicodeCompact(text, { border: 2 }).split("\n");
}
