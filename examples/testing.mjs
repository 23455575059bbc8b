// @ts-check
// Passes on a laptop, in CI and under a coding agent. Run it with `node --test`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import process from "node:process";
import { test } from "node:test";
import { confirm } from "@roundel/terminal/ask";
import { terminal } from "@roundel/terminal/auto";
import { cleanEnv, fakeHost } from "@roundel/terminal/testing";

/** Your code. It takes the answers, so a test needs no mock of `process`. */
const deploy = (term = terminal()) => confirm("Deploy?", { host: term.host });

test("only a person's yes deploys", async () => {
  const person = fakeHost("person", { keys: ["y", "n", "y"] });
  assert.equal(await deploy(terminal([], person)), true);
  assert.equal(await deploy(terminal([], person)), false);
  assert.equal(await deploy(terminal(["--no-input"], person)), false);
  assert.equal(await deploy(terminal([], fakeHost("agent"))), false);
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
