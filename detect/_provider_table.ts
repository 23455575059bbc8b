// The variables are facts gathered by ci-info 4.5 (Thomas Watson Steen and
// contributors) and std-env 4.3 (Pooya Parsa and contributors), both MIT.
//
// A provider's name is its key in lower case. Keys are in upper case because
// they then compress together with the variables.
import { SET, type Table } from "./_markers.ts";

/** Markers that only a build has. */
export const BUILDS = {
  // These run on another provider, or set its variables too, so they go first.
  AZURE_STATIC: ["INPUT_AZURE_STATIC_WEB_APPS_API_TOKEN"],
  AWS_AMPLIFY: ["AWS_APP_ID"],
  FIREBASE_APP_HOSTING: ["FIREBASE_APP_HOSTING"],
  GITEA_ACTIONS: ["GITEA_ACTIONS"],
  HARNESS: ["HARNESS_BUILD_ID"],
  APPCENTER: ["APPCENTER_BUILD_ID"],
  JENKINS: [{ JENKINS_URL: true, BUILD_ID: true }, {
    JENKINS_URL: true,
    BUILD_NUMBER: true,
  }],
  WOODPECKER: [{ CI: "woodpecker" }],

  // The rest, by name.
  AGOLA: ["AGOLA_GIT_REF"],
  APPCIRCLE: ["AC_APPCIRCLE"],
  APPVEYOR: ["APPVEYOR"],
  AZURE_PIPELINES: ["TF_BUILD", "SYSTEM_TEAMFOUNDATIONCOLLECTIONURI"],
  BAMBOO: ["bamboo_planKey"],
  BITBUCKET: ["BITBUCKET_COMMIT"],
  BITRISE: ["BITRISE_IO"],
  BUDDY: ["BUDDY_WORKSPACE_ID"],
  BUILDKITE: ["BUILDKITE"],
  CAPAWESOME_CLOUD: ["CAPAWESOME_CLOUD"],
  CIRCLE: ["CIRCLECI"],
  CIRRUS: ["CIRRUS_CI"],
  CLEAVR: ["CLEAVR"],
  CLOUDFLARE_PAGES: ["CF_PAGES"],
  CLOUDFLARE_WORKERS: ["WORKERS_CI"],
  CODEBUILD: ["CODEBUILD_BUILD_ARN"],
  CODEFRESH: ["CF_BUILD_ID"],
  CODEMAGIC: ["CM_BUILD_ID"],
  CODESHIP: [{ CI_NAME: "codeship" }],
  DRONE: ["DRONE", "DRONE_BUILD_EVENT"],
  DSARI: ["DSARI"],
  EARTHLY: ["EARTHLY_CI"],
  EAS: ["EAS_BUILD"],
  EDGEONE_PAGES: ["EO_PAGES_CI"],
  GERRIT: ["GERRIT_PROJECT"],
  GITHUB_ACTIONS: ["GITHUB_ACTIONS"],
  GITLAB: ["GITLAB_CI", "CI_MERGE_REQUEST_ID"],
  GOCD: ["GO_PIPELINE_LABEL"],
  GOOGLE_CLOUD_BUILD: ["BUILDER_OUTPUT"],
  HUDSON: [{ HUDSON_URL: true, BUILD_ID: true }, {
    HUDSON_URL: true,
    BUILD_NUMBER: true,
  }],
  LAYERCI: ["LAYERCI"],
  MAGNUM: ["MAGNUM"],
  NETLIFY: [{ NETLIFY: true, NETLIFY_LOCAL: false }],
  NEVERCODE: ["NEVERCODE"],
  PROW: ["PROW_JOB_ID"],
  RWX: ["RWX"],
  SAIL: ["SAILCI"],
  SCREWDRIVER: ["SCREWDRIVER"],
  SEMAPHORE: ["SEMAPHORE"],
  SHIPPABLE: ["SHIPPABLE"],
  SOLANO: ["TDDIUM"],
  SOURCEHUT: [{ CI_NAME: "sourcehut" }],
  STORMKIT: ["STORMKIT"],
  STRIDER: ["STRIDER"],
  // A task's first run has the id 0.
  TASKCLUSTER: [{ TASK_ID: true, RUN_ID: SET }],
  TEAMCITY: ["TEAMCITY_VERSION"],
  TRAVIS: ["TRAVIS"],
  VELA: ["VELA"],
  VERCEL: ["NOW_BUILDER"],
  XCODE_CLOUD: ["CI_XCODE_PROJECT"],
  XCODE_SERVER: ["XCS"],
} as const satisfies Table;

/** Markers that a running server or a person's shell can have as well. */
export const HOSTS = {
  ALPIC: ["ALPIC_HOST"],
  CODESANDBOX: ["CODESANDBOX_SSE", "CODESANDBOX_HOST"],
  CODESPHERE: ["CODESPHERE_APP_ID"],
  "DENO-DEPLOY": ["DENO_DEPLOY", "DENO_DEPLOYMENT_ID"],
  GOOGLE_CLOUDRUN: ["K_SERVICE"],
  GOOGLE_CLOUDRUN_JOB: ["CLOUD_RUN_JOB"],
  HEROKU: [{ NODE: /\.heroku\// }],
  NETLIFY: ["NETLIFY_LOCAL"],
  RAILWAY: ["RAILWAY_PROJECT_ID", "RAILWAY_SERVICE_ID"],
  RELEASEHUB: ["RELEASE_BUILD_ID"],
  RENDER: ["RENDER"],
  STACKBLITZ: ["STACKBLITZ", { SHELL: "/bin/jsh" }],
  VERCEL: ["VERCEL", "VERCEL_ENV"],
  ZEABUR: ["ZEABUR"],
} as const satisfies Table;

/**
 * Markers of a pull request, for the providers that tell. They stand apart so
 * that only a bundle that calls `isPullRequest` carries them.
 */
export const PULL_REQUESTS: Table = {
  AGOLA: ["AGOLA_PULL_REQUEST_ID"],
  APPCIRCLE: ["AC_GIT_PR"],
  APPVEYOR: ["APPVEYOR_PULL_REQUEST_NUMBER"],
  AZURE_PIPELINES: [{ BUILD_REASON: "PullRequest" }],
  BITBUCKET: ["BITBUCKET_PR_ID"],
  BITRISE: ["BITRISE_PULL_REQUEST"],
  BUDDY: ["BUDDY_EXECUTION_PULL_REQUEST_ID"],
  BUILDKITE: ["BUILDKITE_PULL_REQUEST"],
  CIRCLE: ["CIRCLE_PULL_REQUEST"],
  CIRRUS: ["CIRRUS_PR"],
  CODEBUILD: [{
    CODEBUILD_WEBHOOK_EVENT: /^PULL_REQUEST_(CREATED|UPDATED|REOPENED)$/,
  }],
  CODEFRESH: ["CF_PULL_REQUEST_NUMBER", "CF_PULL_REQUEST_ID"],
  CODEMAGIC: ["CM_PULL_REQUEST"],
  DRONE: [{ DRONE_BUILD_EVENT: "pull_request" }],
  GITHUB_ACTIONS: [{ GITHUB_EVENT_NAME: "pull_request" }],
  GITLAB: ["CI_MERGE_REQUEST_ID"],
  JENKINS: ["ghprbPullId", "CHANGE_ID"],
  LAYERCI: ["LAYERCI_PULL_REQUEST"],
  NETLIFY: ["PULL_REQUEST"],
  NEVERCODE: ["NEVERCODE_PULL_REQUEST"],
  RENDER: ["IS_PULL_REQUEST"],
  SAIL: ["SAIL_PULL_REQUEST_NUMBER"],
  SCREWDRIVER: ["SD_PULL_REQUEST"],
  SEMAPHORE: ["PULL_REQUEST_NUMBER"],
  TRAVIS: ["TRAVIS_PULL_REQUEST"],
  VELA: ["VELA_PULL_REQUEST"],
  VERCEL: ["VERCEL_GIT_PULL_REQUEST_ID"],
  WOODPECKER: [{ CI_PIPELINE_EVENT: "pull_request" }, {
    CI_BUILD_EVENT: "pull_request",
  }],
  XCODE_CLOUD: ["CI_PULL_REQUEST_NUMBER"],
} satisfies { [key in keyof typeof BUILDS | keyof typeof HOSTS]?: Table[key] };

/**
 * The names in the tables.
 *
 * @internal
 */
export type KnownProvider = Lowercase<keyof typeof BUILDS | keyof typeof HOSTS>;
