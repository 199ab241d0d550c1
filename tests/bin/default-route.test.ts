import { expect, test, vi } from "vitest";
import { defaultRoute } from "../../bin/default-route.js";

const readTable = vi.hoisted(() => vi.fn());
vi.mock("node:fs", () => ({ readFileSync: readTable }));
vi.mock("node:child_process", () => ({ execFileSync: readTable }));

/** A VPN has half of all addresses, and a cable has a better metric than the wireless. */
const LINUX = `Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0
eth0\t00000000\t0100000A\t0003\t0\t0\t100\t00000000\t0\t0\t0
vboxnet0\t0038A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
`;

const WINDOWS = `IPv4-Routentabelle
Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0   Auf Verbindung         26.1.2.3   9257
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.23     35
          0.0.0.0        128.0.0.0         10.8.0.5         10.8.0.6      3
     192.168.56.0    255.255.255.0   Auf Verbindung     192.168.56.1    281
Ständige Routen:
  Netzwerkadresse          Netzmaske  Gatewayadresse  Metrik
          0.0.0.0          0.0.0.0         26.0.0.1       1
`.replaceAll("\n", "\r\n");

const MAC = `Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
0/1                10.8.0.5           UGScg               utun4
default            10.0.0.1           UGScg                 en0
default            link#22            UCSIg           bridge100      !
`;

test.each([
  ["linux", LINUX, "eth0"],
  ["win32", WINDOWS, "10.0.0.23"],
  ["darwin", MAC, "en0"],
])("on %s, the best default route is read from the table", (platform, table, way) => {
  readTable.mockReturnValue(table);
  expect(defaultRoute(platform)).toBe(way);
});

test("a machine with no default route, or whose table cannot be read, names none", () => {
  readTable.mockReturnValue("");
  expect(["linux", "win32", "darwin", "aix"].map(defaultRoute)).toEqual(["", "", "", ""]);
  readTable.mockImplementation(() => {
    throw new Error("EACCES");
  });
  expect(defaultRoute("linux")).toBe("");
});
