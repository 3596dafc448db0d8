// Every suite's setup file. It covers the tests' own calls of git, and those of source that they call directly.
import { inject } from "vitest";
import { startGitFromShell } from "./resident/git-starter.cjs";

startGitFromShell(inject("runFolder"), process.env.PATH);
