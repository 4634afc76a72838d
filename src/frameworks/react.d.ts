import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { GameCanvasElement } from '../index.js';
import type {
  CamelCaseListeners,
  LowerCaseListeners,
  TemplateAttributes,
  TemplateProperties,
} from '../element/attributes/template.js';

type CommonProps = DetailedHTMLProps<HTMLAttributes<GameCanvasElement>, GameCanvasElement>;

/** React would accept `onDraw`, and listen for an event called "Draw" that never comes. */
type DeadListeners = { [Name in keyof CamelCaseListeners]?: never };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'game-canvas': Omit<CommonProps, keyof DeadListeners> &
        DeadListeners &
        TemplateAttributes &
        TemplateProperties &
        LowerCaseListeners & { class?: string };
    }
  }
}
