// @ts-nocheck: tests need no annotations
import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { it } from "@std/testing/bdd";
import fc from "fast-check";
import { fromEnv } from "../adapters/mod.ts";
import { VARIABLES } from "../cli/_generated.ts";
import { report } from "../cli/_report.ts";
import * as agent from "../detect/agent.ts";
import * as flags from "../detect/flags.ts";
import * as provider from "../detect/provider.ts";
import { interactive, unicode } from "../mod.ts";
import * as policy from "../policy/mod.ts";
import { IN_TABLES } from "../scripts/_variables.ts";
import { spyOn } from "./support/spy.ts";

const FUNCTIONS = {
  interactive,
  unicode,
  ...agent,
  ...flags,
  ...provider,
  ...policy,
};
const answers = (host, options) =>
  Object.fromEntries(
    Object.entries(FUNCTIONS).map(([name, ask]) => [name, ask(host, options)]),
  );

// Most variables are a provider's. Those in the rules get an equal share.
const IN_RULES = [
  ...VARIABLES.filter((name) => !IN_TABLES.has(name)),
  ...["CI", "CLAUDECODE", "TERM", "TERM_PROGRAM"],
];
const AWKWARD = [
  "__proto__",
  "constructor",
  "toString",
  "hasOwnProperty",
  "stdin",
  "",
];
const WORDS = [
  "0",
  "1",
  "2",
  "true",
  " FALSE ",
  "dumb",
  "linux",
  "xterm-256color",
  "truecolor",
  "mintty",
  "vscode",
  "kiro",
  "Aider",
  "C.KOI8-R",
  "a_1-2_b",
];

const name = fc.oneof(
  { arbitrary: fc.constantFrom(...IN_RULES), weight: 4 },
  { arbitrary: fc.constantFrom(...VARIABLES), weight: 2 },
  { arbitrary: fc.constantFrom(...AWKWARD, "AI_AGENT", "CI"), weight: 1 },
  { arbitrary: fc.string(), weight: 1 },
);
const value = fc.oneof(
  fc.constantFrom(...WORDS),
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: "binary" }),
);
const tty = fc.constantFrom(true, true, true, false);
const hosts = fc.record({
  env: fc.array(fc.tuple(name, value), { maxLength: 6 }).map(
    Object.fromEntries,
  ),
  platform: fc.constantFrom("linux", "darwin", "win32"),
  isTTY: fc.record({ stdin: tty, stdout: tty, stderr: tty }),
});
const options = fc.record({
  stream: fc.constantFrom("stdout", "stderr"),
  json: fc.boolean(),
}, { requiredKeys: [] });

function forAll(...args) {
  fc.assert(fc.property(...args), { seed: 2026, numRuns: 1000 });
}

const withEnv = (host, extra) => ({ ...host, env: { ...host.env, ...extra } });

it("no function throws, and every result is safe for JSON", () => {
  forAll(hosts, options, (host, options) => {
    for (const slice of [host, fromEnv(host.env, host)]) {
      const { explain } = answers(slice, options);
      assertEquals(JSON.parse(JSON.stringify(explain)), explain);
    }
  });
});

it("no function lists, copies or changes the environment", () => {
  forAll(hosts, (host) => {
    assertEquals(answers({ ...host, env: spyOn(host.env).env }), answers(host));
  });
});

it("no function reads a variable that is not listed", () => {
  forAll(hosts, (host) => {
    const { env, reads } = spyOn(host.env);
    answers({ ...host, env });
    assertEquals([...reads].filter((name) => !VARIABLES.includes(name)), []);
  });
});

it("canAsk implies interactive, unless CI is off and no provider is building", () => {
  let exceptions = 0;
  forAll(
    hosts,
    options,
    fc.constantFrom({}, { CI: "false" }),
    (base, options, extra) => {
      const host = withEnv(base, extra);
      if (!policy.canAsk(host, options) || interactive(host)) return;
      exceptions++;
      assertMatch(host.env.CI.trim(), /^(0|false)$/i);
      assert(!provider.detectProvider(host)?.ci);
      assert(interactive(withEnv(host, { CI: "" })));
    },
  );
  assert(exceptions > 0);
});

it("explain's values equal the functions'", () => {
  forAll(hosts, options, (host, options) => {
    const all = answers(host, options);
    const { agent, provider, ...decisions } = all.explain;
    for (const [name, { value }] of Object.entries(decisions)) {
      assertEquals(value, all[name], name);
    }
    assertEquals([agent, provider], [
      all.detectAgent ?? null,
      all.detectProvider ?? null,
    ]);
    assertEquals(decisions.canAsk.reason, all.audience.reason);
  });
});

it("a reason is one ASCII sentence that names a cause and, for a refusal, a way out", () => {
  const cause = new RegExp(
    `\\b(std(in|out|err)|json|${VARIABLES.join("|")})\\b`,
  );
  forAll(hosts, options, (host, options) => {
    const { agent: _a, provider: _p, isAgent: _i, isCI: _c, ...decisions } =
      policy.explain(host, options);
    for (const { value, reason } of Object.values(decisions)) {
      assertMatch(reason, /^[ -~]+\.$/);
      assertNotMatch(reason, /\. /);
      assertMatch(reason, cause);
      if ([false, 0, "ascii", "plain"].includes(value)) {
        assertMatch(reason, /; (set|unset|drop|send) /);
      }
    }
  });
});

it("NO_COLOR always gives 0", () => {
  forAll(
    hosts,
    options,
    fc.string({ minLength: 1 }),
    (host, options, NO_COLOR) => {
      assertEquals(policy.colorLevel(withEnv(host, { NO_COLOR }), options), 0);
    },
  );
});

it("an unrelated variable changes nothing", () => {
  const near = fc.tuple(name, fc.constantFrom("", "_", "_X", "S")).map((
    parts,
  ) => parts.join(""));
  forAll(
    hosts,
    near.filter((name) => !VARIABLES.includes(name)),
    value,
    (host, name, value) => {
      assertEquals(answers(withEnv(host, { [name]: value })), answers(host));
    },
  );
});

it("no variable's value reaches a result or the report", () => {
  const assertPrivate = (host) =>
    assertNotMatch(
      JSON.stringify([answers(host), report(host, undefined)]),
      /hunter2/i,
    );
  const secretive = VARIABLES.filter((name) => name !== "AI_AGENT");

  for (const name of secretive) assertPrivate(fromEnv({ [name]: "a.hunter2" }));
  forAll(hosts, fc.constantFrom(...secretive), value, (host, name, prefix) => {
    assertPrivate(withEnv(host, { [name]: `${prefix}hunter2` }));
  });
});

it("AI_AGENT comes out short and tame, and the report stays safe to paste", () => {
  const text = fc.oneof(
    value,
    fc.string({ size: "large" }),
    fc.stringMatching(/^[a-z]{60,70}@[0-9]{60,70}$/),
  );
  forAll(hosts, text.filter(Boolean), (base, AI_AGENT) => {
    const host = withEnv(base, { AI_AGENT, NO_COLOR: "1" });
    const { name, version = "1" } = agent.detectAgent(host);
    for (const part of [name, version]) assertMatch(part, /^[\w.-]{1,64}$/);
    for (const line of report(host, undefined).split("\n")) {
      assertMatch(line, /^[ -~✔✘]{0,80}$/);
    }
  });
});

// There is no clock here. A pattern that took quadratic time would need hours for
// these values, and the run would never end.
it("values of a megabyte get the answers of their short twins", () => {
  const alone = [
    "AI_AGENT",
    "CI",
    "FORCE_COLOR",
    "TERM",
    "LANG",
    "NODE",
    "AWS_EXECUTION_ENV",
    "REPLIT_SESSION",
  ];
  const isTTY = { stdin: true, stdout: true, stderr: true };
  for (const unit of [" ", "1", "_", "_1", "@", ".", "-", "256", "a"]) {
    const ask = (name, count) =>
      answers({
        env: { [name]: `${unit.repeat(count / unit.length)}!` },
        isTTY,
      });
    for (const name of alone) {
      assertEquals(ask(name, 1 << 20), ask(name, 300), `${name} ${unit}`);
    }
  }
});
