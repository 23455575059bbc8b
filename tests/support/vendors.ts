// The smallest environment for each provider that the peers know, taken from the
// peers themselves, and what each package makes of an environment.
import vendors from "ci-info/vendors.json" with { type: "json" };
import { detectProvider, isCI, isPullRequest } from "../../detect/provider.ts";
import { ciInfo, stdEnv } from "./peers.ts";
import { spyOn } from "./spy.ts";

type Env = Record<string, string>;

/** The environments that satisfy a rule in ci-info's vendors.json. */
function satisfying(rule: unknown): Env[] {
  if (!rule) return [];
  if (typeof rule === "string") return [{ [rule]: "1" }];
  if (Array.isArray(rule)) {
    return [Object.assign({}, ...rule.flatMap(satisfying))];
  }

  const { env, any, includes } = rule as {
    env?: string;
    any?: string[];
    includes?: string;
  };
  if (env) return (any ?? [includes ?? "1"]).map((value) => ({ [env]: value }));
  return any?.flatMap(satisfying) ?? [rule as Env];
}

/** ci-info's vendors, each with its markers and those of its pull requests. */
export const CI_INFO_VENDORS = vendors.map(({ constant, env, pr }) => ({
  name: constant.toLowerCase(),
  envs: satisfying(env),
  pullRequests: satisfying(pr),
}));

function readsOf(action: (env: ReturnType<typeof spyOn>) => void): Env[] {
  const spy = spyOn({});
  action(spy);
  return [...spy.reads].map((name) => ({ [name]: "1" }));
}

/** Each variable that ci-info reads, alone. */
export const CI_INFO_VARIABLES = readsOf(({ env }) => ciInfo({ env }));

/** Each variable that std-env reads to find a provider, alone. */
export const STD_ENV_VARIABLES = readsOf(({ env, reads }) => {
  const peer = stdEnv({ env });
  reads.clear();
  peer.detectProvider();
});

export interface Verdict {
  name: string | undefined;
  ci: boolean;
  pr?: boolean | undefined;
}

/** What each package says of an environment. std-env knows no pull requests. */
export function verdicts(
  env: Env,
): Record<"ciInfo" | "stdEnv" | "ours", Verdict> {
  const [a, b] = [ciInfo({ env }), stdEnv({ env })];
  return {
    ciInfo: { name: a.id?.toLowerCase(), ci: a.isCI, pr: a.isPR ?? undefined },
    stdEnv: { name: b.provider || undefined, ci: b.isCI },
    ours: {
      name: detectProvider({ env })?.name,
      ci: isCI({ env }),
      pr: isPullRequest({ env }),
    },
  };
}
