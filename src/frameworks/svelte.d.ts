import type { HTMLAttributes } from 'svelte/elements';
import type { GameCanvasElement } from '../index.js';
import type {
  LowerCaseListeners,
  TemplateAttributes,
  TemplateProperties,
} from '../element/attributes/template.js';

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'game-canvas': Omit<HTMLAttributes<GameCanvasElement>, keyof LowerCaseListeners> &
      TemplateAttributes &
      TemplateProperties &
      LowerCaseListeners;
  }
}
