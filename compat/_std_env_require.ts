// What `require` gives: every name, with the answers of std-env 3. That has an empty
// `nodeENV` where there is none, and does not read `MODE`.
import { isDevelopment, isProduction } from "../detect/flags.ts";
import * as latest from "./std_env.ts";

const { default: _version2, nodeENV = "", ...names } = latest;
const slice = { env: { NODE_ENV: nodeENV } };

const shape: Omit<typeof latest, "default" | "nodeENV"> & { nodeENV: string } =
  {
    ...names,
    nodeENV,
    isDevelopment: isDevelopment(slice),
    isProduction: isProduction(slice),
  };
export default shape;
