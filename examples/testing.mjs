// @ts-check
// Passes on a laptop, in CI and under a coding agent. Run it with `node --test`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import process from "node:process";
import { test } from "node:test";
import { terminal } from "@roundel/terminal/auto";
import { cleanEnv, fakeHost } from "@roundel/terminal/testing";

/** Your code. It takes the answers, so a test needs no mock of `process`. */
const plan = (term = terminal()) => term.canAsk ? "ask" : "refuse";

test("only a person is asked", () => {
  assert.equal(plan(terminal([], fakeHost("person"))), "ask");
  assert.equal(plan(terminal(["--no-input"], fakeHost("person"))), "refuse");
  assert.equal(plan(terminal([], fakeHost("agent"))), "refuse");
});

test("a child process inherits no agent, CI or override", () => {
  const yourCommand =
    `require("@roundel/terminal/auto").terminal().audience.kind`;
  const printed = execFileSync(process.execPath, ["--print", yourCommand], {
    env: cleanEnv(process.env),
    encoding: "utf8",
  });
  assert.equal(printed.trim(), "script");
});
