// @ts-check
// Old releases of Deno. A question must be answered, or denied with a reason, and the
// process must then end by itself.
import { writeFileSync } from "node:fs";

const DENO = "/mnt/installed/node_modules/@deno/linux-x64-glibc/deno";

/** What each release must print last. 2.3.5 and 2.7.12 are the minimums. */
const OUTCOMES = {
  "1.46.3": "Cannot ask: this package needs Deno 2 or later",
  "2.0.6": "This Deno cannot stop reading the keyboard",
  "2.3.3": "This Deno cannot stop reading the keyboard",
  "2.3.5": "true",
  "2.7.8": "true",
  "2.7.12": "true",
};

export const rows = Object.entries(OUTCOMES).map(([version, outcome]) => ({
  name: `deno-${version}`,
  package: `@deno/linux-x64-glibc@${version}`,
  needs: { script: "bsdutils" },
  cases: ["all", "env"].map((name) => ({ name, expect: { outcome, code: 0 } })),
}));

const PROGRAM = `
  import { askWith, confirm } from "/mnt/node_modules/@roundel/terminal/esm/ask/mod.js";
  import { probe } from "/mnt/node_modules/@roundel/terminal/esm/probe/mod.js";
  import { fakeHost } from "/mnt/node_modules/@roundel/terminal/esm/testing.js";
  const readKey = ({ input }) => new Promise((resolve) => input.once("data", resolve));
  await askWith(readKey, { host: fakeHost("person", { keys: "k" }) });
  let reason;
  const answer = await confirm("Go?", { onNobody: (why) => reason = why.split(";")[0] })
    .catch((error) => error.message);
  await probe();
  console.log(JSON.stringify(reason ?? String(answer)));`;

/** @param {{ name: string }} row @param {{ name: string }} trial @param {string[]} subject */
export function launch(row, { name }, [, , result = ""]) {
  writeFileSync("main.mjs", PROGRAM);
  const deno =
    `timeout --foreground 20 ${DENO} run --quiet --allow-${name} main.mjs >outcome`;
  const script = `(sleep 5; printf y; sleep 20) | {
    script -qec 'stty cols 80; ${deno}' /dev/null
    printf '{"answers":{"code":%d,"outcome":%s}}' $? "$(cat outcome)" >part && mv part ${result}
  }`;
  return {
    command: ["sh", "-c", script],
    env: { TERM: "xterm", SHELL: "/bin/sh", DENO_NO_UPDATE_CHECK: "1" },
    version: row.name.slice("deno-".length),
  };
}
