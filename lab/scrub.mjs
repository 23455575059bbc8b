// @ts-check

/**
 * An environment that is fit to keep. Keys are left out, and so are paths, ids and
 * what describes the machine.
 *
 * @param {Record<string, string | undefined>} env
 */
export function scrub(env) {
  return Object.fromEntries(
    Object.entries(env).filter(([name]) =>
      !/KEY|TOKEN|SECRET|PASSWORD|^npm_|PROCESSOR|COMPUTERNAME|DOMAIN/i.test(
        name,
      )
    )
      .map((
        [name, value = ""],
      ) => [name, /[/\\]|.{33}|\d{5}/.test(value) ? "x" : value])
      .sort(),
  );
}
