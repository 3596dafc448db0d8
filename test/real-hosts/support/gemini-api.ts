/** Gemini's streaming API, for the scripted model. */
import type { Api, Calls } from "./openai";

export const GEMINI_API: Api = {
  results({ contents, tools = [] }) {
    if (!tools.some(({ functionDeclarations }) => functionDeclarations?.length > 0)) return undefined;
    const responses = contents.flatMap(({ parts }) => parts).flatMap((part) => part.functionResponse ?? []);
    return responses.map(({ id, response }) => [id, response.output ?? response.error]);
  },
  streamAt: (url) => (url.endsWith(":streamGenerateContent?alt=sse") ? stream : undefined),
};

function stream(calls: Calls, responseId: string): string {
  const parts = calls.map(({ id, tool: name, input: args }) => ({ functionCall: { id, name, args } }));
  const content = { role: "model", parts: parts.length > 0 ? parts : [{ text: "Done." }] };
  const usageMetadata = { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 };
  return `data: ${JSON.stringify({ responseId, candidates: [{ content, finishReason: "STOP" }], usageMetadata })}\n\n`;
}
