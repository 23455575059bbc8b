// @ts-nocheck: tests need no annotations
// tests/peers_test.ts checks every row against ci-info and std-env.
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";

import { VARIABLES } from "../cli/_generated.ts";
import { detectProvider, isCI, isPullRequest } from "./provider.ts";

it("detectProvider tells a build from a place where programs run", () => {
  for (
    const [env, name, ci, variable = Object.keys(env)[0]] of [
      [{ NOW_BUILDER: "1", VERCEL: "1" }, "vercel", true],
      [{ VERCEL: "1" }, "vercel", false],
      [{ CF_PAGES: "1", CI: "true" }, "cloudflare_pages", true],
      [{ BUILD_BUILDURI: "x" }, "azure_pipelines", true],
      [{ bamboo_agentId: "7" }, "bamboo", true],
      [{ BITBUCKET_BUILD_NUMBER: "7" }, "bitbucket", true],
      [{ BUILDKITE_BUILD_ID: "x" }, "buildkite", true],
      [{ CODEBUILD_BUILD_ID: "x" }, "codebuild", true],
      [{ NETLIFY: "true" }, "netlify", true],
      [{ NETLIFY: "true", NETLIFY_LOCAL: "false" }, "netlify", true],
      [{ NETLIFY_LOCAL: "true", NETLIFY: "true" }, "netlify", false],
      [{ SHELL: "/bin/jsh" }, "stackblitz", false],
      [
        { JENKINS_URL: "x", HUDSON_URL: "x", BUILD_NUMBER: "7" },
        "jenkins",
        true,
      ],
      [{ HUDSON_URL: "x", BUILD_NUMBER: "7" }, "hudson", true],
      [{ TASK_ID: "x", RUN_ID: "0" }, "taskcluster", true],
      [{ TRAVIS: "true", CI: "false" }, "travis", true],
    ]
  ) {
    assertEquals(detectProvider({ env }), { name, ci, variable });
  }
});

// Written apart from the table, so that a row that changes sides fails here.
it("exactly these variables, alone, show a provider that is not building", () => {
  const hosts = VARIABLES.filter((name) =>
    detectProvider({ env: { [name]: "1" } })?.ci === false
  );
  assertEquals(hosts, [
    "ALPIC_HOST",
    "CF_PAGES",
    "CLOUD_RUN_JOB",
    "CODESANDBOX_HOST",
    "CODESANDBOX_SSE",
    "CODESPHERE_APP_ID",
    "DENO_DEPLOY",
    "DENO_DEPLOYMENT_ID",
    "K_SERVICE",
    "NETLIFY_LOCAL",
    "RAILWAY_PROJECT_ID",
    "RAILWAY_SERVICE_ID",
    "RELEASE_BUILD_ID",
    "RENDER",
    "STACKBLITZ",
    "VERCEL",
    "VERCEL_ENV",
    "ZEABUR",
  ]);
});

it("detectProvider prefers a build to a platform, and a service to what it runs on", () => {
  for (
    const [env, name] of [
      [{ K_SERVICE: "x", ALPIC_HOST: "x", TRAVIS: "1" }, "travis"],
      [{ NETLIFY: "1", NETLIFY_LOCAL: "1", XCS: "1" }, "xcode_server"],
      [{ GITHUB_ACTIONS: "1", GITEA_ACTIONS: "1" }, "gitea_actions"],
      [
        { GITHUB_ACTIONS: "1", INPUT_AZURE_STATIC_WEB_APPS_API_TOKEN: "x" },
        "azure_static",
      ],
      [{ CODEBUILD_BUILD_ARN: "x", AWS_APP_ID: "x" }, "aws_amplify"],
      [
        { BUILDER_OUTPUT: "x", FIREBASE_APP_HOSTING: "1" },
        "firebase_app_hosting",
      ],
      [{ TF_BUILD: "1", APPCENTER_BUILD_ID: "1" }, "appcenter"],
      [{ DRONE: "1", HARNESS_BUILD_ID: "1" }, "harness"],
      [{ DRONE: "1", CI: "woodpecker" }, "woodpecker"],
      [{ GERRIT_PROJECT: "x", JENKINS_URL: "x", BUILD_ID: "1" }, "jenkins"],
    ]
  ) {
    assertEquals(detectProvider({ env }).name, name);
  }
});

it("detectProvider counts no generic name, and no marker that is off", () => {
  for (
    const env of [
      { CI: "true" },
      {
        BUILD_ID: "1",
        BUILD_NUMBER: "1",
        RUN_ID: "1",
        CI_NAME: "mine",
        CI_TOKEN: "x",
      },
      { TASK_ID: "1" },
      { JENKINS_URL: "x", HUDSON_URL: "x" },
      { GITHUB_ACTIONS: "false", TRAVIS: "0", VERCEL: "" },
      { SHELL: "/bin/sh", NODE: "/usr/bin/node" },
    ]
  ) {
    assertEquals(detectProvider({ env }), undefined, JSON.stringify(env));
  }
});

it("isCI obeys CI, and else the provider", () => {
  for (
    const [env, expected] of [
      [{}, false],
      [{ CI: "" }, false],
      [{ CI: "no" }, false],
      [{ CI: "00" }, true],
      [{ CI: "falsey" }, true],
      [{ CI: "1", VERCEL: "1" }, true],
      [{ CI: "", TRAVIS: "1" }, true],
      [{ CI: " False ", TRAVIS: "1" }, false],
      [{ CI: "0", TRAVIS: "1" }, false],
      [{ VERCEL: "1" }, false],
    ]
  ) {
    assertEquals(isCI({ env }), expected, JSON.stringify(env));
  }
});

it("isPullRequest answers only where a provider says", () => {
  for (
    const [env, expected] of [
      [{ CI: "1", PULL_REQUEST: "true" }, undefined],
      [{ TEAMCITY_VERSION: "1", PULL_REQUEST: "true" }, undefined],
      [{ TRAVIS: "1", TRAVIS_PULL_REQUEST: "false" }, false],
      [{ TRAVIS: "1", TRAVIS_PULL_REQUEST: "12" }, true],
      [{ GITHUB_ACTIONS: "1", GITHUB_EVENT_NAME: "push" }, false],
      [{
        GITEA_ACTIONS: "1",
        GITHUB_ACTIONS: "1",
        GITHUB_EVENT_NAME: "pull_request",
      }, true],
      [{
        CODEBUILD_BUILD_ARN: "x",
        CODEBUILD_WEBHOOK_EVENT: "PULL_REQUEST_MERGED",
      }, false],
      [{ CI: "woodpecker", CI_PIPELINE_EVENT: "pull_request" }, true],
      [{ GITHUB_ACTIONS: "1", GITHUB_EVENT_NAME: "pull_request_review" }, true],
      [{ GITHUB_ACTIONS: "1", GITHUB_HEAD_REF: "topic" }, true],
      [{ GITHUB_ACTIONS: "1", GITHUB_HEAD_REF: "" }, false],
      [{ GITLAB_CI: "1", CI_EXTERNAL_PULL_REQUEST_IID: "7" }, true],
      [{ TF_BUILD: "1", SYSTEM_PULLREQUEST_PULLREQUESTID: "7" }, true],
      [{ CIRCLECI: "1", CIRCLE_PR_NUMBER: "7" }, true],
      [{ CIRCLECI: "1", CI_PULL_REQUEST: "x" }, true],
      [{ CODEBUILD_BUILD_ID: "x", CODEBUILD_WEBHOOK_TRIGGER: "pr/7" }, true],
      [
        { CODEBUILD_BUILD_ID: "x", CODEBUILD_WEBHOOK_TRIGGER: "tag/pr/" },
        false,
      ],
      [{ DRONE: "1", DRONE_PULL_REQUEST: "7" }, true],
      [{ JENKINS_URL: "x", BUILD_ID: "1", gitlabMergeRequestId: "7" }, true],
      [{ SCRUTINIZER: "1", SCRUTINIZER_PR_NUMBER: "7" }, true],
      [{ SHIPPABLE: "1", IS_PULL_REQUEST: "false" }, false],
      [{ VELA: "1", VELA_BUILD_EVENT: "pull_request" }, true],
      [{ CI: "woodpecker", CI_COMMIT_PULL_REQUEST: "7" }, true],
      [{ RENDER: "true", IS_PULL_REQUEST: "true" }, true],
    ]
  ) {
    assertEquals(isPullRequest({ env }), expected, JSON.stringify(env));
  }
});
