import { expect, test, vi } from "vitest";
import { sharedHostname } from "../../../server/http/addresses.ts";
import { isLoopback } from "../../../shared/addresses/loopback.ts";

const machine = vi.hoisted(() => ({ addresses: [] }));
vi.mock("node:os", () => ({
  networkInterfaces: () => ({
    all: machine.addresses.map((address) => ({ family: "IPv4", address })),
  }),
}));

test.each([
  "localhost",
  "localhost.",
  "tv.localhost",
  "127.0.0.1",
  "127.1.2.3",
  "0.0.0.0",
  "[::1]",
])(
  "%s is no use to another device",
  (hostname) => expect(isLoopback(hostname)).toBe(true),
);

test.each(["192.168.1.20", "localhost.example", "127.example", "party.test"])(
  "%s may be shared",
  (hostname) => expect(isLoopback(hostname)).toBe(false),
);

test("a server shares the address that a home network knows it by, and never its loopback", () => {
  machine.addresses = ["127.0.0.1", "172.17.0.1", "192.168.1.20"];
  expect([undefined, "0.0.0.0", "127.0.0.1"].map(sharedHostname))
    .toEqual(["192.168.1.20", "192.168.1.20", null]);
  machine.addresses = ["127.0.0.1"];
  expect(sharedHostname(undefined)).toBeNull();
});
