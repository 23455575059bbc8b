// Stands in for the one name of @std/testing/bdd that the tests use, where JSR
// is out of reach.

type Body = () => void | Promise<void>;

export function it(name: string, body: Body): void;
export function it(
  name: string,
  options: { ignore: boolean },
  body: Body,
): void;
export function it(
  name: string,
  ...rest: [Body] | [{ ignore: boolean }, Body]
): void {
  if (rest.length === 1) Deno.test(name, rest[0]);
  else Deno.test(name, ...rest);
}
