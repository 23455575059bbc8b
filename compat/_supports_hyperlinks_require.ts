// What `require` gives: every name, each one listed.
import latest, {
  createSupportsHyperlinks,
  supportsHyperlink,
} from "./supports_hyperlinks.ts";

const shape: typeof latest = {
  ...latest,
  createSupportsHyperlinks,
  supportsHyperlink,
};
export default shape;
