// What a terminal says of itself, in its replies to DA1 and XTVERSION.
import { parseVersion } from "../../detect/_emulator_version.ts";
import { decideWSL } from "../../detect/_places.ts";
import type { Probed } from "../../internal/_host.ts";
import { type Env, tame } from "../../internal/_words.ts";

/** Only a Windows console has all of these. */
const CONSOLE_FEATURES = ["23", "24", "28", "32", "42"];

/** Reads the reply to DA1: a class of terminal and then its features, such as `62;4;22`. */
export function attributesOf(parameters = ""): {
  features: string[];
  /** The oldest Windows consoles say this, but so may a terminal with few colours. */
  isVT101: boolean;
  /** A Windows console, which is also what WSL and ssh.exe run on. */
  isConsole: boolean;
  /** One that answers by itself, and hands on other replies only after its own. */
  isOldConsole: boolean;
  /** It says no more than a VT102, as JetBrains' terminal does. */
  isBare: boolean;
} {
  const features = parameters.split(";").slice(1);
  const isConsole = CONSOLE_FEATURES.every((one) => features.includes(one));
  const isVT101 = parameters === "1;0";
  return {
    features,
    isVT101,
    isConsole,
    isOldConsole: isVT101 ||
      (isConsole && !features.includes("4")),
    isBare: parameters === "6",
  };
}

/** Libraries that answer in their own name, which says less than the variables. */
const LIBRARIES = ["xterm.js", "libvterm", "libghostty"];

/** Reads the reply to XTVERSION: `name(version)` or `name version`. */
export function emulatorOf(identity = ""): Probed["emulator"] {
  const [first = "", second] = identity.split(/[ (]/, 2);
  const name = tame(first).toLowerCase();
  if (!name || LIBRARIES.includes(name)) return undefined;
  const version = parseVersion(name, second);
  return { name, ...version && { version } };
}

type Abilities = NonNullable<Probed["abilities"]>;

/** What the two replies show that the terminal can do. */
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
