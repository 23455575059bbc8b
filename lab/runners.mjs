// @ts-check
// Real programs between a person and a command. person.mjs plays the person.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import process from "node:process";

/**
 * @typedef {object} SetUp
 * @property {string} name
 * @property {string} line What the person types at the shell. `ask` is the command.
 * @property {Record<string, string | object>} [files] In which `ask` is the command too.
 * @property {string} [focus] Keys that give the command the keyboard.
 * @property {string} [leave] Keys that end the runner, once the command is done.
 * @property {true} [opens] The command asks through `openTerminal`.
 * @property {object} [expect] What is allowed to go wrong here.
 */

/** @param {Record<string, string>} scripts @param {object} [more] */
const manifest = (scripts, more) => ({
  "package.json": { name: "app", version: "1.0.0", scripts, ...more },
});

/** @param {object} task */
const turbo = (task) => ({
  ...manifest({}, { packageManager: "npm@10.0.0", workspaces: ["web"] }),
  "package-lock.json": { lockfileVersion: 3, packages: {} },
  "web/package.json": { name: "web", scripts: { go: "ask" } },
  "turbo.json": { tasks: { go: { cache: false, ...task } } },
});

const NX = {
  ...manifest({}),
  "nx.json": { analytics: false },
  "web/project.json": { name: "web", targets: { go: { command: "ask" } } },
};

/** @param {string} more */
const lefthook = (more) => ({
  "lefthook.yml":
    `post-checkout:\n  commands:\n    go:\n      run: ask\n${more}`,
});

const HUSKY = { ...manifest({}), ".husky/pre-commit": "ask\n" };
const COMMIT =
  "husky && git -c user.name=a -c user.email=a@example.com commit --allow-empty -m a";

/** What tsx and nodemon start. */
const SCRIPT = {
  "main.mts":
    `process.argv.splice(2, 0, ...ARGUMENTS); await import("/mnt/lab/asker.mjs");`,
};

const KEEPS_THEME = { theme: "light" };
/** A pipe that happens to carry keys, or a reader that races for them. */
const MAY_REFUSE = { refusal: [true, false], quietRefusal: [true, false] };

/** Ctrl+] ends it, from any buffer. @param {string} form */
const emacs = (form) => ({
  line:
    `emacs -nw -Q --eval '(progn (define-key key-translation-map [29] (lambda (_) (kill-emacs))) ${form})'`,
  leave: "\x1d",
});

/** @type {(Omit<import("./suites.mjs").Row, "cases"> & { version: string, cases: SetUp[] })[]} */
const RUNNERS = [
  {
    name: "shell",
    version: "bash --version",
    needs: { less: "less", timeout: "coreutils" },
    cases: [
      { name: "plain", line: "ask", expect: KEEPS_THEME },
      { name: "timeout", line: "timeout 60 ask", expect: KEEPS_THEME },
      { name: "timeout-in-a-script", line: "sh -c 'timeout 6 ask; :'" },
      { name: "tee", line: "ask 2>&1 | tee log", expect: MAY_REFUSE },
      { name: "xargs", line: "echo | xargs ask", opens: true },
    ],
  },
  {
    name: "npm",
    version: "npm --version",
    cases: [
      {
        name: "run",
        line: "npm run go",
        files: manifest({ go: "ask" }),
        expect: KEEPS_THEME,
      },
      {
        name: "npx",
        line: "npx -c ask",
        files: manifest({}),
        expect: KEEPS_THEME,
      },
    ],
  },
  {
    name: "pnpm",
    package: "pnpm@10.18.0",
    version: "pnpm --version",
    cases: [{
      name: "run",
      line: "pnpm run go",
      files: manifest({ go: "ask" }),
      expect: KEEPS_THEME,
    }],
  },
  {
    name: "turbo",
    package: "turbo@2.11.14",
    version: "turbo --version",
    cases: [
      { name: "default", line: "turbo run go", files: turbo({}) },
      {
        name: "tui-interactive",
        line: "turbo run go --ui=tui",
        files: turbo({ interactive: true }),
        focus: "i",
      },
      // It looks just like the last, and its question is at least on the screen.
      {
        name: "tui",
        line: "turbo run go --ui=tui",
        files: turbo({}),
        focus: "i",
        expect: { hang: [true, false], quietHang: [true, false] },
      },
    ],
  },
  {
    name: "nx",
    package: "nx@24.1.1",
    version: "node -p 'require(\"nx/package.json\").version'",
    cases: [
      { name: "run", line: "nx run web:go", files: NX },
      // It holds the output back, and only silence shows that.
      {
        name: "run-many",
        line: "nx run-many -t go --no-tui",
        files: NX,
        expect: { quietHang: true },
      },
      {
        name: "tui",
        line: "NX_TUI=true nx run web:go",
        files: NX,
        focus: "i",
        leave: "\x1aq",
      },
    ],
  },
  {
    name: "lefthook",
    package: "lefthook@2.3.3",
    version: "lefthook version",
    cases: [
      {
        name: "default",
        line: "lefthook run post-checkout",
        files: lefthook(""),
      },
      {
        name: "interactive",
        line: "lefthook run post-checkout",
        files: lefthook("      interactive: true\n"),
      },
    ],
  },
  {
    name: "husky",
    package: "husky@9.1.7",
    version: "grep '\"version\"' node_modules/husky/package.json",
    cases: [
      { name: "hook", line: COMMIT, files: HUSKY },
      { name: "opened", line: COMMIT, files: HUSKY, opens: true },
    ],
  },
  {
    name: "tsx",
    package: "tsx@4.23.16",
    version: "tsx --version",
    cases: [
      {
        name: "cold",
        line: "tsx main.mts",
        files: SCRIPT,
        expect: KEEPS_THEME,
      },
      // The keys are raced for, so the experiment may come out either way.
      {
        name: "watch",
        line: "tsx watch main.mts",
        files: SCRIPT,
        leave: "\x03",
        expect: MAY_REFUSE,
      },
    ],
  },
  {
    name: "nodemon",
    package: "nodemon@3.1.14",
    version: "nodemon --version",
    cases: [
      {
        name: "default",
        line: "nodemon --exec ask",
        files: manifest({}),
        leave: "\x03",
        expect: MAY_REFUSE,
      },
      {
        name: "no-stdin",
        line: "nodemon --no-stdin --exec ask",
        files: manifest({}),
        leave: "\x03",
      },
    ],
  },
  {
    name: "run-p",
    package: "npm-run-all2@9.1.0",
    version: "run-p --version",
    cases: [{
      name: "two",
      line: "run-p go other",
      files: manifest({ go: "ask", other: "other" }),
    }],
  },
  {
    name: "make",
    needs: { make: "make" },
    version: "make --version",
    cases: [
      {
        name: "one",
        line: "make",
        files: { Makefile: "go:\n\task\n" },
        expect: KEEPS_THEME,
      },
      {
        name: "jobs",
        line: "make -j go more",
        files: { Makefile: "go:\n\task\nmore:\n\tother </dev/tty\n" },
      },
    ],
  },
  {
    name: "expect",
    needs: { expect: "expect", script: "bsdutils" },
    version: "expect -v",
    cases: [
      { name: "eof", line: "expect -c 'spawn ask; expect eof'" },
      { name: "interact", line: "expect -c 'spawn ask; interact'" },
      { name: "unbuffer", line: "unbuffer ask" },
      { name: "script", line: "script -qc ask /dev/null" },
      {
        name: "script-with-no-input",
        line: "script -qc ask /dev/null </dev/null",
      },
      // Only silence shows it.
      {
        name: "script-to-a-file",
        line: "script -qc ask /dev/null >log",
        expect: { quietHang: true },
      },
    ],
  },
  {
    name: "screen",
    needs: { screen: "screen" },
    version: "screen --version",
    cases: [
      { name: "attached", line: "screen -q ask" },
      { name: "detached", line: "screen -dmS job ask; sleep 3" },
    ],
  },
  {
    name: "emacs",
    needs: { emacs: "emacs-nox" },
    version: "emacs --version",
    cases: [
      { name: "compile", ...emacs(`(compile "ask") (other-window 1)`) },
      {
        name: "comint",
        ...emacs(`(compile "ask" t) (other-window 1) (end-of-buffer)`),
      },
      { name: "shell", ...emacs(`(shell) (insert "ask") (comint-send-input)`) },
      {
        name: "shell-opened",
        ...emacs(`(shell) (insert "echo | ask") (comint-send-input)`),
        opens: true,
      },
      { name: "term", ...emacs(`(term "ask")`) },
    ],
  },
];

/** Nothing may go wrong, but for what a set-up allows. */
const SOUND = {
  hang: false,
  refusal: false,
  quietHang: false,
  quietRefusal: false,
  junk: "",
};

export const rows = RUNNERS.map((row) => ({
  ...row,
  needs: { script: "bsdutils", git: "git", ps: "procps", ...row.needs },
  cases: row.cases.map((setUp) => ({
    ...setUp,
    expect: { ...SOUND, ...setUp.expect },
  })),
}));

/** Each runner is kept from its network, its daemon and its questions. */
const ENV = {
  SHELL: "/bin/sh",
  PATH: `bin:/mnt/installed/node_modules/.bin:${process.env.PATH}`,
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
  NX_DAEMON: "false",
  NX_NO_CLOUD: "true",
  npm_config_update_notifier: "false",
};

/** Lays out a set-up's project in the working directory. @param {SetUp} setUp @param {string[]} args */
export function layOut({ files = {} }, args) {
  const scripts = {
    "bin/ask": `#!/bin/sh\nexec node /mnt/lab/asker.mjs ${args.join(" ")}\n`,
    // A sibling that probes at the same time, and asks nothing.
    "bin/other":
      `#!/bin/sh\ncd /mnt; exec node -e 'require("@roundel/terminal/probe").probe(); setTimeout(() => {}, 1500)'\n`,
    ".gitignore": "node_modules\n",
  };
  for (const [path, content] of Object.entries({ ...scripts, ...files })) {
    mkdirSync(dirname(path), { recursive: true });
    const text = typeof content === "string"
      ? content
      : JSON.stringify(content);
    writeFileSync(path, text.replace("ARGUMENTS", JSON.stringify(args)));
    if (path.startsWith("bin/")) chmodSync(path, 0o755);
  }
  symlinkSync("/mnt/installed/node_modules", "node_modules");
  execFileSync("git", ["init", "--quiet"], { stdio: "ignore" });
}

/** @param {{ name: string, version: string }} row @param {SetUp} setUp @param {string[]} subject */
export function launch(row, setUp, [, , result = ""]) {
  const env = { ...ENV, SCREENDIR: process.env.HOME ?? "" };
  const printed = execFileSync("sh", ["-c", `${row.version}; :`], {
    cwd: "/mnt/installed",
    env: { ...process.env, ...env },
  });
  return {
    command: ["node", "/mnt/lab/person.mjs", row.name, setUp.name, result],
    env,
    version: /\d+\.[\d.]+/.exec(`${printed}`)?.[0] ?? "",
  };
}
