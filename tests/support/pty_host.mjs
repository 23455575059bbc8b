// Runs in Bun, which can open a pseudo-terminal with no native add-on.
//
// Starts the command in a new terminal. Our stdin is its keyboard, our stdout its
// screen, and our signals are its signals. The end of stdin kills it. Last, stderr
// gets its exit code and whether it left the terminal's modes as it found them.
import process from "node:process";

const { command, env, cwd } = JSON.parse(process.argv[2]);
const modes = ({ inputFlags, outputFlags, localFlags }) =>
  `${inputFlags} ${outputFlags} ${localFlags}`;

const pristine = new Bun.Terminal({});
const initialModes = modes(pristine);
pristine.close();

const finalModes = Promise.withResolvers();
const child = Bun.spawn(command, {
  env,
  cwd,
  terminal: {
    cols: 80,
    rows: 40,
    data: (_, bytes) => process.stdout.write(bytes),
    exit: (terminal) => finalModes.resolve(modes(terminal)),
  },
});

process.stdin.on("data", (bytes) => child.terminal.write(bytes));
process.stdin.on("end", () => child.kill("SIGKILL"));
for (const signal of ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"]) {
  process.on(signal, () => child.kill(signal));
}

const code = await child.exited;
const restored = await finalModes.promise === initialModes;
console.error(JSON.stringify({ code, restored }));
process.stdout.write("", () => process.exit(0));
