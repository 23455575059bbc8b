// The one rule behind progress, images, notifications and the clipboard.
import { isNotMultiplexer } from "../detect/_emulator_table.ts";
import {
  type Ability,
  hasAbility,
  TRAITS,
} from "../detect/_emulator_traits.ts";
import { detectEmulator } from "../detect/emulator.ts";
import { reasonFor, ruling, type Wording } from "../internal/_ruling.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import { type decideMode, MODE_WORDING } from "./output_mode.ts";

/** The first of the wanted abilities that the innermost terminal has. */
export function decideAbility<Wanted extends Ability>(
  host: PolicySlice,
  mode: ReturnType<typeof decideMode>,
  wanted: readonly Wanted[],
) {
  if (mode.value !== "rich") return ruling(undefined, "mode", mode);
  if (!isNotMultiplexer(host.env.TERM)) {
    return ruling(undefined, "multiplexer", "TERM");
  }

  const emulator = detectEmulator(host);
  const variable = emulator?.variable ?? "The probe";
  // A multiplexer claims what the terminal outside it may lack.
  const isMultiplexer = TRAITS[emulator?.name ?? ""]?.multiplexer;
  const claimed: readonly string[] = isMultiplexer
    ? []
    : host.probed?.abilities ?? [];

  for (const ability of wanted) {
    if (claimed.includes(ability)) return ruling(ability, "claimed");
    if (emulator && hasAbility(emulator, ability)) {
      return ruling(ability, "shown", { variable, name: emulator.name });
    }
  }
  if (isMultiplexer) return ruling(undefined, "multiplexer", variable);
  return emulator
    ? ruling(undefined, "lacking", { variable, name: emulator.name })
    : ruling(undefined, "none");
}

/** The same, as yes or no. */
export function decideHaving(...args: Parameters<typeof decideAbility>) {
  const ruled = decideAbility(...args);
  return { ...ruled, value: !!ruled.value };
}

/** The sentences for an ability, given what it lets a terminal do, such as "draw images". */
export function abilityWording(
  deed: string,
): Wording<typeof decideAbility | typeof decideHaving> {
  return {
    mode: ({ subject }, host) => reasonFor(subject, MODE_WORDING, host),
    multiplexer: ({ subject }) =>
      `${subject} shows a multiplexer, which is not known to ${deed}.`,
    claimed: () => `The probe shows a terminal that can ${deed}.`,
    shown: ({ subject: { variable, name } }) =>
      `${variable} shows a terminal that can ${deed} (${name}).`,
    lacking: ({ subject: { variable, name } }) =>
      `${variable} shows a terminal (${name}) that is not known to ${deed}, at its version and by default.`,
    none: () => `TERM and similar variables name no terminal that can ${deed}.`,
  };
}
