// Times a command of six questions that is answered from memory, with no look at the screen.
import { setTimeout as pause } from "node:timers/promises";
import { lend } from "../../tests/support/package.ts";
import { atTerminal, printed } from "../../tests/support/pty.ts";
import { median, sample, save } from "./programs.ts";
import { byRuntime, ratio } from "./startup.ts";

const ROUNDS = 5;
const KEY_MS = 100;
const KEYS = "shop\r\rbob\r\rhunter2\r\r";
const ANSWERS = JSON.stringify([["shop", "eu", "bob", true, "hunter2", true]]);

const PROGRAMS = {
  "This package": `import * as ask from "@roundel/terminal/ask";
    const answers = [
      await ask.text("Name?"),
      await ask.choose("Region?", ["eu", "us"], { default: "eu" }),
      await ask.text("User?"),
      await ask.confirm("Tests?", { default: true }),
      await ask.text("Token?", { secret: true }),
      await ask.confirm("Create?", { default: true }),
    ];`,
  readline: `import { createInterface } from "node:readline/promises";
    const lines = createInterface({ input: process.stdin, output: process.stderr });
    const answers = [
      await lines.question("Name? "),
      await lines.question("Region? ") || "eu",
      await lines.question("User? "),
      await lines.question("Tests? ") !== "n",
      await lines.question("Token? "),
      await lines.question("Create? ") !== "n",
    ];
    lines.close();`,
  clack: `import * as clack from "@clack/prompts";
    const answers = [
      await clack.text({ message: "Name?" }),
      await clack.select({ message: "Region?", options: [{ value: "eu" }, { value: "us" }] }),
      await clack.text({ message: "User?" }),
      await clack.confirm({ message: "Tests?" }),
      await clack.password({ message: "Token?" }),
      await clack.confirm({ message: "Create?" }),
    ];`,
};

/** The milliseconds from the first question on the screen to the answers. It throws if a key is lost. */
async function timeAnswering(
  command: string[],
  cwd: string,
  link: number,
): Promise<number> {
  let took = 0;
  const { screen } = await atTerminal(command, {
    cwd,
    link,
    async act({ waitFor, type }) {
      await waitFor("Name?");
      const from = performance.now();
      const ended = waitFor("]>").then(() => took = performance.now() - from);
      for (const [index, key] of [...KEYS].entries()) {
        await pause(from + (index + 1) * KEY_MS - performance.now());
        await type(key);
      }
      await ended;
    },
  });
  if (JSON.stringify(printed(screen)) !== ANSWERS) {
    throw new Error(
      `Cannot measure ${command.join(" ")}: it lost keys\n${screen}`,
    );
  }
  return took;
}

export function measureByHeart(project: string): Promise<string> {
  lend(project, ["@clack/prompts"]);
  const files = Object.values(PROGRAMS).map((source) =>
    save(
      project,
      `${source}\nconsole.log("<" + JSON.stringify(answers) + ">");`,
    )
  );
  const names = [...Object.keys(PROGRAMS), "Ratio to readline"];
  const labels = [...names, ...names.map((name) => `${name}, over the link`)];
  return byRuntime(labels, async (start) => {
    const cells = [];
    for (const link of [0, 300]) {
      const times = await sample(
        files,
        ROUNDS,
        (file) => timeAnswering([...start, file], project, link),
      );
      cells.push(
        ...times.map((one) => `${(median(one) / 1000).toFixed(2)} s`),
        ratio(times[0]!, times[1]!),
      );
    }
    return cells;
  });
}
