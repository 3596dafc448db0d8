import { test } from "vitest";
import { expectReadOnlyLinesToChangeNothing } from "./random-lines.js";

test("no line that is called read-only changes a repository under real bash", () =>
  expectReadOnlyLinesToChangeNothing("bash"));
