// @ts-check
import { setTimeout } from "node:timers/promises";
import { currentHost } from "@roundel/terminal/adapters";
import { canAnimate, charset } from "@roundel/terminal/policy";
import ora from "ora";

const host = currentHost();
const isUnicode = charset(host) === "unicode";

const spinner = ora({
  text: "Building",
  // ora draws on stderr. When it is not enabled, it prints one static line.
  isEnabled: canAnimate(host, { stream: "stderr" }),
  spinner: isUnicode ? "dots" : "line",
}).start();

await setTimeout(400); // your work
spinner.stopAndPersist({ symbol: isUnicode ? "✔" : "ok", text: "Built" });
