// What `require` gives: the shape of supports-hyperlinks 3.
import streams, { createSupportsHyperlinks } from "./supports_hyperlinks.ts";

export default { supportsHyperlink: createSupportsHyperlinks, ...streams };
