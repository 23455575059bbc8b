// @ts-nocheck: tests need no annotations
import { ancestorsOf, jobOf } from "../../parsers/_job.ts";
import { addTerminals, parsePs } from "../../parsers/_process_table.ts";

/** A job, from listings as macOS's ps prints them: `comm` is the whole first argument, and `ucomm` is short. */
export function onMacOS(program, rest, others = "") {
  const table = parsePs([
    `    1     0     1     0   /sbin/launchd
  500     1   500   700  -zsh
  700   500   700   700  ${program} ${rest}
  701   700   700   700  node tool.js
${others}`,
    "    1 launchd\n  500 zsh\n  700 2.1.358         \n  701 node\n",
    `    1 /sbin/launchd\n  500 -zsh\n  700 ${program}\n  701 node\n`,
  ]);
  addTerminals(
    table,
    "    1 ??\n  500 ttys003 \n  700 ttys003\n  701 ttys003\n",
  );
  const self = table.get(701);
  return {
    table,
    job: jobOf(self, ancestorsOf(self, (pid) => table.get(pid))),
  };
}
