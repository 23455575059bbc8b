// @ts-check
// A model that has one idea: to call the shell tool, once. It speaks four APIs.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** @typedef {{ name: string, input: object }} Call */

const DONE = "Done.";

/**
 * The server-sent events of a reply, by a part of the request's path.
 *
 * @type {Record<string, (call?: Call) => (string | { type?: string, [key: string]: unknown })[]>}
 */
const APIS = {
  "/messages": (call) => [
    {
      type: "message_start",
      message: {
        id: "msg_1",
        type: "message",
        role: "assistant",
        model: "mock",
        content: [],
        usage: { input_tokens: 1, output_tokens: 1 },
      },
    },
    {
      type: "content_block_start",
      index: 0,
      content_block: call
        ? { type: "tool_use", id: "toolu_1", name: call.name, input: {} }
        : { type: "text", text: "" },
    },
    {
      type: "content_block_delta",
      index: 0,
      delta: call
        ? { type: "input_json_delta", partial_json: JSON.stringify(call.input) }
        : { type: "text_delta", text: DONE },
    },
    { type: "content_block_stop", index: 0 },
    {
      type: "message_delta",
      delta: { stop_reason: call ? "tool_use" : "end_turn" },
      usage: { output_tokens: 1 },
    },
    { type: "message_stop" },
  ],

  "/responses": (call) => [
    { type: "response.created", response: { id: "resp_1" } },
    {
      type: "response.output_item.done",
      item: call
        ? {
          type: "function_call",
          call_id: "call_1",
          name: call.name,
          arguments: JSON.stringify(call.input),
        }
        : {
          type: "message",
          role: "assistant",
          content: [{ type: "output_text", text: DONE }],
        },
    },
    { type: "response.completed", response: { id: "resp_1" } },
  ],

  ":streamGenerateContent": (call) => {
    const part = call
      ? { functionCall: { name: call.name, args: call.input } }
      : { text: DONE };
    return [{
      candidates: [{
        content: { role: "model", parts: [part] },
        finishReason: "STOP",
      }],
    }];
  },

  "/chat/completions": (call) => {
    const tool = call &&
      {
        index: 0,
        id: "call_1",
        type: "function",
        function: { name: call.name, arguments: JSON.stringify(call.input) },
      };
    const chunks = [
      {
        delta: {
          role: "assistant",
          ...tool ? { tool_calls: [tool] } : { content: DONE },
        },
      },
      { delta: {}, finish_reason: call ? "tool_calls" : "stop" },
    ];
    return [
      ...chunks.map((chunk) => ({
        id: "chat_1",
        object: "chat.completion.chunk",
        model: "mock",
        choices: [{ index: 0, ...chunk }],
      })),
      "[DONE]",
    ];
  },
};

/** Serves on loopback, and returns the address. @param {Call} call */
export async function serveModel(call) {
  let hasCalled = false;
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => "");
    const [, events] = Object.entries(APIS).find(([part]) =>
      request.url?.includes(part)
    ) ?? [];
    if (!events) return void response.writeHead(404).end();

    // Agents also ask for titles and the like, in requests that list no tool.
    const isTime = !hasCalled && body.includes(`"name":"${call.name}"`);
    hasCalled ||= isTime;
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of events(isTime ? call : undefined)) {
      if (typeof event === "string") response.write(`data: ${event}\n\n`);
      else {response.write(
          `${event.type ? `event: ${event.type}\n` : ""}data: ${
            JSON.stringify(event)
          }\n\n`,
        );}
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } =
    /** @type {import("node:net").AddressInfo} */ (server.address());
  return `http://127.0.0.1:${port}`;
}
