// @ts-nocheck: tests need no annotations
// Reads each reason as a user would, does what it says, and asks again.
import { assert, assertEquals, assertNotMatch } from "@std/assert";
import { it } from "@std/testing/bdd";
import fc from "fast-check";
import { VARIABLES } from "../cli/_generated.ts";
import { audience, explain } from "../policy/mod.ts";
import { CAPTURES, CASES } from "./support/cases.ts";
import { forAll, hosts, options } from "./support/hosts.ts";

/** What a program sees of a world: only the variables that are granted. */
function explainIn({ env, granted, options, ...rest }) {
  const canRead = (name) => !granted || granted.includes(name);
  const visible = Object.entries(env).filter(([name]) => canRead(name));
  return explain(
    { ...rest, env: Object.fromEntries(visible), canRead },
    options,
  );
}

const STEPS = [
  [/\bremove that variable\b/, (world, _, cause) => delete world.env[cause]],
  [/\bremove the variables? (.+) if a person/, (world, [, list]) => {
    for (const name of list.split(/, | and /)) delete world.env[name];
  }],
  [
    /\bset the variable (\w+) to (\w+)/,
    (world, [, name, value]) => world.env[name] = value,
  ],
  [/\bset TERM to/, (world) => world.env.TERM = "xterm-256color"],
  [/\bgrant --allow-env=([\w,]+\w)/, (world, [, list]) => {
    world.granted.push(...list.split(","));
  }],
  [/\bwhen you start Deno\b/, (world) => world.granted = undefined],
  [
    /\bconnect it\b|\bwinpty\b/,
    (world, _, stream) => world.isTTY[stream] = true,
  ],
  [
    /\bstty cols 80\b/,
    (world) => world.size = () => ({ columns: 80, rows: 24 }),
  ],
  [
    /\brun it in the foreground|\battach to it/,
    (world) => world.probed = {},
  ],
  [/^(\w+) (probe )?shows a runner .*; run /, (world, [, cause, isProbed]) => {
    if (isProbed) world.probed = {};
    else if (cause === "TERM") delete world.env.PAGER;
    else delete world.env[cause];
  }],
  [
    /\ba terminal of your own/,
    (world) => Object.assign(world, { env: {}, probed: {} }),
  ],
  [/^--.*\bremove it\b/, (world) => world.choices = {}],
  [/^The json option/, (world) => world.options.json = false],
];

function follow(reason, world) {
  const next = {
    ...world,
    env: { ...world.env },
    isTTY: { ...world.isTTY },
    options: { ...world.options },
    granted: world.granted?.slice(),
  };
  const steps = STEPS.filter(([pattern]) => pattern.test(reason));
  assert(steps.length > 0, `Cannot follow: ${reason}`);
  for (const [pattern, step] of steps) {
    step(next, pattern.exec(reason), reason.split(" ")[0]);
  }
  return next;
}

/** Returns how many pieces of advice it followed. */
function assertAdviceWorks(world) {
  const advised = Object.entries(explainIn(world))
    .filter(([, decision]) => decision?.reason?.includes("; "));
  for (const [key, { reason }] of advised) {
    // The last two work in only some shells.
    assertNotMatch(reason, /FORCE_TTY|\bunset\b|\bset \w+=/);
    const after = explainIn(follow(reason, world))[key].reason;
    assert(after.split(";")[0] !== reason.split(";")[0], `${key}: ${reason}`);

    // One round of advice clears every marker, not only the first. A grant can
    // uncover more.
    const kind = /coding agent|CI build|is set; remove the .* person/;
    const [cause] = kind.exec(reason) ?? [];
    assert(
      !cause || after.startsWith("The probe") || !after.includes(`a ${cause}`),
      `${reason} ${after}`,
    );
    if (key === "interactive" && cause) assertNotMatch(after, /is set/);
  }
  return advised.length;
}

const grants = fc.oneof(
  fc.constant(undefined),
  fc.constant([]),
  fc.subarray([...VARIABLES]),
);

it("following any advice removes its cause, under any grant", () => {
  let followed = 0;
  forAll(hosts, options, grants, (host, options, granted) => {
    followed += assertAdviceWorks({ ...host, options, granted });
  });
  assert(followed > 1000);
});

it("advice works on the cases, and on the recordings of real agents", () => {
  for (const { host } of [...CASES, ...CAPTURES]) assertAdviceWorks(host);
});

it("an agent's reason names every marker that holds", () => {
  const { host } = CAPTURES.find(({ id }) =>
    id === "claude.headless-nest_codex"
  );
  assertEquals(
    audience(host).reason,
    "AI_AGENT shows a coding agent (claude); remove the variables AI_AGENT, CLAUDECODE, CLAUDE_CODE_CHILD_SESSION, CODEX_THREAD_ID and CODEX_CI if a person is there.",
  );
});

it("where Git Bash gives pipes, the advice says what to run", () => {
  const reasonWith = (isTTY) =>
    audience({ env: { MSYSTEM: "MINGW64" }, platform: "win32", isTTY }).reason;
  assertEquals(
    [{}, { stderr: true }].map((isTTY) => /winpty/.test(reasonWith(isTTY))),
    [true, false],
  );
});

it("no reason goes by a TERM that is not there", () => {
  forAll(hosts, grants, (host, granted) => {
    const env = { ...host.env, TERM: undefined };
    assertNotMatch(
      explainIn({ ...host, env, granted }).colorLevel.reason,
      /According to TERM/,
    );
  });
});
