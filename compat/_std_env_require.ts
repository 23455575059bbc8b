// What `require` gives: the shape of std-env 3, which lacks these names, and has
// an empty `nodeENV` where there is none.
import * as latest from "./std_env.ts";

const {
  agent: _agent,
  agentInfo: _agentInfo,
  detectAgent: _detectAgent,
  detectProvider: _detectProvider,
  isAgent: _isAgent,
  isNub: _isNub,
  ...rest
} = latest;

const shape:
  & Omit<
    typeof latest,
    | "agent"
    | "agentInfo"
    | "detectAgent"
    | "detectProvider"
    | "isAgent"
    | "isNub"
    | "nodeENV"
  >
  & { nodeENV: string } = { ...rest, nodeENV: rest.nodeENV ?? "" };
export default shape;
