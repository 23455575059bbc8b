// Loads the code that asks only when a question is put, so that a command given `--yes`
// starts fast. For bundlers, the npm build replaces this file by _loaded.ts, since an
// `import()` would stop them from making one file.
type Loaded = typeof import("./_loaded.ts");

/** One promise for all calls, which keeps them in order. Bun settles several in any. */
let loading: Promise<Loaded> | undefined;

function late<Name extends keyof Loaded>(name: Name): Loaded[Name] {
  return (async (...args: unknown[]) => {
    const loaded = await (loading ??= import("./_loaded.ts"));
    return await Reflect.apply(loaded[name], undefined, args);
  }) as Loaded[Name];
}

export const askForText: Loaded["askForText"] = late("askForText");
export const askOneOf: Loaded["askOneOf"] = late("askOneOf");
export const askYesOrNo: Loaded["askYesOrNo"] = late("askYesOrNo");
export const openForPerson: Loaded["openForPerson"] = late("openForPerson");
export const runPrompt: Loaded["runPrompt"] = late("runPrompt");
