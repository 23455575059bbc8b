// What `require` gives: the shape of supports-color 8.
import streams, { createSupportsColor } from "./supports_color.ts";

export default { supportsColor: createSupportsColor, ...streams };
