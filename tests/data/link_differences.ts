/** Where `canHyperlink` differs from supports-hyperlinks on purpose, and why. */
export const LINK_DIFFERENCES: {
  ours: boolean;
  why: string;
  /** Samples in emulators.ts. */
  terminals?: string[];
  /** Variables, in kitty. */
  env?: Record<string, string>;
  platform?: string;
}[] = [
  {
    ours: true,
    why: "These draw links, and it does not know them",
    terminals: [
      "contour 0.6.2",
      "foot",
      "hyper 3.4.1",
      "jetbrains",
      "mintty 3.7.5",
      "rio 0.2.28",
      "tabby",
      "zellij",
    ],
  },
  {
    ours: true,
    why: "These show without `TERM_PROGRAM` or their own `TERM`, as over ssh",
    terminals: ["alacritty", "ghostty", "iterm2 3.6.5"],
  },
  { ours: true, why: "A version 0 is a fork's own", terminals: ["vscode"] },
  {
    ours: false,
    why: "The outer terminal's variables say nothing of the inner one",
    terminals: ["neovim", "screen", "vim"],
  },
  { ours: false, why: "Links crash this version", terminals: ["vte 0.52.1"] },
  {
    ours: false,
    why: "Warp has drawn links since July 2026",
    terminals: ["warp 0.2025.01.08.stable_01"],
  },
  { ours: true, why: "A link is no colour", env: { FORCE_COLOR: "0" } },
  {
    ours: true,
    why: "Windows has more terminals with links than one",
    env: { TERM: "alacritty" },
    platform: "win32",
  },
  { ours: true, why: "`false` is off", env: { CI: "false" } },
  { ours: false, why: "`false` is off", env: { FORCE_HYPERLINK: "false" } },
  { ours: false, why: "A build gets plain output", env: { NETLIFY: "true" } },
  { ours: false, why: "An agent needs the address", env: { CLAUDECODE: "1" } },
  {
    ours: false,
    why: "A screen reader needs the address",
    env: { ACCESSIBLE: "1" },
  },
];
