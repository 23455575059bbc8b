// @ts-nocheck: tests need no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { it } from "@std/testing/bdd";
import { audience, outputMode, size } from "./policy/mod.ts";
import { cleanEnv, fakeHost } from "./testing.ts";

it("fakeHost has each kind", () => {
  for (
    const [kind, ...expected] of [
      ["person", "person", "rich", 80],
      ["agent", "agent", "plain", 80],
      ["ci", "ci", "plain", 80],
      ["pipe", "script", "plain", undefined],
      ["screen-reader", "person", "accessible", 80],
    ]
  ) {
    const host = fakeHost(kind);
    assertEquals(
      [audience(host).kind, outputMode(host), size(host).columns],
      expected,
    );
  }
});

it("fakeHost merges its overrides, and names a wrong one", () => {
  const host = fakeHost("agent", {
    env: { QWEN_CODE: 1, LANG: undefined },
    isTTY: { stdin: false },
    platform: "darwin",
  });
  assertEquals([
    audience(host).name,
    { ...host.env },
    host.isTTY,
    host.platform,
  ], [
    "qwen",
    { TERM: "xterm-256color", AI_AGENT: "1", QWEN_CODE: "1" },
    { stdin: false, stdout: true, stderr: true },
    "darwin",
  ]);
  assertThrows(
    () => fakeHost("robot"),
    TypeError,
    `"robot": expected one of person,`,
  );
  assertThrows(
    () => fakeHost("ci", { env: "CI=1" }),
    TypeError,
    "overrides.env",
  );
  assertThrows(
    () => fakeHost("ci", { size: { columns: 1 } }),
    TypeError,
    "size.rows",
  );
});

it("cleanEnv drops markers and overrides, and keeps what is ordinary", () => {
  const kept = {
    PATH: "/bin",
    TERM: "xterm",
    PS1: "$ ",
    SHELL: "/bin/jsh",
    PAGER: "",
    TERM_PROGRAM: "kiro",
    AGENT: "Mozilla/5.0",
    AWS_EXECUTION_ENV: "CloudShell",
  };
  const dropped = {
    ci: "1",
    No_Color: "1",
    TRAVIS: "false",
    OR_APP_NAME: "Aider",
    ZED_TERM: "1",
    TURBO_HASH: "1",
    INSIDE_EMACS: "28.2,compile",
    GITHUB_HEAD_REF: "x",
  };
  assertEquals(cleanEnv({ ...dropped, ...kept }), kept);
  assertEquals(cleanEnv({ AGENT: "amp" }), {});
});

it("an override that is undefined keeps the default", () => {
  const host = fakeHost("person", {
    isTTY: { stdin: undefined },
    platform: undefined,
    size: undefined,
  });
  assertEquals([host.isTTY.stdin, host.platform, host.size("stdout")], [
    true,
    "linux",
    { columns: 80, rows: 24 },
  ]);
});
