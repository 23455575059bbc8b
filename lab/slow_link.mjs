// @ts-check
// `node slow_link.mjs PORT MS`: ssh's ProxyCommand, for a link with that round trip.
import { connect } from "node:net";
import process from "node:process";

const [port = 0, roundTrip = 0] = process.argv.slice(2).map(Number);
const server = connect(port, "127.0.0.1").setNoDelay();

/** @param {() => unknown} act */
const later = (act) => setTimeout(act, roundTrip / 2);

process.stdin.on("data", (bytes) => later(() => server.write(bytes)));
server.on("data", (bytes) => later(() => process.stdout.write(bytes)));
server.on("close", () => later(() => process.exit()));
