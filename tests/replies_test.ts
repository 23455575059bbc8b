// @ts-nocheck: tests need no annotations
// The recorded replies of real terminals, with only TERM set, as over ssh.
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { fromEnv } from "../adapters/mod.ts";
import { terminal } from "../auto.ts";
import { readLines } from "./support/cases.ts";
import { OURS, replay } from "./support/replay.ts";

const job = {
  terminal: OURS,
  stdin: OURS,
  stdout: OURS,
  foreground: true,
  ancestors: [],
  isWhole: true,
};
const isTTY = { stdin: true, stdout: true, stderr: true };

const HEARD = await Promise.all(
  readLines("replies.jsonl").map(async (line) => {
    const host = fromEnv({ TERM: line.TERM }, { platform: "linux", isTTY });
    return {
      ...line,
      ...terminal([], await replay(host, { job, replies: line })).stdout,
    };
  }),
);
const those = (holds) => HEARD.filter(holds).map(({ id }) => id).join(" ");

it("the depth is never too great, and too small only where a terminal gives no name", () => {
  assertEquals(those(({ colorLevel, depth }) => colorLevel > depth), "");
  assertEquals(
    those(({ colorLevel, depth }) => colorLevel < depth),
    "coolretroterm qterminal screen tabby terminalapp vscodeterminal zutty",
  );
});

it("no protocol is claimed that the terminal lacks", () => {
  assertEquals(
    those(({ imageProtocol, sixel }) => imageProtocol === "sixel" && !sixel),
    "",
  );
  assertEquals(
    [
      those(({ imageProtocol }) => imageProtocol === "kitty"),
      those(({ imageProtocol }) => imageProtocol === "sixel"),
      those(({ notifyProtocol }) => notifyProtocol),
      those(({ canShowProgress }) => canShowProgress),
      those(({ canCopy }) => canCopy),
    ],
    [
      "ghostty iterm2 kitty konsole rio wezterm",
      "bobcat contour foot mlterm tabby terminalexe",
      "foot ghostty iterm2 kitty konsole rio wezterm",
      "ghostty kitty rio wezterm",
      "alacritty bobcat contour foot ghostty kitty konsole rio terminalexe wezterm",
    ],
  );
});
