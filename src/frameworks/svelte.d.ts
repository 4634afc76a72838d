import type { HTMLAttributes } from 'svelte/elements';
import type { GameCanvasElement } from '../index.js';
import type {
  LowerCaseListeners,
  TemplateAttributes,
  TemplateProperties,
} from '../features/template.js';

/** Svelte's own types for these two also know `currentTarget`, which has the `time`. */
type Listeners = Omit<LowerCaseListeners, 'onseeked' | 'ontimeupdate'>;

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'game-canvas': Omit<HTMLAttributes<GameCanvasElement>, keyof Listeners> &
      TemplateAttributes &
      TemplateProperties &
      Listeners;
  }
}
