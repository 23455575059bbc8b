// @ts-nocheck: tests need no annotations
// tests/ask_test.ts puts the questions in a real terminal.
import {
  assertEquals,
  assertMatch,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import { it } from "@std/testing/bdd";
import { withFlags } from "../adapters/mod.ts";
import { fakeHost } from "../testing.ts";
import { oneOf, plainLine, yesOrNo } from "./_question.ts";
import { askWith, choose, confirm } from "./mod.ts";

const messageOf = (promise) =>
  promise.then(() => "resolved", ({ message }) => message);

it("a question says which keys answer, on one line if that fits", () => {
  assertEquals(yesOrNo("Deploy?").text, "Deploy? Press y for yes, n for no: ");
  assertEquals(
    oneOf("Allow?", ["once", "always"]).text,
    "Allow? Press 1 for once, 2 for always, d or Esc to deny: ",
  );
  const long = "x".repeat(40);
  assertEquals(
    oneOf("Which?", [long, "b"]).text,
    `Which? Press\n1 for ${long},\n2 for b,\nd or Esc to deny: `,
  );
});

it("the caller's text loses its colours, and its other control characters are shown", () => {
  const text = "\x1b[1;38:5:9mé\x1b[0m\r\x1b[2J\x9b\x7f\n";
  const shown = "é\\x0d\\x1b[2J\\x9b\\x7f";
  assertStringIncludes(yesOrNo(text).text, `${shown}\n Press`);
  assertEquals(oneOf("?", [text]).approvals[0].word, `${shown}\n`);
  assertEquals(plainLine(`${text}Do. `), `${shown} Do.\n`);
});

it("a fake's keys are taken in order, also through a copy, and what is no answer is skipped", async () => {
  const host = withFlags(
    fakeHost("person", {
      keys: ["why", "y\ny\n", "Y", "\r", "2\n", "\x03", "d"],
    }),
    [],
  );
  assertEquals(
    await Promise.all([
      confirm("?", { host }),
      choose("?", ["a", "b"], { host }),
      confirm("?", { host }),
      choose("?", ["a"], { host }),
    ]),
    [true, "b", false, undefined],
  );
  assertMatch(await messageOf(confirm("?", { host })), /no keys left/);
  assertEquals(
    await choose("?", [""], { host: fakeHost("person", { keys: "1" }) }),
    "",
  );
});

it("a fake's keys pick from a long list, and Esc denies", async () => {
  const host = fakeHost("person", { keys: "11\r\x1b" });
  const letters = [..."abcdefghijkl"];
  assertEquals(await choose("?", letters, { host }), "k");
  assertEquals(await choose("?", letters, { host }), undefined);
});

it("with nobody there it denies, and tells why", async () => {
  for (
    const [kind, overrides, options, reason] of [
      ["agent", {}, {}, /^AI_AGENT shows/],
      ["ci", {}, { whenPiped: true }, /^CI shows/],
      ["pipe", {}, {}, /^stdin is not a terminal;/],
      ["pipe", { env: { FORCE_TTY: "1" } }, {}, /^stdin is not a terminal;/],
      [
        "pipe",
        { env: { CI: "1" } },
        {},
        /^stdin is not a terminal, and CI shows/,
      ],
      [
        "person",
        { isTTY: { stderr: false }, env: { FORCE_TTY: "1" } },
        {},
        /^stderr is not/,
      ],
      [
        "person",
        { probed: { attended: false } },
        {},
        /nobody is at the terminal/,
      ],
      ["person", { env: { CLAUDECODE: "1" } }, {}, /^CLAUDECODE shows/],
      ["pipe", {}, { whenPiped: true }],
      ["screen-reader", {}, {}],
    ]
  ) {
    const reasons = [];
    const host = fakeHost(kind, { ...overrides, keys: ["y"] });
    const onNobody = (reason) => reasons.push(reason);
    assertEquals(await confirm("?", { host, onNobody, ...options }), !reason);
    assertMatch(reasons.join(), reason ?? /^$/);
  }
});

it("an abort denies, and what onNobody throws rejects", async () => {
  const host = fakeHost("person", { keys: ["y"] });
  assertEquals(
    await confirm("?", { host, signal: AbortSignal.abort() }),
    false,
  );
  const onNobody = () => {
    throw new Error("mine");
  };
  assertEquals(
    await messageOf(confirm("?", { host: fakeHost("ci"), onNobody })),
    "mine",
  );
});

it("a wrong argument is named at once", () => {
  const host = fakeHost("ci");
  for (
    const [call, message] of [
      [() => confirm(), "question: expected string, got undefined"],
      [
        () => confirm({ message: "Go?" }),
        "question: expected string, got object",
      ],
      [() => askWith("Name?"), "prompt: expected function, got string"],
      [() => choose(7, ["a"], { host }), "question: expected string"],
      [() => choose("?", [], { host }), "choices: expected 1 or more, got 0"],
      [
        () => choose("?", "ab", { host }),
        "choices: expected array, got string",
      ],
      [
        () => choose("?", ["a", 2], { host }),
        "choices[1]: expected string, got number",
      ],
      [() => confirm("?", "Pass --yes."), "options: expected object"],
      [() => confirm("?", { host: {} }), "currentHost()"],
      [() => confirm("?", { host, hint: 1 }), "options.hint"],
      [() => confirm("?", { host, onNobody: "x" }), "options.onNobody"],
      [() => confirm("?", { host, whenPiped: 1 }), "options.whenPiped"],
      [
        () => confirm("?", { host, signal: new AbortController() }),
        "options.signal",
      ],
      [() => fakeHost("person", { keys: 1 }), "overrides.keys"],
      [() => fakeHost("person", { keys: [1] }), "overrides.keys"],
      [() => fakeHost("person", { probed: true }), "overrides.probed"],
    ]
  ) {
    assertThrows(call, TypeError, message);
  }
});
