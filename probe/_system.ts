import type { Host } from "../internal/_host.ts";
import { readJob } from "./_job.ts";
import { askTmux, type Limits } from "./_programs.ts";
import { ask } from "./_query.ts";
import { exists, now, type Runtime } from "./_runtime.ts";
import type { Senses } from "./_senses.ts";

/** Docker's, Podman's and systemd's. Control groups and mounts give false alarms. */
const CONTAINER_FILES = [
  "/.dockerenv",
  "/run/.containerenv",
  "/run/host/container-manager",
];

/** The real senses. With no runtime, they tell next to nothing. */
export function systemSenses(
  host: Host,
  runtime: Runtime | undefined,
  limits: Limits,
): Senses {
  const platform = host.platform ?? runtime?.process.platform ?? "";
  const since = now();
  const tryTo = async <T>(sense: (runtime: Runtime) => Promise<T>) =>
    runtime && await sense(runtime).catch(() => undefined);

  return {
    job: () => tryTo((runtime) => readJob(runtime, platform, limits)),
    attachment: (tmux, terminal) =>
      tryTo((runtime) => askTmux(runtime, { tmux, terminal }, limits)),
    ask: (text) => tryTo((runtime) => ask(runtime, { text, since }, limits)),
    inContainer() {
      if (platform !== "linux") return undefined;
      const found = CONTAINER_FILES.map((path) => exists(path, runtime));
      return found.includes(true) ||
        (found.includes(undefined) ? undefined : false);
    },
  };
}
