import { spawn } from "node:child_process";
import {
  closeSync,
  ftruncateSync,
  mkdtempSync,
  openSync,
  read,
  readFileSync,
  readSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { pipe } from "./pipe.cjs";

export type Request = { program: string; args: string[]; cwd: string; env: object; input?: string };

// Most code here runs too seldom to repay optimising, and what is thrown away must be compiled again.
const FLAGS = ["--no-opt", "--no-flush-bytecode"];

/**
 * Starts a process that runs the programs in `script` one at a time, each as though it were its file in `bundles`. It
 * ends when this process does.
 */
export function startResident(script: string, bundles: Record<string, string>) {
  const dir = mkdtempSync(join(dirname(script), "process-"));
  const [requests, replies] = [pipe(join(dir, "requests")), pipe(join(dir, "replies"))];
  const [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map((name) => openSync(join(dir, name), "a"));
  const stdio = [openSync(join(dir, "stdin"), "r"), stdout, stderr, requests.reading, replies.writing];
  const server = [join(import.meta.dirname, "server.cjs"), script, dir, JSON.stringify(bundles), process.env.PATH];
  spawn(process.execPath, [...FLAGS, ...server], { env: {}, stdio }).unref();
  for (const theirs of [stdio[0], requests.reading, replies.writing]) closeSync(theirs);

  const reply = Buffer.alloc(8);
  let isReady = true;

  function send({ input = "", ...request }: Request) {
    isReady = false;
    writeFileSync(join(dir, "busy"), "");
    for (const output of [stdout, stderr]) ftruncateSync(output);
    writeSync(stdin, input);
    writeSync(requests.writing, `${JSON.stringify(request)}\n`);
  }

  /** A process that has died gives no reply, and so no status. */
  function result(replyLength: number) {
    isReady = replyLength > 0;
    return {
      status: isReady ? Number(reply.toString("utf8", 0, replyLength)) : null,
      stdout: readFileSync(join(dir, "stdout"), "utf8"),
      stderr: readFileSync(join(dir, "stderr"), "utf8"),
    };
  }

  return {
    isReady: () => isReady,
    run(request: Request) {
      send(request);
      return result(readSync(replies.reading, reply));
    },
    async start(request: Request) {
      send(request);
      return result((await promisify(read)(replies.reading, reply, 0, reply.length, null)).bytesRead);
    },
  };
}
