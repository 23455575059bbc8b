// What the lab recorded under real runners, with the probe's reasoning run on it anew.
import { fromEnv, type Host, type Probed } from "../../adapters/mod.ts";
import { rows } from "../../lab/runners.mjs";
import { readLines } from "./cases.ts";
import { replay, replayQuestion, replayQuietly, type World } from "./replay.ts";

interface Recording extends Pick<Host, "env" | "isTTY"> {
  id: string;
  platform: string;
  /** Whether the question showed, and its answer arrived. */
  canAnswer: boolean;
  world: World;
  probed?: Probed;
}

/** The set-ups in which the command asks with `whenPiped`. */
const OPENING = rows.flatMap((row) =>
  row.cases.filter(({ whenPiped }) => whenPiped).map(({ name }) =>
    `runners/${row.name}/${name}`
  )
);

const WHITE = { background: "rgb:ffff/ffff/ffff" };

export const UNDER_RUNNERS = await Promise.all(
  readLines<Recording>("lab.jsonl").filter(({ id }) =>
    id.startsWith("runners/")
  )
    .map(async (recording) => {
      const host = fromEnv(recording.env, recording);
      // Unless it was seen to be silent, the terminal would answer.
      const isSilent = recording.probed?.attended === false;
      const world = {
        ...recording.world,
        replies: isSilent ? undefined : WHITE,
      };
      const sent: string[] = [];
      const opens = OPENING.includes(recording.id);
      return {
        ...recording,
        host,
        opens,
        quiet: await replayQuietly(host, world),
        full: await replay(host, world, sent),
        sent,
        question: await replayQuestion(host, opens ? "either" : "stdio", world),
      };
    }),
);
