type Env = Record<string, string>;

/** Every environment in which each variable is missing or has one of its values. */
export function combinations(choices: Record<string, string[]>): Env[] {
  return Object.entries(choices).reduce<Env[]>(
    (envs, [name, values]) =>
      envs.flatMap((
        env,
      ) => [env, ...values.map((value) => ({ ...env, [name]: value }))]),
    [{}],
  );
}
