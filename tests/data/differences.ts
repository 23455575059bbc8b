/** Where the answers differ from ci-info's or std-env's on purpose, and why. */
export const DIFFERENCES: { why: string; envs: Record<string, string>[] }[] = [
  {
    why: "A running server has these, so they do not show a build.",
    envs: [
      { ALPIC_HOST: "1" },
      { CLOUD_RUN_JOB: "1" },
      { DENO_DEPLOY: "1" },
      { DENO_DEPLOYMENT_ID: "1" },
      { K_SERVICE: "1" },
      { NODE: "/app/.heroku/node/bin/node" },
      { RELEASE_BUILD_ID: "1" },
      { RENDER: "1" },
      { VERCEL: "1" },
      { ZEABUR: "1" },
    ],
  },
  {
    why:
      "People work there, or a local command such as `railway run`, `netlify dev` or `wrangler pages dev` sets these.",
    envs: [
      { CF_PAGES: "1" },
      { CODESPHERE_APP_ID: "1" },
      { NETLIFY: "1", NETLIFY_LOCAL: "1" },
      { RAILWAY_PROJECT_ID: "1" },
      { RAILWAY_SERVICE_ID: "1" },
      { STACKBLITZ: "1" },
    ],
  },
  {
    why:
      "People export these for the Jenkins client, so they count only with `BUILD_ID` or `BUILD_NUMBER`.",
    envs: [{ HUDSON_URL: "1" }, { JENKINS_URL: "1" }],
  },
  {
    why: "Generic names prove nothing alone.",
    envs: [
      { BUILD_ID: "1" },
      { BUILD_NUMBER: "1" },
      { CI_APP_ID: "1" },
      { CI_BUILD_ID: "1" },
      { CI_BUILD_NUMBER: "1" },
      { CI_NAME: "1" },
      { CONTINUOUS_INTEGRATION: "1" },
      { RUN_ID: "1" },
    ],
  },
  {
    why:
      "`0`, `false`, `no` and `off` mean off in any letter case, and in every variable.",
    envs: [
      { CI: "no" },
      { CI: "0" },
      { CI: "FALSE" },
      { TRAVIS: "false" },
      { CM_BUILD_ID: "1", CM_PULL_REQUEST: "false" },
    ],
  },
  {
    why:
      "`CI=false` turns `isCI` off, but the provider is still there, and `canAsk` still says no.",
    envs: [{ CI: "false", TRAVIS: "1" }],
  },
  {
    why:
      "A build wins over the platform that it runs on, and a service over the one that it imitates.",
    envs: [
      { GITHUB_ACTIONS: "1", K_SERVICE: "1" },
      { GITEA_ACTIONS: "1", GITHUB_ACTIONS: "1" },
      { DRONE: "1", HARNESS_BUILD_ID: "1" },
    ],
  },
  {
    why:
      "The function cannot see `process.versions`, so StackBlitz is known by its shell alone.",
    envs: [{ SHELL: "/bin/jsh" }],
  },
  {
    why: "Every event of a pull request counts, under its newer names too.",
    envs: [
      { GITHUB_ACTIONS: "1", GITHUB_EVENT_NAME: "pull_request_target" },
      { SEMAPHORE: "1", SEMAPHORE_GIT_PR_NUMBER: "7" },
      { CI: "woodpecker", CI_PIPELINE_EVENT: "pull_request_closed" },
    ],
  },
  {
    why: "A build may have only these, as in Buildkite's Docker plugin.",
    envs: [{ BUILDKITE_BUILD_ID: "1" }, { CODEBUILD_BUILD_ID: "1" }],
  },
];
