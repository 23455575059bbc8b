// @ts-nocheck: tests need no annotations
import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { shared } from "../../system/_shared.ts";
import {
  CONFIRM,
  line,
  machineOf,
  REPLY,
} from "../../tests/support/machines.ts";
import { choiceMachine } from "../machines/_choice.ts";
import { runMachine } from "./_run_machine.ts";
import { waitMachine } from "../machines/_wait.ts";

/** Listens after an abort. Each read takes one item of `unread`. */
async function aborted(machine, unread, typed = "") {
  let screen = "";
  const raised = [];
  const keyboard = {
    read: () => new TextEncoder().encode(unread.shift()),
    raise: (signal) => raised.push(signal),
    close: () => Promise.resolve(""),
  };
  const state = await runMachine(keyboard, machine, {
    takesDA1: true,
    typed,
    show: (text) => screen += text,
    isAborted: () => true,
  });
  return { outcome: state.outcome, screen, raised };
}
const question = choiceMachine(CONFIRM, {});

it("an abort takes the terminal's reply, which would land in the shell, and no key", async () => {
  const unread = ["", "", REPLY, "y"];
  const { outcome, screen } = await aborted(question, unread);
  assertEquals([outcome, screen, unread], [
    undefined,
    `\x1b[c${CONFIRM.text}no\n`,
    ["y"],
  ]);
});

it("an abort takes a line that is being typed, up to its Enter", async () => {
  const unread = ["hun", REPLY, "", "t", "", "er2", "\r", "ls"];
  const { outcome } = await aborted(machineOf(line()), unread);
  assertEquals([outcome, unread], [undefined, ["ls"]]);
  const afterNoLine = ["", REPLY, "ls"];
  await aborted(machineOf(line()), afterNoLine);
  assertEquals(afterNoLine, ["ls"]);
});

it("an abort takes effect although the keys never stop", async () => {
  const unread = ["a", REPLY, ...Array(10_000).fill("a")];
  await aborted(machineOf(line()), unread);
  assert(unread.length > 9000);
});

it("after an abort, the reply does not end the wait before a prompt in approval", async () => {
  const { outcome } = await aborted(waitMachine(), ["", "", REPLY]);
  assertEquals(outcome, undefined);
});

it("the keys that a probe took begin the line, and a signal among them acts", async () => {
  const { screen } = await aborted(question, ["-", REPLY], "ls ");
  assertEquals(screen, `\x1b[c${CONFIRM.text}???? no\n`);
  assertEquals((await aborted(question, [], "\x1b[99;5u")).raised, ["SIGINT"]);
});

it("keys that come while the keyboard is being closed are kept", async () => {
  const reads = ["", "n\r"];
  const keyboard = {
    read: () => new TextEncoder().encode(reads.shift()),
    close: () => Promise.resolve("bo"),
  };
  const run = { typed: "", show() {}, isAborted: () => false };
  const { outcome, unread } = await runMachine(keyboard, question, run);
  assertEquals([outcome.word, unread], ["no", "bo"]);
});

it("a later probe is told if the reply is still to come", async () => {
  for (const [unread, isOwed] of [[[""], true], [["", REPLY], false]]) {
    shared().hasUnansweredQuery = false;
    await aborted(question, unread);
    assertEquals(shared().hasUnansweredQuery, isOwed);
  }
});
