import type { CORE_ATTRIBUTES } from '../element/attributes/table.js';
import type { OwnEvents, SceneSource } from './game-canvas.js';
import type { FEATURE_ATTRIBUTES } from './table.js';

type Table = typeof CORE_ATTRIBUTES & typeof FEATURE_ATTRIBUTES;

/** The attributes as a template may write them. */
export type TemplateAttributes = {
  -readonly [Name in keyof Table]?: Table[Name]['written'] | null | undefined;
};

/** What has no attribute, and a framework sets as a property. */
export interface TemplateProperties {
  scene?: SceneSource | null | undefined;
}

type Listener<Type extends keyof OwnEvents> = ((event: OwnEvents[Type]) => void) | null | undefined;

/** `ondraw` and the like. */
export type LowerCaseListeners = { [Type in keyof OwnEvents as `on${Type}`]?: Listener<Type> };

/** `onDraw` and the like. */
export type CamelCaseListeners = {
  [Type in keyof OwnEvents as `on${Capitalize<Type>}`]?: Listener<Type>;
};

/** What the tag takes in any JSX, besides the attributes that every HTML element has. */
export type GameCanvasAttributes = TemplateAttributes & TemplateProperties & LowerCaseListeners;
