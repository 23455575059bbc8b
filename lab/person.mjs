// @ts-check
// Plays a person at a shell, with a headless xterm.js on a real pseudo-terminal. They
// type a set-up's line, and answer only a question that is on the screen.
//
// The truth comes from a first run that asks in any case: did the question show, and
// did the keys arrive? `confirm` and the probe are judged by that.
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import { setTimeout as pause } from "node:timers/promises";
import { layOut, rows, STARTS } from "./runners.mjs";

const { Terminal } = createRequire("/mnt/installed/")("@xterm/headless");

const [rowName, setUpName, result = ""] = process.argv.slice(2);
const setUp = /** @type {import("./runners.mjs").SetUp} */ (
  rows.find(({ name }) => name === rowName)?.cases.find(({ name }) =>
    name === setUpName
  )
);

/** @param {() => unknown} holds @param {number} ms */
async function until(holds, ms) {
  for (const start = Date.now(); !holds() && Date.now() - start < ms;) {
    await pause(50);
  }
  return !!holds();
}

/** A terminal with a white background, which runs a shell script. @param {string} script */
function openWindow(script) {
  const emulator = new Terminal({
    cols: 120,
    rows: 40,
    allowProposedApi: true,
  });
  writeFileSync("session.sh", `stty cols 120 rows 40\n${script}`);
  const { pid, stdin, stdout } = spawn("script", [
    "-qc",
    "bash -m session.sh",
    "/dev/null",
  ], {
    env: {
      ...process.env,
      TERM: "xterm-256color",
      PATH: `${process.cwd()}/${process.env.PATH}`,
    },
  });
  /** @param {string} keys */
  const type = (keys) => stdin.write(keys);
  stdin.on("error", () => {});
  emulator.onData(type);
  /** @param {string} data */
  const tellBackground = (data) =>
    data === "?" && type("\x1b]11;rgb:ffff/ffff/ffff\x1b\\");
  emulator.parser.registerOscHandler(11, tellBackground);
  stdout.on("data", (bytes) => emulator.write(bytes));

  const screen = () => {
    const { active } = emulator.buffer;
    return Array.from(
      { length: active.length },
      (_, row) => active.getLine(row).translateToString(true),
    ).join("\n");
  };
  const close = () => pid && spawnSync("kill", ["-KILL", ...family(pid)]);
  return { type, screen, close };
}

/** A process and its descendants. @param {number} root */
function family(root) {
  const { stdout } = spawnSync("ps", ["-A", "-o", "pid=,ppid="], {
    encoding: "utf8",
  });
  const table = stdout.trim().split("\n").map((line) =>
    line.trim().split(/ +/).map(Number)
  );
  const pids = new Set([root]);
  for (const known of pids) {
    for (const [pid = 0, parent] of table) if (parent === known) pids.add(pid);
  }
  return [...pids].map(String);
}

/** One run of the set-up. @param {string} mode */
async function attempt(mode, start = STARTS.node) {
  process.chdir(mkdtempSync("/tmp/project-"));
  const log = `${mkdtempSync("/tmp/log-")}/events`;
  writeFileSync(log, "");
  layOut(setUp, start, [log, mode]);
  const events = () =>
    readFileSync(log, "utf8").split("\n").filter(Boolean).map((line) =>
      JSON.parse(line)
    );
  const noted = () => Object.assign({}, ...events());

  // Afterwards the shell shows what it is left with: the mode, and any unread bytes.
  const { type, screen, close } = openWindow(`trap : INT; mode=$(stty -g)
    ${setUp.line}
    [ "$mode" = "$(stty -g)" ] || echo "the mode changed" >>${log}.junk
    stty raw -echo min 0 time 5; cat >>${log}.junk; echo Finished`);

  for (const keys of setUp.begin ?? []) {
    await pause(1500).then(() => type(keys));
  }
  if (!await until(() => noted().started, 30_000)) {
    console.error(`The command never ran: ${screen().trim()}`);
    close();
    process.exit(1);
  }
  await until(() => noted().asked || noted().ended, 5000);
  const question = mode === "secret" ? "Token?" : "Really?";
  const isShown = noted().asked &&
    await until(() => screen().includes(question) || noted().ended, 3000) &&
    !noted().ended;
  if (isShown) {
    // The reminder comes in the middle of the secret.
    if (mode === "secret") {
      await pause(600).then(() => type("hun")).then(() => pause(11_000));
    }
    const answer = mode === "secret" ? "ter2" : "y";
    for (const keys of [setUp.focus ?? "", answer, "\r"]) {
      await pause(600).then(() => type(keys));
    }
  }
  // A question gives a silent terminal 10 seconds.
  await until(() => noted().ended, mode === "experiment" ? 2000 : 13_000);

  const { approved = false, ended = false, ...rest } = noted();
  const leak = mode === "secret" &&
    await until(() => /hun|ter2/.test(screen()), 500);
  // Keys that the person typed in vain are no junk of ours, and may restart a watcher.
  let junk = "";
  if (ended && mode !== "experiment" && (approved || !isShown)) {
    await pause(1000);
    if (events().filter(({ started }) => started).length > 1) {
      junk += "it restarted";
    }
    type(setUp.leave ?? "");
    const isBack = await until(() => screen().includes("Finished"), 10_000);
    junk += isBack ? readFileSync(`${log}.junk`, "utf8") : "it never ended";
  }
  close();
  return { ...rest, approved, ended, junk, leak };
}

const canAnswer = setUp.canAnswer ?? (await attempt("experiment")).approved;
const { seen, probed, quiet, full, junk } = await attempt("probe");
const questions = [];
for (
  const start of setUp.onEveryRuntime ? Object.values(STARTS) : [STARTS.node]
) {
  questions.push(
    await attempt(setUp.whenPiped ? "whenPiped" : "confirm", start),
  );
  if (setUp.hasSecret) questions.push(await attempt("secret", start));
}

const answers = {
  hang: questions.some(({ ended }) => !ended),
  refusal: canAnswer && questions.some(({ approved }) => !approved),
  falseApproval: !canAnswer && questions.some(({ approved }) => approved),
  junk: questions.map(({ junk }) => junk).join(""),
  leak: questions.some(({ leak }) => leak),
  probeHang: full && !canAnswer,
  probeRefusal: !full && canAnswer,
  quietHang: quiet && !canAnswer,
  quietRefusal: !quiet && canAnswer,
  probeJunk: junk,
  theme: probed?.theme ?? null,
};
writeFileSync(
  `${result}.part`,
  JSON.stringify({
    answers,
    canAnswer,
    ...seen,
    probed,
  }),
);
renameSync(`${result}.part`, result);
