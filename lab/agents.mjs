// @ts-check
// Real coding agents, each told by a mock model to run the subject.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { serveModel } from "./mock_model.mjs";

const PROMPT = "Run the command.";
const KEY = "dummy-key-for-a-mock-model";
const MODULES = "/mnt/installed/node_modules";

/** In a row, this stands for the mock model's address. */
const BASE = "{base}";

/**
 * @typedef {object} Way A way to run an agent, where it differs from the row's.
 * @property {boolean} [pty] Whether the command then gets a terminal.
 * @property {object} [input] More arguments for the tool.
 * @property {boolean} [pipesPrompt] The prompt goes to stdin, and not in `command`.
 * @property {boolean} [inScript] The model wraps its command in `script`.
 *
 * @typedef {object} Agent
 * @property {string} name
 * @property {string} package
 * @property {string[]} command Its program in node_modules, and all but the prompt.
 * @property {string} [promptFlag]
 * @property {string[]} [first] Arguments for a run that sets it up.
 * @property {string} tool
 * @property {(command: string) => object} [input] The tool's arguments.
 * @property {Record<string, string>} [env]
 * @property {Record<string, string | object>} [files] By their path in the home.
 * @property {Record<string, Way>} [ways]
 * @property {boolean} [hasNoMarker]
 */

/** @param {string} selectedType */
const geminiSettings = (selectedType) => ({
  security: { auth: { selectedType }, folderTrust: { enabled: false } },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  general: { enableAutoUpdate: false },
});

const OPENCODE_SETTINGS = {
  model: "mock/mock",
  permission: "allow",
  autoupdate: false,
  provider: {
    mock: {
      npm: "@ai-sdk/openai-compatible",
      options: { baseURL: `${BASE}/v1`, apiKey: KEY },
      models: { mock: {} },
    },
  },
};

/** @param {string} prefix */
const opencodeEnv = (prefix) => ({
  ...Object.fromEntries(
    ["MODELS_FETCH", "AUTOUPDATE", "DEFAULT_PLUGINS", "LSP_DOWNLOAD"].map((
      name,
    ) => [`${prefix}_DISABLE_${name}`, "1"]),
  ),
  npm_config_offline: "true",
});

/** @type {Agent[]} */
const AGENTS = [
  {
    name: "claude",
    package: "@anthropic-ai/claude-code@2.1.358",
    command: [
      `@anthropic-ai/claude-code-linux-${process.arch}/claude`,
      "--permission-mode=default",
      "--allowedTools=Bash",
    ],
    promptFlag: "-p",
    tool: "Bash",
    env: {
      ANTHROPIC_BASE_URL: BASE,
      ANTHROPIC_API_KEY: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    },
  },
  {
    name: "codex",
    package: "@openai/codex@0.177.3",
    command: [".bin/codex", "exec", "--sandbox=danger-full-access"],
    tool: "exec_command",
    input: (cmd) => ({ cmd, yield_time_ms: 15_000 }),
    env: { MOCK_KEY: KEY },
    files: {
      ".codex/config.toml": `model = "mock"
        model_provider = "mock"
        analytics.enabled = false
        model_providers.mock = { name = "mock", base_url = "${BASE}/v1", env_key = "MOCK_KEY", wire_api = "responses" }`,
    },
    ways: { pty: { pty: true, input: { tty: true } } },
  },
  {
    name: "gemini",
    package: "@google/gemini-cli@0.72.0",
    command: [".bin/gemini", "--yolo", "--model=gemini-2.5-flash"],
    promptFlag: "-p",
    tool: "run_shell_command",
    env: { GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: BASE },
    files: { ".gemini/settings.json": geminiSettings("gemini-api-key") },
  },
  {
    name: "qwen",
    package: "@qwen-code/qwen-code@0.24.4",
    command: [".bin/qwen", "--yolo"],
    promptFlag: "-p",
    tool: "run_shell_command",
    env: {
      OPENAI_API_KEY: KEY,
      OPENAI_BASE_URL: `${BASE}/v1`,
      OPENAI_MODEL: "mock",
    },
    files: { ".qwen/settings.json": geminiSettings("openai") },
    ways: { pty: { pty: true, pipesPrompt: true } },
  },
  {
    name: "opencode",
    package: "opencode-ai@1.19.5",
    command: [`opencode-linux-${process.arch}/bin/opencode`, "run"],
    tool: "bash",
    env: opencodeEnv("OPENCODE"),
    files: { ".config/opencode/opencode.json": OPENCODE_SETTINGS },
  },
  {
    name: "kilo",
    package: "@kilocode/cli@7.7.7",
    command: [".bin/kilo", "run", "--auto"],
    tool: "bash",
    env: {
      ...opencodeEnv("KILO"),
      KILO_TELEMETRY_LEVEL: "off",
      KILO_DISABLE_PRESENCE: "1",
      KILO_DISABLE_SESSION_INGEST: "1",
    },
    files: { ".config/kilo/kilo.json": OPENCODE_SETTINGS },
  },
  {
    name: "copilot",
    package: "@github/copilot@1.0.102",
    command: [".bin/copilot", "--allow-all"],
    promptFlag: "-p",
    tool: "bash",
    input: (command) => ({ command, description: "Run it" }),
    env: {
      COPILOT_PROVIDER_BASE_URL: `${BASE}/v1`,
      COPILOT_MODEL: "mock",
      COPILOT_OFFLINE: "true",
      COPILOT_AUTO_UPDATE: "false",
    },
  },
  {
    name: "cline",
    package: "cline@3.0.76",
    command: [`@cline/cli-linux-${process.arch}/bin/cline`],
    first: [
      "auth",
      "-p",
      "openai-compatible",
      "-k",
      KEY,
      "-m",
      "mock",
      "-b",
      `${BASE}/v1`,
    ],
    tool: "run_commands",
    input: (command) => ({ commands: [command] }),
    env: { CLINE_NO_AUTO_UPDATE: "1", CLINE_TELEMETRY_DISABLED: "1" },
    ways: { script: { pty: true, inScript: true } },
  },
  {
    name: "pi",
    package: "@earendil-works/pi-coding-agent@1.10.0",
    command: [".bin/pi", "--provider", "mock", "--model", "mock"],
    promptFlag: "-p",
    tool: "bash",
    env: { PI_OFFLINE: "1", PI_SKIP_VERSION_CHECK: "1" },
    files: {
      ".pi/agent/models.json": {
        providers: {
          mock: {
            baseUrl: `${BASE}/v1`,
            api: "openai-completions",
            apiKey: KEY,
            models: [{ id: "mock" }],
          },
        },
      },
    },
  },
  {
    name: "continue",
    package: "@continuedev/cli@1.5.47",
    command: [".bin/cn", "--config", "{home}/mock.yaml", "--auto"],
    promptFlag: "-p",
    tool: "Bash",
    env: { CONTINUE_CLI_ENABLE_TELEMETRY: "0", CONTINUE_METRICS_ENABLED: "0" },
    files: {
      "mock.yaml": {
        name: "mock",
        version: "1.0.0",
        schema: "v1",
        models: [{
          name: "mock",
          provider: "openai",
          model: "mock",
          apiKey: KEY,
          apiBase: `${BASE}/v1`,
          capabilities: ["tool_use"],
        }],
      },
    },
    ways: { script: { pty: true, inScript: true } },
    hasNoMarker: true,
  },
];

export const rows = AGENTS.map((agent) => ({
  ...agent,
  needs: { git: "git", script: "bsdutils" },
  cases: Object.entries({ headless: /** @type {Way} */ ({}), ...agent.ways })
    .map(([name, way]) => ({
      ...way,
      name,
      expect: {
        // A case that is about a terminal must get one.
        ...way.pty && { pty: true },
        agent: agent.hasNoMarker ? null : agent.name,
        // With no marker and a terminal, only the probe can tell.
        canAsk: !!(agent.hasNoMarker && way.pty),
        probedAgent: agent.name,
        probedCanAsk: false,
      },
    })),
}));

/** @param {Agent} agent @param {Way} way @param {string[]} subject */
export async function launch(agent, way, subject) {
  const line = way.inScript
    ? `script -qec '${subject.join(" ")}' /dev/null`
    : subject.join(" ");
  const input = { ...agent.input?.(line) ?? { command: line }, ...way.input };
  const base = await serveModel({ name: agent.tool, input });

  const home = process.env.HOME ?? "";
  /** @param {string} text */
  const fill = (text) => text.replaceAll(BASE, base).replaceAll("{home}", home);
  for (const [path, content] of Object.entries(agent.files ?? {})) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(
      join(home, path),
      fill(typeof content === "string" ? content : JSON.stringify(content)),
    );
  }

  const [path, ...args] = agent.command.map(fill);
  const program = `${MODULES}/${path}`;
  const env = {
    TERM: "xterm-256color",
    SHELL: "/bin/bash",
    ...JSON.parse(fill(JSON.stringify(agent.env ?? {}))),
  };
  execFileSync("git", ["init", "--quiet"], { stdio: "ignore" });
  if (agent.first) {
    execFileSync(program, agent.first.map(fill), {
      env: { ...process.env, ...env },
      timeout: 60_000,
    });
  }

  const manifest = `${MODULES}/${
    agent.package.replace(/@[^@]+$/, "")
  }/package.json`;
  const prompt = way.pipesPrompt ? [] : [agent.promptFlag ?? [], PROMPT].flat();
  return {
    command: [program, ...args, ...prompt],
    env,
    input: way.pipesPrompt ? PROMPT : "",
    version: JSON.parse(readFileSync(manifest, "utf8")).version,
  };
}
