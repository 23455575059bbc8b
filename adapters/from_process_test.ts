// @ts-nocheck: tests need no annotations
import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { fromBun, fromNode } from "./from_process.ts";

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
    const { size, ...rest } = fromNode(process);
    assertEquals([size("stdout"), rest], [undefined, {
      env: {},
      isTTY: NO_TTY,
    }]);
  }
});

it("Node prefers the module to the binding, and Bun the binding", () => {
  const binding = () => ({ isTTY: (fd) => fd === 2 });
  const both = {
    binding,
    getBuiltinModule: () => ({ isatty: (fd) => fd === 1 }),
  };
  assertEquals(fromNode(both).isTTY, { ...NO_TTY, stdout: true });
  assertEquals(fromNode({ binding }).isTTY, { ...NO_TTY, stderr: true });
  assertEquals(fromBun({}, both).isTTY, { ...NO_TTY, stderr: true });
});

const process = {
  env: { FROM: "process" },
  platform: "darwin",
  stderr: { isTTY: true, columns: 90, rows: 9 },
};

it("fromBun takes the environment from Bun and the rest from process", () => {
  const { size, ...rest } = fromBun({ env: { FROM: "bun" } }, process);
  assertEquals(size("stderr"), { columns: 90, rows: 9 });
  assertEquals(rest, {
    env: { FROM: "bun" },
    platform: "darwin",
    isTTY: { stdin: false, stdout: false, stderr: true },
  });
});

it("fromBun falls back on process.env", () => {
  assertEquals(fromBun({}, process).env.FROM, "process");
});

it("a stream whose isTTY is a function, as in a polyfill, is no terminal", () => {
  const stream = { isTTY: () => false };
  const { isTTY } = fromNode({
    env: {},
    stdin: stream,
    stdout: stream,
    stderr: { isTTY: true },
  });
  assertEquals(isTTY, { stdin: false, stdout: false, stderr: true });
});
