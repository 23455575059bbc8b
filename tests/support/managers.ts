// Installs a project with the block that the manual prints, by each real package manager.
import { join } from "node:path";
import { ROOT } from "../../npm/manifest.mjs";
import { CONSUMERS } from "./registry.ts";
import { BUN, NODE, output, scratch } from "./run.ts";

const MANUAL = Deno.readTextFileSync(join(ROOT, "docs/migrating.md"));
const { overrides, resolutions, dependencies: aliases } = Object.assign(
  {},
  ...[...MANUAL.matchAll(/```json\n([^]*?)```/g)].map(([, block]) =>
    JSON.parse(block!)
  ),
);

/** pnpm, started by this command. */
export const pnpm = (start: string[]) => ({
  files: { "pnpm-workspace.yaml": /```yaml\n([^]*?)```/.exec(MANUAL)![1]! },
  command: [
    ...start,
    "install",
    "--ignore-scripts",
    "--config.update-notifier=false",
  ],
});

const tool = (path: string) => [NODE, join(CONSUMERS, "node_modules", path)];

/** The lines that the manual has a user of Yarn 1 add, for these tests' old consumers. */
const PATHS = {
  "chalk-1/supports-color": "2.0.0",
  "chalk-2/supports-color": "4.5.0",
  "postcss-5/supports-color": "3.2.3",
  "postcss-5/chalk/supports-color": "2.0.0",
};

interface Manager {
  /** What the manual has a user add to package.json, and beside it. */
  fields?: object;
  files?: Record<string, string>;
  command: string[];
}

export const MANAGERS: Record<string, Manager> = {
  npm: {
    // These tests have a second ora, which npm knows by its alias.
    fields: { overrides: { ...overrides, "ora-5": overrides.ora } },
    command: [
      "npm",
      "install",
      "--ignore-scripts",
      "--no-audit",
      "--no-fund",
      "--no-update-notifier",
    ],
  },
  pnpm: pnpm(tool("pnpm/bin/pnpm.cjs")),
  bun: { fields: { overrides }, command: [BUN, "install", "--ignore-scripts"] },
  "yarn 1": {
    fields: { resolutions: { ...PATHS, ...resolutions } },
    command: [
      ...tool("yarn/bin/yarn.js"),
      "install",
      "--ignore-scripts",
      "--ignore-engines",
      "--non-interactive",
    ],
  },
  "yarn 4": {
    fields: { resolutions },
    command: [...tool("@yarnpkg/cli-dist/bin/yarn.js"), "install"],
  },
};

/** A new project with these packages, and the manual's alias for a direct dependency. */
export async function installSwitched(
  manager: string,
  registry: string,
  packages: Record<string, string>,
  { fields, files = {}, command }: Manager = MANAGERS[manager]!,
): Promise<string> {
  const project = scratch();
  Deno.writeTextFileSync(
    join(project, "package.json"),
    JSON.stringify({
      private: true,
      dependencies: { ...packages, ...aliases },
      ...fields,
    }),
  );
  for (const [name, text] of Object.entries(files)) {
    Deno.writeTextFileSync(join(project, name), text);
  }
  await output(command, {
    cwd: project,
    deadline: 600_000,
    env: {
      HOME: scratch(),
      npm_config_registry: registry,
      pnpm_config_registry: registry,
      ...manager === "yarn 1" &&
        {
          YARN_REGISTRY: registry,
          YARN_CACHE_FOLDER: scratch(),
          YARN_DISABLE_SELF_UPDATE_CHECK: "true",
        },
      ...manager === "yarn 4" && {
        YARN_NPM_REGISTRY_SERVER: registry,
        YARN_UNSAFE_HTTP_WHITELIST: "127.0.0.1",
        YARN_NODE_LINKER: "node-modules",
        YARN_ENABLE_SCRIPTS: "false",
        YARN_ENABLE_TELEMETRY: "false",
        YARN_NPM_MINIMAL_AGE_GATE: "0",
      },
    },
  });
  return project;
}
