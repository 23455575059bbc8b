// Where the program runs: over ssh, in WSL, in a container.
import { findMarker } from "../internal/_markers.ts";
import { ruling, type Wording } from "../internal/_ruling.ts";
import type { Env } from "../internal/_words.ts";

function decidePlace(place: string, markers: string[], slice: { env: Env }) {
  const variable = findMarker(markers, slice);
  return variable
    ? ruling(true, "shown", { place, variable })
    : ruling(false, "none", { place, variable: markers[0] });
}

/** mosh counts: it starts through ssh, and keeps these. */
export function decideSSH(slice: { env: Env }) {
  const markers = ["SSH_CONNECTION", "SSH_TTY", "SSH_CLIENT"];
  return decidePlace("an ssh session", markers, slice);
}

/** `WSLENV` is no marker: it is set on the Windows side too. */
export function decideWSL(slice: { env: Env }) {
  return decidePlace("WSL", ["WSL_DISTRO_NAME", "WSL_INTEROP"], slice);
}

export function decideContainer(
  slice: { env: Env; probed?: { container?: boolean } | undefined },
) {
  if (slice.probed?.container) {
    return ruling(true, "shown", {
      place: "a container",
      variable: "The probe",
    });
  }
  return decidePlace("a container", [
    "container",
    "KUBERNETES_SERVICE_HOST",
    "REMOTE_CONTAINERS",
    "VSCODE_REMOTE_CONTAINERS_SESSION",
    "DEVCONTAINER",
    "CODESPACES",
    "GITPOD_WORKSPACE_ID",
    "GITPOD_ENVIRONMENT_ID",
  ], slice);
}

export const PLACE_WORDING: Wording<typeof decideContainer> = {
  shown: ({ subject }) => `${subject.variable} shows ${subject.place}.`,
  none: ({ subject }) =>
    `Neither ${subject.variable} nor another variable shows ${subject.place}.`,
};
