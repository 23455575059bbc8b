// @ts-nocheck: tests need no annotations
import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { it } from "@std/testing/bdd";
import { AGENTS } from "../terminal.ts";
import { terminal } from "../tests/support/policy.ts";
import {
  audience,
  canAnimate,
  canAsk,
  colorLevel,
  explain,
  isMinimal,
  outputMode,
} from "./mod.ts";

it("explain has the decisions and the detections", () => {
  const { agent, provider, emulator, ...decisions } = explain(
    terminal({ CRUSH: "1", RENDER: "true", TERM: "foot" }),
  );
  assertEquals(Object.keys(decisions), [
    "interactive",
    "unicode",
    "canAsk",
    "outputMode",
    "colorLevel",
    "charset",
    "canAnimate",
    "size",
    "canHyperlink",
    "canShowProgress",
    "imageProtocol",
    "notifyProtocol",
    "canCopy",
    "theme",
    "canOpenBrowser",
    "canPage",
    "isAgent",
    "isCI",
    "isSSH",
    "isWSL",
    "isContainer",
  ]);
  assertEquals(emulator, { name: "foot", variable: "TERM" });
  assertEquals(agent, { name: "crush", variable: "CRUSH" });
  assertEquals(provider, { name: "render", ci: false, variable: "RENDER" });
  assertEquals([explain(terminal()).agent, explain(terminal()).provider], [
    null,
    null,
  ]);
});

it("explain's agent heeds the streams", () => {
  const env = { OR_APP_NAME: "Aider" };
  assertEquals(explain(terminal(env, { stdin: false })).agent.name, "aider");
  assertEquals(explain(terminal(env)).agent, null);
});

it("explain names what settled interactive", () => {
  const reason = (env, isTTY) =>
    explain(terminal(env, isTTY)).interactive.reason;
  for (const name of ["CI", ...AGENTS]) {
    assertEquals(
      reason({ [name]: "0" }),
      `${name} is set; remove the variable ${name} if a person is there.`,
    );
  }
  assertStringIncludes(
    reason({ CI: "1" }, { stdin: false }),
    "stdin is not a terminal; connect it",
  );
  assertStringIncludes(reason({ FORCE_TTY: "1", CI: "1" }), "FORCE_TTY says");
  assertStringIncludes(reason({}), "stdin is a terminal");
});

it("explain names what settled unicode", () => {
  for (
    const env of [
      { WT_SESSION: "1" },
      { TERMINUS_SUBLIME: "1" },
      { ConEmuTask: "{cmd::Cmder}" },
      { TERMINAL_EMULATOR: "JetBrains-JediTerm" },
      { TERM_PROGRAM: "vscode" },
      { TERM: "alacritty" },
    ]
  ) {
    const { reason } =
      explain(terminal({ TERM: "xterm", ...env }, {}, "win32")).unicode;
    assertEquals(
      reason,
      `${Object.keys(env)} shows a terminal that draws Unicode.`,
    );
  }
  assertStringIncludes(
    explain(terminal({}, {}, "win32")).unicode.reason,
    "TERM and similar variables name no",
  );
  assertEquals(
    explain(terminal()).unicode.reason,
    "TERM does not name the Linux console.",
  );
});

it("a wrong argument is named, even where an earlier rule would decide", () => {
  const host = terminal({ FORCE_TTY: "1", NO_COLOR: "1", ACCESSIBLE: "1" });
  for (
    const decision of [
      audience,
      canAsk,
      outputMode,
      canAnimate,
      colorLevel,
      explain,
    ]
  ) {
    for (
      const [args, message] of [
        [
          [host, { stream: "stdlog", json: true }],
          `Cannot check stream "stdlog": expected "stdout" or "stderr"`,
        ],
        [[host, { stream: "stdin" }], `stream "stdin"`],
        [[host, { stream: Deno.stderr }], "stream object"],
        [[host, { stream: null }], "stream null"],
        [
          [host, { json: "false" }],
          "options.json: expected boolean, got string",
        ],
        [[host, "stderr"], "options: expected object, got string"],
        [[host, null], "options: expected object, got null"],
        [[{ env: {} }], "host.isTTY: expected object, got undefined"],
        [[], "host: expected object, got undefined"],
      ]
    ) {
      assertThrows(() => decision(...args), TypeError, message);
    }
  }
  assertThrows(
    () => isMinimal({ env: { MINIMAL: "1" } }),
    TypeError,
    "host.isTTY",
  );
});
