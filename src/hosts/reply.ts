/** What a hook process prints and exits with. */
export type HookReply = { stdout: string; stderr: string; exitCode: number };
