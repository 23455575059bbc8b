// @ts-check
// The command that each runner runs. It decides whether to ask, asks if it may, and
// notes what happens in a file, since its output is what is being watched.
import { appendFileSync } from "node:fs";
import { terminal } from "@roundel/terminal/auto";
import { currentHost } from "@roundel/terminal/adapters";
import { openTerminal, probe } from "@roundel/terminal/probe";
import { scrub } from "./scrub.mjs";

// To import `process` would build its stdin.
const { process } = globalThis;
const [file = "", mode = ""] = process.argv.slice(2);

/** @param {object} event */
const note = (event) => appendFileSync(file, `${JSON.stringify(event)}\n`);

const QUESTION = "Really?";

/** What the probe's system give, for `npm test` to replay. */
async function record() {
  const path = "../node_modules/@roundel/terminal/esm";
  const { withSystem } = await import(`${path}/system/_real_system.js`);
  const { tmuxArguments } = await import(`${path}/probe/facts/_tmux.js`);
  const host = currentHost();
  /** @param {import("../system/_system.ts").System} system */
  const read = async (system) => {
    const job = await system.job();
    /** @type {Record<string, boolean | null>} */
    const raw = {};
    for (const { terminal } of job ? [job, ...job.ancestors] : []) {
      if (terminal) raw[terminal] ??= await system.isRaw(terminal) ?? null;
    }
    return {
      job,
      raw,
      peers: job && await system.peers(job),
      tmux: host.env.TMUX && await system.tmux(tmuxArguments(host.env.TMUX)),
      screenMode: host.env.STY && await system.screenMode(),
    };
  };
  const world = JSON.stringify(await withSystem(host, { timeout: 0 }, read));
  return {
    env: scrub(host.env),
    platform: host.platform,
    isTTY: host.isTTY,
    // The sandbox's own folders are of no interest.
    world: JSON.parse(world.replace(/\/(mnt|tmp)\/[\w-]+/g, "x")),
  };
}

/** @param {NodeJS.ReadableStream} input @param {NodeJS.WritableStream} output */
async function ask(input, output) {
  note({ asked: true });
  output.write(`${QUESTION}\n`);
  for await (const keys of input) return note({ keys: `${keys}` });
}

note({ started: true });
if (mode === "blind" || mode === "open") note({ seen: await record() });
if (mode === "open") {
  const tty = await openTerminal();
  if (tty) await ask(tty.input, tty.output);
  note({ probed: tty?.host.probed });
  tty?.close();
} else {
  // The experiment asks in any case, to learn whether a person could answer.
  const host = mode === "blind"
    ? undefined
    : await probe(undefined, { quiet: mode === "quiet" });
  note({ probed: host?.probed });
  if (!host || terminal([], host).canAsk) {
    await ask(process.stdin, process.stderr);
  }
}
note({ ended: true });
process.exit();
