// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { onMacOS } from "../tests/support/macos.ts";
import { ancestorsOf, jobOf, makerOf } from "./_job.ts";

it("a job knows its terminal, whether it owns that, and who made it", () => {
  const { job } = onMacOS("make", "-j");
  assertEquals(
    [job.terminal, job.foreground, job.isWhole, makerOf(job).command],
    ["/dev/ttys003", true, true, "launchd"],
  );
});

it("a job is in the foreground only if its group owns the terminal, where that can be told", () => {
  const foreground = (terminal, group, owner) =>
    jobOf({ terminal, group, owner }, []).foreground;
  assertEquals(
    [
      foreground("/dev/pts/0", 7, 8),
      foreground("/dev/pts/0", 0, 0),
      foreground(undefined, 7, 7),
    ],
    [false, undefined, undefined],
  );
});

it("the ancestors end at one that is hidden, and in a ring", () => {
  const self = { pid: 9, parent: 8 };
  assertEquals(jobOf(self, ancestorsOf(self, () => undefined)).isWhole, false);
  assertEquals(ancestorsOf(self, () => self).length, 256);
});
