// @ts-check
// The command that each runner runs. It notes what happens in a file, since its output
// is what is being watched.
import { appendFileSync } from "node:fs";
import { currentHost } from "@roundel/terminal/adapters";
import { confirm, text } from "@roundel/terminal/ask";
import { canAsk } from "@roundel/terminal/policy";
import { probe } from "@roundel/terminal/probe";
import { scrub } from "./scrub.mjs";

// To import `process` would build its stdin.
const { process } = globalThis;
const [file = "", mode = ""] = process.argv.slice(2);

/** @param {object} event */
const note = (event) => appendFileSync(file, `${JSON.stringify(event)}\n`);

const QUESTION = "Really?";

/** What the system tells, for `npm test` to replay. */
async function record() {
  const path = "../node_modules/@roundel/terminal/esm";
  const { realSystem } = await import(`${path}/system/_real_system.js`);
  const { tmuxArguments } = await import(
    `${path}/parsers/_multiplexers.js`
  );
  const host = currentHost();
  /** @type {import("../system/_system.ts").System} */
  const system = await realSystem(host);

  const job = await system.readJob();
  /** @type {Record<string, boolean | null>} */
  const raw = {};
  for (const { terminal } of job ? [job, ...job.ancestors] : []) {
    if (terminal) raw[terminal] ??= await system.isRaw(terminal) ?? null;
  }
  const world = JSON.stringify({
    job,
    raw,
    peers: job && await system.readPeers(job),
    tmux: host.env.TMUX && await system.runTmux(tmuxArguments(host.env.TMUX)),
    screenMode: host.env.STY && await system.readScreenMode(),
  });
  return {
    env: scrub(host.env),
    platform: host.platform,
    isTTY: host.isTTY,
    // The sandbox's own folders are of no interest.
    world: JSON.parse(world.replace(/\/(mnt|tmp)\/[\w-]+/g, "x")),
  };
}

/** @param {boolean} whenPiped */
async function ask(whenPiped) {
  note({ asked: true });
  note({ approved: await confirm(QUESTION, { whenPiped }) });
}

/** @type {Record<string, () => Promise<void>>} */
const MODES = {
  // It reads in any case, to learn whether a person could answer.
  async experiment() {
    note({ asked: true });
    process.stderr.write(`${QUESTION}\n`);
    for await (const keys of process.stdin) {
      return note({ approved: `${keys}`.startsWith("y") });
    }
  },
  async probe() {
    note({ seen: await record() });
    const [quiet, full] = [
      await probe(undefined, { quiet: true }),
      await probe(),
    ];
    // Of a flood, the start is enough for the record.
    const probed = { ...full.probed, typed: full.probed?.typed?.slice(0, 40) };
    note({ probed, quiet: canAsk(quiet), full: canAsk(full) });
  },
  async secret() {
    note({ asked: true });
    note({ approved: await text("Token?", { secret: true }) === "hunter2" });
  },
  confirm: () => ask(false),
  whenPiped: () => ask(true),
};

note({ started: true });
await MODES[mode]?.();
note({ ended: true });
process.exit();
