import { warn } from '../../core/warn.js';
import type { Director } from '../../element/director.js';
import { delay, listen, type Stop } from '../../element/page/listen.js';
import { LagEvent } from '../../engine/events.js';
import type { Player, PlayOptions } from '../../engine/player.js';
import type { SceneHost } from '../../engine/scene-life.js';
import {
  EVENTS_FOR_A_RECEIPT,
  greetingIn,
  type Greeting,
  type News,
  type Report,
  type ToWorker,
} from '../../worker/messages.js';
import { RemotePlayer } from '../../worker/remote-player.js';
import { Segment } from '../controls/segment.js';
import { Exports } from '../export/exports.js';

const SERVE_WAIT_MS = 5000;
/** A worker that is stuck never disposes of its scene, and is ended all the same. */
const DISPOSAL_WAIT_MS = 1000;

/** Puts a worker in the place of the element's own player, for the life of one scene. */
export class WorkerConnection {
  readonly #director: Director;
  readonly #worker: Worker;
  readonly #host: Pick<SceneHost, 'onReady' | 'onFailure'>;
  /** The worker's own script failed, or was refused. Browsers often give no reason. */
  readonly #onNoWorker: (reason?: string) => void;
  readonly #ownCanvas: HTMLCanvasElement;
  readonly #player: RemotePlayer;
  /** What follows the worker until it has said hello. */
  #waiting: Stop[];
  #port: MessagePort | null = null;
  #playCallsHeard = 0;
  #eventsHeard = 0;

  constructor(
    director: Director,
    worker: Worker,
    url: string | null,
    host: SceneHost,
    onNoWorker: (reason?: string) => void,
  ) {
    const { element, clock } = director;
    this.#director = director;
    this.#worker = worker;
    this.#host = host;
    this.#onNoWorker = onNoWorker;
    this.#ownCanvas = director.tree.canvas;
    this.#player = new RemotePlayer(director, clock, director.settings(), () => ({
      paused: element.paused,
      dataset: director.calls.snapshot?.dataset ?? { ...element.dataset },
      eventsHeard: this.#eventsHeard,
      playCallsHeard: this.#playCallsHeard,
    }));
    this.#waiting = [
      listen<MessageEvent>(
        worker,
        'message',
        (event) => greetingIn(event)?.gameCanvas === 'hello' && this.#start(url),
      ),
      listen<ErrorEvent>(worker, 'error', (event) => {
        event.preventDefault();
        onNoWorker(event.message);
      }),
      ...(url === null ? [delay(clock.scope, SERVE_WAIT_MS, warnOfNoServe)] : []),
    ];
    worker.postMessage({ gameCanvas: 'knock' } satisfies Greeting);
    this.#usePlayer(this.#player);
  }

  /** Gives the element its own player and canvas back, and ends the worker. */
  close(cause?: unknown): void {
    this.#stopWaiting();
    this.#player.close(cause);
    const port = this.#port;
    const terminate = (): void => {
      this.#worker.terminate();
      port?.close();
    };
    if (port) {
      const cancel = delay(globalThis, DISPOSAL_WAIT_MS, terminate);
      port.onmessage = ({ data: { news } }: MessageEvent<Report>) => {
        // What the scene says as it is disposed of is still heard.
        if (news.type === 'custom') this.#relay(news);
        // No export wants it any more, and it must not outlive its worker.
        if (news.type === 'image') news.image.close();
        if (news.type !== 'gone') return;
        cancel();
        terminate();
      };
      port.postMessage('end' satisfies ToWorker);
    } else {
      terminate();
    }
    this.#director.tree.showCanvas(this.#ownCanvas);
    this.#usePlayer(this.#director.ownPlayer);
  }

  /** Time carries over from one player to the next. */
  #usePlayer(player: Player): void {
    const director = this.#director;
    const { time } = director.player;
    const owesSeeked = player === this.#player && director.ownPlayer.seekToTell !== null;
    director.features.tell('willChangePlayer');
    director.player = player;
    player.configure(director.settings());
    if (owesSeeked) player.seek(time);
    else player.reset(time);
    director.sync();
  }

  #start(url: string | null): void {
    this.#stopWaiting();
    const { port1, port2 } = new MessageChannel();
    try {
      // Only a canvas without a context can go to a worker.
      const substitute = this.#ownCanvas.cloneNode() as HTMLCanvasElement;
      this.#director.tree.showCanvas(substitute);
      const canvas = substitute.transferControlToOffscreen();
      this.#worker.postMessage(
        { gameCanvas: 'start', port: port2, canvas, url } satisfies Greeting,
        [port2, canvas],
      );
    } catch (cause) {
      return this.#onNoWorker(String(cause));
    }
    this.#port = port1;
    port1.onmessage = ({ data }: MessageEvent<Report>) => {
      if (this.#player.isAwaited) this.#director.features.find(Exports)?.timeout.noteProgress();
      if (!this.#player.hear(data)) this.#relay(data.news);
    };
    this.#player.outbox.open(port1);
  }

  #relay(news: News): void {
    const { element, features } = this.#director;
    switch (news.type) {
      case 'ready':
        return this.#host.onReady(news.traits);
      case 'failed':
        return this.#host.onFailure(news.text);
      case 'warning':
        return warn(news.text);
      case 'play':
        this.#notePlayCall();
        return (element as { play(options?: PlayOptions): void }).play(news.options);
      case 'pause': {
        this.#notePlayCall();
        // The page may have played on while the news was on its way.
        const isOutdated = news.goal && news.goal !== features.find(Segment)?.goal?.number;
        return isOutdated ? undefined : element.pause();
      }
      case 'lag':
        return void element.dispatchEvent(new LagEvent('lag', news));
      case 'custom':
        this.#eventsHeard += 1;
        if (this.#eventsHeard % EVENTS_FOR_A_RECEIPT === 0) this.#player.outbox.sendSoon();
        return void element.dispatchEvent(new CustomEvent(news.name, news.init));
      case 'resize':
      case 'seeked':
      case 'ended':
        element.dispatchEvent(new Event(news.type));
    }
  }

  #notePlayCall(): void {
    this.#playCallsHeard += 1;
    this.#player.outbox.sendSoon();
  }

  #stopWaiting(): void {
    for (const stop of this.#waiting.splice(0)) stop();
  }
}

function warnOfNoServe(): void {
  warn(
    'The worker has not called serve() after 5 s. Import it from game-canvas/worker.js, and call it with the scene.',
  );
}
