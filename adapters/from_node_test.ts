import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { fromNode } from "./from_node.ts";

const NO_TTY = { stdin: false, stdout: false, stderr: false };

function fail() {
  throw new Error("Not supported");
}

it("fromNode hands over the live environment, and the platform", () => {
  const env = {};
  const host = fromNode({ env, platform: "win32" });
  assert(host.env === env);
  assertEquals(host.platform, "win32");
});

it("fromNode asks isatty about each descriptor, and builds no stream", () => {
  Object.keys(NO_TTY).forEach((stream, terminal) => {
    let built = false;
    const host = fromNode({
      getBuiltinModule: (id) =>
        id === "node:tty" && { isatty: (fd) => fd === terminal },
      get stdout() {
        built = true;
        return { isTTY: true };
      },
    });
    assertEquals([host.isTTY, built], [{ ...NO_TTY, [stream]: true }, false]);
  });
});

it("fromNode falls back on the streams where there is no working isatty", () => {
  for (
    const getBuiltinModule of [
      undefined,
      fail,
      () => ({}),
      () => ({ isatty: fail }),
    ]
  ) {
    const host = fromNode({
      getBuiltinModule,
      stdin: { isTTY: true },
      stdout: {},
    });
    assertEquals(host.isTTY, { ...NO_TTY, stdin: true });
  }
});

it("fromNode survives a process that has nothing, or throws at everything", () => {
  for (const process of [{}, new Proxy({}, { get: fail })]) {
    assertEquals(fromNode(process), { env: {}, isTTY: NO_TTY });
  }
});
