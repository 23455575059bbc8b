// @ts-nocheck: tests need no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { it } from "@std/testing/bdd";
import { fromDeno } from "./from_deno.ts";

const NO_TTY = { stdin: false, stdout: false, stderr: false };

function fail() {
  throw new Error("Not supported");
}

/** A Deno that grants some names, and records each read that would prompt. */
function fakeDeno(values, granted, overall = { state: "prompt" }) {
  const prompts = [];
  const deno = {
    permissions: {
      querySync: ({ variable }) =>
        variable === undefined
          ? overall
          : { state: granted.includes(variable) ? "granted" : "prompt" },
    },
    env: {
      get(name) {
        if (!granted.includes(name)) prompts.push(name);
        return values[name];
      },
      toObject() {
        if (overall.state !== "granted") prompts.push("*");
        return Object.fromEntries(granted.map((name) => [name, values[name]]));
      },
    },
  };
  return { deno, prompts };
}

it("fromDeno reads a granted name and leaves the others alone", () => {
  const { deno, prompts } = fakeDeno({ CI: "1", TOKEN: "x" }, ["CI", "TERM"]);
  const { env, canRead } = fromDeno(deno);
  assertEquals([env.CI, env.TERM, env.TOKEN], ["1", undefined, undefined]);
  assertEquals(["CI", "TERM", "TOKEN"].map(canRead), [true, true, false]);
  assertEquals(["CI" in env, "TERM" in env, "TOKEN" in env], [
    true,
    false,
    false,
  ]);
  assertEquals([Object.hasOwn(env, "CI"), Object.hasOwn(env, "TOKEN")], [
    true,
    false,
  ]);
  assertEquals(Reflect.ownKeys(env), []);
  assertEquals(env[Symbol.toStringTag], undefined);
  assertEquals(prompts, []);
});

it("fromDeno does not trust a partial grant", () => {
  const { deno, prompts } = fakeDeno({ CI: "1", TERM: "x" }, ["TERM"], {
    state: "granted",
    partial: true,
  });
  const { env, canRead } = fromDeno(deno);
  assertEquals([env.CI, canRead("CI"), { ...env }], [undefined, false, {
    TERM: "x",
  }]);
  assertEquals(prompts, []);
});

it("fromDeno asks once under a full grant, and never lists the environment", () => {
  let queries = 0;
  const { env } = fromDeno({
    permissions: { querySync: () => (queries++, { state: "granted" }) },
    env: { get: (name) => name.toLowerCase(), toObject: fail },
  });
  assertEquals([env.A, env.B, queries], ["a", "b", 1]);
});

for (
  const [lack, permissions] of [["permissions", undefined], ["querySync", {}]]
) {
  it(`fromDeno reads freely from a Deno without ${lack}`, () => {
    const host = fromDeno({
      permissions,
      env: {
        get: (name) => name === "CI" ? "1" : fail(),
        toObject: () => ({ CI: "1" }),
      },
    });
    assertEquals([host.env.CI, host.canRead("CI")], ["1", true]);
    assertEquals([host.env.TOKEN, host.canRead("TOKEN")], [undefined, false]);
    assertEquals({ ...host.env }, { CI: "1" });
  });
}

it("fromDeno reads nothing when the query itself fails", () => {
  const { env, canRead } = fromDeno({
    permissions: { querySync: fail },
    env: { get: () => "1" },
  });
  assertEquals([env.CI, canRead("CI")], [undefined, false]);
});

it("fromDeno survives a Deno that has nothing, or throws at everything", () => {
  for (const deno of [{}, new Proxy({}, { get: fail })]) {
    const { env, canRead, size, ...rest } = fromDeno(deno);
    assertEquals(size("stdout"), undefined);
    assertEquals([{ ...env }, canRead("CI"), rest], [{}, false, {
      isTTY: NO_TTY,
    }]);
  }
});

it("fromDeno learns NO_COLOR from Deno.noColor when it may not read it", () => {
  const { deno } = fakeDeno({}, []);
  assertEquals({ ...fromDeno({ ...deno, noColor: true }).env }, {
    NO_COLOR: "1",
  });
  assertEquals(fromDeno({ ...deno, noColor: true }).env.CI, undefined);
  assertEquals(fromDeno({ ...deno, noColor: false }).env.NO_COLOR, undefined);
});

it("fromDeno trusts a readable NO_COLOR over Deno.noColor, which dates from start-up", () => {
  const { deno } = fakeDeno({}, ["NO_COLOR"]);
  assertEquals(fromDeno({ ...deno, noColor: true }).env.NO_COLOR, undefined);
});

it("fromDeno reads FORCE_COLOR with no grant only where that raises no prompt", () => {
  for (
    const [version, expected] of [["1.46.3"], ["2.2.9"], ["2.3.0", "2"], [
      "3.0.0",
      "2",
    ]]
  ) {
    const { deno } = fakeDeno({ FORCE_COLOR: "2" }, []);
    const { env } = fromDeno({ ...deno, version: { deno: version } });
    assertEquals(env.FORCE_COLOR, expected);
  }
});

it("fromDeno spells the platform as Node does", () => {
  const platforms = ["windows", "darwin", "linux"]
    .map((os) => fromDeno({ build: { os } }).platform);
  assertEquals(platforms, ["win32", "darwin", "linux"]);
});

it("fromDeno asks each stream for itself", () => {
  for (const stream of Object.keys(NO_TTY)) {
    const host = fromDeno({ [stream]: { isTerminal: () => true } });
    assertEquals(host.isTTY, { ...NO_TTY, [stream]: true });
  }
});

it("fromDeno refuses a write that it could not honour", () => {
  assertThrows(() => fromDeno({}).env.CI = "1", TypeError, "CI");
});

it("fromDeno takes no symbol for a variable", () => {
  const { env } = fromDeno({ env: { get: () => "1" } });
  assertEquals([env[Symbol.iterator], Symbol.iterator in env], [
    undefined,
    false,
  ]);
});
