/** One expression from several, so that a vocabulary can be laid out a topic or language to a line. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "u");
}
