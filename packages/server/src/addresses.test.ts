import { expect, it } from "vitest";
import { addressesOf } from "./addresses.js";

const INTERFACES = [
  { address: "127.0.0.1", family: "IPv4", internal: true },
  { address: "172.17.0.1", family: "IPv4", internal: false },
  { address: "fe80::1", family: "IPv6", internal: false },
  { address: "192.168.1.9", family: "IPv4", internal: false },
];

it.each([
  ["127.0.0.1", "http://127.0.0.1:80/", []],
  ["::1", "http://[::1]:80/", []],
  ["192.168.1.9", "http://192.168.1.9:80/", ["http://192.168.1.9:80/"]],
  ["0.0.0.0", "http://127.0.0.1:80/", ["http://192.168.1.9:80/", "http://172.17.0.1:80/"]],
])("says where a server on %s is found", (bound, own, others) => {
  expect(addressesOf(bound, 80, INTERFACES)).toEqual({ own, others });
});
