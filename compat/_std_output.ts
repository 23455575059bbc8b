// std-env's facts about output.
import { isOn, word } from "../internal/_words.ts";
import { switchedColor } from "./_color_switches.ts";
import { realHost, streamOf } from "./_real_host.ts";
import { isTest, isWindows } from "./_std_process.ts";
import { isCI } from "./_std_provider.ts";

const { env } = realHost();

/** Whether stdout is a terminal. */
export const hasTTY: boolean = !!streamOf("stdout").isTTY;
/** Whether colour is welcome on stdout, as it is in a CI log. */
export const isColorSupported: boolean = switchedColor(env) ??
  (isCI || ((hasTTY || isWindows) && word(env.TERM) !== "dumb"));
/** Whether to keep output brief. */
export const isMinimal: boolean = isOn(env.MINIMAL) || isCI || isTest ||
  !hasTTY;
