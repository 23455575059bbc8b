// @ts-nocheck: tests need no annotations
import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertThrows,
} from "@std/assert";
import { it } from "@std/testing/bdd";
import fc from "fast-check";
import { fromEnv } from "../adapters/mod.ts";
import { terminal } from "../auto.ts";
import { VARIABLES } from "../cli/_generated.ts";
import { report } from "../cli/_report.ts";
import * as agent from "../detect/agent.ts";
import * as emulator from "../detect/emulator.ts";
import * as flags from "../detect/flags.ts";
import * as provider from "../detect/provider.ts";
import { AGENTS, interactive, unicode } from "../mod.ts";
import * as policy from "../policy/mod.ts";
import { cleanEnv } from "../testing.ts";
import { forAll, hosts, names, options, values } from "./support/hosts.ts";
import { spyOn } from "./support/spy.ts";

const FUNCTIONS = {
  interactive,
  unicode,
  ...agent,
  ...emulator,
  ...flags,
  ...provider,
  ...policy,
};
const answers = (host, options) =>
  Object.fromEntries(
    Object.entries(FUNCTIONS).map(([name, ask]) => [name, ask(host, options)]),
  );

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
    assertEquals(
      [...reads].filter((name) =>
        // git's own list of settings has no end.
        !VARIABLES.includes(name) && !/^GIT_CONFIG_(KEY|VALUE)_/.test(name)
      ),
      [],
    );
  });
});

it("canAsk implies interactive, where values are exact and no marker has leaked", () => {
  forAll(hosts, options, (host, options) => {
    const exact = ["FORCE_TTY", "CI", ...AGENTS]
      .every((name) => [undefined, "", "1"].includes(host.env[name]));
    if (
      exact && !host.probed.agent && !host.probed.attended &&
      policy.canAsk(host, options)
    ) assert(interactive(host));
  });
});

it("a slice without stdin gets no stricter answer about output", () => {
  const panes = fc.constantFrom({}, { OPENCODE: "1", OPENCODE_TERMINAL: "1" }, {
    KILO_PID: "7",
    OPENCODE: "1",
    KILO_TERMINAL: "1",
  });
  forAll(hosts, panes, (base, pane) => {
    const full = withEnv(base, pane);
    const partial = { ...full, isTTY: { stdout: full.isTTY.stdout } };
    assert(policy.canAnimate(partial) || !policy.canAnimate(full));
  });
});

it("a call with no host is told to pass currentHost()", () => {
  for (const [name, ask] of Object.entries(FUNCTIONS)) {
    if (ask === interactive || ask === unicode) continue;
    for (const host of [undefined, null, "linux"]) {
      const { message } = assertThrows(() => ask(host), TypeError);
      assertMatch(`${name}: ${message}`, /currentHost\(\)/);
    }
  }
});

it("explain's values equal the functions'", () => {
  forAll(hosts, options, (host, options) => {
    const all = answers(host, options);
    const { agent, provider, emulator, ...decisions } = all.explain;
    for (const [name, { value }] of Object.entries(decisions)) {
      assertEquals(value, all[name] ?? null, name);
    }
    assertEquals([emulator, agent, provider], [
      all.detectEmulator ?? null,
      all.detectAgent ?? null,
      all.detectProvider ?? null,
    ]);
    assertEquals(decisions.canAsk.reason, all.audience.reason);
  });
});

it("terminal's answers equal the functions'", () => {
  forAll(hosts, (host) => {
    const { stdout, stderr, agent, provider, emulator, ...rest } = terminal(
      undefined,
      host,
    );
    const all = answers(host);
    assertEquals([agent, provider, emulator], [
      all.detectAgent,
      all.detectProvider,
      all.detectEmulator,
    ]);
    for (const name in rest) assertEquals(rest[name], all[name], name);

    for (
      const [stream, { isTTY, ...own }] of Object.entries({ stdout, stderr })
    ) {
      assertEquals(isTTY, host.isTTY[stream]);
      for (const name in own) {
        assertEquals(own[name], policy[name](host, { stream }), name);
      }
    }
  });
});

it("childEnv, applied twice, changes nothing more, and says neither CI, TERM nor yes", () => {
  const apply = (host) => {
    const changes = policy.childEnv(host);
    assertEquals(
      Object.keys(changes).filter((name) => /^(CI|TERM)$|yes/i.test(name)),
      [],
    );
    return fromEnv({ ...host.env, ...changes }).env;
  };
  forAll(hosts, (host) => {
    const once = apply(host);
    assertEquals(apply({ ...host, env: once }), once);
  });
});

it("cleanEnv leaves no agent, build or switch", () => {
  const isTTY = { stdin: true, stdout: true, stderr: true };
  const switchable = (env) => {
    const all = answers({
      env: { ...env, TERM: "foot", DISPLAY: ":0" },
      isTTY,
    });
    return [
      all.audience,
      all.canAnimate,
      all.colorLevel,
      all.canOpenBrowser,
      all.size,
      all.isPullRequest,
    ];
  };
  for (const name of VARIABLES) {
    assertEquals(switchable(cleanEnv({ [name]: "1" })), switchable({}), name);
  }
  forAll(hosts, ({ env }) => {
    assert(policy.canAsk({ env: cleanEnv(env), isTTY }));
  });
});

it("a reason is one ASCII sentence that names a cause and, for a refusal, a way out", () => {
  const cause = new RegExp(
    `[Tt]he probe|--(no-)?(color|input|pager)|\\b(std(in|out|err)|json|${
      VARIABLES.join("|")
    })\\b`,
  );
  forAll(hosts, options, (host, options) => {
    for (
      const [key, decision] of Object.entries(policy.explain(host, options))
    ) {
      if (!decision?.reason) continue;
      const { value, reason } = decision;
      assertMatch(reason, /^[ -~]+\.$/);
      assertNotMatch(reason, /\. /);
      assertMatch(reason, cause);
      const isFact =
        /^(unicode|canOpenBrowser|canShowProgress|canCopy|is[A-Z])/.test(key) ||
        reason.startsWith("The probe");
      if (!isFact && [false, 0, "ascii", "plain"].includes(value)) {
        assertMatch(reason, /; (set|remove|drop|connect|run|in Git Bash,) /);
      }
    }
  });
});

it("NO_COLOR gives 0, unless a flag says otherwise", () => {
  forAll(
    hosts,
    options,
    fc.stringMatching(/\w/),
    (host, options, NO_COLOR) => {
      assertEquals(
        policy.colorLevel(withEnv(host, { NO_COLOR }), options) > 0,
        host.choices.color === "always" && !options.json,
      );
    },
  );
});

it("an unrelated variable changes nothing", () => {
  const near = fc.tuple(names, fc.constantFrom("", "_", "_X", "S")).map((
    parts,
  ) => parts.join(""));
  forAll(
    hosts,
    near.filter((name) => !VARIABLES.includes(name)),
    values,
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
  const secretive = VARIABLES.filter((name) =>
    !/^AI_AGENT$|VERSION|ConEmuBuild|EMACS/.test(name)
  );

  for (const name of VARIABLES.filter((name) => name !== "AI_AGENT")) {
    assertPrivate(fromEnv({ [name]: "a.hunter2" }));
  }
  forAll(hosts, fc.constantFrom(...secretive), values, (host, name, prefix) => {
    assertPrivate(withEnv(host, { [name]: `${prefix}hunter2` }));
  });
});

it("AI_AGENT comes out short and tame, and the report stays safe to paste", () => {
  const text = fc.oneof(
    values,
    fc.string({ size: "large" }),
    fc.stringMatching(/^[a-z]{60,70}@[0-9]{60,70}$/),
  );
  forAll(hosts, text.filter((value) => /\w/.test(value)), (base, AI_AGENT) => {
    const host = withEnv(base, { AI_AGENT, NO_COLOR: "1" });
    host.choices = {};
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
    "BROWSER",
    "COLORFGBG",
    "COLUMNS",
    "VTE_VERSION",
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
