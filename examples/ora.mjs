// @ts-check
import "@roundel/terminal/apply";
import { setTimeout } from "node:timers/promises";
import { terminal } from "@roundel/terminal/auto";
import ora from "ora";

const term = terminal();
const isUnicode = term.charset === "unicode";

// ora draws on stderr. When it is not enabled, it prints one static line.
const spinner = ora({
  text: "Building",
  isEnabled: term.stderr.canAnimate,
  spinner: isUnicode ? "dots" : "line",
}).start();

await setTimeout(400); // your work
spinner.stopAndPersist({ symbol: isUnicode ? "✔" : "ok", text: "Built" });
