// The variables are facts gathered by ci-info 4.5 (Thomas Watson Steen and
// contributors) and std-env 4.3 (Pooya Parsa and contributors), both MIT.
// scripts/_evidence.ts tells what each row was checked against.
import type { Marker } from "../internal/_markers.ts";
import { isNotOn, isOn, isSet } from "../internal/_words.ts";

/** A CI service or hosting platform, and how it shows. */
export interface ProviderRow {
  name: string;
  /** Markers that only a build has. */
  build?: readonly Marker[];
  /** Markers that a running server or a person's shell can have as well. */
  host?: readonly Marker[];
}

/** The first row that matches names the provider. */
export const PROVIDER_TABLE = [
  // These run on another provider, or set its variables too, so they go first.
  { name: "azure_static", build: ["INPUT_AZURE_STATIC_WEB_APPS_API_TOKEN"] },
  { name: "aws_amplify", build: ["AWS_APP_ID"] },
  { name: "firebase_app_hosting", build: ["FIREBASE_APP_HOSTING"] },
  { name: "gitea_actions", build: ["GITEA_ACTIONS"] },
  { name: "harness", build: ["HARNESS_BUILD_ID"] },
  { name: "appcenter", build: ["APPCENTER_BUILD_ID"] },
  {
    name: "jenkins",
    build: [
      { JENKINS_URL: isOn, BUILD_ID: isOn },
      { JENKINS_URL: isOn, BUILD_NUMBER: isOn },
      // With no root URL configured. Its server has the home alone.
      { JENKINS_HOME: isOn, BUILD_TAG: isOn },
    ],
  },
  { name: "woodpecker", build: [{ CI: "woodpecker" }] },

  // The rest, by name.
  { name: "agola", build: ["AGOLA_GIT_REF"] },
  { name: "alpic", host: ["ALPIC_HOST"] },
  { name: "appcircle", build: ["AC_APPCIRCLE"] },
  { name: "appveyor", build: ["APPVEYOR"] },
  { name: "atlantis", build: ["ATLANTIS_TERRAFORM_VERSION"] },
  {
    name: "azure_pipelines",
    build: ["TF_BUILD", "SYSTEM_TEAMFOUNDATIONCOLLECTIONURI", "BUILD_BUILDURI"],
  },
  { name: "bamboo", build: ["bamboo_planKey", "bamboo_agentId"] },
  { name: "bitbucket", build: ["BITBUCKET_COMMIT", "BITBUCKET_BUILD_NUMBER"] },
  { name: "bitrise", build: ["BITRISE_IO"] },
  { name: "buddy", build: ["BUDDY_WORKSPACE_ID"] },
  // Its Docker plugin passes on the ids alone.
  { name: "buildkite", build: ["BUILDKITE", "BUILDKITE_BUILD_ID"] },
  { name: "capawesome_cloud", build: ["CAPAWESOME_CLOUD"] },
  { name: "circle", build: ["CIRCLECI"] },
  { name: "cirrus", build: ["CIRRUS_CI"] },
  { name: "cleavr", build: ["CLEAVR"] },
  // `wrangler pages dev` sets CF_PAGES on a laptop.
  {
    name: "cloudflare_pages",
    build: [{ CF_PAGES: isOn, CI: isOn }],
    host: ["CF_PAGES"],
  },
  { name: "cloudflare_workers", build: ["WORKERS_CI"] },
  { name: "codebuild", build: ["CODEBUILD_BUILD_ARN", "CODEBUILD_BUILD_ID"] },
  { name: "codefresh", build: ["CF_BUILD_ID"] },
  { name: "codemagic", build: ["CM_BUILD_ID"] },
  { name: "codesandbox", host: ["CODESANDBOX_SSE", "CODESANDBOX_HOST"] },
  { name: "codeship", build: [{ CI_NAME: "codeship" }] },
  { name: "codesphere", host: ["CODESPHERE_APP_ID"] },
  { name: "deno-deploy", host: ["DENO_DEPLOY", "DENO_DEPLOYMENT_ID"] },
  { name: "drone", build: ["DRONE", "DRONE_BUILD_EVENT"] },
  { name: "dsari", build: ["DSARI"] },
  { name: "earthly", build: ["EARTHLY_CI"] },
  { name: "eas", build: ["EAS_BUILD"] },
  { name: "edgeone_pages", build: ["EO_PAGES_CI"] },
  { name: "gerrit", build: ["GERRIT_PROJECT"] },
  { name: "github_actions", build: ["GITHUB_ACTIONS"] },
  { name: "gitlab", build: ["GITLAB_CI", "CI_MERGE_REQUEST_ID"] },
  { name: "gocd", build: ["GO_PIPELINE_LABEL"] },
  { name: "google_cloud_build", build: ["BUILDER_OUTPUT"] },
  { name: "google_cloudrun", host: ["K_SERVICE"] },
  { name: "google_cloudrun_job", host: ["CLOUD_RUN_JOB"] },
  { name: "heroku", host: [{ NODE: /\.heroku\// }] },
  {
    name: "hudson",
    build: [
      { HUDSON_URL: isOn, BUILD_ID: isOn },
      { HUDSON_URL: isOn, BUILD_NUMBER: isOn },
    ],
  },
  { name: "jitpack", build: ["JITPACK"] },
  { name: "layerci", build: ["LAYERCI"] },
  { name: "magnum", build: ["MAGNUM"] },
  {
    name: "netlify",
    build: [{ NETLIFY: isOn, NETLIFY_LOCAL: isNotOn }],
    host: ["NETLIFY_LOCAL"],
  },
  { name: "nevercode", build: ["NEVERCODE"] },
  { name: "prow", build: ["PROW_JOB_ID"] },
  { name: "railway", host: ["RAILWAY_PROJECT_ID", "RAILWAY_SERVICE_ID"] },
  { name: "releasehub", host: ["RELEASE_BUILD_ID"] },
  { name: "render", host: ["RENDER"] },
  { name: "rwx", build: ["RWX"] },
  { name: "sail", build: ["SAILCI"] },
  { name: "screwdriver", build: ["SCREWDRIVER"] },
  { name: "scrutinizer", build: ["SCRUTINIZER"] },
  { name: "semaphore", build: ["SEMAPHORE"] },
  { name: "shippable", build: ["SHIPPABLE"] },
  { name: "solano", build: ["TDDIUM"] },
  { name: "sourcehut", build: [{ CI_NAME: "sourcehut" }] },
  { name: "stackblitz", host: ["STACKBLITZ", { SHELL: "/bin/jsh" }] },
  { name: "stormkit", build: ["STORMKIT"] },
  { name: "strider", build: ["STRIDER"] },
  // A task's first run has the id 0.
  { name: "taskcluster", build: [{ TASK_ID: isOn, RUN_ID: isSet }] },
  { name: "teamcity", build: ["TEAMCITY_VERSION"] },
  { name: "travis", build: ["TRAVIS"] },
  { name: "vela", build: ["VELA"] },
  { name: "vercel", build: ["NOW_BUILDER"], host: ["VERCEL", "VERCEL_ENV"] },
  { name: "xcode_cloud", build: ["CI_XCODE_PROJECT"] },
  { name: "xcode_server", build: ["XCS"] },
  { name: "zeabur", host: ["ZEABUR"] },
] as const satisfies readonly ProviderRow[];

/**
 * The names in the table.
 *
 * @internal
 */
export type KnownProvider = typeof PROVIDER_TABLE[number]["name"];
