// A command that works, shows a summary and asks one question, for a person at any
// terminal or screen reader, and never hangs on anybody else. Copy it.
//
//   deno run --allow-env deploy.ts run [--json]
import { currentHost } from "@roundel/terminal/adapters";
import {
  canAnimate,
  canAsk,
  charset,
  colorLevel,
  explain,
  outputMode,
} from "@roundel/terminal/policy";

type Decision = "once" | "always" | "deny";

const HELP =
  `Usage: deploy run [--json]   prepare a deploy, then ask whether to go on
       deploy help           print this text

Exits 0 if allowed, 1 if denied, 2 on a wrong call and 130 on Ctrl+C.`;

const host = currentHost();
const json = Deno.args.includes("--json");

// Drawing. It all goes to stderr, which leaves stdout to the result.

const screen = { stream: "stderr", json } as const;
const glyphs = charset(host) === "unicode"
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
  if (!canAnimate(host, screen)) {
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
  const tick = colorLevel(host, screen) > 0
    ? `\x1b[32m${glyphs.tick}\x1b[0m`
    : glyphs.tick;
  show(`\r${tick} ${label}: done\n`);
}

function showSummary(lines: string[]): void {
  // A screen reader would read a frame out, dash by dash.
  if (outputMode(host) === "accessible") return show(`${lines.join("\n")}\n`);

  const [topLeft, topRight, bottomLeft, bottomRight, across, down] = glyphs.box;
  const width = Math.max(...lines.map((line) => line.length));
  const rule = across!.repeat(width + 2);
  show(`${topLeft}${rule}${topRight}\n`);
  for (const line of lines) show(`${down} ${line.padEnd(width)} ${down}\n`);
  show(`${bottomLeft}${rule}${bottomRight}\n`);
}

// Keys.

const CTRL_C = "\x03";
const CTRL_D = "\x04";
const ESC = "\x1b";
const ANSWERS = new Map<string, Decision>([
  ["1", "once"],
  ["2", "always"],
  ["d", "deny"],
  [ESC, "deny"],
]);

/** Bytes closer together than this are a paste or an arrow key, not a key each. */
const PAUSE_MS = 100;

/** What has arrived and has not been looked at. */
let unread = "";

/** A read cannot be cancelled, so one that outlasts a wait serves the next. */
let pendingRead: Promise<true> | undefined;

async function receive(): Promise<true> {
  const buffer = new Uint8Array(256);
  const count = await Deno.stdin.read(buffer);
  unread += String.fromCharCode(...buffer.subarray(0, count ?? 0));
  if (unread.includes(CTRL_C)) finish("deny", 130);
  if (unread.includes(CTRL_D) || count === null) finish("deny", 1);
  pendingRead = undefined;
  return true;
}

/** All that arrives until the keyboard pauses, which may be nothing. */
async function readBurst(): Promise<string> {
  let more = true;
  while (more) {
    const pause = Promise.withResolvers<false>();
    const timer = setTimeout(pause.resolve, PAUSE_MS, false);
    more = await Promise.race([pendingRead ??= receive(), pause.promise]);
    clearTimeout(timer);
  }
  const burst = unread;
  unread = "";
  return burst;
}

/** Drops all keys until the work is done and none is left waiting. */
async function setKeysAside(work: Promise<void>): Promise<void> {
  let working = true;
  const drain = async () => {
    while (await readBurst() || working);
  };
  await Promise.all([work.finally(() => working = false), drain()]);
}

async function ask(question: string): Promise<Decision> {
  show(`${question} Press 1 for once, 2 for always, d or Esc to deny: `);
  while (true) {
    // Only a key on its own is an answer: pasted text may hold a 1 too.
    const decision = ANSWERS.get(await readBurst());
    if (decision) return decision;
  }
}

// The command.

let isRaw = false;

/** The one way out, so that the terminal is restored and the JSON is printed. */
function finish(decision: Decision, code: number, message?: string): never {
  try {
    if (isRaw) Deno.stdin.setRaw(false);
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

async function run(): Promise<never> {
  if (!canAsk(host)) {
    finish(
      "deny",
      1,
      `Denied, with nobody to ask: ${explain(host).canAsk.reason}`,
    );
  }
  // FORCE_TTY gets a pipe this far, and piped text must never approve.
  if (!host.isTTY.stdin) {
    finish("deny", 1, "Denied, with nobody to ask: stdin is not a terminal.");
  }

  Deno.stdin.setRaw(true);
  isRaw = true;
  await setKeysAside(prepare());

  const decision = await ask("Allow this deploy?");
  if (decision === "deny") finish(decision, 1, "Denied.");
  // Deploy here, and remember an "always".
  finish(decision, 0, `Approved: ${decision}.`);
}

const signals = host.platform === "win32"
  ? { SIGINT: 130 }
  : { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };
for (const [signal, code] of Object.entries(signals)) {
  Deno.addSignalListener(signal as Deno.Signal, () => finish("deny", code));
}

const command = Deno.args.filter((arg) => arg !== "--json").join(" ");
if (command === "run" || (command === "" && canAsk(host))) {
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
