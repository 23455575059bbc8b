// A prompt's streams in the shape of `Deno.stdin` and `Deno.stdout`, as cliffy takes them.
import { bytesOf, setRawMode } from "./_stream_tty.ts";
import type { Streams } from "./_streams.ts";

export function byteStreams({ input, output }: Streams) {
  let unread: Uint8Array = new Uint8Array();

  /** Listens only until something comes, so that no read stays pending after the prompt. */
  function receive(): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      const stop = () =>
        input.off("data", onData).off("end", onEnd).off("error", onEnd).pause();
      function onData(data: Uint8Array | string): void {
        stop();
        resolve(bytesOf(data));
      }
      // cliffy takes the usual `null` for "no key yet", and would spin.
      function onEnd(): void {
        stop();
        reject(new Error("Cannot read: the terminal has closed"));
      }
      if (!input.readable) return onEnd();
      // Ink leaves it unable to keep the process alive.
      input.ref();
      input.on("data", onData).on("end", onEnd).on("error", onEnd).resume();
    });
  }

  const reader = {
    async read(buffer: Uint8Array): Promise<number | null> {
      if (unread.length === 0) unread = await receive();
      const count = wholeKeys(unread, buffer.length);
      buffer.set(unread.subarray(0, count));
      unread = unread.subarray(count);
      return count;
    },
    setRaw(raw: boolean): void {
      setRawMode(input, raw);
    },
    isTerminal: () => true,
  };
  const writer = {
    writeSync(bytes: Uint8Array): number {
      output.write(bytes.slice());
      return bytes.length;
    },
  };
  return { reader, writer };
}

/** How many bytes fit. Each read is decoded alone, so it ends before a character or an ESC. */
function wholeKeys(bytes: Uint8Array, room: number): number {
  if (bytes.length <= room) return bytes.length;
  const escape = bytes.lastIndexOf(0x1b, room);
  if (escape > 0) return escape;
  let count = room;
  while (count > 0 && bytes[count]! >> 6 === 0b10) count--;
  return count || room;
}
