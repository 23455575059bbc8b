/**
 * A drop-in for std-env, with the names of versions 2 to 4. Like the original,
 * it reads the environment when it is imported.
 *
 * @example Usage
 * ```ts
 * import { isAgent, isCI } from "@roundel/terminal/compat/std-env";
 *
 * console.log(isAgent, isCI);
 * ```
 *
 * @module
 */

// In parts, so that a bundler keeps only those that are used.
export * from "./_std_agent.ts";
export { default } from "./_std_default.ts";
export * from "./_std_output.ts";
export * from "./_std_process.ts";
export * from "./_std_provider.ts";
export * from "./_std_runtime.ts";
export * from "./_std_version_2.ts";
