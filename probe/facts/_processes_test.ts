// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { ancestorsOf, jobOf } from "../../parsers/_job.ts";
import {
  addTerminals,
  devicePath,
  parsePs,
  parseStat,
  peersIn,
} from "../../parsers/_process_table.ts";
import { agentOf, watcherOf } from "./_ancestors.ts";

it("a line of /proc is read whatever its command holds, and a zombie is nobody", () => {
  assertEquals(parseStat("42 (a) Z (b) S 7 42 7 34819 40 4194304 0"), {
    pid: 42,
    command: "a) Z (b",
    parent: 7,
    group: 42,
    terminal: "/dev/pts/3",
    owner: 40,
  });
  assertEquals(["42 (a) Z 7 42 7 34819 40 0", ""].map(parseStat), [
    undefined,
    undefined,
  ]);
  assertEquals(
    [0, 0x500, 0x401, 0x10882c].map(devicePath),
    [undefined, "/dev/tty", "/dev/char/4:1", "/dev/pts/300"],
  );
});

it("an ancestor is known by its command, program, script or package, and by no other argument", () => {
  const job = (line, command = "x", isWhole = true) => ({
    ancestors: [{ command, args: line.split(" ") }],
    isWhole,
  });
  for (
    const [line, name, env = {}] of [
      ["/opt/bin/claude -p", "claude"],
      ["node --expose-gc -r a.js /lib/gemini.js", "gemini"],
      [
        "node /a/node_modules/.pnpm/x/node_modules/@qwen-code/qwen-code/cli.js",
        "qwen",
      ],
      ["python3.12 /bin/droid", "droid"],
      ["bun run cn", "continue"],
      ["goose up", "goose", { GOOSE_TERMINAL: "1" }],
      ["goose session", "goose", { AGENT_SESSION_ID: "1" }],
      ["goose up", null, { AGENT: "1" }],
      ["kilo notes.txt", null],
      ["vim claude", null],
      ["sh -c claude", null],
      ["node -e claude", null],
      ["node --require codex main.js", null],
      ["node main.js codex", null],
      ["node /a/node_modules/cline/node_modules/other/cli.js", null],
      ["/claude/bin/claudette", null],
      ["lefthook run", null],
      // With a terminal, it passes the person's keys on.
      ["python /bin/aider", null],
    ]
  ) {
    assertEquals(
      agentOf(job(line), env),
      name && { name, sameTerminal: false },
      line,
    );
  }
  assertEquals(agentOf(job("", "qwen"), {}).name, "qwen");
  assertEquals(agentOf(job("bash", "bash", false), {}), undefined);
});

/** As macOS prints them: `comm` is the whole first argument, and `ucomm` is short. */
function onMacOS(program, rest, others = "") {
  const table = parsePs([
    `    1     0     1     0   /sbin/launchd
  500     1   500   700  -zsh
  700   500   700   700  ${program} ${rest}
  701   700   700   700  node tool.js
${others}`,
    "    1 launchd\n  500 zsh\n  700 2.1.358         \n  701 node\n",
    `    1 /sbin/launchd\n  500 -zsh\n  700 ${program}\n  701 node\n`,
  ]);
  addTerminals(
    table,
    "    1 ??\n  500 ttys003 \n  700 ttys003\n  701 ttys003\n",
  );
  const self = table.get(701);
  return {
    table,
    job: jobOf(self, ancestorsOf(self, (pid) => table.get(pid))),
  };
}

it("by ps, a space in a path hides no agent, and an argument makes none", () => {
  const NODE = "/Users/Jo Smith/Library/Application Support/fnm/bin/node";
  for (
    const [program, rest, name] of [
      ["/Users/Jo Smith/.local/bin/claude", "--resume", "claude"],
      [
        NODE,
        "/Users/Jo Smith/Library/Application Support/fnm/bin/gemini --yolo",
        "gemini",
      ],
      ["node", "--no-warnings /Users/jo/OneDrive - Big Corp/bin/qwen", "qwen"],
      [NODE, "/Users/Jo Smith/app/main.js bin/codex"],
      [NODE, "/Users/Jo Smith/bin/tool /usr/bin/codex"],
      ["node", "/usr/bin/tool --with bin/codex"],
      ["/Applications/My Editor/vim", "/usr/bin/claude"],
    ]
  ) {
    const { job } = onMacOS(program, rest);
    assertEquals([job.terminal, job.foreground, job.isWhole], [
      "/dev/ttys003",
      true,
      true,
    ]);
    assertEquals(agentOf(job, {})?.name, name, `${program} ${rest}`);
  }
  assertEquals(
    watcherOf(
      onMacOS(NODE, "/Users/Jo Smith/app/node_modules/.bin/tsx watch src/a.ts")
        .job,
    ),
    { name: "tsx", takesKeys: true },
  );
});

it("by ps, a program that its line does not start with takes no argument's place", () => {
  const table = parsePs([
    "7 1 7 7 node /bin/qwen",
    "7 node",
    "7 /opt/bin/node",
  ]);
  assertEquals(table.get(7).args, ["node", "/bin/qwen"]);
});

it("by ps, any live peer may read, unless this process started it", () => {
  const { table, job } = onMacOS(
    "make",
    "-j",
    `  702   700   700   700  cc a.c
  703   701   700   700  esbuild --service
  704   700   700   700  <defunct>
  705   500   705   700  sleep 9`,
  );
  assertEquals(
    peersIn(table, job).map((
      { args, readsTerminal },
    ) => [args[0], readsTerminal]),
    [["cc", true], ["esbuild", false]],
  );
});
