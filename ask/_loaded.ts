// All that _late.ts loads.
export { askForText, askOneOf, askYesOrNo } from "./_ask.ts";
export { openForPerson, runPrompt } from "./_prompt.ts";
