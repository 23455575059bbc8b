// What the lab recorded under real runners, with the probe's reasoning run on it anew.
import { fromEnv, type Host, type Probed } from "../../adapters/mod.ts";
import { rows } from "../../lab/runners.mjs";
import { findPerson } from "../../probe/_person.ts";
import { readLines } from "./cases.ts";
import { replay, replayedSystem, replayQuietly, type World } from "./replay.ts";

interface Recording extends Pick<Host, "env" | "isTTY"> {
  id: string;
  platform: string;
  /** Whether the question showed, and its answer arrived. */
  canAnswer: boolean;
  world: World;
  probed?: Probed;
}

/** The set-ups in which the command asks through `openTerminal`. */
const OPENING = rows.flatMap((row) =>
  row.cases.filter(({ opens }) => opens).map(({ name }) =>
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
      return {
        ...recording,
        host,
        opens: OPENING.includes(recording.id),
        quiet: await replayQuietly(host, world),
        full: await replay(host, world, sent),
        sent,
        canOpen:
          typeof await findPerson(host, replayedSystem(world)) !== "string",
      };
    }),
);
