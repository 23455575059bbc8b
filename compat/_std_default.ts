import * as names from "./_std_version_2.ts";

/** What `import env from "std-env"` gave in version 2. */
const env: typeof names = { ...names };
export default env;
