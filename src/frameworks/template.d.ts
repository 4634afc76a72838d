import type { FrameEvent, GameCanvasElement, LagEvent } from '../element.js';

type Switch = boolean | '' | 'true' | 'false';
type Numeric<Unit extends string> = number | `${number}` | `${number}${Unit}`;
type Optional<Values> = { [Name in keyof Values]?: Values[Name] | null | undefined };

/** The attributes as a template may write them. */
export type TemplateAttributes = Optional<{
  fps: Numeric<'fps'>;
  paused: Switch;
  'frame-skip': Switch;
  interpolate: Switch;
  'max-lag': Numeric<'s'> | 'Infinity';
  'when-hidden': GameCanvasElement['whenHidden'];
  'playback-rate': Numeric<'x'>;
  width: Numeric<'px'>;
  height: Numeric<'px'>;
  fit: GameCanvasElement['fit'];
  pixelated: Switch;
  'max-dpr': Numeric<'x'>;
  'no-clear': Switch;
  lazy: Switch;
  controls: Switch;
  'play-label': string;
  'pause-label': string;
  keys: string | readonly string[];
  pointer: Switch;
}>;

interface Events {
  update: FrameEvent;
  draw: FrameEvent;
  lag: LagEvent;
  play: Event;
  pause: Event;
  resize: Event;
}

/** `ondraw` and the like. */
export type LowerCaseListeners = Optional<{
  [Type in keyof Events as `on${Type}`]: (event: Events[Type]) => void;
}>;

/** `onDraw` and the like. */
export type CamelCaseListeners = Optional<{
  [Type in keyof Events as `on${Capitalize<Type>}`]: (event: Events[Type]) => void;
}>;
