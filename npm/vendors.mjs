// @ts-check
// ci-info's vendors.json, written from the tables that were just built.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "./manifest.mjs";

/** @typedef {import("../internal/_markers.ts").Marker} Marker */

/** These hold `false` outside a pull request, which that format takes for yes unless told. */
const SAYS_FALSE = [
  "AC_GIT_PR",
  "BUILDKITE_PULL_REQUEST",
  "CM_PULL_REQUEST",
  "IS_PULL_REQUEST",
  "NEVERCODE_PULL_REQUEST",
  "PULL_REQUEST",
  "SD_PULL_REQUEST",
  "TRAVIS_PULL_REQUEST",
];

/** @param {string} stem */
const load = (stem) =>
  import(pathToFileURL(join(DIST, "esm", `${stem}.js`)).href);

/** Each vendor, with `env` and `pr` where that file's format can say them. */
export async function listVendors() {
  const { VENDORS } = await load("compat/_ci_vendors");
  const { PULL_REQUESTS } = await load("detect/_provider_pull_requests");
  /** @type {{ PROVIDER_TABLE: import("../detect/_provider_table.ts").ProviderRow[] }} */
  const { PROVIDER_TABLE } = await load("detect/_provider_table");
  const { isNotOn } = await load("internal/_words");

  /** The first marker in that format, joined by the other plain ones. @param {readonly Marker[]} markers */
  function ruleFor([first, ...rest]) {
    if (typeof first !== "object") {
      const any = [
        first,
        ...rest.filter((marker) => typeof marker === "string"),
      ];
      return any.length > 1 ? { any } : first;
    }
    const tests = Object.entries(first).filter(([, test]) => test !== isNotOn);
    const [[env = "", test] = []] = tests;
    if (typeof test === "string") return first;
    if (test instanceof RegExp) {
      return { env, includes: test.source.replaceAll("\\", "") };
    }
    return tests.length > 1 ? tests.map(([name]) => name) : env;
  }

  /** A pattern has no form there for a pull request. @param {readonly Marker[]} markers */
  function pullRequestRule(markers = []) {
    const rule = ruleFor(
      markers.filter((marker) =>
        !Object.values(marker).some((test) => test instanceof RegExp)
      ),
    );
    return SAYS_FALSE.includes(`${rule}`) ? { env: rule, ne: "false" } : rule;
  }

  return Object.entries(VENDORS).map(([id, name]) => {
    const { build = [], host = [] } = PROVIDER_TABLE.find((row) =>
      row.name === id
    ) ?? {};
    return {
      name,
      constant: id.toUpperCase(),
      env: ruleFor([...build, ...host]),
      pr: pullRequestRule(PULL_REQUESTS[id]),
    };
  });
}
