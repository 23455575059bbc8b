// @ts-nocheck: tests need no annotations
// The rules of CONTRIBUTING.md that concern the source.
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { stop, transform } from "esbuild";
import ts from "typescript";
import config from "../deno.json" with { type: "json" };
import { ENTRIES } from "../npm/manifest.mjs";
import { PUBLISHED, readSources } from "../scripts/_source.ts";
import { copyInto } from "./support/package.ts";
import { append, rulesFor } from "./support/rule.ts";
import { DENO, DENO_RUN, output, scratch } from "./support/run.ts";

const root = scratch();
copyInto(root, PUBLISHED);
const rule = rulesFor(root);
const urlOf = (path) => pathToFileURL(join(root, path)).href;

/** Each import, types included, as Deno's own module graph has it. */
async function imports() {
  const all = [...readSources(root).keys()].map((path) =>
    `import "./${path}";`
  );
  Deno.writeTextFileSync(join(root, "all.js"), all.join("\n"));
  const { modules } = JSON.parse(
    await output([
      DENO,
      "info",
      "--json",
      "--no-config",
      "--no-remote",
      "--no-npm",
      "all.js",
    ], { cwd: root }),
  );

  const pathOf = (url) =>
    url.startsWith("file:")
      ? relative(root, fileURLToPath(url)).replaceAll("\\", "/")
      : url;
  return modules.filter(({ specifier }) => !specifier.endsWith("all.js"))
    .flatMap((module) =>
      (module.dependencies ?? []).map((
        { specifier, code, type, isDynamic },
      ) => ({
        isStatic: !!code && !isDynamic,
        from: pathOf(module.specifier),
        to: pathOf((code ?? type).specifier ?? specifier),
      }))
    );
}

const forbidden = async (isAllowed) =>
  (await imports()).filter((edge) => !isAllowed(edge)).map(({ from, to }) =>
    `${from} imports ${to}`
  );

rule("nothing is imported from outside the package", () => {
  const sources = readSources(root);
  // system/ loads Node's modules, but only when it is called. The globals take a type.
  return forbidden(({ from, to, isStatic }) =>
    sources.has(to) ||
    (/^(system\/|internal\/_globals)/.test(from) && to.startsWith("node:") &&
      !isStatic)
  );
}, [
  [
    "adapters/from_process.ts",
    append(`import "node:process";`),
    "imports node:process",
  ],
  ["system/_processes.ts", append(`import "node:fs";`), "imports node:fs"],
  ["cli/_run.ts", append(`import type { Options } from "ora";`), "imports ora"],
  [
    "policy/explain.ts",
    append(`export const load = () => import("../all.js");`),
    "imports all.js",
  ],
]);

const ENTRY_FILES = Object.values(config.exports).map((path) => path.slice(2));

/** What each layer may import. The first match on the importer wins. */
const LAYERS = [
  [/^terminal\.ts$/, () => false],
  [/^mod\.ts$/, (to) => to === "terminal.ts"],
  [/^internal\//, (to) => /^(internal\/|node:process)/.test(to)],
  [/^adapters\//, (to) => /^(adapters|internal)\//.test(to)],
  [/^detect\//, (to, from) => {
    // A detector's private files start with its name.
    const [, owner] = /^detect\/_?(agent|provider|emulator|runner)/.exec(to) ??
      [];
    if (!owner) return /^(detect\/_|internal\/)/.test(to);
    // These two span the tables, and are no detectors.
    return from.includes(owner) || /_all_markers|_program_table/.test(from) ||
      (owner === "provider" && from === "detect/_ci.ts");
  }],
  [
    /^policy\//,
    (to) => /^(terminal\.ts|detect\/|policy\/|internal\/)/.test(to),
  ],
  [
    /^(apply|auto|testing)\.ts$/,
    (to) => /^(adapters|detect|internal|policy)\//.test(to),
  ],
  [/^parsers\//, (to) => /^(internal|parsers)\//.test(to)],
  [/^system\//, (to) => /^(node:|(internal|parsers|system)\/)/.test(to)],
  [
    /^probe\/facts\//,
    (to) => /^(detect|internal|parsers|probe\/facts)\//.test(to),
  ],
  // This entry also exports `openTerminal`, which waits for its person as `askWith` does.
  [/^probe\/mod\.ts$/, (to) => /^(ask\/open_|internal\/|probe\/)/.test(to)],
  [
    /^probe\//,
    (to) =>
      /^(adapters|detect|internal|parsers|policy|probe|system)\//.test(to),
  ],
  [
    /^ask\//,
    (to) =>
      /^(adapters|ask|internal|parsers|policy|system)\//.test(to) ||
      to === "probe/_person.ts",
  ],
  [
    /^compat\//,
    (to) =>
      /^(compat|internal)\//.test(to) ||
      /^(adapters|detect|policy)\//.test(to),
  ],
  [
    /^cli\//,
    (to) =>
      /^(cli\/|adapters\/with_flags)/.test(to) ||
      (ENTRY_FILES.includes(to) && !/^compat\//.test(to)),
  ],
];

rule(
  "imports point one way",
  () =>
    forbidden(({ from, to }) =>
      LAYERS.find(([layer]) => layer.test(from))[1](to, from)
    ),
  [
    [
      "terminal.ts",
      append(`import type { Env } from "./internal/_words.ts";`),
      "terminal.ts imports internal",
    ],
    [
      "internal/_host.ts",
      append(`import type { Agent } from "../detect/agent.ts";`),
      "imports detect/agent.ts",
    ],
    [
      "adapters/from_env.ts",
      append(`import "../detect/flags.ts";`),
      "imports detect/flags.ts",
    ],
    [
      "detect/agent.ts",
      append(`import "./provider.ts";`),
      "imports detect/provider.ts",
    ],
    [
      "detect/flags.ts",
      append(`import "./_agent_table.ts";`),
      "imports detect/_agent_table.ts",
    ],
    [
      "internal/_words.ts",
      append(`import "../policy/mod.ts";`),
      "imports policy/mod.ts",
    ],
    [
      "policy/charset.ts",
      append(`import "../adapters/mod.ts";`),
      "imports adapters/mod.ts",
    ],
    [
      "parsers/_job.ts",
      append(`import "../system/_clock.ts";`),
      "imports system/_clock.ts",
    ],
    [
      "system/_tty.ts",
      append(`import "../probe/facts/_theme.ts";`),
      "_theme.ts",
    ],
    [
      "ask/wiring/_ask_question.ts",
      append(`import "../../probe/_inspect.ts";`),
      "_inspect.ts",
    ],
    ["auto.ts", append(`import "./probe/mod.ts";`), "imports probe/mod.ts"],
    [
      "cli/_run.ts",
      append(`import "../policy/audience.ts";`),
      "imports policy/audience.ts",
    ],
  ],
);

rule(
  "only what acts on the runtime imports its globals",
  () =>
    forbidden(({ from, to }) =>
      to !== "internal/_globals.ts" ||
      /^((apply|auto)\.ts|ask\/wiring\/_with_person\.ts|(compat|system)\/)/
        .test(from)
    ),
  [["policy/size.ts", append(`import "../internal/_globals.ts";`), "size.ts"], [
    "ask/machines/_choice.ts",
    append(`import "../../internal/_globals.ts";`),
    "_choice.ts",
  ]],
);

/** These know only the bytes and times that they are given, and so may not reach the system. */
const MACHINES = /^ask\/machines\//;

rule(
  "a question's machines import only each other and the parsers",
  () =>
    forbidden(({ from, to }) =>
      !MACHINES.test(from) || MACHINES.test(to) || to.startsWith("parsers/")
    ),
  [[
    "ask/machines/_wait.ts",
    append(`import "../../system/_clock.ts";`),
    "_clock.ts",
  ]],
);

rule("no import, of code or of a type, is part of a cycle", async () => {
  // Whatever imports nothing that is left is in no cycle.
  let edges = await imports();
  for (let count = 0; count !== edges.length;) {
    count = edges.length;
    const importers = new Set(edges.map(({ from }) => from));
    edges = edges.filter(({ to }) => importers.has(to));
  }
  return edges.map(({ from, to }) => `${from} imports ${to}`);
}, [
  [
    "detect/_agent_search.ts",
    append(`import type { AgentSlice as A } from "./agent.ts";`),
    "detect/_agent_search.ts imports detect/agent.ts",
  ],
]);

const MAY_TOUCH_GLOBALS = {
  "adapters/current_host.ts": "finds the runtime",
  "cli/mod.ts": "is a program",
  "internal/_globals.ts":
    "hands them to /apply, /auto, the drop-ins, /ask and system/",
  "system/_clock.ts": "keeps the time",
};
const LANGUAGE = [
  "Array",
  "Boolean",
  "Error",
  "Infinity",
  "JSON",
  "Map",
  "Math",
  "Number",
  "Object",
  "Promise",
  "Proxy",
  "Reflect",
  "Set",
  "Symbol",
  "String",
  "TextDecoder",
  "TextEncoder",
  "TypeError",
  "Uint32Array",
  "Uint8Array",
  "WeakSet",
  "undefined",
];

function isReserved(word) {
  const scanner = ts.createScanner(
    ts.ScriptTarget.Latest,
    true,
    undefined,
    word,
  );
  scanner.scan();
  return word !== "import.meta" && scanner.isReservedWord();
}

rule("no global is touched outside the files that may", async () => {
  const found = [];
  for (const [path, text] of readSources(root)) {
    if (MAY_TOUCH_GLOBALS[path]) continue;
    // esbuild's `define` replaces a name only where no scope binds it.
    const words = [...text.match(/(?<![\w$])[A-Za-z_$][\w$]*/g), "import.meta"]
      .filter((word) => !LANGUAGE.includes(word) && !isReserved(word));
    const define = Object.fromEntries(
      words.map((word) => [word, `GLOBAL.${word}`]),
    );
    const { code } = await transform(text, { loader: "ts", define });
    for (const [, name] of code.matchAll(/\bGLOBAL\.(\w+)/g)) {
      found.push(`${path} touches ${name}`);
    }
  }
  await stop();
  return found;
}, [
  [
    "detect/runtime.ts",
    append("export const g = () => globalThis;"),
    "touches globalThis",
  ],
  [
    "adapters/from_deno.ts",
    append("export const os = () => Deno.build.os;"),
    "touches Deno",
  ],
  [
    "policy/explain.ts",
    append("declare const process: any; export const p = () => process.env;"),
    "touches process",
  ],
  [
    "cli/_run.ts",
    append(`export const say = () => console.log(Function("return this")());`),
    "touches Function",
  ],
]);

rule(
  "importing a library entry reads no variable, but for /apply and a drop-in",
  async () => {
    const entries = ENTRIES.filter(({ stem }) =>
      !/^(apply$|compat\/)/.test(stem)
    )
      .map(({ stem }) => urlOf(`${stem}.ts`));
    return JSON.parse(
      await output([
        ...DENO_RUN,
        "-A",
        "tests/fixtures/imports.mjs",
        ...entries,
      ]),
    );
  },
  [
    [
      "adapters/current_host.ts",
      append("export const cached = currentHost();"),
      "querySync",
    ],
    [
      "detect/flags.ts",
      append(`export const debug = Deno.env.get("DEBUG");`),
      "get",
    ],
    [
      "terminal.ts",
      append("export const env = globalThis.process?.env;"),
      "process",
    ],
  ],
);
