// All that passes between the page and a worker. The two greet each other on the worker's own
// channel, which a scene may use too, and then move to a port of their own.
import type { Layout } from '../core/fit.js';
import type { Shot } from '../core/loop.js';
import type { InputSignal } from '../player/input/input.js';
import type { PlayerSettings } from '../player/player.js';

/** Either side may be ready first, so the page knocks, and the worker also says hello unasked. */
export type Greeting =
  | { readonly gameCanvas: 'knock' | 'hello' }
  | {
      readonly gameCanvas: 'start';
      readonly port: MessagePort;
      readonly canvas: OffscreenCanvas;
      /** The module to load, unless the worker serves a scene of its own. */
      readonly url: string | null;
    };

export type Dataset = Readonly<Record<string, string | undefined>>;

/** A call of the player's method of that name. */
export type Command =
  | { readonly name: 'requestDraw' | 'redrawAtRest' | 'redrawIfResized' | 'giveBack' }
  | { readonly name: 'step'; readonly dataset: Dataset }
  | { readonly name: 'seek' | 'reset'; readonly time: number }
  | { readonly name: 'feed'; readonly signal: InputSignal }
  | { readonly name: 'borrow'; readonly layout: Layout; readonly keepPicture: boolean }
  | { readonly name: 'shoot'; readonly shot: Shot | null };

/** How things stand on the page. */
export interface PageState {
  readonly settings: PlayerSettings;
  readonly layout: Layout;
  readonly paused: boolean;
  readonly dataset: Dataset;
  /** How many of the scene's calls of `play()` and `pause()` the page has carried out. */
  readonly wishesHeard: number;
}

export interface Batch {
  readonly number: number;
  readonly page: PageState;
  readonly commands: readonly Command[];
}

export type ToWorker = Batch | 'end';

/** How things stand in the worker. */
export interface WorkerState {
  /** The number of the last batch that has been carried out. */
  readonly batch: number;
  readonly time: number;
  readonly frame: number;
  readonly hasStarted: boolean;
  readonly hasDrawn: boolean;
  readonly hasBitmap: boolean;
  readonly colorSpace: PredefinedColorSpace;
}

export type News =
  | { readonly type: 'done' | 'ready' | 'gone' | 'play' | 'pause' | 'resize' | 'ended' }
  | { readonly type: 'frame'; readonly didDraw: boolean; readonly measuredFps: number }
  | { readonly type: 'placed'; readonly layout: Layout }
  | { readonly type: 'lag'; readonly dropped: number }
  | { readonly type: 'custom'; readonly name: string; readonly init: CustomEventInit }
  | { readonly type: 'image'; readonly image: ImageBitmap }
  | { readonly type: 'no-image'; readonly name: string; readonly message: string }
  | { readonly type: 'failed' | 'warning'; readonly text: string };

export interface Report {
  readonly state: WorkerState;
  readonly news: News;
}

export function greetingIn({ data }: MessageEvent): Greeting | null {
  return typeof data === 'object' && data !== null && 'gameCanvas' in data
    ? (data as Greeting)
    : null;
}
