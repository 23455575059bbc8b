// Runs the probe's reasoning on a recording, in place of the real system.
import type { Host } from "../../adapters/mod.ts";
import { learn, toProbed } from "../../probe/_learn.ts";
import type { Senses } from "../../probe/_senses.ts";
import type { Seen } from "./cases.ts";

const [OURS, OTHER] = [1, 2];

/** Senses that give back what was seen. Each query is added to `sent`. */
export function sensesOf(
  { isTTY }: Host,
  seen: Seen,
  sent: string[] = [],
): Senses {
  return {
    job: () =>
      Promise.resolve({
        terminal: seen.foreground === null ? 0 : OURS,
        stdin: isTTY.stdin ? OURS : 0,
        readsTerminal: isTTY.stdin && seen.foreground !== null,
        foreground: seen.foreground ?? undefined,
        ancestors: seen.ancestors.map(({ comm, argv, sameTerminal }) => ({
          command: comm,
          args: argv,
          terminal: sameTerminal ? OURS : OTHER,
        })),
        isWhole: true,
      }),
    attachment: () =>
      Promise.resolve(
        seen.tmuxAttached === undefined
          ? "foreign"
          : seen.tmuxAttached
          ? "attached"
          : "detached",
      ),
    ask(query) {
      sent.push(query);
      return Promise.resolve({
        outcome: seen.answers ? "answered" : "silent",
        typed: "",
      });
    },
    inContainer: () => undefined,
  };
}

/** The host, with what a probe would have learnt. */
export async function replay(host: Host, seen: Seen): Promise<Host> {
  return { ...host, probed: toProbed(await learn(host, sensesOf(host, seen))) };
}
