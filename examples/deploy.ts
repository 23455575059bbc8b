// A command that works, shows a summary and asks one question, for a person at any
// terminal or screen reader, and never hangs on anybody else. Copy it.
//
//   deno run --allow-env deploy.ts run [--json]
import * as ask from "@roundel/terminal/ask";
import { terminal } from "@roundel/terminal/auto";

type Decision = "once" | "always" | "deny";

const HELP =
  `Usage: deploy run [--json]   prepare a deploy, then ask whether to go on
       deploy help           print this text

Exits 0 if allowed, 1 if denied, 2 on a usage error and 130 on Ctrl+C.`;

const term = terminal(Deno.args);
const json = Deno.args.includes("--json");

// Drawing. It all goes to stderr, which leaves stdout to the result.

const glyphs = term.charset === "unicode"
  ? { tick: "✔", frames: "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏", box: "┌┐└┘─│" }
  : { tick: "ok", frames: "-\\|/", box: "++++-|" };

/** Whether the cursor is in the middle of a line. */
let lineIsOpen = false;

function show(text: string): void {
  Deno.stderr.writeSync(new TextEncoder().encode(text));
  lineIsOpen = !text.endsWith("\n");
}

async function withSpinner(
  label: string,
  work: () => Promise<void>,
): Promise<void> {
  if (!term.stderr.canAnimate) {
    show(`${label}...\n`);
    return await work();
  }

  let frame = 0;
  const draw = () =>
    show(`\r${glyphs.frames[frame++ % glyphs.frames.length]} ${label}`);
  draw();
  const timer = setInterval(draw, 80);
  try {
    await work();
  } finally {
    clearInterval(timer);
  }
  // The longer line covers the last frame.
  const tick = term.stderr.colorLevel > 0
    ? `\x1b[32m${glyphs.tick}\x1b[0m`
    : glyphs.tick;
  show(`\r${tick} ${label}: done\n`);
}

function showSummary(lines: string[]): void {
  // A screen reader would read a frame out, dash by dash. That holds with --json too.
  if (terminal().stderr.outputMode === "accessible") {
    return show(`${lines.join("\n")}\n`);
  }

  const [topLeft, topRight, bottomLeft, bottomRight, across, down] = glyphs.box;
  const width = Math.max(...lines.map((line) => line.length));
  const rule = across!.repeat(width + 2);
  show(`${topLeft}${rule}${topRight}\n`);
  for (const line of lines) show(`${down} ${line.padEnd(width)} ${down}\n`);
  show(`${bottomLeft}${rule}${bottomRight}\n`);
}

// The command.

/** The one way out, so that the JSON is always printed. */
function finish(decision: Decision, code: number, message?: string): never {
  try {
    if (lineIsOpen) show("\n");
    if (message) show(`${message}\n`);
  } finally {
    // Also when the terminal has gone away, and the calls above throw.
    if (json) console.log(JSON.stringify({ decision }));
    Deno.exit(code);
  }
}

async function prepare(): Promise<void> {
  // Your work goes in place of this pause.
  await withSpinner(
    "Preparing the deploy",
    () => new Promise((done) => setTimeout(done, 500)),
  );
  showSummary(["Service: web", "Target:  production", "Changes: 3 files"]);
}

function denyUnasked(reason: string): never {
  lineIsOpen = false;
  finish("deny", 1, `Denied, with nobody to ask: ${reason}`);
}

async function run(): Promise<never> {
  // There is no use in preparing what nobody could allow.
  if (!term.canAsk) denyUnasked(term.why("canAsk"));
  if (!term.host.isTTY.stdin) denyUnasked("stdin is not a terminal.");
  await prepare();

  lineIsOpen = true; // in case a signal comes during the question
  const decision = await ask.choose("Allow this deploy?", ["once", "always"], {
    onNobody: denyUnasked,
  }) ?? "deny";
  lineIsOpen = false;
  if (decision === "deny") finish(decision, 1, "Denied.");
  // Deploy here, and remember an "always".
  finish(decision, 0, `Approved: ${decision}.`);
}

const signals = term.host.platform === "win32"
  ? { SIGINT: 130 }
  : { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };
for (const [signal, code] of Object.entries(signals)) {
  Deno.addSignalListener(signal as Deno.Signal, () => finish("deny", code));
}

const command = Deno.args.filter((arg) => arg !== "--json").join(" ");
if (command === "run" || (command === "" && term.canAsk)) {
  await run().catch((error) => finish("deny", 1, `Failed: ${error}`));
} else if (command === "help" || command === "--help") {
  (json ? console.error : console.log)(HELP);
  finish("deny", 0);
} else {
  finish(
    "deny",
    2,
    `${command ? "Unknown" : "Missing"} command. Run "deploy help" for usage.`,
  );
}
