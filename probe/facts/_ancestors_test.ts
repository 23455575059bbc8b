// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { onMacOS } from "../../tests/support/macos.ts";
import { agentOf, watcherOf } from "./_ancestors.ts";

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
