// What tmux, and GNU screen's socket, say of our terminal.
import { type Env, text } from "../internal/_words.ts";

/** The arguments that list the panes and the clients of the server in `TMUX`. */
export function tmuxArguments(variable: string): string[] {
  return [
    ...["-S", text(variable).replace(/,\d+,-?\d+$/, "")],
    ...["list-panes", "-a", "-F"],
    "pane #{session_id} #{pane_tty} #{session_attached}",
    ...[";", "list-clients", "-F"],
    "client #{session_id} #{client_termfeatures}",
  ];
}

/** Our pane, which may be in several sessions; `undefined` if it is none of these. */
export function paneOf(
  listing: string,
  terminal: string,
): { isAttached: boolean; hasLinks: boolean } | undefined {
  const rows = listing.split("\n").map((line) => line.split(" "));
  const panes = rows.filter(([kind, , tty]) =>
    kind === "pane" && tty === terminal
  );
  if (panes.length === 0) return undefined;

  const clients = rows.filter(([kind, session]) =>
    kind === "client" && panes.some((pane) => pane[1] === session)
  );
  return {
    isAttached: panes.some(([, , , attached]) => Number(attached) > 0),
    // Whoever looks has to get the link, since its address is not shown.
    hasLinks: clients.length > 0 &&
      clients.every(([, , features = ""]) =>
        features.split(",").includes("hyperlinks")
      ),
  };
}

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
