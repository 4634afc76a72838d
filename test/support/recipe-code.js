import { codeBlocks } from './markdown.js';

/** The markup and script under one heading of docs/recipes.md, with the line that all scripts share. */
export function recipeCode(manual, heading) {
  const section = manual.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`docs/recipes.md has no recipe called "${heading}".`);
  const [opening] = codeBlocks(manual, 'js');
  return {
    markup: codeBlocks(section, 'html')[0],
    script: opening + codeBlocks(section, 'js')[0],
  };
}
