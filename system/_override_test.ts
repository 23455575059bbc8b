// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { override } from "./_override.ts";

it("an override is undone, whether the property was the object's own or inherited", () => {
  const [own, inherited] = [{ size: 0 }, Object.create({ size: 0 })];
  for (const object of [own, inherited]) {
    const undo = override(object, "size", 80);
    assertEquals(object.size, 80);
    undo();
  }
  assertEquals([Object.entries(own), Object.hasOwn(inherited, "size")], [[[
    "size",
    0,
  ]], false]);
});

it("a later change is left as it is", () => {
  const window = { columns: 0 };
  const undo = override(window, "columns", 80);
  window.columns = 120;
  undo();
  assertEquals(window.columns, 120);
});
