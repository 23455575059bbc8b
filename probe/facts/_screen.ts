// What GNU screen's socket says of our terminal.
import { type Env, text } from "../../internal/_words.ts";

/** The id of the server that `STY` names. */
export function screenPid(env: Env): number {
  return Number(text(env.STY).split(".", 1)[0]);
}

/** Where that server's socket may be. Each build of screen chooses its own folder. */
export function screenSockets(
  env: Env,
  user: { username: string; homedir: string },
): string[] {
  const shared = [
    "/run/screen",
    "/var/run/screen",
    "/tmp/screens",
    "/tmp/uscreens",
  ];
  const folders = env.SCREENDIR ? [env.SCREENDIR] : [
    ...shared.map((folder) => `${folder}/S-${user.username}`),
    `${env.HOME ?? user.homedir}/.screen`,
    `${env.TMPDIR ?? "/tmp"}/.screen`, // macOS's own
  ];
  return folders.map((folder) => `${folder}/${text(env.STY)}`);
}

/** screen makes its socket executable while a client is attached. */
export function isScreenAttached(mode: number): boolean {
  return (mode & 0o100) !== 0;
}
