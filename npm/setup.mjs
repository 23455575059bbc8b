// @ts-check
// Installs whatever the checks need and the machine lacks.
import process from "node:process";
import { installRuntimes, installTools } from "./install.mjs";
import { installMissing, installNode } from "./programs.mjs";

installTools();
installRuntimes();

// The tests that use these need a POSIX terminal.
if (process.platform !== "win32") {
  installNode(18);
  installMissing({
    less: "less",
    ps: "procps-ng",
    screen: "screen",
    tmux: "tmux",
  });
}
