// Each convention is read by one module, and the others ask it.
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { askEverything } from "../scripts/_variables.ts";

const ROOT = new URL("..", import.meta.url).href;

/** Tables, and the two frozen functions, name variables on their own account. */
const EXEMPT = ["internal/_markers.ts", "policy/_root.ts"];

const OWNERS = {
  "policy/color_level.ts": [
    "NO_COLOR",
    "FORCE_COLOR",
    "CLICOLOR",
    "CLICOLOR_FORCE",
    "COLORTERM",
  ],
  "policy/_agent_or_ci.ts": ["FORCE_TTY"],
  "policy/_screen_reader.ts": ["ACCESSIBLE"],
  "detect/_ci.ts": ["CI"],
  "detect/_agent_search.ts": ["AI_AGENT"],
};

/** The files that read a variable while every question is asked. */
function readersOf(variable: string): string[] {
  const files = new Set<string>();
  askEverything(Object.defineProperty({ TERM: "xterm" }, variable, {
    get() {
      const frame = new Error().stack!.split("\n")[2]!;
      files.add(frame.split(ROOT)[1]!.split(":")[0]!);
      return undefined;
    },
  }));
  return [...files].filter((file) => !EXEMPT.includes(file));
}

it("each convention is read by its owner alone", () => {
  for (const [owner, variables] of Object.entries(OWNERS)) {
    for (const name of variables) assertEquals(readersOf(name), [owner], name);
  }
});
