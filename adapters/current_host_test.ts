// @ts-nocheck: tests need no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { it } from "@std/testing/bdd";
import { currentHost } from "./current_host.ts";

const process = { env: { FROM: "node" } };
const Bun = { env: { FROM: "bun" } };

it("currentHost prefers Deno, and then does not touch process", () => {
  let touched = false;
  const host = currentHost({
    Deno: { env: { get: () => "deno" } },
    Bun,
    get process() {
      touched = true;
      return process;
    },
  });
  assertEquals([host.env.FROM, touched], ["deno", false]);
});

it("currentHost prefers Bun to Node", () => {
  assertEquals(currentHost({ Bun, process }).env.FROM, "bun");
  assertEquals(currentHost({ process }).env.FROM, "node");
});

it("currentHost takes process in place of the globals", () => {
  const real = { env: { CI: "1" }, platform: "linux", stdin: { isTTY: true } };
  const { env, platform, isTTY } = currentHost(real);
  assertEquals([env.CI, platform, isTTY.stdin], ["1", "linux", true]);

  assertThrows(() => currentHost(null), TypeError, "globals");
});

it("currentHost is empty where there is no runtime, or a process that throws", () => {
  const forbidden = {
    get process() {
      throw new Error("Not supported");
    },
  };
  const page = { globalThis: {}, env: { CI: "1" }, platform: "web" };
  for (const globals of [{}, { process: null }, forbidden, page]) {
    const { size: _, ...host } = currentHost(globals);
    assertEquals(host, {
      env: {},
      isTTY: { stdin: false, stdout: false, stderr: false },
    });
  }
});
