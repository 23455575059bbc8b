// @ts-check
import { setTimeout } from "node:timers/promises";
import { terminal } from "@roundel/terminal/auto";

const { stderr } = terminal();

/** @param {string} body */
const send = (body) => process.stderr.write(`\x1b]${body}\x1b\\`);

for (const percent of [0, 50, 100]) {
  if (stderr.canShowProgress) send(`9;4;1;${percent}`);
  await setTimeout(100); // your work
}
if (stderr.canShowProgress) send("9;4;0");

const NOTICES = {
  osc99: "99;;Built",
  osc777: "777;notify;My tool;Built",
  osc9: "9;Built",
};
if (stderr.notifyProtocol) send(NOTICES[stderr.notifyProtocol]);
else if (stderr.isTTY) process.stderr.write("\x07"); // the bell
console.log("Built.");
