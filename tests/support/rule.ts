import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { join } from "node:path";

/** A violation: a file, a change to it, and a part of the complaint it must draw. */
export type Plant = [
  path: string,
  change: (text: string) => string,
  complaint: string,
];

export const append = (line: string) => (text: string): string =>
  `${text}\n${line}\n`;

/** Merges fields into a JSON file's top level. */
export const merge = (fields: object) => (text: string): string =>
  JSON.stringify({ ...JSON.parse(text), ...fields });

/**
 * Returns a way to state rules about `root`, a scratch copy. Each rule becomes two
 * tests: that it holds, and that it catches each planted violation.
 */
export function rulesFor(root: string) {
  return (
    name: string,
    check: () => string[] | Promise<string[]>,
    plants: Plant[],
  ): void => {
    it(`rule: ${name}`, async () => assertEquals(await check(), []));

    it(`rule catches ${plants.length} planted: ${name}`, async () => {
      for (const [path, change, complaint] of plants) {
        const file = join(root, path);
        const original = Deno.readTextFileSync(file);
        Deno.writeTextFileSync(file, change(original));
        try {
          const found = await check();
          assert(
            found.some((text) => text.includes(complaint)),
            `Expected "${complaint}" in ${JSON.stringify(found)}`,
          );
        } finally {
          Deno.writeTextFileSync(file, original);
        }
      }
    });
  };
}
