// A Cloudflare worker. Its variables are bindings, so they go through fromEnv.
import { fromEnv } from "@roundel/terminal/adapters";
import { isDebug } from "@roundel/terminal/flags";
import { canAsk, colorLevel } from "@roundel/terminal/policy";

export default {
  fetch(_request: Request, bindings: object): Response {
    const host = fromEnv(bindings);
    return Response.json({
      canAsk: canAsk(host),
      colorLevel: colorLevel(host),
      debug: isDebug(host),
    });
  },
};
