// @ts-nocheck: tests need no annotations
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import { stripVTControlCharacters } from "node:util";
import { terminal } from "../tests/support/policy.ts";
import { VARIABLES, VERSION } from "./_generated.ts";
import { report } from "./_report.ts";
import { hang } from "./_wrap.ts";

it("the report is aligned, and says it all in words", () => {
  const env = { AI_AGENT: "crush@1.2", TRAVIS: "1", TERM: "linux" };
  assertEquals(
    report(terminal(env, { stdout: false }), {
      name: "node",
      version: "22.1.0",
      nub: true,
    }),
    `roundel-terminal ${VERSION}

runtime          node 22.1.0 under Nub
platform         linux
terminal         stdin yes, stdout no, stderr yes
emulator         linux-console (from TERM)
variables        all readable
agent            crush 1.2 (from AI_AGENT)
provider         travis, a build (from TRAVIS)

interactive      no          AI_AGENT is set; remove the variable AI_AGENT if a
                             person is there.
unicode          no          TERM is the Linux console.
canAsk           no          AI_AGENT shows a coding agent (crush); remove the
                             variable AI_AGENT if a person is there.
outputMode       plain       stdout is not a terminal; connect it to a terminal
                             to allow redrawing.
colorLevel       0           stdout is not a terminal; set the variable
                             FORCE_COLOR to 1 for colour.
charset          ascii       TERM is the Linux console; set the variable
                             FORCE_UNICODE to 1 for Unicode.
canAnimate       no          stdout is not a terminal; connect it to a terminal
                             to allow redrawing.
size             unknown     Neither COLUMNS nor stdout shows the width.
canHyperlink     no          stdout is not a terminal; connect it to a terminal
                             to allow redrawing.
canShowProgress  no          stdout is not a terminal; connect it to a terminal
                             to allow redrawing.
imageProtocol    none        stdout is not a terminal; connect it to a terminal
                             to allow redrawing.
notifyProtocol   none        stdout is not a terminal; connect it to a terminal
                             to allow redrawing.
canCopy          no          stdout is not a terminal; connect it to a terminal
                             to allow redrawing.
theme            unknown     Neither CLITHEME nor COLORFGBG shows the
                             background.
canOpenBrowser   no          TRAVIS shows a CI build (travis).
canPage          no          stdout is not a terminal; connect it to a terminal
                             to allow redrawing.

isAgent          yes         AI_AGENT shows a coding agent (crush).
isCI             yes         TRAVIS shows a CI build (travis).
isSSH            no          Neither SSH_CONNECTION nor another variable shows
                             an ssh session.
isWSL            no          Neither WSL_DISTRO_NAME nor another variable shows
                             WSL.
isContainer      no          Neither container nor another variable shows a
                             container.`,
  );
});

it("colour and ticks follow the report's own answers", () => {
  const decorated = report(terminal({ CI: "1" }), undefined);
  assertStringIncludes(decorated, "\x1b[32m✔ \x1b[0municode");
  assertStringIncludes(decorated, "\x1b[33m✘ \x1b[0mcanAsk");
  assertStringIncludes(
    stripVTControlCharacters(decorated),
    "\n  runtime          unknown\n",
  );
  assertMatch(report(terminal({ NO_COLOR: "1" }), undefined), /^[ -~\n✔✘]+$/);
  assertMatch(
    report(terminal({ NO_COLOR: "1", ACCESSIBLE: "1" }), undefined),
    /^[ -~\n]+$/,
  );
});

it("ASCII in colour has no empty mark, and plain Node no Nub", () => {
  const text = report(terminal({ TERM: "linux" }), {
    name: "node",
    version: "22.1.0",
    nub: false,
  });
  assertStringIncludes(text, "\ninteractive      \x1b[32myes");
  assertStringIncludes(text, "node 22.1.0\n");
});

it("the report says when it could not read everything", () => {
  const host = {
    ...terminal({ RENDER: "1" }),
    canRead: (name) => name !== "CI",
  };
  assertStringIncludes(
    report(host, undefined),
    `1 of ${VARIABLES.length} cannot be read; grant --allow-env`,
  );
  assertStringIncludes(report(host, undefined), "render, not a build");
});

it("a line breaks at a space, else after a comma, else at the margin", () => {
  const lines = (text) => hang(text, 74).split(`\n${" ".repeat(74)}`);
  assertEquals(lines("ab cde fghijk"), ["ab cde", "fghijk"]);
  assertEquals(lines("ab,cde,fgh"), ["ab,", "cde,", "fgh"]);
  assertEquals(lines("abcdefgh"), ["abcdef", "gh"]);
});
