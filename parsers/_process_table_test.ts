// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { onMacOS } from "../tests/support/macos.ts";
import { devicePath, parsePs, parseStat, peersIn } from "./_process_table.ts";

it("a line of /proc is read whatever its command holds, and a zombie is nobody", () => {
  assertEquals(parseStat("42 (a) Z (b) S 7 42 7 34819 40 4194304 0"), {
    pid: 42,
    command: "a) Z (b",
    parent: 7,
    group: 42,
    terminal: "/dev/pts/3",
    owner: 40,
  });
  assertEquals(["42 (a) Z 7 42 7 34819 40 0", ""].map(parseStat), [
    undefined,
    undefined,
  ]);
  assertEquals(
    [0, 0x500, 0x401, 0x10882c].map(devicePath),
    [undefined, "/dev/tty", "/dev/char/4:1", "/dev/pts/300"],
  );
});

it("by ps, a program that its line does not start with takes no argument's place", () => {
  const table = parsePs([
    "7 1 7 7 node /bin/qwen",
    "7 node",
    "7 /opt/bin/node",
  ]);
  assertEquals(table.get(7).args, ["node", "/bin/qwen"]);
});

it("by ps, any live peer may read, unless this process started it", () => {
  const { table, job } = onMacOS(
    "make",
    "-j",
    `  702   700   700   700  cc a.c
  703   701   700   700  esbuild --service
  704   700   700   700  <defunct>
  705   500   705   700  sleep 9`,
  );
  assertEquals(
    peersIn(table, job).map((
      { args, readsTerminal },
    ) => [args[0], readsTerminal]),
    [["cc", true], ["esbuild", false]],
  );
});
