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
 * @property {string[]} [begin] Keys that make the runner start the command.
 * @property {string} [focus] Keys that give the command the keyboard.
 * @property {string} [leave] Keys that end the runner, once the command is done.
 * @property {true} [whenPiped] The command asks with that option.
 * @property {boolean} [canAnswer] The truth, where reading stdin would not show it.
 * @property {true} [onEveryRuntime] The question is put on each, and not only on Node.
 * @property {true} [hasSecret] A secret is asked for too, and typed after the reminder.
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

const EITHER = [true, false];
const PROBES_MAY_REFUSE = { probeRefusal: EITHER, quietRefusal: EITHER };
const KEEPS_THEME = { theme: "light" };
/** A pipe that happens to carry keys, or a reader that races for them. */
const MAY_REFUSE = { refusal: EITHER, ...PROBES_MAY_REFUSE };

/** A person is there, behind a pipe. `canAsk` goes by the streams, and so refuses. */
const OPENS = /** @type {const} */ ({
  whenPiped: true,
  canAnswer: true,
  expect: PROBES_MAY_REFUSE,
});

/** The terminal's reply lands on the person's command line, which is better than a hang. */
const REPLY = "\x1b[?1;2c";

const SSH_FILES = {
  "bin/remote": `#!/bin/sh
ssh-keygen -q -t ed25519 -N "" -f key
port=$((20000 + $$))
/usr/sbin/sshd -f /dev/null -h "$PWD/key" -p $port -o ListenAddress=127.0.0.1 \\
  -o PidFile=none -o StrictModes=no -o "AuthorizedKeysFile=$PWD/key.pub"
sleep 0.5
exec ssh -F /dev/null -q -i key -p $port -o StrictHostKeyChecking=no \\
  -o UserKnownHostsFile=/dev/null "$@" 127.0.0.1 "PATH=$PATH ask"
`,
};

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
      { name: "xargs", line: "echo | xargs ask", ...OPENS },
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
        expect: { hang: EITHER, probeHang: EITHER, quietHang: EITHER },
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
      { name: "opened", line: COMMIT, files: HUSKY, ...OPENS },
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
      {
        name: "shell",
        ...emacs(`(shell) (insert "ask") (comint-send-input)`),
        hasSecret: true,
        onEveryRuntime: true,
      },
      {
        name: "eshell",
        ...emacs(`(eshell) (insert "ask") (eshell-send-input)`),
        hasSecret: true,
        onEveryRuntime: true,
      },
      {
        name: "shell-opened",
        ...emacs(`(shell) (insert "echo | ask") (comint-send-input)`),
        ...OPENS,
      },
      { name: "term", ...emacs(`(term "ask")`) },
    ],
  },
  {
    name: "rlwrap",
    needs: { rlwrap: "rlwrap" },
    version: "rlwrap --version",
    cases: [{ name: "always", line: "rlwrap -a ask", onEveryRuntime: true }],
  },
  {
    name: "pexpect",
    needs: { python3: "python3-pexpect" },
    version: "python3 -c 'import pexpect; print(pexpect.__version__)'",
    // It answers in the person's place, and answers no query.
    cases: [{
      name: "sendline",
      line: "python3 drive.py",
      files: {
        "drive.py": `import pexpect
child = pexpect.spawn("ask")
asked = child.expect(["Really", "Token", pexpect.EOF])
if asked < 2:
    child.sendline(["y", "hunter2"][asked])
    child.expect(pexpect.EOF)
    print(child.before if asked else "")
`,
      },
      hasSecret: true,
      onEveryRuntime: true,
      expect: { probeRefusal: true },
    }],
  },
  {
    name: "lazygit",
    conda: "lazygit",
    version: "ls conda/conda-meta | grep lazygit",
    // It keeps the screen and the keys while a hook runs.
    cases: [{
      name: "hook",
      line: `git config core.hooksPath bin; git config user.name a
        git config user.email a@example.com; git add -A; lazygit -ucf lazygit.yml`,
      files: {
        "bin/pre-commit": "#!/bin/sh\nask\n",
        "lazygit.yml": {
          disableStartupPopups: true,
          update: { method: "never" },
        },
      },
      begin: ["c", "a", "\r"],
      leave: "q",
      whenPiped: true,
      canAnswer: false,
      onEveryRuntime: true,
    }],
  },
  {
    name: "ssh",
    needs: { ssh: "openssh-client", "/usr/sbin/sshd": "openssh-server" },
    version: "ssh -V 2>&1",
    cases: /** @type {SetUp[]} */ ([
      { name: "terminal", line: "remote -t", expect: KEEPS_THEME },
      {
        name: "slow-link",
        line: `remote -t -o "ProxyCommand=node /mnt/lab/slow_link.mjs %p 300"`,
        expect: KEEPS_THEME,
      },
      {
        name: "no-input",
        line: "remote -tt </dev/null",
        expect: { quietHang: true, probeJunk: REPLY },
      },
      {
        name: "piped-lines",
        line: "while echo y; do sleep 0.5; done | remote -tt",
        canAnswer: false,
        expect: { quietHang: true, probeJunk: REPLY },
      },
      {
        name: "flood",
        line: "yes | remote -tt",
        canAnswer: false,
        expect: { quietHang: true, probeJunk: REPLY },
      },
      {
        name: "piped-line",
        line: "echo data | remote -tt",
        canAnswer: false,
        expect: { quietHang: true, probeJunk: REPLY },
      },
      {
        name: "late-piped-text",
        line: "(sleep 8; echo y) | remote -tt",
        canAnswer: false,
        expect: { quietHang: true, probeJunk: REPLY },
      },
    ]).map((setUp) => ({ ...setUp, files: SSH_FILES, onEveryRuntime: true })),
  },
];

/** Nothing may go wrong, but for what a set-up allows. */
const SOUND = {
  hang: false,
  refusal: false,
  falseApproval: false,
  junk: "",
  leak: false,
  probeHang: false,
  probeRefusal: false,
  quietHang: false,
  quietRefusal: false,
  probeJunk: "",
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
  PATH:
    `bin:/mnt/installed/node_modules/.bin:/mnt/installed/conda/bin:${process.env.PATH}`,
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
  NX_DAEMON: "false",
  NX_NO_CLOUD: "true",
  npm_config_update_notifier: "false",
};

const DENO = "/mnt/runtimes/deno/deno run --quiet --node-modules-dir=manual";

/** How each runtime starts the command. It needs to write in order to take notes. */
export const STARTS = {
  node: "node",
  bun: "/mnt/runtimes/bun/bin/bun.exe",
  deno: `${DENO} --allow-all`,
  "deno with few grants": `${DENO} --allow-env --allow-write`,
};

/**
 * Lays out a set-up's project in the working directory.
 *
 * @param {SetUp} setUp @param {string} start @param {string[]} args
 */
export function layOut({ files = {} }, start, args) {
  const scripts = {
    "bin/ask":
      `#!/bin/sh\nexport DENO_NO_UPDATE_CHECK=1 DENO_DIR=/tmp/deno\nexec ${start} /mnt/lab/asker.mjs ${
        args.join(" ")
      }\n`,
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
