// The real system, behind the interface of _system.ts.
import { globals } from "../internal/_globals.ts";
import { attempt } from "../internal/_guards.ts";
import type { Host } from "../internal/_host.ts";
import { screenSockets } from "../parsers/_multiplexers.ts";
import { builtin } from "./_builtins.ts";
import { CONSOLE } from "./_console.ts";
import { existsInDeno, isDenoBefore, OPENS_TERMINALS } from "./_deno.ts";
import { loadFiles } from "./_files.ts";
import { fromProc, fromPs, type ProcessTable, readJob } from "./_processes.ts";
import { type Run, run as runAnew } from "./_programs.ts";
import { findReader } from "./_readers.ts";
import { isWanted, query } from "./_rounds.ts";
import { type Limits, shared, type Signal } from "./_shared.ts";
import type { System } from "./_system.ts";

/** How long the reply to DA1 may take: enough for ssh across the world. */
export const DEFAULT_TIMEOUT = 1000;

/** Docker's, Podman's and systemd's. Control groups and mounts give false alarms. */
const CONTAINER_FILES = [
  "/.dockerenv",
  "/run/.containerenv",
  "/run/host/container-manager",
];

/** Runs a probe on the real system. Probes that overlap share one query. */
export async function withSystem<T>(
  host: Host,
  limits: Limits,
  probe: (system: System) => Promise<T>,
): Promise<T> {
  const state = shared();
  state.probes.add(limits);
  try {
    return await probe(await realSystem(host, limits.signal));
  } finally {
    state.probes.delete(limits);
    if (state.probes.size === 0) state.query = undefined;
  }
}

/** Where files may not be read, it tells next to nothing. */
export async function realSystem(
  host: Host,
  signal?: Signal,
  run: Run = runAnew,
): Promise<System> {
  const loaded = await loadFiles();
  const isLinux = (platform?: string) =>
    platform === "linux" || platform === "android";
  // On Linux, Deno has done without `process` so far, which is slow to load.
  const ownPlatform = loaded &&
    (globals.Deno?.build.os === "linux" ? "linux" : globals.process?.platform);
  const platform = host.platform ?? ownPlatform;

  async function tryTo<T>(
    learn: (fs: NonNullable<typeof loaded>) => T | Promise<T>,
  ): Promise<T | undefined> {
    try {
      return loaded && await learn(loaded);
    } catch {
      return undefined;
    }
  }

  // What uses these is called only once there is a job.
  let table: ProcessTable;
  let ownTerminal: string | undefined;
  const pathOf = (terminal: string) =>
    terminal === ownTerminal ? table.toOpen(terminal) : terminal;

  return {
    readJob: () =>
      tryTo(async (fs) => {
        const hasProc = isLinux(platform) && fs.existsSync("/proc/self");
        table = hasProc ? fromProc(fs) : await fromPs(fs, run);
        const job = readJob(fs, table);
        ownTerminal = job?.terminal;
        return job;
      }),
    readPeers: (job) => tryTo(() => table.peers(job)),
    isRaw: (terminal) =>
      tryTo(async () => {
        const flag = isLinux(ownPlatform) ? "-F" : "-f";
        const settings = await run("stty", [flag, pathOf(terminal), "-a"]);
        return settings ? settings.includes("-icanon") : undefined;
      }),
    // No runtime can look without reading. The options keep bash from running start-up files.
    hasLineWaiting: (terminal) =>
      tryTo(async () =>
        await run("bash", [
          "--norc",
          "-pc",
          'read -t 0 <"$0"',
          pathOf(terminal),
        ]) === ""
      ),
    findReader: () => findReader(loaded, host.isTTY.stdin),
    runTmux: (args) =>
      tryTo(async () => {
        const listing = await run("tmux", args);
        return listing === null ? "" : listing;
      }),
    readScreenMode: () =>
      tryTo(async (fs) => {
        const { userInfo } = await builtin("os");
        const user = attempt(() => userInfo()) ?? { username: "", homedir: "" };
        const socket = screenSockets(host.env, user).find(fs.existsSync);
        return socket ? fs.statSync(socket).mode : undefined;
      }),
    inContainer() {
      if (platform !== "linux") return undefined;
      const found = CONTAINER_FILES.map((path) =>
        loaded ? attempt(() => loaded.existsSync(path)) : existsInDeno(path)
      );
      if (found.includes(true)) return true;
      return found.includes(undefined) ? undefined : false;
    },
    whyCannotOpen() {
      if (globals.Deno && !loaded) {
        return "The terminal cannot be opened; grant --allow-all to Deno, or run this with no redirection, to be asked.";
      }
      if (globals.Bun && platform === "win32") {
        return "Bun cannot read the console on Windows while a stream is redirected; run this with Node to be asked.";
      }
      if (isDenoBefore(OPENS_TERMINALS)) {
        return `The terminal cannot be opened; upgrade Deno to ${
          OPENS_TERMINALS.join(".")
        } or later.`;
      }
    },
    pathToOpen: (job) =>
      platform === "win32" ? CONSOLE : job?.terminal && pathOf(job.terminal),
    query(job, { isFree, secondRound }) {
      const state = shared();
      const mayStart = () => isWanted(state.probes) && !state.asking;
      return state.query ??= tryTo(async () => {
        if (!mayStart() || !await isFree() || !mayStart()) return undefined;
        const source = { terminal: pathOf(job.terminal!), mayUseStdin: false };
        return await query(source, secondRound, state.probes);
      });
    },
    sendDA1: (keys) =>
      query(keys, () => "", [{ timeout: DEFAULT_TIMEOUT, signal }]).catch(() =>
        undefined
      ),
  };
}
