import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { GameCanvasElement } from '../index.js';
import type {
  CamelCaseListeners,
  LowerCaseListeners,
  TemplateAttributes,
  TemplateProperties,
} from '../features/template.js';

type CommonProps = DetailedHTMLProps<HTMLAttributes<GameCanvasElement>, GameCanvasElement>;

/**
 * React would accept `onDraw`, and listen for an event called "Draw" that never comes.
 * `onSeeked` stays React's own, as `onTimeUpdate` does: they hear the media inside the element.
 */
type DeadListeners = { [Name in Exclude<keyof CamelCaseListeners, 'onSeeked'>]?: never };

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
