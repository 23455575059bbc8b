// The real system.
import { attempt } from "../internal/_guards.ts";
import type { Host } from "../internal/_host.ts";
import type { System } from "./_system.ts";
import { screenSockets } from "../probe/facts/_screen.ts";
import { query } from "./_query.ts";
import { existsInDeno } from "./_deno.ts";
import { fromProc, fromPs, type ProcessTable, readJob } from "./_processes.ts";
import { run } from "./_programs.ts";
import { isReading } from "./_readers.ts";
import { builtin, loadRuntime, type Runtime } from "./_builtins.ts";
import { type Limits, shared } from "./_shared.ts";

/** Docker's, Podman's and systemd's. Control groups and mounts give false alarms. */
const CONTAINER_FILES = [
  "/.dockerenv",
  "/run/.containerenv",
  "/run/host/container-manager",
];

/** The system, and the way to open the terminal that they found. */
export interface RealSystem extends System {
  runtime: Runtime | undefined;
  toOpen(terminal: string): string;
}

/** Calls `use` with the real system. Calls that overlap share one conversation. */
export async function withSystem<T>(
  host: Host,
  limits: Limits,
  use: (system: RealSystem) => Promise<T>,
): Promise<T> {
  const state = shared();
  state.callers.add(limits);
  try {
    return await use(systemOf(host, await loadRuntime()));
  } finally {
    state.callers.delete(limits);
    if (state.callers.size === 0) state.conversation = undefined;
  }
}

/** With no runtime, they tell next to nothing. */
function systemOf(host: Host, runtime: Runtime | undefined): RealSystem {
  const hasProc = (platform?: string) =>
    platform === "linux" || platform === "android";
  const platform = host.platform ?? runtime?.process.platform;
  const tryTo = async <T>(sense: (runtime: Runtime) => T | Promise<T>) => {
    try {
      return runtime && await sense(runtime);
    } catch {
      return undefined;
    }
  };

  // All but `job` are asked only once there is a job, and so a table.
  let table: ProcessTable;
  let own: string | undefined;
  const toOpen = (terminal: string) =>
    terminal === own ? table.toOpen(terminal) : terminal;

  return {
    runtime,
    toOpen,
    job: () =>
      tryTo(async (runtime) => {
        table = hasProc(platform) ? fromProc(runtime) : await fromPs(runtime);
        const job = readJob(runtime, table);
        own = job?.terminal;
        return job;
      }),
    peers: (job) => tryTo(() => table.peers(job)),
    isRaw: (terminal) =>
      tryTo(async ({ process }) => {
        const flag = hasProc(process.platform) ? "-F" : "-f";
        const settings = await run("stty", [flag, toOpen(terminal), "-a"]);
        return settings ? settings.includes("-icanon") : undefined;
      }),
    isReading: () => isReading(runtime, host.isTTY.stdin),
    tmux: (args) =>
      tryTo(async () => {
        const listing = await run("tmux", args);
        return listing === null ? "" : listing;
      }),
    screenMode: () =>
      tryTo(async ({ fs }) => {
        const { userInfo } = await builtin("os");
        const user = attempt(() => userInfo()) ?? { username: "", homedir: "" };
        const socket = screenSockets(host.env, user).find(fs.existsSync);
        return socket ? fs.statSync(socket).mode : undefined;
      }),
    inContainer() {
      if (platform !== "linux") return undefined;
      const found = CONTAINER_FILES.map((path) =>
        runtime
          ? attempt(() => runtime.fs.existsSync(path))
          : existsInDeno(path)
      );
      return found.includes(true) ||
        (found.includes(undefined) ? undefined : false);
    },
    query: (job, plan) =>
      tryTo((runtime) => query(runtime, toOpen(job.terminal!), plan)),
  };
}
