// @ts-nocheck: tests need no annotations
import {
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertThrows,
} from "@std/assert";
import { it } from "@std/testing/bdd";
import { terminal } from "./auto.ts";
import { fakeHost } from "./testing.ts";
import { spyOn } from "./tests/support/spy.ts";

it("terminal reads nothing until it is asked, and then asks afresh", () => {
  const values = { TERM: "xterm" };
  const { env, reads } = spyOn(values);
  const term = terminal(["--color=16"], { ...fakeHost("person"), env });
  assertEquals([reads.size, term.host.choices], [0, { color: 1 }]);
  assertEquals(term.canAsk, true);
  values.CI = "1";
  assertEquals(term.canAsk, false);
});

it("why gives a sentence for each of explain's keys, on the right stream", () => {
  const host = fakeHost("person", {
    env: { TERM: "foot" },
    isTTY: { stderr: false },
  });
  const { why, stdout, stderr } = terminal(undefined, host);
  assertMatch(why("canAsk"), /^stderr is not/);
  assertMatch(stdout.why("canAsk"), /^stdin and stdout are/);
  assertMatch(stderr.why("colorLevel"), /^stderr is not/);
  assertEquals(why("audience"), why("canAsk"));
  assertEquals(why("emulator"), "TERM shows the emulator (foot).");
  assertEquals(why("agent"), "No variable shows the agent.");
  assertThrows(
    () => why("toString"),
    TypeError,
    `"toString": expected interactive or`,
  );
});

it("a log or JSON shows the answers, and never the environment", () => {
  const term = terminal([], fakeHost("ci", { env: { TOKEN: "hunter2" } }));
  for (
    const text of [
      Deno.inspect(term),
      JSON.stringify(term),
      JSON.stringify({ ...term }),
    ]
  ) {
    assertMatch(text, /isCI"?: ?true[^]*colorLevel"?: ?2/);
    assertNotMatch(text, /hunter2|Getter/);
  }
});

it("terminal names a wrong argument", () => {
  assertThrows(() => terminal("--json", fakeHost("pipe")), TypeError, "flags");
  assertThrows(() => terminal([], {}), TypeError, "currentHost()");
});

it("a host that is given alone is the host, and a promise has to be awaited", () => {
  const agent = fakeHost("agent");
  assertEquals([terminal(agent).host === agent, terminal(agent).canAsk], [
    true,
    false,
  ]);
  // A parser's result may have an option called env.
  assertEquals(terminal({ env: {}, json: true }).host.choices, { json: true });
  for (const args of [[Promise.resolve(agent)], [[], Promise.resolve(agent)]]) {
    assertThrows(() => terminal(...args), TypeError, "await it");
  }
});
