// Your own unit test. Code that takes a Host needs no mock of `process` or `Deno`.
import { assertEquals } from "@std/assert";
import { fromEnv, type Host } from "@roundel/terminal/adapters";
import { canAsk } from "@roundel/terminal/policy";

function confirmDelete(host: Host, ask: () => boolean): boolean {
  return canAsk(host) && ask();
}

const isTTY = { stdin: true, stderr: true };

Deno.test("a person is asked", () => {
  assertEquals(confirmDelete(fromEnv({}, { isTTY }), () => true), true);
});

Deno.test("an agent is not asked, though it has a terminal", () => {
  const host = fromEnv({ GEMINI_CLI: "1" }, { isTTY });
  assertEquals(confirmDelete(host, () => true), false);
});
