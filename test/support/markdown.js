/** The text of each fenced block of one language. */
export function codeBlocks(markdown, language) {
  const fences = [...markdown.matchAll(/^```(\w*)\n(.*?)^```$/gms)];
  return fences.filter((fence) => fence[1] === language).map((fence) => fence[2]);
}
