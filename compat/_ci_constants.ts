// Written by `deno task generate`, from _ci_vendors.ts.
import { found } from "./_ci_found.ts";

/** Agola CI. */
export const AGOLA: boolean = found.includes("agola");
/** Alpic. */
export const ALPIC: boolean = found.includes("alpic");
/** Appcircle. */
export const APPCIRCLE: boolean = found.includes("appcircle");
/** AppVeyor. */
export const APPVEYOR: boolean = found.includes("appveyor");
/** AWS CodeBuild. */
export const CODEBUILD: boolean = found.includes("codebuild");
/** Azure Pipelines. */
export const AZURE_PIPELINES: boolean = found.includes("azure_pipelines");
/** Bamboo. */
export const BAMBOO: boolean = found.includes("bamboo");
/** Bitbucket Pipelines. */
export const BITBUCKET: boolean = found.includes("bitbucket");
/** Bitrise. */
export const BITRISE: boolean = found.includes("bitrise");
/** Buddy. */
export const BUDDY: boolean = found.includes("buddy");
/** Buildkite. */
export const BUILDKITE: boolean = found.includes("buildkite");
/** Capawesome Cloud. */
export const CAPAWESOME_CLOUD: boolean = found.includes("capawesome_cloud");
/** CircleCI. */
export const CIRCLE: boolean = found.includes("circle");
/** Cirrus CI. */
export const CIRRUS: boolean = found.includes("cirrus");
/** Cloudflare Pages. */
export const CLOUDFLARE_PAGES: boolean = found.includes("cloudflare_pages");
/** Cloudflare Workers. */
export const CLOUDFLARE_WORKERS: boolean = found.includes("cloudflare_workers");
/** Codefresh. */
export const CODEFRESH: boolean = found.includes("codefresh");
/** Codemagic. */
export const CODEMAGIC: boolean = found.includes("codemagic");
/** Codeship. */
export const CODESHIP: boolean = found.includes("codeship");
/** Drone. */
export const DRONE: boolean = found.includes("drone");
/** dsari. */
export const DSARI: boolean = found.includes("dsari");
/** Earthly. */
export const EARTHLY: boolean = found.includes("earthly");
/** Expo Application Services. */
export const EAS: boolean = found.includes("eas");
/** Gerrit. */
export const GERRIT: boolean = found.includes("gerrit");
/** Gitea Actions. */
export const GITEA_ACTIONS: boolean = found.includes("gitea_actions");
/** GitHub Actions. */
export const GITHUB_ACTIONS: boolean = found.includes("github_actions");
/** GitLab CI. */
export const GITLAB: boolean = found.includes("gitlab");
/** GoCD. */
export const GOCD: boolean = found.includes("gocd");
/** Google Cloud Build. */
export const GOOGLE_CLOUD_BUILD: boolean = found.includes("google_cloud_build");
/** Harness CI. */
export const HARNESS: boolean = found.includes("harness");
/** Heroku. */
export const HEROKU: boolean = found.includes("heroku");
/** Hudson. */
export const HUDSON: boolean = found.includes("hudson");
/** Jenkins. */
export const JENKINS: boolean = found.includes("jenkins");
/** LayerCI. */
export const LAYERCI: boolean = found.includes("layerci");
/** Magnum CI. */
export const MAGNUM: boolean = found.includes("magnum");
/** Netlify CI. */
export const NETLIFY: boolean = found.includes("netlify");
/** Nevercode. */
export const NEVERCODE: boolean = found.includes("nevercode");
/** Prow. */
export const PROW: boolean = found.includes("prow");
/** ReleaseHub. */
export const RELEASEHUB: boolean = found.includes("releasehub");
/** Render. */
export const RENDER: boolean = found.includes("render");
/** RWX. */
export const RWX: boolean = found.includes("rwx");
/** Sail CI. */
export const SAIL: boolean = found.includes("sail");
/** Screwdriver. */
export const SCREWDRIVER: boolean = found.includes("screwdriver");
/** Semaphore. */
export const SEMAPHORE: boolean = found.includes("semaphore");
/** Sourcehut. */
export const SOURCEHUT: boolean = found.includes("sourcehut");
/** Strider CD. */
export const STRIDER: boolean = found.includes("strider");
/** TaskCluster. */
export const TASKCLUSTER: boolean = found.includes("taskcluster");
/** TeamCity. */
export const TEAMCITY: boolean = found.includes("teamcity");
/** Travis CI. */
export const TRAVIS: boolean = found.includes("travis");
/** Vela. */
export const VELA: boolean = found.includes("vela");
/** Vercel. */
export const VERCEL: boolean = found.includes("vercel");
/** Visual Studio App Center. */
export const APPCENTER: boolean = found.includes("appcenter");
/** Woodpecker. */
export const WOODPECKER: boolean = found.includes("woodpecker");
/** Xcode Cloud. */
export const XCODE_CLOUD: boolean = found.includes("xcode_cloud");
/** Xcode Server. */
export const XCODE_SERVER: boolean = found.includes("xcode_server");
/** Before version 4. */
export const SHIPPABLE: boolean = found.includes("shippable");
/** Before version 4. */
export const SOLANO: boolean = found.includes("solano");
/** Before version 4. */
export const TDDIUM: boolean = found.includes("solano");
/** Before version 4. */
export const TFS: boolean = found.includes("azure_pipelines");
