// A stand-in for an editor's agent, which cannot run here. It takes calls from the scripted model, and runs the installed
// hooks as `cursor.js` or `vscode.js` says that its editor does. Usage: node stand-in.js <editor> <model's URL> <prompt>
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";

const [name, url, prompt] = process.argv.slice(2);

async function shell(line, { input, cwd, env }) {
  const child = spawn("/bin/bash", ["-c", line], { cwd, env: { ...process.env, ...env } });
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, status };
}

const machine = {
  shell,
  hooksIn: (file) => (existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")).hooks ?? {}) : {}),
  write(path, content) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  },
};
const editor = (await import(`./${name}.js`)).editorOn(machine);

/** Plays the model's calls until it makes none. */
async function turn(messages) {
  for (;;) {
    const body = JSON.stringify({ messages, tools: [{}] });
    const stream = await (await fetch(`${url}/chat/completions`, { method: "POST", body })).text();
    const { tool_calls: calls = [] } = JSON.parse(/^data: (.*)/.exec(stream)[1]).choices[0].delta;
    if (calls.length === 0) return;
    const results = calls.map(async ({ id, function: { name: tool, arguments: input } }) => {
      const delegate = (task) => turn([{ role: "user", content: task }]);
      return { role: "tool", tool_call_id: id, content: await editor.call(id, tool, JSON.parse(input), delegate) };
    });
    messages.push(...(await Promise.all(results)));
  }
}

const messages = [{ role: "user", content: `${await editor.start(prompt)}\n${prompt}` }];
for (let round = 0; ; round++) {
  await turn(messages);
  const reminder = await editor.stop(round);
  if (!reminder) break;
  messages.push({ role: "user", content: reminder });
}
