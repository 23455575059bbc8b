// @ts-nocheck: tests need no annotations
// Each drop-in beside the real package: its names and its answers, by `import` and by
// `require`.
import { assert, assertEquals, assertNotMatch } from "@std/assert";
import { it } from "@std/testing/bdd";
import { createRequire } from "node:module";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { DIST, DROP_INS, ROOT } from "../npm/manifest.mjs";
import { DROP_IN_DIFFERENCES } from "./data/drop_in_differences.ts";
import { weigh } from "./support/bundle.ts";
import { CASES } from "./support/cases.ts";
import { loadPeer } from "./support/peers.ts";
import { POSIX } from "./support/pty.ts";
import { CONSUMERS } from "./support/registry.ts";
import { CI_INFO_VENDORS } from "./support/vendors.ts";

/** The last major of each that `require` can load, as package.json names it. */
const LAST_COMMONJS = {
  "ci-info": "ci-info",
  "is-interactive": "is-interactive-1",
  "is-unicode-supported": "is-unicode-supported-0",
  "std-env": "std-env-3",
  "supports-color": "supports-color-8",
  "supports-hyperlinks": "supports-hyperlinks-3",
};

/** Earlier majors with names of their own. */
const EARLIER = { "ci-info": ["ci-info-1"], "std-env": ["std-env-2"] };

const STREAMS = [undefined, {}, { isTTY: true }];
const OPTIONS = [undefined, { sniffFlags: false }, { streamIsTTY: true }, {
  streamIsTTY: false,
}];

/** All that a user can learn from one export. */
function answerOf(name, value, original) {
  if (name === "process") return value.platform;
  // The originals leave out `ci` for most builds.
  if (/^(providerInfo|detectProvider)$/.test(name)) {
    return { ci: true, ...value.call?.() ?? value };
  }
  if (typeof value !== "function") return name === "env" ? value.TERM : value;
  return STREAMS.map((stream) =>
    original === "is-interactive"
      ? value({ stream })
      : OPTIONS.map((options) => value(stream, options))
  );
}

/** A module's exports. To `require`, a function is the whole module. */
const exportsOf = (module) =>
  typeof module === "function" ? { default: module } : module;

const FLAGS = [
  ...[
    "--color",
    "--colors",
    "--no-color",
    "--no-colors",
    "--color=never",
    "--color=false",
  ],
  ...[
    "--color=always",
    "--color=true",
    "--color=256",
    "--color=16m",
    "--color=full",
    "--color=truecolor",
  ],
  ...[
    "--no-hyperlink",
    "--no-hyperlinks",
    "--hyperlink=never",
    "--hyperlink=false",
  ],
  ...["--hyperlink=always", "--hyperlink=true", "--"],
  // Ours, and none of theirs.
  ...["--json", "--no-input", "--color=16", "--color=off"],
];

const SETTINGS = [
  ...[
    "dumb",
    "linux",
    "xterm",
    "xterm-kitty",
    "screen-256color",
    "vt100",
    "foot",
  ].map((TERM) => ({ TERM })),
  ...["0", "1", "2", "3", "true", "false", ""].map((FORCE_COLOR) => ({
    FORCE_COLOR,
  })),
  ...["test", "production", "development"].map((NODE_ENV) => ({ NODE_ENV })),
  ...[
    "NO_COLOR",
    "FORCE_HYPERLINK",
    "DEBUG",
    "TEST",
    "MINIMAL",
    "ACCESSIBLE",
    "CLAUDECODE",
    "GEMINI_CLI",
    "QWEN_CODE",
    "WT_SESSION",
  ]
    .map((name) => ({ [name]: "1" })),
  { COLORTERM: "truecolor" },
  { LANG: "en_US.UTF-8" },
  { TERM_PROGRAM: "vscode", TERM_PROGRAM_VERSION: "1.99.0" },
  ...["2.9.3", "3.6.5"].map((TERM_PROGRAM_VERSION) => ({
    TERM_PROGRAM: "iTerm.app",
    TERM_PROGRAM_VERSION,
  })),
  { TERM_PROGRAM: "Apple_Terminal" },
  { TERM_PROGRAM: "WarpTerminal", TERM_PROGRAM_VERSION: "v0.2025.01.08" },
  ...["4601", "5105", "7600"].map((VTE_VERSION) => ({ VTE_VERSION })),
  { MODE: "production" },
  { REDUCED_MOTION: "1" },
  { TURBO_HASH: "1" },
  { BUILD_NUMBER: "7" },
  { NETLIFY: "true" },
  { TF_BUILD: "True", AGENT_NAME: "x" },
  { TEAMCITY_VERSION: "10.2.0" },
  { CI: "true" },
  { CI: "true", GITHUB_ACTIONS: "true" },
  { CI: "true", GITLAB_CI: "true", CI_MERGE_REQUEST_ID: "7" },
];

const tty = fc.constantFrom(true, true, false);
const SEEDED = fc.sample(
  fc.record({
    host: fc.record({
      env: fc.tuple(
        fc.constantFrom({}, { TERM: "xterm-256color" }, {
          TERM: "xterm-256color",
        }),
        fc.array(fc.constantFrom(...SETTINGS), { maxLength: 3 }),
      ).map(([base, settings]) => Object.assign({}, base, ...settings)),
      platform: fc.constantFrom("linux", "linux", "darwin", "win32"),
      isTTY: fc.record({ stdin: tty, stdout: tty, stderr: tty }),
    }),
    args: fc.array(fc.constantFrom(...FLAGS), { maxLength: 2 }),
    globals: fc.constantFrom({}, {}, { Bun: {} }, { fastly: {} }, {
      Netlify: {},
    }, { EdgeRuntime: "x" }),
  }),
  { seed: 2026, numRuns: 2000 },
);

const TRIALS = [
  ...CASES.map(({ env, platform, isTTY }) => ({
    host: { env, platform, isTTY },
    args: [],
  })),
  ...SEEDED,
];

/** The exports of the original that ours answers otherwise. */
function disagreements(original, [theirs, ours], ...given) {
  const [expected, actual] = [theirs, ours].map((load) =>
    exportsOf(load(...given))
  );
  return Object.keys(expected).filter((name) =>
    !isDeepStrictEqual(
      ...[expected, actual].map((module) =>
        answerOf(name, module[name], original)
      ),
    )
  );
}

for (const { original, stem } of DROP_INS) {
  const ways = {
    import: [
      await loadPeer(original),
      await loadPeer(`./npm/dist/flat/${stem}.js`),
    ],
    require: [
      await loadPeer(LAST_COMMONJS[original]),
      await loadPeer(`./npm/dist/compat/${original}/index.cjs`),
    ],
  };
  const listed = DROP_IN_DIFFERENCES.filter(({ packages }) =>
    packages.includes(original)
  );

  it(`${original}: import and require both give the names of every major`, async () => {
    const majors = [
      original,
      LAST_COMMONJS[original],
      ...EARLIER[original] ?? [],
    ];
    const names = [];
    for (const major of majors) {
      names.push(...Object.keys(exportsOf((await loadPeer(major))({}))));
    }
    for (const [, ours] of Object.values(ways)) {
      assertEquals(names.filter((name) => !(name in ours({}))), []);
    }
  });

  for (const [way, pair] of Object.entries(ways)) {
    it(`${original}: by ${way} it gives the same answers, unless a listed difference applies`, () => {
      const compared = TRIALS.filter(({ host, args }) =>
        !listed.some(({ applies }) => applies(host, args, original))
      );
      const wrong = compared.flatMap(({ host, args, globals }) => {
        const names = disagreements(original, pair, host, args, globals);
        return names.length > 0
          ? [`${names}: ${JSON.stringify([host, args, globals])}`]
          : [];
      });
      assertEquals(wrong.slice(0, 6), []);
      assert(compared.length > 700, `Only ${compared.length} were compared`);
    });
  }

  it(`${original}: each listed difference is real`, () => {
    for (
      const { why, applies, example: { env, args = [], columns = 80 } }
        of listed
    ) {
      const host = {
        env: { TERM: "xterm-kitty", ...env },
        isTTY: { stdin: true, stdout: true, stderr: true },
        size: () => ({ columns, rows: 24 }),
      };
      assert(applies(host, args, original), why);
      assert(disagreements(original, ways.import, host, args).length > 0, why);
    }
  });
}

it("std-env 2's names have its answers, on the default export too", async () => {
  const [theirs, ours] = [
    await loadPeer("std-env-2"),
    await loadPeer("./npm/dist/flat/compat/std_env.js"),
  ];
  const listed = DROP_IN_DIFFERENCES.filter(({ packages }) =>
    packages.includes("ci-info")
  );
  for (const { host } of SEEDED.slice(0, 400)) {
    if (listed.some(({ applies }) => applies(host, [], "ci-info"))) continue;
    assertEquals(
      ours(host).default,
      { ...theirs(host), browser: false },
      JSON.stringify(host),
    );
  }
});

it("supports-color is at least as deep in CI as without it, and as the original", async () => {
  const [theirs, ours] = [
    await loadPeer("supports-color"),
    await loadPeer("./npm/dist/flat/compat/supports_color.js"),
  ];
  const level = (load, env) =>
    load({ env, isTTY: { stdout: true } }).default.stdout.level ?? 0;
  for (const TERM of ["dumb", "xterm", "xterm-256color", "xterm-kitty"]) {
    for (const vendor of ["NONE", "GITLAB_CI", "GITHUB_ACTIONS"]) {
      const env = { TERM, CI: "true", [vendor]: "true" };
      assertEquals(
        level(ours, env),
        Math.max(level(theirs, env), level(ours, { TERM })),
      );
    }
  }
});

it("the real ci-info gives the same answers from our vendors.json", async () => {
  const real = await loadPeer("ci-info");
  const read = (path) => Deno.readTextFileSync(join(ROOT, path));
  const vendors = JSON.parse(read("npm/dist/compat/ci-info/vendors.json"));
  const evaluate = new Function(
    "exports",
    "require",
    "process",
    read("node_modules/ci-info/index.js"),
  );
  const withOurs = (
    env,
    exports = {},
  ) => (evaluate(exports, () => vendors, { env }), exports);

  for (const { envs } of CI_INFO_VENDORS) {
    const env = { CI: "true", BUILD_ID: "7", ...envs[0] };
    assertEquals(withOurs(env).name, real({ env }).name);
  }
  assertEquals(
    ["7", "false"].map((TRAVIS_PULL_REQUEST) =>
      withOurs({ TRAVIS: "true", TRAVIS_PULL_REQUEST }).isPR
    ),
    [true, false],
  );
});

it("each package's index.cjs stands alone, in ES2019", POSIX, async () => {
  const { parse } = createRequire(`${CONSUMERS}/`)("acorn");
  for (const { original } of DROP_INS) {
    const text = await Deno.readTextFile(
      join(DIST, "compat", original, "index.cjs"),
    );
    parse(text, { ecmaVersion: 2019 });
    assertNotMatch(text, /\brequire\(/);
  }
});

it("std-env's runtime leaves the tables out of a bundle", async () => {
  const { minified } = await weigh(
    `export { runtime } from "@roundel/terminal/compat/std-env";`,
    ROOT,
  );
  assert(minified < 1500, `${minified} bytes`);
});

it("ci-info has a constant for each vendor that shows, and its display names", async () => {
  const [theirs, ours] = [
    await loadPeer("ci-info"),
    await loadPeer("./npm/dist/flat/compat/ci_info.js"),
  ];
  const retired = { SHIPPABLE: false, SOLANO: false, TDDIUM: false };
  for (
    const env of [...CI_INFO_VENDORS.map(({ envs }) => envs[0]), {
      GITEA_ACTIONS: "true",
      GITHUB_ACTIONS: "true",
    }]
  ) {
    const host = { env: { CI: "true", BUILD_ID: "7", ...env } };
    const real = theirs(host);
    assertEquals(ours(host).default, {
      ...real,
      ...retired,
      TFS: real.AZURE_PIPELINES,
    });
  }
});
