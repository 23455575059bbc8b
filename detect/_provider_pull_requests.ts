import type { Marker } from "../internal/_markers.ts";
import type { KnownProvider } from "./_provider_table.ts";

/** Markers of a pull request, for the providers that tell. */
export const PULL_REQUESTS: Readonly<Record<string, readonly Marker[]>> = {
  agola: ["AGOLA_PULL_REQUEST_ID"],
  appcircle: ["AC_GIT_PR"],
  appveyor: ["APPVEYOR_PULL_REQUEST_NUMBER"],
  azure_pipelines: [{ BUILD_REASON: "PullRequest" }],
  bitbucket: ["BITBUCKET_PR_ID"],
  bitrise: ["BITRISE_PULL_REQUEST"],
  buddy: ["BUDDY_EXECUTION_PULL_REQUEST_ID"],
  buildkite: ["BUILDKITE_PULL_REQUEST"],
  circle: ["CIRCLE_PULL_REQUEST"],
  cirrus: ["CIRRUS_PR"],
  codebuild: [{
    CODEBUILD_WEBHOOK_EVENT: /^PULL_REQUEST_(CREATED|UPDATED|REOPENED)$/,
  }],
  codefresh: ["CF_PULL_REQUEST_NUMBER", "CF_PULL_REQUEST_ID"],
  codemagic: ["CM_PULL_REQUEST"],
  drone: [{ DRONE_BUILD_EVENT: "pull_request" }],
  github_actions: [{ GITHUB_EVENT_NAME: "pull_request" }],
  gitlab: ["CI_MERGE_REQUEST_ID"],
  jenkins: ["ghprbPullId", "CHANGE_ID"],
  layerci: ["LAYERCI_PULL_REQUEST"],
  netlify: ["PULL_REQUEST"],
  nevercode: ["NEVERCODE_PULL_REQUEST"],
  render: ["IS_PULL_REQUEST"],
  sail: ["SAIL_PULL_REQUEST_NUMBER"],
  screwdriver: ["SD_PULL_REQUEST"],
  semaphore: ["PULL_REQUEST_NUMBER"],
  travis: ["TRAVIS_PULL_REQUEST"],
  vela: ["VELA_PULL_REQUEST"],
  vercel: ["VERCEL_GIT_PULL_REQUEST_ID"],
  woodpecker: [
    { CI_PIPELINE_EVENT: "pull_request" },
    { CI_BUILD_EVENT: "pull_request" },
  ],
  xcode_cloud: ["CI_PULL_REQUEST_NUMBER"],
} satisfies { [name in KnownProvider]?: readonly Marker[] };
