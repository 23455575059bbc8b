// Streams in memory, which type a fake host's keys at a prompt library.
import { type Fake, NO_KEYS_LEFT } from "../internal/_fake.ts";
import { builtin } from "./_builtins.ts";
import { pauseUnfaked } from "./_clock.ts";
import { isDenoBefore, WAKES_FOR_ATOMICS } from "./_deno.ts";
import { POLL_MS, polledInput } from "./_polled_input.ts";
import type { Streams } from "./_streams.ts";

/** A prompt gets its keys this long after it starts to read. Inquirer drops earlier ones. */
const START_MS = 50;

/** One that is still reading this much later has refused them, and gets the next. */
const RETRY_MS = 1000;

/**
 * Takes from the front of the fake's keys, and adds to its output. It uses no timer and no
 * clock that a test can replace.
 */
export async function fakeStreams(
  fake: Fake,
  size = { columns: 80, rows: 24 },
): Promise<Streams> {
  const [{ Writable }, timers, { MessageChannel }, util] = await Promise.all([
    builtin("stream"),
    builtin("timers"),
    builtin("worker_threads"),
    builtin("util"),
  ]);
  const { keys } = fake;
  let dueIn = Infinity;
  let fail: (error: Error) => void;
  const failure = new Promise<never>((_, reject) => fail = reject);
  // A prompt that has thrown no longer waits for it.
  failure.catch(() => {});

  const keyboard = {
    setRaw() {},
    read() {
      if ((dueIn -= POLL_MS) > 0) return new Uint8Array();
      dueIn = RETRY_MS;
      if (keys.length === 0) fail(new Error(`Cannot ask: ${NO_KEYS_LEFT}`));
      return new TextEncoder().encode(keys.shift());
    },
  };
  const input = await polledInput(keyboard, (poll, ms) => {
    if (isDenoBefore(WAKES_FOR_ATOMICS)) return timers.setTimeout(poll, ms);
    // The port keeps the process alive meanwhile, as a timer would.
    const port = new MessageChannel().port1.on("message", () => {});
    pauseUnfaked(ms).then(() => port.close()).then(poll);
    return port;
  });
  const onStart = () => dueIn = START_MS;
  input.on("resume", onStart).on("newListener", (event) => {
    if (["data", "keypress", "readable"].includes(event)) onStart();
  });

  const output = new Writable({
    write(chunk, _encoding, done) {
      fake.output += util.stripVTControlCharacters(`${chunk}`).replace(
        /[^\P{Cc}\n\t]/gu,
        "",
      );
      done();
    },
  });
  // Inquirer ends its output after each question.
  const screen = { ...size, isTTY: true, end: () => output };
  return {
    input,
    output: Object.assign(output, screen),
    close: () => input.destroy(),
    failure,
  };
}
