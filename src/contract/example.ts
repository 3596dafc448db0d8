/** The contract that every message teaches, as the lines of a plan. */
export const EXAMPLE_BLOCK = [
  "```taskfence-contract",
  "{",
  '  "version": 2,',
  '  "change": ["src/cart.ts", "src/pricing/**"],',
  '  "leaveAlone": ["src/pricing/legacy/**"],',
  '  "checks": ["npm test"]',
  "}",
  "```",
];

/** Follows an error. */
export const CORRECT_BLOCK = ["A correct block:", ...EXAMPLE_BLOCK];

/** What an agent needs to know to fill it in. */
export const FIELD_GUIDE =
  '"change" lists every file that the work will create, edit or delete, from the project\'s root. Only * and ** are special. ' +
  'Optional: "leaveAlone" lists what must not change, and "checks" the commands that test the work. Other commands need no listing.';
