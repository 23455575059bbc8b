// @ts-check
import * as agents from "./agents.mjs";
import * as runners from "./runners.mjs";
import * as runtimes from "./runtimes.mjs";
import * as terminals from "./terminals.mjs";
import * as windows from "./windows.mjs";

/**
 * @typedef {object} Trial One run of the subject.
 * @property {string} name
 * @property {Record<string, unknown>} expect See answers.mjs. An array is a choice.
 *
 * @typedef {object} Row A real program.
 * @property {string} name
 * @property {Trial[]} cases
 * @property {Record<string, string>} [needs] Debian's package, by program.
 * @property {string} [package] Its npm package, with a version.
 * @property {string} [conda] Its package on conda-forge.
 *
 * @typedef {object} Launch How to start a case, inside the sandbox.
 * @property {string[]} command
 * @property {string} version
 * @property {Record<string, string>} [env]
 * @property {string} [input]
 *
 * @typedef {object} Suite
 * @property {Row[]} rows
 * @property {(row: any, trial: any, subject: string[]) => Promise<Launch> | Launch} launch
 */

/** @type {Record<string, Suite>} */
export const SUITES = { agents, runners, runtimes, terminals, windows };
