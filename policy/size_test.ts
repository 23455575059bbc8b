// @ts-nocheck: tests need no annotations
import { it } from "@std/testing/bdd";
import { fakeHost } from "../testing.ts";
import { assertDecides } from "../tests/support/policy.ts";

const sized = (env, columns, rows, isTTY) =>
  fakeHost("person", { env, isTTY, size: { columns, rows } });

it("size takes each variable, else the stream's own, and never 0", () => {
  const own = { columns: 100, rows: 30 };
  assertDecides("size", [
    [sized({}, 100, 30), own, "stdout shows"],
    [
      sized({ COLUMNS: ' "40"' }, 100, 30),
      { ...own, columns: 40 },
      "COLUMNS shows",
    ],
    [
      sized({ COLUMNS: "65535", LINES: "1" }, 0, 0),
      { columns: 65535, rows: 1 },
      "COLUMNS shows",
    ],
    ...["0", "-1", "65536", "80.5", "1e3", "0x50", "wide"]
      .map((COLUMNS) => [sized({ COLUMNS }, 100, 30), own, "stdout shows"]),
    [sized({}, 0, 0), {}, "nor stdout"],
    [sized({}, 100, 30, { stdout: false }), {}, "nor stdout"],
    [sized({}, 100, 30, { stdout: false }), own, "stderr", {
      stream: "stderr",
    }],
  ]);
});

it("in Vim's terminal, the stream's own size comes first", () => {
  const env = { VIM_TERMINAL: "900", COLUMNS: "160", LINES: "50" };
  assertDecides("size", [
    [sized(env, 80, 29), { columns: 80, rows: 29 }, "stdout shows"],
    [
      sized(env, 80, 29, { stdout: false }),
      { columns: 160, rows: 50 },
      "COLUMNS shows",
    ],
    [sized({ ...env, TMUX: "x", TERM: "tmux" }, 80, 29), {
      columns: 160,
      rows: 50,
    }, "COLUMNS shows"],
  ]);
});

it("a stream of 0 columns is plain, whatever COLUMNS says", () => {
  assertDecides("outputMode", [
    [sized({ COLUMNS: "80" }, 0, 24), "plain", "stdout reports 0 columns"],
    [sized({ COLUMNS: "0" }, 80, 0), "rich", "stdout"],
  ]);
});
