// @ts-check
// Windows Node under Wine, started by its cmd.exe. This is Wine, and not Windows.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import process from "node:process";

const CONSOLE = {
  pty: true,
  canAsk: true,
  probedCanAsk: true,
  canAnimate: true,
  colorLevel: 3,
  size: "100x30",
};

/** In a line of a batch file, `%subject%` runs the subject. */
export const rows = [{
  name: "wine",
  needs: { wine: "wine and wine64", script: "bsdutils" },
  cases: [
    {
      name: "console",
      line: "%subject%",
      expect: { ...CONSOLE, charset: "ascii", attended: null },
    },
    {
      name: "stdout-to-a-file",
      line: "%subject% > out.txt",
      expect: { canAsk: true, canAnimate: false, colorLevel: 0, size: null },
    },
    {
      name: "stdin-from-a-file",
      line: "%subject% < run.bat",
      expect: { canAsk: false, canAnimate: true },
    },
    {
      name: "stdin-from-nul",
      line: "%subject% < NUL",
      expect: { canAsk: false, probedCanAsk: false },
    },
    {
      name: "agent",
      line: "set CLAUDECODE=1 && %subject%",
      expect: { agent: "claude", canAsk: false, canAnimate: false },
    },
    {
      name: "forced-with-a-space",
      line: "set CLAUDECODE=1 && set FORCE_TTY=1 && %subject%",
      expect: CONSOLE,
    },
    {
      name: "off-with-a-space",
      line: "set CI=false && %subject%",
      expect: { ...CONSOLE, isCI: false },
    },
    {
      name: "cleared-with-a-space",
      line: "set NO_COLOR= && %subject%",
      expect: CONSOLE,
    },
    {
      name: "quotes",
      line: `set FORCE_COLOR="2" && %subject% > out.txt`,
      expect: { colorLevel: 2 },
    },
    {
      name: "lower-case-name",
      line: "set no_color=1 && %subject%",
      expect: { colorLevel: 0 },
    },
    {
      name: "windows-terminal",
      line: "set WT_SESSION=1 && %subject%",
      expect: { emulator: "windows-terminal", charset: "unicode" },
    },
    {
      name: "ask-yes",
      line: "%subject% ask",
      keys: ["y"],
      expect: { canAsk: true, confirmed: true },
    },
    {
      name: "ask-enter-and-no",
      line: "%subject% ask",
      keys: ["\\r", "why", "n"],
      expect: { canAsk: true, confirmed: false },
    },
    {
      name: "ask-piped",
      line: "set FORCE_TTY=1 && echo y| %subject% ask",
      expect: { canAsk: true, confirmed: false },
    },
  ],
}];

const WINE = {
  WINEPREFIX: "/tmp/wine",
  WINEDEBUG: "-all",
  WINEDLLOVERRIDES: "mscoree,mshtml=",
};

/** @type {string | undefined} */
let version;

/** @param {string[]} args */
const wine = (...args) =>
  execFileSync("wine", args, {
    env: { ...process.env, ...WINE },
    stdio: ["ignore", "pipe", "ignore"],
    timeout: 300_000,
  });

/** @param {unknown} _ @param {{ line: string, keys?: string[] }} trial @param {string[]} subject */
export function launch(_, { line, keys = [] }, [, ...paths]) {
  if (!version) {
    mkdirSync(WINE.WINEPREFIX);
    wine("winecfg", "-v", "win10");
    version = `${wine("--version")}`.trim().split(" ")[0];
  }
  const command = ["/mnt/installed/node.exe", ...paths].map((path) =>
    `Z:${path.replaceAll("/", "\\")}`
  );
  writeFileSync(
    "run.bat",
    `@${line.replace("%subject%", command.join(" "))}\r\n`,
  );

  // Wine makes a console of a pseudo-terminal. A Unix pipe gives Node EBADF, so the
  // batch file does the redirecting. A Windows console has no TERM.
  const inConsole =
    "stty cols 100 rows 30; exec env -u TERM wine cmd /c run.bat";
  const typing = keys.map((run) => `sleep 2; printf '${run}';`).join(" ");
  const person = `until [ -e asking ]; do sleep 1; done; ${typing} sleep 60`;
  return {
    command: ["sh", "-c", `(${person}) | script -qec '${inConsole}' /dev/null`],
    env: { ...WINE, SHELL: "/bin/sh" },
    version: version ?? "",
  };
}
