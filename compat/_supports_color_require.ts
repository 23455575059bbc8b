// What `require` gives: every name, with the answers of supports-color 8.
import { colorInfo, colorInfoOf } from "./_color_rules.ts";
import type latest from "./supports_color.ts";

const supportsColor: typeof latest.supportsColor = (stream, options) =>
  colorInfo(8, stream, options);

const shape: typeof latest = {
  supportsColor,
  createSupportsColor: supportsColor,
  stdout: colorInfoOf(8, "stdout"),
  stderr: colorInfoOf(8, "stderr"),
};
export default shape;
