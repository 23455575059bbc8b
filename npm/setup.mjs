// @ts-check
// Installs whatever the checks need and the machine lacks.
import { installRuntimes, installTools } from "./install.mjs";

installTools();
installRuntimes();
