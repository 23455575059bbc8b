// Node streams on the controlling terminal, as prompt libraries expect them.
import { type Line, openLine, openStream } from "./_line.ts";
import { builtin, pause, type Runtime } from "./_runtime.ts";

const POLL_MS = 10;

/** Throws if there is no controlling terminal. */
export async function openStreams(runtime: Runtime) {
  const [tty, { Readable }] = await Promise.all([
    builtin("tty"),
    builtin("stream"),
  ]);
  const line = openLine(runtime, tty);
  const input = readable(line, Readable);
  const output = openStream(runtime, "w", (fd) => new tty.WriteStream(fd));

  // Inquirer ends its output after each question.
  output.stream.end = () => output.stream;

  return {
    input,
    output: output.stream,
    close(): void {
      if (output.stream.destroyed) return;
      input.destroy();
      line.close();
      output.close();
    },
  };
}

/** It polls only while it is read, so a paused one lets the process exit. */
function readable(line: Line, Readable: typeof import("node:stream").Readable) {
  const input = Object.assign(new Readable({ read: () => void poll() }), {
    isTTY: true,
    isRaw: false,
    setRawMode(raw: boolean) {
      line.setRaw(input.isRaw = !!raw);
      return input;
    },
  });

  let isPolling = false;
  async function poll(): Promise<void> {
    if (isPolling) return;
    isPolling = true;
    while (
      !input.destroyed &&
      (input.readableFlowing || input.listenerCount("readable") > 0)
    ) {
      const bytes = line.read();
      if (!bytes) return void input.push(null);
      if (bytes.length > 0) input.push(bytes);
      await pause(POLL_MS);
    }
    isPolling = false;
  }
  return input.on("resume", poll);
}
