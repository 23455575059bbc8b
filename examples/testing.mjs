// @ts-check
// Passes on a laptop, in CI and under a coding agent. Run it with `node --test`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { text } from "@clack/prompts";
import * as ask from "@roundel/terminal/ask";
import { cleanEnv, fakeHost } from "@roundel/terminal/testing";

// Your code passes the options on. A real run gives none, and a test gives a host.
const deploy = (options = {}) => ask.confirm("Deploy?", options);
const askName = (options = {}) =>
  ask.askWith((io) => text({ message: "Name?", validate, ...io }), options);
const validate = (name = "") => name ? undefined : "Type a name.";

test("only a person's yes deploys", async () => {
  const host = fakeHost("person", { keys: ["y", "n"] });
  assert.equal(await deploy({ host }), true);
  assert.equal(await deploy({ host }), false);
  assert.equal(await deploy({ host: fakeHost("agent") }), false);
});

test("an empty name is asked for again", async () => {
  const host = fakeHost("person", { keys: ["\r", "my-app\r"] });
  assert.equal(await askName({ host }), "my-app");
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
