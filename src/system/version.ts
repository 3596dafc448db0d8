/** The same as in package.json. A test keeps the two together. */
export const VERSION = "0.1.0";
