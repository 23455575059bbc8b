// @ts-nocheck: tests need no annotations
// tests/runtimes_test.ts asks the real Deno, Node, Bun and workerd.
import { assertEquals, assertThrows } from "@std/assert";
import { it } from "@std/testing/bdd";
import { detectRuntime } from "./runtime.ts";

const process = { versions: { node: "22.1.0" } };

it("detectRuntime goes in order of priority", () => {
  const signs = [
    ["netlify", { Netlify: {} }],
    ["edge-light", { EdgeRuntime: "edge-runtime" }],
    ["workerd", { navigator: { userAgent: "Cloudflare-Workers" } }],
    ["fastly", { fastly: {} }],
    ["deno", { Deno: { version: { deno: "2.9.6" } } }, "2.9.6"],
    ["bun", { Bun: { version: "1.5.0" } }, "1.5.0"],
    ["node", { process }, "22.1.0"],
    ["browser", { window: {} }],
  ];
  signs.forEach(([name, , version], index) => {
    const globals = Object.assign(
      {},
      ...signs.slice(index).map(([, sign]) => sign),
    );
    assertEquals(detectRuntime(globals), {
      name,
      ...version && { version },
      ...name !== "browser" && { nodeVersion: "22.1.0" },
      nub: false,
      window: true,
    });
  });
});

it("detectRuntime knows a browser's worker, and a bundler's stub of process", () => {
  assertEquals(
    detectRuntime({
      WorkerGlobalScope: class {},
      process: { env: {}, versions: {} },
    }),
    { name: "browser", nub: false, window: false },
  );
});

it("detectRuntime flags Nub on Node alone", () => {
  const process = { versions: { node: "22.1.0", nub: "1.0.0" } };
  assertEquals([
    detectRuntime({ process }).name,
    detectRuntime({ process }).nub,
  ], ["node", true]);
  assertEquals(detectRuntime({ process, Bun: {} }).nub, false);
});

it("detectRuntime touches Deno's process only when nodeVersion is read", () => {
  let touches = 0;
  const runtime = detectRuntime({
    Deno: {},
    get process() {
      touches++;
      return process;
    },
  });
  assertEquals([runtime.name, touches], ["deno", 0]);
  assertEquals({ ...runtime }, {
    name: "deno",
    nodeVersion: "22.1.0",
    nub: false,
    window: false,
  });
});

it("detectRuntime survives a process that throws", () => {
  const process = {
    get versions() {
      throw new Error("Not supported");
    },
  };
  assertEquals(detectRuntime({ EdgeRuntime: "edge", process }), {
    name: "edge-light",
    nub: false,
    window: false,
  });
});

it("detectRuntime finds nothing in an empty scope, and refuses a missing one", () => {
  assertEquals(detectRuntime({ navigator: { userAgent: "Other" } }), undefined);
  assertThrows(() => detectRuntime(), TypeError, "globals");
});

it("detectRuntime has a getter for nodeVersion only where Deno has one for process", () => {
  const node = detectRuntime({
    get process() {
      return process;
    },
  });
  assertEquals(
    Object.getOwnPropertyDescriptor(node, "nodeVersion").value,
    "22.1.0",
  );
  assertEquals("nodeVersion" in detectRuntime({ Deno: {} }), false);
});
