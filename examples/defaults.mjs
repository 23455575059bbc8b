// @ts-check
import * as ask from "@roundel/terminal/ask";

// onNobody is called only where nobody can answer, and never for a person's "no".
let isNobody = false;
const onNobody = () => isNobody = true;

const typed = await ask.text("Name?", { default: "my-app", onNobody });
const name = isNobody ? "my-app" : typed;
if (name === undefined) process.exit(1); // the person pressed Esc

const hasTests = await ask.confirm("Add tests?", { default: true, onNobody }) ||
  isNobody;
console.log(`Created ${name}, ${hasTests ? "with" : "without"} tests.`);
