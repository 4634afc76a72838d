import type { HTMLAttributes, PublicProps } from 'vue';
import type { GameCanvasElement } from '../index.js';
import type {
  CamelCaseListeners,
  TemplateAttributes,
  TemplateProperties,
} from '../features/template.js';

type CamelCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<Rest>}`
  : Name;

/** Vue's type checker turns `frame-skip` into `frameSkip` before it looks it up. */
type Props = { [Name in keyof TemplateAttributes as CamelCase<Name>]: TemplateAttributes[Name] };

declare module 'vue' {
  interface GlobalComponents {
    'game-canvas': new () => GameCanvasElement & {
      $props: Omit<HTMLAttributes, keyof CamelCaseListeners> &
        PublicProps &
        Props &
        TemplateProperties &
        CamelCaseListeners;
    };
  }
}
