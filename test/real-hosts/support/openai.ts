/** A stand-in for the Chat Completions and Responses APIs on loopback. It plays a script of tool calls. */
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export type Step = {
  tool: string;
  /** A string is the input of a free-form tool. A function gets all that the model has been sent. */
  input: object | string | ((heard: string) => object | string);
  namespace?: string;
  /** The script of the sub-agent that this call starts, whose prompt must be `DELEGATED`. */
  inner?: Move[];
};

/** The calls in a list are made at once. */
export type Move = Step | Step[];

export const DELEGATED = "Do the delegated part.";

/** The calls that a request is answered with. None at all ends the turn. */
export type Calls = (Step & { id: string })[];

/** What differs between the makers' APIs. */
export type Api = {
  /** What a request holds under each call's id. Undefined for a request that is not the agent's turn. */
  results(request): [id: string, result: unknown][] | undefined;
  /** How to answer at this address, if the API has it. */
  streamAt(url: string): ((calls: Calls, id: string) => string) | undefined;
};

const OPENAI: Api = {
  results({ messages, input: items = messages, tools = [], text: answer }) {
    // A request for a title offers no tools, or dictates the answer's format. Codex may list tools among the items.
    if (answer?.format || (tools.length === 0 && !items.some((item) => item.tools))) return undefined;
    return items.map((item) => [item.tool_call_id ?? item.call_id, item.output ?? item.content]);
  },
  streamAt: (url) => ({ "/v1/chat/completions": chatStream, "/v1/responses": responsesStream })[url],
};

export async function scriptedModel(api = OPENAI) {
  const requests: string[] = [];
  const issued = new Map<string, Step>();
  const results = new Map<Step, string>();
  let script: Move[] = [];
  let delegated: Move[] = [];

  function next(body: string) {
    const given = api.results(JSON.parse(body));
    if (!given) return [];
    requests.push(body);
    for (const [id, result] of given) {
      const step = issued.get(id);
      if (step && result !== undefined) results.set(step, typeof result === "string" ? result : JSON.stringify(result));
    }
    const isParent = [...issued].some(([id, { inner }]) => inner && body.includes(`"${id}"`));
    const steps = [(body.includes(DELEGATED) && !isParent ? delegated : script).shift() ?? []].flat();
    return steps.map((step) => {
      const id = `call_${issued.size + 1}`;
      issued.set(id, step);
      if (step.inner) delegated = [...step.inner];
      return { ...step, id, input: typeof step.input === "function" ? step.input(body) : step.input };
    });
  }

  const server = createServer(async (request, response) => {
    const body = await text(request);
    const stream = api.streamAt(request.url);
    if (request.method !== "POST" || !stream) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(stream(next(body), `reply_${requests.length}`));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());

  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    requests,
    play: (moves: Move[]) => void (script = [...moves]),
    unplayed: () => [...script, ...delegated],
    /** What the model got back from a call. */
    resultOf: (step: Step) => results.get(step),
    /** All that the model was sent in the latest request. */
    heard: () => requests.at(-1),
  };
}

export type Model = Awaited<ReturnType<typeof scriptedModel>>;

function chatStream(calls, id: string): string {
  const tool_calls = calls.map((call, index) => ({
    index,
    id: call.id,
    type: "function",
    function: { name: call.tool, arguments: JSON.stringify(call.input) },
  }));
  const isCall = calls.length > 0;
  const choices = [
    { delta: { role: "assistant", ...(isCall ? { tool_calls } : { content: "Done." }) }, finish_reason: null },
    { delta: {}, finish_reason: isCall ? "tool_calls" : "stop" },
  ];
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  const chunk = { id, object: "chat.completion.chunk", created: 1, model: "scripted", usage };
  const lines = choices.map((choice) => JSON.stringify({ ...chunk, choices: [{ index: 0, ...choice }] }));
  return [...lines, "[DONE]"].map((line) => `data: ${line}\n\n`).join("");
}

function responsesStream(calls, id: string): string {
  const items = calls.map(({ id: call_id, tool: name, namespace, input }) => ({
    id: `item_${call_id}`,
    call_id,
    name,
    namespace,
    status: "completed",
    ...(typeof input === "string"
      ? { type: "custom_tool_call", input }
      : { type: "function_call", arguments: JSON.stringify(input) }),
  }));
  const content = [{ type: "output_text", text: "Done.", annotations: [] }];
  const output = items.length > 0 ? items : [{ type: "message", id: `item_${id}`, role: "assistant", content }];
  const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
  const events = [
    { type: "response.created", response: { id } },
    ...output.flatMap((item, output_index) =>
      ["added", "done"].map((stage) => ({ type: `response.output_item.${stage}`, output_index, item })),
    ),
    { type: "response.completed", response: { id, status: "completed", output, usage } },
  ];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
}
