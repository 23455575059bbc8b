// All that _late.ts loads.
export { askForText, askOneOf, askYesOrNo } from "./_ask_question.ts";
export { openForPerson, runPrompt } from "./_run_prompt.ts";
