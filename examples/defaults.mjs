// @ts-check
import * as ask from "@roundel/terminal/ask";

/**
 * Gives the person's answer, even a "no" or Esc, or the fallback if nobody is there.
 *
 * @template T
 * @param {T} fallback
 * @param {(options: { default: T, onNobody(): void }) => Promise<T | undefined>} question
 */
async function orDefault(fallback, question) {
  let isNobody = false;
  const onNobody = () => isNobody = true;
  const answer = await question({ default: fallback, onNobody });
  return isNobody ? fallback : answer;
}

const name = await orDefault("my-app", (options) => ask.text("Name?", options));
if (name === undefined) process.exit(1); // the person pressed Esc

const hasTests = await orDefault(
  true,
  (options) => ask.confirm("Add tests?", options),
);
console.log(`Created ${name}, ${hasTests ? "with" : "without"} tests.`);
