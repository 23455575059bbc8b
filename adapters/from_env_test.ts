// @ts-nocheck: tests need no annotations
import { assertEquals, assertNotMatch, assertThrows } from "@std/assert";
import { it } from "@std/testing/bdd";
import { fromEnv } from "./from_env.ts";

it("fromEnv keeps strings, converts numbers and booleans, and drops the rest", () => {
  const bindings = {
    A: "a",
    B: "",
    C: 0,
    D: false,
    E: {},
    F: null,
    G: undefined,
    H: () => {},
    I: [],
    get J() {
      throw new Error("Not bound");
    },
  };
  assertEquals({ ...fromEnv(bindings).env }, {
    A: "a",
    B: "",
    C: "0",
    D: "false",
  });
});

it("fromEnv takes what is left out of isTTY for no terminal", () => {
  assertEquals(fromEnv({}).isTTY, {
    stdin: false,
    stdout: false,
    stderr: false,
  });
  assertEquals(
    fromEnv({}, { isTTY: { stdin: undefined, stderr: true } }).isTTY,
    { stdin: false, stdout: false, stderr: true },
  );
});

it("fromEnv has a platform only if it is given one", () => {
  assertEquals("platform" in fromEnv({}), false);
  assertEquals(fromEnv({}, { platform: "linux" }).platform, "linux");
});

it("fromEnv ignores letter case on Windows only", () => {
  const bindings = {
    ci: "1",
    CONEMUTASK: "x",
    Path: "a",
    PATH: "b",
    undefined: "c",
  };
  const { env } = fromEnv(bindings, { platform: "win32" });
  assertEquals([env.CI, env.ConEmuTask, env.Path, env.PATH, env.TERM], [
    "1",
    "x",
    "a",
    "b",
    undefined,
  ]);
  assertEquals(["CI" in env, "TERM" in env, Symbol.iterator in env], [
    true,
    false,
    false,
  ]);
  assertEquals({ ...env }, bindings);
  assertEquals(fromEnv(bindings, { platform: "linux" }).env.CI, undefined);
});

it("fromEnv treats the names on Object.prototype as any other", () => {
  for (const platform of ["linux", "win32"]) {
    const { env } = fromEnv(
      JSON.parse(`{ "__proto__": "a", "toString": "b" }`),
      { platform },
    );
    assertEquals([env["__proto__"], env.toString, env.constructor], [
      "a",
      "b",
      undefined,
    ]);
  }
});

it("fromEnv names the argument that is wrong", () => {
  for (
    const [args, message] of [
      [[], "env: expected object, got undefined"],
      [[null], "env: expected object, got null"],
      [[42], "env: expected object, got number"],
      [[["CI=1"]], "env: expected object, got array"],
      [[{}, "win32"], "options: expected object, got string"],
      [[{}, { platform: 32 }], "options.platform: expected string, got number"],
      [[{}, { isTTY: true }], "options.isTTY: expected object, got boolean"],
      [
        [{}, { isTTY: { stdout: "no" } }],
        "options.isTTY.stdout: expected boolean, got string",
      ],
    ]
  ) {
    assertThrows(() => fromEnv(...args), TypeError, `Cannot use ${message}`);
  }
});

it("fromEnv does not quote a string that it was given by mistake", () => {
  assertNotMatch(
    assertThrows(() => fromEnv("TOKEN=hunter2"), TypeError).message,
    /hunter2/,
  );
});
