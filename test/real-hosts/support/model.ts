/** A stand-in for the Messages API on loopback. It plays a script of tool calls, and keeps what it was sent. */
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export type Step = {
  tool: string;
  /** A function gets the plan file that the host has named. */
  input: object | ((planFile: string) => object);
  /** The person's answer, should the host ask. Without one they agree. */
  answer?: object;
  /** The script of the sub-agent that this call starts. */
  inner?: Step[];
};

export type Result = { text: string; isError: boolean };

export async function scriptedModel() {
  const requests: string[] = [];
  const issued = new Map<string, Step>();
  const results = new Map<Step, Result>();
  const delegated = new Map<string, Step[]>();
  let script: Step[] = [];

  function next(body: string): object {
    const { messages, tools = [] } = JSON.parse(body);
    if (tools.length === 0) return { type: "text", text: "Untitled" };
    requests.push(body);
    for (const block of messages.flatMap(({ content }) => content)) {
      const step = issued.get(block.tool_use_id);
      const content = typeof block.content === "string" ? block.content : JSON.stringify(block.content);
      if (step) results.set(step, { text: content, isError: block.is_error === true });
    }
    const opening = JSON.stringify(messages[0]);
    const step = ([...delegated].find(([prompt]) => opening.includes(prompt))?.[1] ?? script).shift();
    if (!step) return { type: "text", text: "Done." };

    const planFile = [...body.matchAll(/(?:create your plan at|plan file already exists at) (\/\S+?\.md)/g)].at(
      -1,
    )?.[1];
    const input = typeof step.input === "function" ? step.input(planFile) : step.input;
    if (step.inner) delegated.set(input.prompt, [...step.inner]);
    const id = `toolu_${issued.size + 1}`;
    issued.set(id, step);
    return { type: "tool_use", id, name: step.tool, input };
  }

  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (request.method !== "POST" || request.url.split("?")[0] !== "/v1/messages") return response.writeHead(404).end();
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(stream(next(body), `msg_${requests.length}`));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    issued,
    results,
    play: (steps: Step[]) => void (script = [...steps]),
    unplayed: () => script,
  };
}

function stream(block, id: string): string {
  const isCall = block.type === "tool_use";
  const usage = { input_tokens: 1, output_tokens: 1 };
  const events = [
    {
      type: "message_start",
      message: { id, type: "message", role: "assistant", model: "scripted", content: [], usage },
    },
    { type: "content_block_start", index: 0, content_block: { ...block, ...(isCall ? { input: {} } : { text: "" }) } },
    {
      type: "content_block_delta",
      index: 0,
      delta: isCall
        ? { type: "input_json_delta", partial_json: JSON.stringify(block.input) }
        : { type: "text_delta", text: block.text },
    },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: isCall ? "tool_use" : "end_turn" }, usage },
    { type: "message_stop" },
  ];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
}
