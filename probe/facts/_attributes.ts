// What the reply to DA1 says: a class of terminal, and then its features.

/** Only a Windows console has all of these. */
const CONSOLE_FEATURES = ["23", "24", "28", "32", "42"];

/** Reads the parameters of a reply, such as `62;4;22`. */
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
