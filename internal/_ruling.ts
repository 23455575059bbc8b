// The one shape of a decision. A function reads in its order of precedence and
// returns a ruling. Its sentences stand apart, in a table keyed by rule, so a
// bundle that wants only the value drops them.
//
// The published types reach this file, so it keeps to what TypeScript 4.7 reads.
import type { PolicySlice } from "./_slices.ts";

/** An answer, the rule that gave it, and what that rule looked at. */
export interface Ruling<
  Value = unknown,
  Rule extends string = string,
  Subject = unknown,
> {
  value: Value;
  rule: Rule;
  subject: Subject;
}

/** Any value. As a constraint, it keeps a literal's type from widening. */
type Literal = string | number | boolean | object | undefined;

/** The built-in of this name is newer than dnt's compiler, and than some users'. */
export type NoInfer<T> = [T][T extends unknown ? 0 : never];

/** Builds a ruling, and keeps its value and rule as literal types. */
export function ruling<
  Value extends Literal,
  Rule extends string,
  Subject extends Literal = undefined,
>(
  value: Value,
  rule: Rule,
  subject?: Subject,
): Ruling<Value, Rule, NoInfer<Subject>> {
  return { value, rule, subject: subject as Subject };
}

/** What a sentence may need to know of the host, to give advice that works. */
export type Reader = Pick<
  PolicySlice,
  "env" | "platform" | "isTTY" | "canRead"
>;

/** A sentence for each rule that a ruling can have. */
export type Sentences<Ruled extends Ruling> = {
  readonly [Rule in Ruled["rule"]]: (
    ruled: Extract<Ruled, { rule: Rule }>,
    host: Reader,
  ) => string;
};

/** A sentence for each rule of a decision: none missing, and none spare. */
export type Wording<Decide extends (...args: never[]) => Ruling> = Sentences<
  ReturnType<Decide>
>;

/** The sentence for a ruling. */
export function reasonFor<Ruled extends Ruling>(
  ruled: Ruled,
  wording: NoInfer<Sentences<Ruled>>,
  host: Reader,
): string {
  const sentences: Sentences<Ruled> = wording;
  return sentences[ruled.rule as Ruled["rule"]](ruled as never, host);
}
