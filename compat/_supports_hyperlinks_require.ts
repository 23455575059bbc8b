// What `require` gives: the shape of supports-hyperlinks 3.
import streams, { createSupportsHyperlinks } from "./supports_hyperlinks.ts";

const shape: typeof streams & {
  supportsHyperlink: typeof createSupportsHyperlinks;
} = { supportsHyperlink: createSupportsHyperlinks, ...streams };
export default shape;
