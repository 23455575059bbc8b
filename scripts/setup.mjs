// @ts-check
// Installs whatever the checks need and the machine lacks.
import process from "node:process";
import { installConsumers, installRuntimes, installTools } from "./install.mjs";
import { installMissing, installNode } from "./programs.mjs";

installTools();
installRuntimes();

// The tests that use these need a POSIX terminal.
if (process.platform !== "win32") {
  installConsumers();
  installNode(18);
  installMissing({
    gh: "gh",
    less: "less",
    ps: "procps-ng",
    screen: "screen",
    tmux: "tmux",
  });
}
