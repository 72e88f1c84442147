import { expect, it } from "vitest";
import { addressesOf } from "./addresses.js";

const network = (address, mac = "3c:22:fb:00:00:01") => [
  { address, mac, family: address.includes(":") ? "IPv6" : "IPv4", internal: address === "127.0.0.1" },
];

const LAPTOP = {
  lo: network("127.0.0.1"),
  docker0: network("172.17.0.1"),
  eth0: [...network("fe80::1"), ...network("192.168.1.9")],
};

it.each([
  ["127.0.0.1", "http://127.0.0.1:80/", []],
  ["::1", "http://[::1]:80/", []],
  ["192.168.1.9", "http://192.168.1.9:80/", ["http://192.168.1.9:80/"]],
  ["0.0.0.0", "http://127.0.0.1:80/", ["http://192.168.1.9:80/", "http://172.17.0.1:80/"]],
])("says where a server on %s is found", (bound, own, others) => {
  expect(addressesOf(bound, 80, LAPTOP)).toEqual({ own, others });
});

it.each([
  ["VirtualBox on Linux", { vboxnet0: network("192.168.56.1"), wlp3s0: network("10.20.3.44") }],
  [
    "VirtualBox on Windows",
    { "Ethernet 2": network("192.168.7.2", "0a:00:27:00:00:05"), Ethernet: network("10.20.3.44") },
  ],
  ["WSL", { "vEthernet (WSL)": network("192.168.144.7"), WLAN: network("10.20.3.44") }],
  [
    "a Mac's VPN",
    { utun3: network("10.8.0.6"), bridge100: network("192.168.64.1"), en0: network("10.20.3.44") },
  ],
  [
    "a cable to nowhere",
    { eth0: network("169.254.3.3"), eth1: network("0.0.0.0"), eth2: network("10.20.3.44") },
  ],
  ["a network of no known name", { a: network("192.168.122.1"), b: network("10.20.3.44") }],
])("puts the real network first, beside %s", (_, networks) => {
  const { others } = addressesOf("::", 80, networks);
  expect([others[0], others.length]).toEqual(["http://10.20.3.44:80/", "utun3" in networks ? 3 : 2]);
});
