// @ts-check
// Runs a row with loopback as its only network, in a process tree of its own, as an
// unprivileged user, with a fresh home and an empty environment. Whatever it starts
// ends with it.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { DIST, ROOT } from "../npm/manifest.mjs";
import { findProgram, nodePath } from "../scripts/programs.mjs";

/** The agents need 22 or later. */
export const NODE_MAJOR = 22;

const isRoot = process.getuid?.() === 0;

const UNSHARE = [
  ...isRoot ? [] : ["--user", "--map-root-user"],
  ...["--net", "--pid", "--fork", "--kill-child", "--mount-proc"],
];

const DROP_PRIVILEGES = isRoot
  ? "setpriv --reuid=65534 --regid=65534 --clear-groups"
  : "unshare --user --map-user=65534 --map-group=65534";

/** Where agents look for settings outside the home. The machine's own are hidden. */
const SYSTEM_SETTINGS =
  "/etc/claude-code /etc/codex /etc/gemini-cli /etc/qwen-code /etc/opencode";

/** Everything is under /mnt, which is gone afterwards. */
const SET_UP = `set -e
  ip link set lo up
  mount() { command mount --no-mtab "$@"; }
  cd "$1"
  mkdir node installed runtimes
  mount --bind -o ro "$2" node
  mount --bind -o ro "\${3:-installed}" installed
  mount --bind -o ro "$5" runtimes
  # The sandbox's own user, who has a shell, as sshd requires.
  echo lab:x:65534:65534::/tmp:/bin/sh >passwd
  echo lab:x:65534: >group
  for name in passwd group; do mount --bind $name /etc/$name; done
  mount --no-canonicalize -t tmpfs tmpfs /mnt
  cp -R lab node_modules /mnt
  echo {} >/mnt/package.json
  for name in node installed runtimes; do mkdir /mnt/$name; mount --no-canonicalize --move $name /mnt/$name; done
  for folder in /tmp /run "$4" ${SYSTEM_SETTINGS}; do
    [ ! -d "$folder" ] || [ "$folder" = / ] || mount -t tmpfs tmpfs "$folder"
  done
  cd /mnt
  shift 5
  exec ${DROP_PRIVILEGES} env -i PATH=/mnt/node/bin:/usr/bin:/bin node lab/inside.mjs "$@"`;

/** Why there can be no sandbox here, if there cannot. */
export function whyNoSandbox() {
  if (process.platform !== "linux") return "it needs Linux's namespaces";
  const missing = Object.entries({
    unshare: "util-linux",
    setpriv: "util-linux",
    ip: "iproute2",
  })
    .find(([program]) => !findProgram(program));
  if (missing) return `install the system package ${missing[1]}`;

  const { status, stderr } = spawnSync("unshare", [
    ...UNSHARE,
    "ip",
    "link",
    "set",
    "lo",
    "up",
  ]);
  return status === 0 ? undefined : `${stderr}`.trim() || "unshare failed";
}

/**
 * Yields what each of a row's cases saw.
 *
 * @param {string} suite
 * @param {string} name
 */
export async function* inSandbox(suite, name, installed = "") {
  const stage = mkdtempSync(join(tmpdir(), "roundel-lab-"));
  for (
    const file of readdirSync(join(ROOT, "lab")).filter((file) =>
      file.endsWith(".mjs")
    )
  ) {
    cpSync(join(ROOT, "lab", file), join(stage, "lab", file));
  }
  cpSync(DIST, join(stage, "node_modules/@roundel/terminal"), {
    recursive: true,
  });

  const node = dirname(dirname(nodePath(NODE_MAJOR)));
  const runtimes = join(ROOT, "scripts/runtimes/node_modules");
  const home = process.env.HOME ?? "";
  const args = [stage, node, installed, home, runtimes, suite, name];
  const child = spawn("unshare", [
    ...UNSHARE,
    "sh",
    "-c",
    SET_UP,
    "sh",
    ...args,
  ], {
    env: { PATH: process.env.PATH },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  try {
    for await (const line of createInterface({ input: child.stdout })) {
      yield JSON.parse(line);
    }
  } finally {
    child.kill("SIGKILL");
    await closed;
    rmSync(stage, { recursive: true });
  }
}
