// All that passes between the page and a worker. The two greet each other on the worker's own
// channel, which a scene may use too, and then move to a port of their own.
import type { Layout } from '../core/fit.js';
import type { Shot } from '../core/loop.js';
import type {
  DrawCondition,
  KeptRun,
  PlayerSettings,
  PlayOptions,
  SetupFailure,
} from '../engine/player.js';
import type { SceneTraits } from '../engine/scene.js';
import type { InputSignal } from '../run/input/signals.js';
import type { RunPatch } from './run-mirror.js';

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
  | { readonly name: 'requestDraw'; readonly condition: DrawCondition }
  | { readonly name: 'feed'; readonly signal: InputSignal }
  | (OrderedCommand & { readonly page: PageState });

/** A command after which the times that the worker has reported so far are of no use. */
export type Jump = 'seek' | 'reset' | 'restart' | 'rewind' | 'configure';

/** One that depends on the attributes, and so is sent with them as they were when it was given. */
export type OrderedCommand =
  | { readonly name: 'step' | 'endExport' | 'replay' | 'takeOver' }
  | { readonly name: 'load'; readonly run: KeptRun }
  | { readonly name: Jump; readonly time: number; readonly number: number }
  | { readonly name: 'beginExport' | 'takeStill'; readonly layout: Layout }
  | { readonly name: 'shoot'; readonly shot: Shot | null };

/** How things stand on the page. */
export interface PageState {
  readonly settings: PlayerSettings;
  readonly layout: Layout;
  readonly paused: boolean;
  readonly dataset: Dataset;
  /** How many of the scene's calls of `play()` and `pause()` the page has carried out. */
  readonly playCallsHeard: number;
  /** How many of the scene's own events the page has fired. */
  readonly eventsHeard: number;
}

export interface Batch {
  readonly number: number;
  readonly page: PageState;
  readonly commands: readonly Command[];
}

/** The page says how far it has come at least this often. */
export const EVENTS_FOR_A_RECEIPT = 250;

export type ToWorker = Batch | 'end';

/** How things stand in the worker. */
export interface WorkerState {
  /** The number of the last batch that has been carried out. */
  readonly batch: number;
  /** The number of the last jump that has been begun. */
  readonly jump: number;
  readonly time: number;
  readonly frame: number;
  readonly seeking: boolean;
  readonly canGoBack: boolean;
  readonly run: RunPatch | null;
  readonly desync: number | null;
  readonly setupFailure: SetupFailure | null;
  readonly hasStarted: boolean;
  readonly hasDrawn: boolean;
}

export type News =
  | {
      readonly type: 'done' | 'changed' | 'gone' | 'resize' | 'ended' | 'seeked';
    }
  | { readonly type: 'play'; readonly options?: PlayOptions }
  /** With the number of the goal that it has reached, if that is the reason. */
  | { readonly type: 'pause'; readonly goal?: number }
  | { readonly type: 'ready'; readonly traits: SceneTraits | null }
  | { readonly type: 'frame'; readonly didDraw: boolean; readonly measuredFps: number }
  | { readonly type: 'placed'; readonly layout: Layout }
  | { readonly type: 'lag'; readonly dropped: number }
  | { readonly type: 'custom'; readonly name: string; readonly init: CustomEventInit }
  | {
      readonly type: 'image';
      readonly image: ImageBitmap;
      readonly colorSpace: PredefinedColorSpace;
    }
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
