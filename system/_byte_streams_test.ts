// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { byteStreams } from "./_byte_streams.ts";
import { override } from "./_override.ts";

it("in Deno on Windows, cliffy's setRaw goes round the stream's line mode", () => {
  const calls = [];
  const input = {
    setRawMode: (raw) => calls.push(`stream ${raw}`),
    _handle: { setRawMode: (raw) => void calls.push(`handle ${raw}`) },
  };
  for (const platform of ["win32", "linux"]) {
    const undo = override(globalThis.process, "platform", platform);
    byteStreams({ input }).reader.setRaw(true);
    undo();
  }
  assertEquals(calls, ["handle true", "stream true"]);
});
