// What a terminal's replies show that it can do.
import { decideWSL } from "../../detect/_places.ts";
import type { Probed } from "../../internal/_host.ts";
import { type Env, tame } from "../../internal/_words.ts";
import { attributesOf } from "./_attributes.ts";

type Abilities = NonNullable<Probed["abilities"]>;

/** Reads the replies to DA1 and XTVERSION. */
export function abilitiesOf(
  { attributes, identity = "" }: {
    attributes?: string | undefined;
    identity?: string | undefined;
  },
  env: Env,
): Abilities {
  const { features, isConsole, isVT101 } = attributesOf(attributes);
  const abilities: Abilities = [];
  // Each terminal that gives its name takes 24 bits, and so does a Windows console.
  if (tame(identity) || isConsole || (isVT101 && decideWSL({ env }).value)) {
    abilities.push("truecolor");
  }
  if (features.includes("4")) abilities.push("sixel");
  if (features.includes("52")) abilities.push("clipboard");
  return abilities;
}
