// @ts-nocheck: tests need no annotations
// Made-up systems, for replay.ts.
import { OURS } from "./replay.ts";

export const started = (line, terminal = OURS, pid = 7) => ({
  pid,
  command: "x",
  args: line.split(" "),
  terminal,
});
export const under = (...ancestors) => ({ job: { ancestors } });
export const beside = (line, readsTerminal) => ({
  peers: [{ ...started(line), readsTerminal }],
});
export const pane = (attached) =>
  `pane $0 /dev/pts/9 1\npane $1 ${OURS} ${attached}\n`;

export function worldWith({ job, ...rest } = {}) {
  const plain = { terminal: OURS, stdin: OURS, stdout: OURS, foreground: true };
  return {
    replies: {},
    ...rest,
    job: { ...plain, ancestors: [], isWhole: true, ...job },
  };
}
