// @ts-check
// Real terminals under Xvfb, each 100 by 30, on a light and on a dark background.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";

/**
 * @typedef {{ text: string, background: string }} Colors
 *
 * @typedef {object} Terminal
 * @property {string} name What it must be called.
 * @property {Record<string, string>} needs
 * @property {(colors: Colors, command: string[]) => string[]} start
 * @property {string[]} version A command that prints it.
 * @property {object} expect
 * @property {boolean} [mayHideTheme]
 */

/** @type {Record<string, Colors>} */
const THEMES = {
  light: { text: "black", background: "white" },
  dark: { text: "white", background: "black" },
};

/** @param {string} program @returns {Terminal["start"]} */
const likeXterm = (program) => ({ text, background }, command) => [
  program,
  "-geometry",
  "100x30",
  "-fg",
  text,
  "-bg",
  background,
  "-e",
  ...command,
];

/**
 * Writes a script that paints the terminal first, for one with no flag for its colours.
 *
 * @param {Colors} colors
 * @param {string[]} command
 */
function painted({ text, background }, command) {
  const path = resolve("painted.sh");
  const paint = `printf '\\033]10;${text}\\007\\033]11;${background}\\007'`;
  writeFileSync(path, `#!/bin/sh\n${paint}\nexec ${command.join(" ")}\n`, {
    mode: 0o755,
  });
  return path;
}

/** @param {string} color */
const hex = (color) => color === "white" ? "'#ffffff'" : "'#000000'";

const CLIPBOARD = { xclip: "xclip", xdotool: "xdotool" };

/** @type {Terminal[]} */
const TERMINALS = [
  {
    name: "xterm",
    needs: { xterm: "xterm" },
    start: likeXterm("xterm"),
    version: ["xterm", "-version"],
    expect: { colorLevel: [1, 2], remoteColorLevel: 3 },
  },
  {
    name: "rxvt",
    needs: { urxvt: "rxvt-unicode" },
    start: likeXterm("urxvt"),
    version: ["urxvt", "-help"],
    expect: { colorLevel: 2, remoteColorLevel: 2 },
  },
  {
    name: "st",
    needs: { stterm: "stterm" },
    start: (
      colors,
      command,
    ) => ["stterm", "-g", "100x30", "-e", painted(colors, command)],
    version: ["stterm", "-v"],
    expect: { colorLevel: 2, remoteColorLevel: 2 },
  },
  {
    name: "alacritty",
    needs: { alacritty: "alacritty", ...CLIPBOARD },
    start: ({ text, background }, command) => [
      ...[
        "alacritty",
        "-o",
        "window.dimensions.columns=100",
        "window.dimensions.lines=30",
      ],
      ...[
        `colors.primary.foreground=${hex(text)}`,
        `colors.primary.background=${hex(background)}`,
      ],
      ...["-e", ...command],
    ],
    version: ["alacritty", "--version"],
    expect: { colorLevel: 3, remoteColorLevel: 3, canCopy: true, copied: true },
  },
  {
    name: "kitty",
    needs: { kitty: "kitty", ...CLIPBOARD },
    start: ({ text, background }, command) => [
      ...[
        "kitty",
        "-o",
        "initial_window_width=100c",
        "-o",
        "initial_window_height=30c",
      ],
      ...[
        "-o",
        `foreground=${text}`,
        "-o",
        `background=${background}`,
        ...command,
      ],
    ],
    version: ["kitty", "--version"],
    expect: { colorLevel: 3, remoteColorLevel: 3, canCopy: true, copied: true },
  },
  {
    name: "vte",
    needs: { sakura: "sakura" },
    start: (
      colors,
      command,
    ) => ["sakura", "-c", "100", "-r", "30", "-x", painted(colors, command)],
    version: ["sakura", "--version"],
    // It gives its name from 0.76.
    expect: { colorLevel: 3, remoteColorLevel: [2, 3] },
  },
  {
    name: "tmux",
    needs: { xterm: "xterm", tmux: "tmux" },
    start: (colors, command) =>
      likeXterm("xterm")(colors, [
        "tmux",
        "-L",
        colors.text,
        "-f",
        "/dev/null",
        "new-session",
        ...command,
      ]),
    version: ["tmux", "-V"],
    // It sets COLORTERM from 3.6, and relays the colours from 3.4.
    expect: { colorLevel: [2, 3], remoteColorLevel: 3, size: "100x29" },
    mayHideTheme: true,
  },
  {
    name: "screen",
    needs: { xterm: "xterm", screen: "screen" },
    start: (colors, command) =>
      likeXterm("xterm")(colors, [
        "env",
        `SCREENDIR=${process.env.HOME}`,
        "screen",
        "-q",
        "-c",
        "/dev/null",
        ...command,
      ]),
    version: ["screen", "--version"],
    expect: { colorLevel: [1, 2], remoteColorLevel: [1, 2] },
    mayHideTheme: true,
  },
  {
    name: "vim",
    needs: { xterm: "xterm", vim: "vim" },
    start: (colors, command) =>
      likeXterm("xterm")(colors, [
        "vim",
        "--clean",
        "-c",
        `terminal ++curwin ${command.join(" ")}`,
      ]),
    version: ["vim", "--version"],
    expect: { colorLevel: [1, 2], remoteColorLevel: 3, size: "100x29" },
    mayHideTheme: true,
  },
];

export const rows = TERMINALS.map((terminal) => ({
  ...terminal,
  needs: { Xvfb: "xvfb", ...terminal.needs },
  cases: Object.entries(THEMES).map(([name, colors]) => ({
    name,
    colors,
    expect: {
      emulator: terminal.name,
      probedEmulator: terminal.name,
      theme: terminal.mayHideTheme ? [name, null] : name,
      size: "100x30",
      attended: true,
      probedCanAsk: true,
      canCopy: false,
      stray: "",
      ...terminal.expect,
    },
  })),
}));

/** @param {Terminal} terminal @param {{ colors: Colors }} trial @param {string[]} subject */
export async function launch(terminal, { colors }, subject) {
  const server = spawn("Xvfb", [
    "-displayfd",
    "1",
    "-screen",
    "0",
    "1600x1000x24",
  ], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(server.stdout, "data", {
    signal: AbortSignal.timeout(30_000),
  });
  const env = {
    DISPLAY: `:${display}`.trim(),
    SHELL: "/bin/sh",
    LIBGL_ALWAYS_SOFTWARE: "1",
  };

  const [program = "", ...args] = terminal.version;
  const { stdout, stderr } = spawnSync(program, args, {
    env: { ...process.env, ...env },
  });
  return {
    command: terminal.start(colors, [...subject, "window"]),
    env,
    version: `${program} ${/\d[\w.]+/.exec(`${stdout}${stderr}`)?.[0]}`,
  };
}
