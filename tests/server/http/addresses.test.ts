import { expect, test, vi } from "vitest";
import { sharedHostnames } from "../../../server/http/addresses.ts";
import { isLoopback } from "../../../shared/addresses/loopback.ts";

const machine = vi.hoisted(() => ({ addresses: {} }));
vi.mock("node:os", () => ({
  networkInterfaces: () =>
    Object.fromEntries(
      Object.entries(machine.addresses)
        .map(([name, address]) => [name, [{ family: "IPv4", address }]]),
    ),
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

test("with no route known, a server shares a home network's address first, and never its loopback", () => {
  machine.addresses = { lo: "127.0.0.1", docker0: "172.17.0.1", wlan0: "192.168.1.20" };
  const both = ["192.168.1.20", "172.17.0.1"];
  expect([undefined, "0.0.0.0", "127.0.0.1", "172.17.0.1"].map((host) => sharedHostnames(host)))
    .toEqual([both, both, [], ["172.17.0.1"]]);
  machine.addresses = { lo: "127.0.0.1" };
  expect(sharedHostnames(undefined)).toEqual([]);
});

test.each(["wlan0", "172.20.10.2"])("the default route, named as %s, goes first", (route) => {
  machine.addresses = { vboxnet0: "192.168.56.1", tun0: "10.8.0.6", wlan0: "172.20.10.2" };
  expect(sharedHostnames(undefined, route)).toEqual(["172.20.10.2", "192.168.56.1", "10.8.0.6"]);
});
