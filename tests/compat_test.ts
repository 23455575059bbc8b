// @ts-nocheck: tests need no annotations
// Each drop-in beside the real package: its names, its types and its answers.
import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { DROP_INS } from "../npm/manifest.mjs";
import { DROP_IN_DIFFERENCES } from "./data/drop_in_differences.ts";
import { CASES } from "./support/cases.ts";
import { loadPeer } from "./support/peers.ts";

/** The last major of each that `require` can load, as package.json names it. */
const LAST_COMMONJS = {
  "ci-info": "ci-info",
  "is-interactive": "is-interactive-1",
  "is-unicode-supported": "is-unicode-supported-0",
  "std-env": "std-env-3",
  "supports-color": "supports-color-8",
  "supports-hyperlinks": "supports-hyperlinks-3",
};

const STREAMS = [undefined, {}, { isTTY: true }];

/** All that a user can learn from each package. */
const ANSWERS = {
  "ci-info": (exports) => ({ ...exports.default ?? exports }),
  "is-interactive": (exports) =>
    STREAMS.map((stream) => exports.default({ stream })),
  "is-unicode-supported": (exports) => exports.default(),
  // The original leaves `ci` out for most builds.
  "std-env": (
    { process: _, detectAgent, detectProvider, providerInfo, ...rest },
  ) => [
    rest,
    detectAgent(),
    ...[providerInfo, detectProvider()].map((info) => ({ ci: true, ...info })),
  ],
  "supports-color": (
    { default: streams, createSupportsColor: create },
  ) => [
    streams,
    STREAMS.map((
      stream,
    ) => [create(stream), create(stream, { sniffFlags: false })]),
  ],
  "supports-hyperlinks": (
    { default: streams, createSupportsHyperlinks: create },
  ) => [streams, STREAMS.map((stream) => create(stream))],
};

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
  ...["0", "1", "2", "3", "true", "false"].map((FORCE_COLOR) => ({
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
  { CI: "true" },
  { CI: "true", GITLAB_CI: "true", CI_MERGE_REQUEST_ID: "7" },
];

const tty = fc.constantFrom(true, true, false);
const SEEDED = fc.sample(
  fc.record({
    host: fc.record({
      env: fc.array(fc.constantFrom(...SETTINGS), { maxLength: 3 })
        .map((settings) =>
          Object.assign({ TERM: "xterm-256color" }, ...settings)
        ),
      platform: fc.constantFrom("linux", "linux", "darwin", "win32"),
      isTTY: fc.record({ stdin: tty, stdout: tty, stderr: tty }),
    }),
    args: fc.array(fc.constantFrom(...FLAGS), { maxLength: 2 }),
  }),
  { seed: 2026, numRuns: 1500 },
);

const shapeOf = (value) =>
  typeof value !== "object" ? typeof value : Object.fromEntries(
    Object.getOwnPropertyNames(value).filter((name) => name !== "__esModule")
      .map((name) => [name, typeof value[name]]),
  );

for (const { original, stem, required } of DROP_INS) {
  const [theirs, ours] = [
    await loadPeer(original),
    await loadPeer(`./npm/dist/flat/${stem}.js`),
  ];
  const listed = DROP_IN_DIFFERENCES.filter(({ packages }) =>
    packages.includes(original)
  );
  const agree = (...given) =>
    isDeepStrictEqual(
      ...[theirs, ours].map((load) => ANSWERS[original](load(...given))),
    );

  it(`${original}: has the same names and types, by import and by require`, async () => {
    const host = {
      env: { TERM: "xterm" },
      isTTY: { stdin: true, stdout: true, stderr: true },
    };
    const real = theirs(host);
    // To `import`, a CommonJS package is also its own default export.
    const imported = real.__esModule ? real : { ...real, default: real };
    assertEquals(shapeOf(ours(host)), shapeOf(imported));

    const [older, script] = [
      await loadPeer(LAST_COMMONJS[original]),
      await loadPeer(`./npm/dist/script/${required}.js`),
    ];
    assertEquals(shapeOf(script(host)), shapeOf(older(host)));
  });

  it(`${original}: gives the same answers, unless a listed difference applies`, () => {
    const compared = [
      ...CASES.map(({ env, platform, isTTY }) => ({
        host: { env, platform, isTTY },
        args: [],
      })),
      ...SEEDED,
    ]
      .filter(({ host, args }) =>
        !listed.some(({ applies }) => applies(host, args))
      );
    assertEquals(
      compared.filter(({ host, args }) => !agree(host, args)).map((given) =>
        JSON.stringify(given)
      ).slice(0, 6),
      [],
    );
    assert(compared.length > 500, `Only ${compared.length} were compared`);
  });

  it(`${original}: each listed difference is real`, () => {
    for (
      const {
        why,
        applies,
        example: { env, platform = "linux", args = [], piped },
      } of listed
    ) {
      const isTTY = { stdin: true, stdout: !piped, stderr: !piped };
      const set = Object.entries({ TERM: "xterm-kitty", ...env }).filter((
        [, value],
      ) => value !== undefined);
      const host = { env: Object.fromEntries(set), platform, isTTY };
      assertEquals(
        [applies(host, args), agree(host, args)],
        [true, false],
        why,
      );
    }
  });
}

it("ci-info has a constant for each vendor that shows, and its display names", async () => {
  const [theirs, ours] = [
    await loadPeer("ci-info"),
    await loadPeer("./npm/dist/flat/compat/ci_info.js"),
  ];
  const { CI_INFO_VENDORS } = await import("./support/vendors.ts");
  for (const { envs } of CI_INFO_VENDORS) {
    const host = { env: { CI: "true", BUILD_ID: "7", ...envs[0] } };
    assertEquals(ours(host).default, theirs(host));
  }
  const gitea = ours({
    env: { GITEA_ACTIONS: "true", GITHUB_ACTIONS: "true" },
  });
  assertEquals([gitea.id, gitea.GITEA_ACTIONS, gitea.GITHUB_ACTIONS], [
    "GITEA_ACTIONS",
    true,
    true,
  ]);
});

it("is-interactive heeds the columns of a stream that is passed", async () => {
  const { default: isInteractive } =
    (await loadPeer("./npm/dist/flat/compat/is_interactive.js"))({
      env: { TERM: "xterm" },
    });
  assertEquals(
    [80, 0].map((columns) =>
      isInteractive({ stream: { isTTY: true, columns } })
    ),
    [true, false],
  );
});
