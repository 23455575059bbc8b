// @ts-check
// Installs whatever the checks need and the machine lacks.
import process from "node:process";
import { installRuntimes, installTools } from "./install.mjs";
import { installNode } from "./programs.mjs";

installTools();
installRuntimes();

// The tests that use these need a POSIX terminal.
if (process.platform !== "win32") {
  installNode(18);
}
