// @ts-nocheck: tests need no annotations
// Providers, against the real ci-info and std-env.
import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { detectProvider } from "../detect/provider.ts";
import { DIFFERENCES } from "./data/differences.ts";
import {
  CI_INFO_VARIABLES,
  CI_INFO_VENDORS,
  STD_ENV_VARIABLES,
  verdicts,
} from "./support/vendors.ts";

const LISTED = DIFFERENCES.flatMap(({ envs }) => envs);
const keyOf = (env) => JSON.stringify(Object.entries(env).sort());
const isListed = (env) => LISTED.map(keyOf).includes(keyOf(env));

/** Jenkins and Hudson count only with a build's id. */
const inBuild = (env) => ({ ...env, BUILD_ID: "7" });

it("every vendor of ci-info is found by its name", () => {
  assertEquals(CI_INFO_VENDORS.length, 55);
  for (const { name, envs } of CI_INFO_VENDORS) {
    for (const env of envs) {
      assertEquals(detectProvider({ env: inBuild(env) })?.name, name);
    }
  }
});

it("every provider of std-env is found by its name", () => {
  const names = new Set();
  for (const env of STD_ENV_VARIABLES) {
    const { stdEnv, ours } = verdicts(inBuild(env));
    assertEquals(ours.name, stdEnv.name, keyOf(env));
    if (ours.name) names.add(ours.name);
  }
  const types = Deno.readTextFileSync(
    new URL("../node_modules/std-env/dist/index.d.mts", import.meta.url),
  );
  assertEquals(
    names,
    new Set(
      /type ProviderName = .*/.exec(types)[0].match(/(?<=")[\w-]+(?=")/g),
    ),
  );
});

it("pull requests are told as ci-info tells them", () => {
  for (const { envs, pullRequests } of CI_INFO_VENDORS) {
    for (const extra of [{}, ...pullRequests]) {
      const env = { ...envs[0], ...extra };
      const { ciInfo, ours } = verdicts(env);
      assertEquals(ours.pr, ciInfo.pr, keyOf(env));
    }
  }
});

it("isCI agrees with each peer on its own variables, unless the difference is listed", () => {
  const probes = [
    ...[...CI_INFO_VENDORS.flatMap(({ envs }) => envs), ...CI_INFO_VARIABLES]
      .map((env) => ["ciInfo", env]),
    ...STD_ENV_VARIABLES.map((env) => ["stdEnv", env]),
  ];
  for (const [peer, env] of probes) {
    const all = verdicts(env);
    assert(
      all.ours.ci === all[peer].ci || isListed(env),
      `Unlisted difference from ${peer}: ${keyOf(env)}`,
    );
  }
});

it("each listed difference is listed once, and is real", () => {
  assertEquals(new Set(LISTED.map(keyOf)).size, LISTED.length);
  for (const env of LISTED) {
    const { ours, ...peers } = verdicts(env);
    const differs = Object.values(peers).some((theirs) =>
      Object.keys(theirs).some((key) => theirs[key] !== ours[key])
    );
    assert(differs, `No difference: ${keyOf(env)}`);
  }
});
