// @ts-nocheck: tests need no annotations
// tests/parsers_test.ts passes what the real parsers return.
import { assertEquals, assertThrows } from "@std/assert";
import { it } from "@std/testing/bdd";
import { fromEnv } from "./from_env.ts";
import { withFlags } from "./with_flags.ts";

const choose = (flags) => withFlags(fromEnv({}), flags).choices;

it("withFlags knows each word for --color, however it is passed", () => {
  for (
    const [color, ...words] of [
      ["never", "never", "false", "0", "no", "off", "None"],
      ["always", "always", "true", "yes", "force"],
      [1, "16"],
      [2, "256"],
      [3, "16m", "24bit", "full", "truecolor"],
      [undefined, "auto", "tty", "if-tty"],
    ]
  ) {
    for (const word of words) {
      for (
        const flags of [[`--color=${word}`], ["--color", word], { color: word }]
      ) {
        assertEquals(choose(flags), color ? { color } : {}, word);
      }
    }
  }
});

it("withFlags reads arguments", () => {
  for (
    const [line, expected] of [
      ["--color", { color: "always" }],
      ["--color file.txt", { color: "always" }],
      ["--color --json", { color: "always", json: true }],
      ["--color --no-color", { color: "never" }],
      ["--no-color --color=256", { color: 2 }],
      ["--no-color --color=auto", {}],
      ["--no-color --color=purple --color=", { color: "never" }],
      ["--no-input", { input: false }],
      ["--non-interactive", { input: false }],
      ["--no-interactive", { input: false }],
      ["--no-input=true --no-color=1", { input: false, color: "never" }],
      ["--non-interactive=yes", { input: false }],
      ["--no-input --no-input=false", {}],
      ["--no-color --no-color=off", {}],
      ["--no-pager", { pager: false }],
      ["--json=name,url", { json: true }],
      ["--json --json=false", {}],
      ["--json -- --no-color", { json: true }],
      ["--colors --jsonl --input -json json --__proto__ --constructor", {}],
    ]
  ) {
    assertEquals(choose(line.split(" ")), expected, line);
  }
});

it("withFlags reads parsed options, and takes no default for a choice", () => {
  for (
    const [flags, expected] of [
      [{ color: true, input: true, interactive: false, json: false }, {}],
      [{ color: "purple", input: "file.txt", json: "", noColor: false }, {}],
      [{ color: false, input: false, json: true }, {
        color: "never",
        input: false,
        json: true,
      }],
      [{ color: 256, json: "name" }, { color: 2, json: true }],
      [{ color: ["always", "never"] }, { color: "never" }],
      [{ color: "auto", "no-color": true }, { color: "never" }],
      [{ "no-input": "true", noColor: "0" }, { input: false }],
      [{ values: { json: true }, positionals: [] }, { json: true }],
      [{ values: "a.yaml", opts: "x", json: true }, { json: true }],
      ...[{ pager: false }, { noPager: true }, { "no-pager": true }].map((
        flags,
      ) => [flags, { pager: false }]),
      [{ pager: true }, {}],
      [{ noColor: true }, { color: "never" }],
      ...[
        "no-input",
        "noInput",
        "non-interactive",
        "nonInteractive",
        "no-interactive",
        "noInteractive",
      ]
        .map((name) => [{ [name]: true }, { input: false }]),
      [new Proxy({}, { get: () => JSON.parse("") }), {}],
      [[1, null, {}], {}],
    ]
  ) {
    assertEquals(choose(flags), expected);
  }
});

it("withFlags adds to earlier choices, in a copy", () => {
  const first = withFlags(fromEnv({}), ["--json", "--no-color"]);
  assertEquals(withFlags(first, ["--color=auto"]).choices, { json: true });
  assertEquals(first.choices, { color: "never", json: true });
});

it("withFlags names a wrong argument", () => {
  assertThrows(
    () => choose("--json"),
    TypeError,
    "flags: expected object, got string; pass the arguments",
  );
  assertThrows(() => withFlags(["--json"]), TypeError, "currentHost()");
});
