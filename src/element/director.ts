import type { Layout } from '../core/fit.js';
import { paceOf } from '../core/pace.js';
import { listen, Watch, type Stop } from '../dom/watch.js';
import type { Feature, Hold } from '../features/feature.js';
import { LocalPlayer } from '../player/local-player.js';
import type { Player, PlayerHost, PlayerSettings } from '../player/player.js';
import { Box } from './box/box.js';
import { MeasuringClock } from './box/measuring-clock.js';
import type { ShadowTree } from './box/shadow-tree.js';
import type { GameCanvasElement } from './game-canvas.js';

/** Joins an element, its features and its player. It alone tells the player what it may do. */
export class Director implements PlayerHost {
  readonly element: GameCanvasElement;
  readonly tree: ShadowTree;
  readonly box: Box;
  player: Player;
  readonly #ownPlayer: Player;
  readonly #features: Feature[] = [];
  readonly clock = new MeasuringClock(() => this.box);
  readonly #frameListeners = new Set<() => void>();
  #updateListener: (() => void) | null = null;
  #holds: readonly Feature['hold'][] = [];
  #connected = false;

  constructor(element: GameCanvasElement, tree: ShadowTree) {
    this.element = element;
    this.tree = tree;
    this.player = this.#ownPlayer = new LocalPlayer(this, tree.canvas, this.clock, this.settings());
    this.box = new Box(this);
    new Watch(element, ({ document }) => [listen(document, 'visibilitychange', () => this.sync())]);
  }

  /** Whether the element is in a document that has a window. */
  get connected(): boolean {
    return this.#connected;
  }

  get fonts(): FontFaceSet | undefined {
    return this.element.ownerDocument.fonts;
  }

  /** Whether a feature had this hold at the latest `sync()`. */
  isHeld(hold: Hold): boolean {
    return this.#holds.includes(hold);
  }

  add(feature: Feature): void {
    this.#features.push(feature);
    this.element.addController(feature);
  }

  /** Puts another player in the place of the element's own, or that one back. Time carries over. */
  usePlayer(player: Player | null): void {
    const { time } = this.player;
    this.tell('willChangePlayer');
    this.player = player ?? this.#ownPlayer;
    this.player.configure(this.settings());
    this.player.seek(time);
    this.applyAttributes('input');
  }

  connect(): void {
    const window = this.element.ownerDocument.defaultView;
    if (window) this.clock.scope = window;
    this.#connected = window !== null;
    this.sync();
  }

  disconnect(): void {
    this.#connected = false;
    this.sync();
  }

  /** Has the features of one topic, or all of them, read their attributes. */
  applyAttributes(topic?: Feature['hears']): void {
    for (const feature of this.#features) {
      if (!topic || feature.hears === topic) feature.applyAttributes?.();
    }
    this.sync();
  }

  tell(news: 'willPlay' | 'willStep' | 'willChangePlayer' | 'sought'): void {
    for (const feature of this.#features) feature[news]?.();
  }

  /** Calls back after each frame, until it is stopped. */
  onFrame(listener: () => void): Stop {
    this.#frameListeners.add(listener);
    return () => this.#frameListeners.delete(listener);
  }

  /** Calls back before each update that takes input, until it is stopped. */
  onUpdate(listener: () => void): Stop {
    this.#updateListener = listener;
    return () => (this.#updateListener = null);
  }

  beforeUpdate(): void {
    this.#updateListener?.();
  }

  afterFrame(): void {
    if (this.#frameListeners.size > 0) for (const listener of this.#frameListeners) listener();
  }

  async whenReady(): Promise<void> {
    // The scene may be replaced while something else is being waited for.
    do {
      await Promise.all(this.#features.map((feature) => feature.whenReady?.()));
      await this.player.caughtUp();
    } while (!this.player.isRecording && this.#lacksScene);
  }

  /** Gathers what the features hold, and passes it on to the player. */
  sync(): void {
    this.#holds = this.#features.map(({ hold }) => hold);
    this.player.configure(this.settings());
    for (const feature of this.#features) feature.synced?.();
  }

  layout(afresh: boolean): Layout {
    return afresh ? this.box.measure() : this.box.layout;
  }

  place(layout: Layout): void {
    this.tree.place(layout);
    for (const feature of this.#features) feature.placed?.();
  }

  settings(): PlayerSettings {
    const element = this.element;
    const conditions = {
      connected: this.#connected,
      asleep: this.isHeld('asleep'),
      loading: this.isHeld('loading'),
      sceneless: this.#lacksScene,
      still: this.isHeld('still'),
      lazy: element.lazy,
      tabHidden: element.ownerDocument.visibilityState === 'hidden',
      whenHidden: element.whenHidden,
    };
    const { duration, loop, willReadFrequently, colorSpace } = element;
    return {
      conditions,
      pace: paceOf(element),
      timeline: { duration, loop },
      context: { willReadFrequently, colorSpace },
    };
  }

  get #lacksScene(): boolean {
    return this.isHeld('sceneless') || this.isHeld('failed');
  }
}
