import type { Marker } from "../internal/_markers.ts";
import { isNotOn } from "../internal/_words.ts";
import type { KnownProvider } from "./_provider_table.ts";

/**
 * Markers of a pull request, for the providers that tell. Programs take "no" for
 * "trusted", so every event of a pull request counts, not only its opening.
 */
export const PULL_REQUESTS: Readonly<Record<string, readonly Marker[]>> = {
  agola: ["AGOLA_PULL_REQUEST_ID"],
  appcircle: ["AC_GIT_PR"],
  appveyor: ["APPVEYOR_PULL_REQUEST_NUMBER"],
  atlantis: ["PULL_NUM"],
  azure_pipelines: [
    { BUILD_REASON: "PullRequest" },
    "SYSTEM_PULLREQUEST_PULLREQUESTID",
  ],
  bitbucket: ["BITBUCKET_PR_ID"],
  bitrise: ["BITRISE_PULL_REQUEST"],
  buddy: ["BUDDY_EXECUTION_PULL_REQUEST_ID"],
  buildkite: ["BUILDKITE_PULL_REQUEST"],
  circle: ["CIRCLE_PULL_REQUEST", "CIRCLE_PR_NUMBER", "CI_PULL_REQUEST"],
  cirrus: ["CIRRUS_PR"],
  // Once merged, the code is the target branch's own.
  codebuild: [
    { CODEBUILD_WEBHOOK_EVENT: /^pull_request_(?!merged)/ },
    { CODEBUILD_WEBHOOK_TRIGGER: /^pr\//, CODEBUILD_WEBHOOK_EVENT: isNotOn },
  ],
  codefresh: ["CF_PULL_REQUEST_NUMBER", "CF_PULL_REQUEST_ID"],
  codemagic: ["CM_PULL_REQUEST"],
  drone: [{ DRONE_BUILD_EVENT: "pull_request" }, "DRONE_PULL_REQUEST"],
  github_actions: [{ GITHUB_EVENT_NAME: /^pull_request/ }, "GITHUB_HEAD_REF"],
  gitlab: ["CI_MERGE_REQUEST_ID", "CI_EXTERNAL_PULL_REQUEST_IID"],
  jenkins: ["ghprbPullId", "CHANGE_ID", "gitlabMergeRequestId"],
  layerci: ["LAYERCI_PULL_REQUEST"],
  netlify: ["PULL_REQUEST"],
  nevercode: ["NEVERCODE_PULL_REQUEST"],
  render: ["IS_PULL_REQUEST"],
  sail: ["SAIL_PULL_REQUEST_NUMBER"],
  screwdriver: ["SD_PULL_REQUEST"],
  scrutinizer: ["SCRUTINIZER_PR_NUMBER"],
  semaphore: ["SEMAPHORE_GIT_PR_NUMBER", "PULL_REQUEST_NUMBER"],
  shippable: ["IS_PULL_REQUEST"],
  travis: ["TRAVIS_PULL_REQUEST"],
  vela: ["VELA_PULL_REQUEST", { VELA_BUILD_EVENT: "pull_request" }],
  vercel: ["VERCEL_GIT_PULL_REQUEST_ID"],
  woodpecker: [
    { CI_PIPELINE_EVENT: /^pull_request/ },
    { CI_BUILD_EVENT: /^pull_request/ },
    "CI_COMMIT_PULL_REQUEST",
  ],
  xcode_cloud: ["CI_PULL_REQUEST_NUMBER"],
} satisfies { [name in KnownProvider]?: readonly Marker[] };
