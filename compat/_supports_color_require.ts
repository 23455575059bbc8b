// What `require` gives: the shape of supports-color 8.
import streams, { createSupportsColor } from "./supports_color.ts";

const shape: typeof streams & { supportsColor: typeof createSupportsColor } = {
  supportsColor: createSupportsColor,
  ...streams,
};
export default shape;
