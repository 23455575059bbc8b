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
import { choices } from "../tests/support/machines.ts";
import { oneOf, plainLine, yesOrNo } from "./machines/_wording.ts";
import { askWith, choose, confirm, text } from "./mod.ts";

const messageOf = (promise) =>
  promise.then(() => "resolved", ({ message }) => message);

it("a question says which keys answer, on one line if that fits", () => {
  assertEquals(yesOrNo("Deploy?").text, "Deploy? Press y for yes, n for no: ");
  assertEquals(
    oneOf("Allow?", choices(["once", "always"])).text,
    "Allow? Press 1 for once, 2 for always, d or Esc to deny: ",
  );
  const long = "x".repeat(40);
  assertEquals(
    oneOf("Which?", choices([long, "b"])).text,
    `Which? Press\n1 for ${long},\n2 for b,\nd or Esc to deny: `,
  );
});

it("the caller's text loses its colours, and its other control characters are shown", () => {
  const text = "\x1b[1;38:5:9mé\x1b[0m\r\x1b[2J\x9b\x7f\n";
  const shown = "é\\x0d\\x1b[2J\\x9b\\x7f";
  assertStringIncludes(yesOrNo(text).text, `${shown}\n Press`);
  assertEquals(oneOf("?", choices([text])).approvals[0].word, `${shown}\n`);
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

it("a fake's paste takes no default, and brings no reminder", async () => {
  const host = fakeHost("person", { keys: ["\ny\n", "\ny\n", "n"] });
  assertEquals(await confirm("?", { host, default: true }), false);
  assertEquals([host.keysLeft, host.output.includes("Still")], [[], false]);
});

it("a fake's keys pick from a long list, and Esc denies", async () => {
  const host = fakeHost("person", { keys: "11\r\x1b" });
  const letters = [..."abcdefghijkl"];
  assertEquals(await choose("?", letters, { host }), "k");
  assertEquals(await choose("?", letters, { host }), undefined);
});

it("a choice gives its value, and a default says so in the question", async () => {
  const host = fakeHost("person", { keys: ["1", "\r", "2"] });
  const mixed = [{ value: 0, label: "none" }, "all", {
    value: null,
    label: "x",
  }];
  const pick = () => choose("?", mixed, { host, default: null });
  assertEquals([await pick(), await pick(), await pick()], [0, null, "all"]);
  assertEquals(
    oneOf("Which?", [mixed[0], mixed[2]], 0).text,
    "Which? Press 1 or Enter for none, 2 for x, d or Esc to deny: ",
  );
  assertStringIncludes(
    oneOf("?", choices("abcdefghij"), "b").text,
    "Enter alone for b,",
  );
});

it("text takes one of a fake's items, with or without its Enter", async () => {
  const host = fakeHost("person", {
    keys: ["a b", "c\r", "", "\r", "a\nb", "d", "\x1b", "\x04", "\x03"],
  });
  const answers = [];
  for (const preset of ["", "", "", "app", "", "", "", ""]) {
    answers.push(await text("?", { host, default: preset }));
  }
  assertEquals(answers, [
    "a b",
    "c",
    "",
    "app",
    "d",
    undefined,
    undefined,
    undefined,
  ]);
  assertEquals(
    await text("?", { host: fakeHost("ci"), default: "a" }),
    undefined,
  );
});

it("validate gets each answer and the default, but no denial, until it accepts", async () => {
  const seen = [];
  const validate = (line) => {
    seen.push(line);
    return { app: Promise.resolve("Taken."), a: "Too short.", ab: "" }[line];
  };
  const host = fakeHost("person", {
    keys: ["", "a", "ab", "abc", "a", "\x1b"],
  });
  const ask = () => text("?", { host, default: "app", validate });
  assertEquals([await ask(), await ask(), await ask()], [
    "ab",
    "abc",
    undefined,
  ]);
  assertEquals(await text("?", { host: fakeHost("ci"), validate }), undefined);
  assertEquals(seen, ["app", "a", "ab", "abc", "a"]);
});

it("Up brings back the lines that validate has refused, but never a secret", async () => {
  const [up, down] = ["\x1b[A", "\x1bOB"];
  for (const [secret, expected] of [[false, "a b bc a!"], [true, "a b c !"]]) {
    const seen = [];
    const keys = ["a", `${down}b`, `${up}c`, `${up.repeat(5)}${down}${up}!`];
    await text("?", {
      host: fakeHost("person", { keys }),
      secret,
      validate: (line) => seen.push(line) < keys.length ? "No." : "",
    });
    assertEquals(seen.join(" "), expected);
  }
});

it("validate rejects the call with what it throws, or if it gives no message", async () => {
  const ask = (validate, signal) =>
    text("?", {
      host: fakeHost("person", { keys: ["a", "b"] }),
      validate,
      signal,
    });
  assertEquals(
    await messageOf(ask(() => Promise.reject(new Error("mine")))),
    "mine",
  );
  for (const result of [true, false, null, 0]) {
    const error = await ask(() => result).catch((error) => error);
    assertMatch(
      `${error}`,
      /^TypeError: .* result of options.validate: expected string/,
    );
  }
  const stop = new AbortController();
  assertEquals(await ask(() => stop.abort(), stop.signal), undefined);
});

it("a fake's text is edited as a person's is, and calls that overlap keep their order", async () => {
  const host = fakeHost("person", {
    keys: ["wrong\x17right", "y", "\x1b[200~a\n\x1b[201~"],
  });
  assertEquals(
    await Promise.all([
      text("?", { host, secret: true }),
      confirm("?", { host }),
      text("?", { host }),
    ]),
    ["right", true, "a"],
  );
});

it("a call inside askWith inherits its options until the prompt has settled", async () => {
  const [outer, own] = [["a", "b"], ["c"]].map((keys) =>
    fakeHost("person", { keys })
  );
  const reasons = [];
  const onNobody = (reason) => reasons.push(reason);
  const stop = new AbortController();
  const { promise: settled, resolve } = Promise.withResolvers();
  let later;
  const answers = await askWith(async () => {
    stop.abort();
    later = settled.then(() => confirm("?", { host: fakeHost("agent") }));
    return [
      await text("?"),
      await text("?", { host: own }),
      await askWith(() => text("?")),
      await text("?", { host: fakeHost("ci") }),
    ];
  }, { host: outer, onNobody, signal: stop.signal });
  resolve();
  await later;
  assertEquals([answers, reasons.length], [["a", "c", "b", undefined], 1]);
});

it("prompts on different fakes run side by side, and each key's callback finds its own", async () => {
  const run = (keys) =>
    askWith(
      ({ input }) =>
        new Promise((resolve) =>
          input.once(
            "data",
            (key) => resolve(Promise.all([`${key}`, text("?")])),
          )
        ),
      { host: fakeHost("person", { keys }) },
    );
  assertEquals(await Promise.all([run("ab"), run("cd")]), [["a", "b"], [
    "c",
    "d",
  ]]);
});

it("a read in cliffy's way ends between keys, and leaves no listener", async () => {
  const host = fakeHost("person", { keys: ["a漢字漢\x1b[1;5A\x1b[B"] });
  const reads = await askWith(async ({ reader, input }) => {
    const buffer = new Uint8Array(8);
    const read = async () =>
      new TextDecoder().decode(buffer.slice(0, await reader.read(buffer)));
    return [
      await read(),
      await read(),
      await read(),
      await read(),
      input.listenerCount("data"),
    ];
  }, { host });
  assertEquals(reads, ["a漢字", "漢", "\x1b[1;5A", "\x1b[B", 0]);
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

it("a fake shows what was asked and which keys are left, also through a copy", async () => {
  const keys = [
    "bad",
    "al",
    "hunter2",
    "x",
    "y",
    "1",
    "3",
    "\x7f",
    "2\r",
    "spare",
  ];
  const fake = fakeHost("person", { keys });
  const host = withFlags(fake, []);
  assertEquals([fake.output, fake.keysLeft], ["", keys]);

  const validate = (name) => name === "bad" ? "\x1b[31mTaken." : "";
  await text("User?", { host, validate });
  await text("Token?", { host, secret: true, default: "old-secret" });
  await confirm("Go?", { host });
  assertEquals(
    fake.output,
    `User? bad
Taken.
User? al
Token? (hidden, Enter for the default) *******
Go? Press y for yes, n for no: ?
That was not an answer.
Go? Press y for yes, n for no: yes
`,
  );
  await choose("Which?", [..."abcdefghijkl"], { host });
  assertMatch(fake.output, /to deny: 12 l\n$/);
  assertEquals(fake.keysLeft, ["spare"]);
  assertEquals(Object.keys(fake).filter((key) => /output|keys/.test(key)), []);
  assertThrows(() => fake.output = "", TypeError);
});

it("a fake's output has the notice, and the text of a library's prompt", async () => {
  const [ci, person] = [fakeHost("ci"), fakeHost("person")];
  await confirm("Go?", { host: ci, hint: "Pass --yes." });
  await confirm("Sure?", { host: ci, onNobody() {} });
  assertMatch(ci.output, /^Cannot ask "Go\?": CI shows .* Pass --yes\.\n$/);
  await askWith(
    ({ output }) => output.write("\x1b[?25l\x1b[1mName?\x1b[0m\r\n"),
    { host: person },
  );
  assertEquals(person.output, "Name?\n");
});

it("when a fake's keys run out, the error names the question and what validate said", async () => {
  const host = fakeHost("person", { keys: ["a"] });
  assertEquals(
    await messageOf(text("Name?", { host, validate: () => "Too short." })),
    'Cannot ask "Name?": the fake host has no keys left, and validate said "Too short."',
  );
  assertEquals(
    await messageOf(confirm("Go?", { host })),
    'Cannot ask "Go?": the fake host has no keys left',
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
      [() => choose("?", [null]), "choices[0]: expected string, got null"],
      [() => choose("?", [{ value: 1 }]), "choices[0].label: expected string"],
      [() => choose("?", [{ name: 1, label: "" }]), "choices[0].value"],
      [() => choose("?", ["a"], { default: "b" }), "options.default"],
      [
        () => confirm("?", { default: "y" }),
        "options.default: expected boolean",
      ],
      [
        () => text("?", { default: 1 }),
        "options.default: expected string, got number",
      ],
      [
        () => confirm("?", { typeAhead: 1 }),
        "options.typeAhead: expected boolean",
      ],
      [() => choose("?", ["a"], { typeAhead: "yes" }), "options.typeAhead"],
      [() => text("?", { secret: "yes" }), "options.secret: expected boolean"],
      [
        () => text("?", { validate: /a/ }),
        "options.validate: expected function",
      ],
      [() => text({ message: "?" }), "question: expected string"],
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
