// @ts-check
// What is checked, both in the lab and when `npm test` replays its recordings.

/**
 * @param {typeof import("../auto.ts").terminal} terminal
 * @param {import("../adapters/mod.ts").Host} host With `probed`.
 */
export function answersOf(terminal, host) {
  const { probed: _, ...unprobed } = host;
  const [before, after] = [terminal([], unprobed), terminal([], host)];
  const { columns, rows } = before.stdout.size;
  // TERM is all that crosses ssh.
  const remote = terminal([], { ...host, env: { TERM: host.env.TERM } });
  return {
    pty: host.isTTY.stdin,
    agent: before.agent?.name ?? null,
    canAsk: before.canAsk,
    isCI: before.isCI,
    emulator: before.emulator?.name ?? null,
    colorLevel: before.stdout.colorLevel,
    canAnimate: before.stdout.canAnimate,
    charset: before.charset,
    size: columns ? `${columns}x${rows}` : null,
    probedAgent: after.audience.kind === "agent" ? after.audience.name : null,
    probedCanAsk: after.canAsk,
    probedEmulator: after.emulator?.name ?? null,
    remoteColorLevel: remote.stdout.colorLevel,
    canCopy: after.stdout.canCopy,
    attended: host.probed?.attended ?? null,
    theme: after.theme ?? null,
  };
}

/** @param {Record<string, unknown>} answers @param {Record<string, unknown>} expect */
export function mistakes(answers, expect) {
  return Object.entries(expect)
    .filter(([key, allowed]) => ![allowed].flat().includes(answers[key]))
    .map(([key, allowed]) =>
      `${key} is ${JSON.stringify(answers[key])}, not ${
        JSON.stringify(allowed)
      }`
    );
}
