// Runs in Bun, which can open a pseudo-terminal with no native add-on.
//
// Starts the command in a new terminal. Our stdout is its screen. Each line of our
// stdin is an order: keys, a signal or a new size. The end of stdin kills it. Last,
// stderr gets its exit code and whether it left the terminal's modes as they were.
import { Buffer } from "node:buffer";
import process from "node:process";
import { createInterface } from "node:readline";
import { modes } from "./modes.mjs";

const job = JSON.parse(process.argv[2]);
const { command, env, cwd, answer, link, parent } = job;

// Whoever runs the tests may be a coding agent, and a probe would find it among
// the ancestors. So this process hands over to a copy, and leaves it an orphan.
if (!parent) {
  const handed = JSON.stringify({ ...job, parent: process.pid });
  const stdio = ["inherit", "inherit", "inherit"];
  Bun.spawn([process.execPath, import.meta.path, handed], { stdio }).unref();
  process.exit(0);
}
while (process.ppid === parent) await Bun.sleep(1);

const pristine = new Bun.Terminal({});
const initialModes = modes(pristine);
pristine.close();

/** Does something after half of the link's round trip. */
const carry = (act) => link ? setTimeout(act, link / 2) : act();

const finalModes = Promise.withResolvers();
const child = Bun.spawn(command, {
  env,
  cwd,
  terminal: {
    cols: 80,
    rows: 40,
    data(terminal, given) {
      const bytes = Buffer.from(given);
      carry(() => {
        if (answer && bytes.includes("\x1b[c")) {
          carry(() => terminal.write(answer));
        }
        process.stdout.write(bytes);
      });
    },
    exit: (terminal) => finalModes.resolve(modes(terminal)),
  },
});

createInterface({ input: process.stdin })
  .on("line", (line) => {
    const { keys, signal, size } = JSON.parse(line);
    if (keys) carry(() => child.terminal.write(Buffer.from(keys)));
    if (signal) child.kill(signal);
    if (size) child.terminal.resize(...size);
  })
  .on("close", () => child.kill("SIGKILL"));

const code = await child.exited;
const restored = await finalModes.promise === initialModes;
console.error(JSON.stringify({ code, restored }));
carry(() => process.stdout.write("", () => process.exit(0)));
