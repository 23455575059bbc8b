// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import * as flags from "./flags.ts";

it("each flag is up for its own slices, and for no others", () => {
  for (
    const [slice, ...expected] of [
      [{}],
      [{ env: { DEBUG: "app:*" } }, "isDebug"],
      [{ env: { DEBUG: "0", TEST: "false" } }],
      [{ env: { TEST: "1" } }, "isTest"],
      [{ env: { NODE_ENV: "test" } }, "isTest"],
      [{ env: { NODE_ENV: "production" } }, "isProduction"],
      [{ env: { MODE: "production" } }, "isProduction"],
      [{ env: { NODE_ENV: "dev" } }, "isDevelopment"],
      [{ env: { NODE_ENV: "development" } }, "isDevelopment"],
      [{ env: { MODE: "development" } }, "isDevelopment"],
      [{ env: { MODE: "dev", NODE_ENV: "staging" } }],
      ...["SSH_CONNECTION", "SSH_TTY", "SSH_CLIENT"].map((
        name,
      ) => [{ env: { [name]: "x" } }, "isSSH"]),
      ...["WSL_DISTRO_NAME", "WSL_INTEROP"].map((
        name,
      ) => [{ env: { [name]: "x" } }, "isWSL"]),
      ...[
        "container",
        "KUBERNETES_SERVICE_HOST",
        "REMOTE_CONTAINERS",
        "CODESPACES",
      ].map((name) => [{ env: { [name]: "x" } }, "isContainer"]),
      [{ env: { SSH_AUTH_SOCK: "x", WSLENV: "x", DOCKER_HOST: "x" } }],
      [{ platform: "win32" }, "isWindows"],
      [{ platform: "linux" }, "isLinux"],
      [{ platform: "darwin" }, "isMacOS"],
      [{ platform: "freebsd" }],
    ]
  ) {
    const answers = Object.entries(flags).map((
      [name, flag],
    ) => [name, flag({ env: {}, ...slice })]);
    assertEquals(
      answers,
      Object.keys(flags).map((name) => [name, expected.includes(name)]),
    );
  }
});
