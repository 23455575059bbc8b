// @ts-nocheck: tests need no annotations
// The rules of CONTRIBUTING.md that concern the manifests and the built package.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { ROOT } from "../npm/manifest.mjs";
import { describeApi } from "../scripts/_api.ts";
import { SIX_FUNCTIONS, weigh } from "./support/bundle.ts";
import { copyInto, installPackage } from "./support/package.ts";
import { append, merge, rulesFor } from "./support/rule.ts";

const { project, installed } = await installPackage();
copyInto(join(project, "checkout"), ["deno.json", "package.json"]);
const rule = rulesFor(project);

const BUILT = "node_modules/@roundel/terminal";
const [DENO_JSON, ROOT_JSON, BUILT_JSON] = [
  "checkout/deno.json",
  "checkout/package.json",
  `${BUILT}/package.json`,
];
const read = (path) => JSON.parse(Deno.readTextFileSync(join(project, path)));

rule("no manifest has a dependency of any kind", () => {
  const fields = (path) =>
    Object.keys(read(path)).filter((key) => /dependencies/i.test(key)).map((
      key,
    ) => `${path} ${key}`);
  return [
    ...fields(BUILT_JSON),
    // What follows is for tests and builds, and reaches no user.
    ...fields(ROOT_JSON).filter((field) => !field.endsWith(" devDependencies")),
    ...Object.keys(read(DENO_JSON).imports).filter((name) =>
      !["@deno/dnt", "@std/assert", "@std/testing/bdd"].includes(name)
    ),
  ];
}, [
  [BUILT_JSON, merge({ devDependencies: { ora: "9" } }), "devDependencies"],
  [BUILT_JSON, merge({ peerDependencies: { ora: "9" } }), "peerDependencies"],
  [ROOT_JSON, merge({ dependencies: { ora: "9" } }), " dependencies"],
  [DENO_JSON, merge({ imports: { "@std/fmt": "jsr:@std/fmt@1" } }), "@std/fmt"],
]);

rule("deno.json and the npm manifests agree", () => {
  const summarize = ({ name, version, license }, entries) => ({
    name,
    version,
    license,
    entries,
  });
  const expected = summarize(read(DENO_JSON), read(DENO_JSON).exports);
  const sourceOf = (path) => path.replace(/^.*esm(\/.*)\.js$/, ".$1.ts");

  return [ROOT_JSON, BUILT_JSON].flatMap((path) => {
    const { exports, bin } = read(path);
    const actual = summarize(read(path), {
      ...Object.fromEntries(
        Object.entries(exports).filter(([, to]) => to.import).map((
          [subpath, to],
        ) => [subpath, sourceOf(to.import.default)]),
      ),
      "./cli": sourceOf(bin["roundel-terminal"]),
    });
    return Object.keys(expected).filter((key) =>
      !isDeepStrictEqual(actual[key], expected[key])
    ).map((key) => `${path} ${key}`);
  });
}, [
  [ROOT_JSON, merge({ version: "9.9.9" }), `${ROOT_JSON} version`],
  [
    DENO_JSON,
    (text) => text.replace(`"./flags"`, `"./extra": "./extra.ts", "./flags"`),
    `${BUILT_JSON} entries`,
  ],
]);

rule("the public names and types are those of the snapshot", () => {
  const lines = (text) => text.split("\n");
  const expected = lines(
    Deno.readTextFileSync(join(ROOT, "tests/data/api.txt")),
  );
  const actual = lines(describeApi(installed));
  const at = actual.findIndex((line, index) => line !== expected[index]);
  if (isDeepStrictEqual(actual, expected)) return [];
  return [
    `"${expected[at]}" became "${
      actual[at]
    }"; if that breaks nobody, run deno task api`,
  ];
}, [
  [
    `${BUILT}/types/detect/flags.d.mts`,
    (text) => text.replace("isLinux", "isLinux as isUnix"),
    "isUnix",
  ],
  [
    `${BUILT}/types/_all.d.ts`,
    (text) => text.replace("platform?:", "platform:"),
    `became "    platform: string;"`,
  ],
  [`${BUILT}/types/mod.d.mts`, append("export type Extra = 1;"), "Extra"],
]);

/** A statement that no bundler may drop, with text that compresses badly. */
const ballast = (bytes) =>
  append(
    `console.log("${
      Array.from(
        { length: bytes / 4 },
        (_, i) => (i * 7919 + 46656).toString(36),
      )
    }");`,
  );

/** Against accidents, and never a reason to bend the code. */
const CEILINGS = [
  ["the root entry", `export * from "@roundel/terminal"`, "minified", 700],
  [
    "colorLevel",
    `export { colorLevel } from "@roundel/terminal/policy"`,
    "gzipped",
    1600,
  ],
  ["the six functions", SIX_FUNCTIONS, "gzipped", 8000],
  ["/auto", `export * from "@roundel/terminal/auto"`, "gzipped", 16000],
];

rule("bundles stay under their ceilings", async () => {
  const found = [];
  for (const [label, source, measure, ceiling] of CEILINGS) {
    const bytes = (await weigh(source, project))[measure];
    if (bytes > ceiling) found.push(`${label}: ${bytes} bytes ${measure}`);
  }
  return found;
}, [
  [`${BUILT}/esm/terminal.js`, ballast(400), "the root entry"],
  [`${BUILT}/esm/policy/color_level.js`, ballast(3000), "colorLevel"],
  [`${BUILT}/esm/adapters/_create_host.js`, ballast(9000), "the six functions"],
  [`${BUILT}/esm/auto.js`, ballast(16000), "/auto"],
]);

const [EMULATOR, AGENT, PROVIDER, PULL_REQUEST, REASON] = [
  "KITTY_WINDOW_ID",
  "ROO_ACTIVE",
  "BUILDKITE",
  "CIRRUS_PR",
  "not a terminal",
];
const CARRIES = [
  ["flags", "*", []],
  ["policy", "{ colorLevel }", []],
  ["policy", "{ charset }", []],
  ["policy", "{ canAsk }", [AGENT, PROVIDER]],
  ["policy", "{ explain }", [EMULATOR, AGENT, PROVIDER, REASON]],
  ["emulator", "*", [EMULATOR]],
  ["agent", "*", [AGENT]],
  ["provider", "{ isCI }", [PROVIDER]],
  ["provider", "{ isPullRequest }", [PROVIDER, PULL_REQUEST]],
];

rule(
  "a bundle carries only the tables and the wording that it uses",
  async () => {
    const found = [];
    for (const [subpath, names, expected] of CARRIES) {
      const { text } = await weigh(
        `export ${names} from "@roundel/terminal/${subpath}"`,
        project,
      );
      for (const part of [EMULATOR, AGENT, PROVIDER, PULL_REQUEST, REASON]) {
        if (text.includes(part) !== expected.includes(part)) {
          found.push(
            `${subpath} ${names}: ${part}`,
          );
        }
      }
    }
    const six = (await weigh(SIX_FUNCTIONS, project)).text;
    return six.split(AGENT).length === 2
      ? found
      : [...found, "a table comes twice"];
  },
  [
    [
      `${BUILT}/esm/policy/color_level.js`,
      append(
        `import { AGENT_TABLE } from "../detect/_agent_table.js"; Object.freeze(AGENT_TABLE);`,
      ),
      `{ colorLevel }: ${AGENT}`,
    ],
    [
      `${BUILT}/esm/detect/flags.js`,
      append(`export { isCI } from "./provider.js";`),
      `flags *: ${PROVIDER}`,
    ],
    [
      `${BUILT}/esm/detect/agent.js`,
      (text) => `${text}console.log("${AGENT}");`,
      "twice",
    ],
  ],
);
