// @ts-nocheck: tests need no annotations
import { it } from "@std/testing/bdd";
import { assertDecides, terminal } from "../tests/support/policy.ts";

const on = (platform, env) => terminal(env, {}, platform);

it("canOpenBrowser goes in order of precedence", () => {
  const [DISPLAY, SSH_TTY, WSL_INTEROP] = [":0", "x", "x"];
  assertDecides("canOpenBrowser", [
    [on("darwin", { BROWSER: "none" }), false, "BROWSER is off"],
    ...["www-browser", "/usr/bin/w3m %s", "lynx:firefox", "elinks"]
      .map((
        BROWSER,
      ) => [on("linux", { BROWSER, DISPLAY }), false, "text browser"]),
    [on("darwin", { BROWSER: "x", NO_BROWSER: "1" }), false, "NO_BROWSER"],
    [on("darwin", { BROWSER: "x", TRAVIS: "1" }), false, "TRAVIS"],
    [on("linux", { BROWSER: "/links/firefox:lynx", SSH_TTY }), true, "BROWSER"],
    [on("darwin", { SSH_TTY, DISPLAY }), false, "SSH_TTY"],
    [on("win32", { SSH_TTY }), false, "SSH_TTY"],
    [on("linux", { SSH_TTY, DISPLAY }), true, "DISPLAY"],
    [
      on("linux", { SSH_TTY, WSL_INTEROP, WAYLAND_DISPLAY: "x" }),
      false,
      "SSH_TTY",
    ],
    ...["none", " OFF\r", '"0"'].map((
      BROWSER,
    ) => [on("darwin", { BROWSER }), false, "is off"]),
    ...["true", "/usr/bin/false", "echo %s", ":", "/bin/true:firefox"]
      .map((BROWSER) => [on("darwin", { BROWSER }), false, "opens nothing"]),
    ...[":firefox", "/true/firefox", "truebrowser"]
      .map((BROWSER) => [on("linux", { BROWSER }), true, "BROWSER"]),
    [on("android", {}), true, "platform"],
    [on("android", { SSH_TTY }), false, "SSH_TTY"],
    [on("darwin", {}), true, "platform"],
    [on("win32", {}), true, "platform"],
    [on("linux", { WSL_INTEROP }), true, "WSL_INTEROP"],
    [on("linux", { WSL_INTEROP, container: "podman" }), false, "Neither"],
    [
      { ...on("linux", { WSL_INTEROP }), probed: { container: true } },
      false,
      "Neither",
    ],
    [on("freebsd", { DISPLAY }), true, "DISPLAY"],
    [on("linux", { WAYLAND_DISPLAY: "x" }), true, "WAYLAND_DISPLAY"],
    [
      { ...on("linux", {}), canRead: () => false },
      false,
      "DISPLAY cannot be read",
    ],
  ]);
});
