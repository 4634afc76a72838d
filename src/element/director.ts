import type { Layout } from '../core/fit.js';
import { paceOf } from '../core/pace.js';
import { listen, sharedSignal, type Stop } from '../dom/listen.js';
import { Watch } from '../dom/watch.js';
import type { LocalPlayer } from '../player/local-player.js';
import {
  DEFAULT_SETTINGS,
  type Player,
  type PlayerHost,
  type PlayerSettings,
  type Position,
} from '../player/player.js';
import type { OwnFieldTest } from './attributes/own-properties.js';
import type { AttributeTable } from './attributes/parsers.js';
import { AttributeStore } from './attributes/store.js';
import { Box } from './box/box.js';
import { MeasuringClock } from './box/measuring-clock.js';
import type { ShadowTree } from './box/shadow-tree.js';
import type { CoreElement } from './core-element.js';
import type { Feature, FeatureClass, Hold } from './feature.js';
import { Features } from './features.js';

const onVisibilityChange = sharedSignal(({ document }, notify) => [
  listen(document, 'visibilitychange', notify),
]);

/** What one kind of element is made of. */
export interface Parts {
  readonly attributes: AttributeTable;
  /** The properties that can be set, and have no attribute. */
  readonly properties: readonly string[];
  readonly isOwnField?: OwnFieldTest;
  readonly features: readonly FeatureClass[];
  readonly Player: new (...args: ConstructorParameters<typeof LocalPlayer>) => Player;
  readonly Director: new (element: CoreElement, tree: ShadowTree, parts: Parts) => Director;
}

/** Joins an element, its features and its player. It alone tells the player what it may do. */
export class Director implements PlayerHost {
  readonly element: CoreElement;
  readonly tree: ShadowTree;
  readonly attributes: AttributeStore;
  readonly features: Features;
  readonly clock = new MeasuringClock(() => this.box);
  player: Player;
  /** Whether `play()` has ever been called. */
  wasPlayed = false;
  #box: Box | undefined;
  readonly #beforeFrame = new Set<() => void>();
  readonly #afterFrame = new Set<(didDraw: boolean) => void>();
  readonly #announcements: Event[] = [];
  #holds: readonly Feature['hold'][] = [];
  #connected = false;
  #isSyncing = false;
  #needsSync = false;

  constructor(element: CoreElement, tree: ShadowTree, parts: Parts) {
    this.element = element;
    this.tree = tree;
    this.attributes = new AttributeStore(element);
    this.features = new Features(this, parts.features);
    this.player = new parts.Player(this, tree.canvas, this.clock, DEFAULT_SETTINGS);
    new Watch(element, (window) => [onVisibilityChange(window, () => this.sync())]);
  }

  get box(): Box {
    return (this.#box ??= this.features.use(Box));
  }

  /** Whether the element is in a document that has a window. */
  get connected(): boolean {
    return this.#connected;
  }

  /** Where the scene stands, after every call so far. */
  get position(): Position {
    return this.player;
  }

  /** Whether a feature had this hold at the latest `sync()`. */
  isHeld(hold: Hold): boolean {
    return this.#holds.includes(hold);
  }

  connect(): void {
    const window = this.element.ownerDocument.defaultView;
    if (window) this.clock.scope = window;
    this.features.makeUsed();
    this.#connected = window !== null;
    this.sync();
  }

  disconnect(): void {
    this.#connected = false;
    this.sync();
  }

  seek(time: number): void {
    this.player.seek(time);
    this.features.tell('timeWasSet');
  }

  /** For playing after the end. */
  rewind(): void {
    this.element.time = 0;
  }

  step(): void {
    this.willShoot();
    this.player.step();
  }

  /** Brings the features up to date for a frame off the clock. */
  willShoot(): void {
    this.features.makeUsed();
    this.features.tell('willShoot');
  }

  listenerAdded(type: string): void {
    if (type === 'draw') this.player.requestDraw('if-at-rest');
  }

  attributeChanged(name: string): void {
    this.features.hear(name);
    this.sync();
  }

  /** Calls back before each frame, until it is stopped. It is the last chance to feed the frame. */
  onBeforeFrame(listener: () => void): Stop {
    this.#beforeFrame.add(listener);
    return () => this.#beforeFrame.delete(listener);
  }

  /** Calls back after each frame, until it is stopped. */
  onAfterFrame(listener: (didDraw: boolean) => void): Stop {
    this.#afterFrame.add(listener);
    return () => this.#afterFrame.delete(listener);
  }

  beforeFrame(): void {
    if (this.#beforeFrame.size > 0) for (const listener of this.#beforeFrame) listener();
  }

  afterFrame(didDraw: boolean): void {
    if (this.#afterFrame.size > 0) for (const listener of this.#afterFrame) listener(didDraw);
  }

  /** Fires an event once the present `sync()` is over, so that its listeners find all up to date. */
  announce(event: Event): void {
    this.#announcements.push(event);
    this.sync();
  }

  /** Tells the player what the features hold, and the features what follows, until nothing changes. */
  sync(): void {
    // Always at once, since a scene's own code may be running, and read `running` next.
    this.#holds = this.features.made.map(({ hold }) => hold);
    this.player.configure(this.settings());
    this.#needsSync = true;
    if (this.#isSyncing) return;
    this.#isSyncing = true;
    try {
      while (this.#needsSync) {
        this.#needsSync = false;
        this.features.tell('synced');
      }
    } finally {
      this.#isSyncing = false;
    }
    for (let event; (event = this.#announcements.shift());) this.element.dispatchEvent(event);
  }

  layout(afresh: boolean): Layout {
    return this.box.layoutForFrame(afresh);
  }

  place(layout: Layout): void {
    this.tree.place(layout);
    this.features.tell('placed');
  }

  settings(): PlayerSettings {
    const element = this.element;
    const { duration, loop, willReadFrequently, colorSpace, whenHidden } = element;
    const conditions = {
      connected: this.#connected,
      asleep: this.isHeld('asleep'),
      loading: this.isHeld('loading'),
      sceneless: this.isHeld('sceneless') || this.isHeld('failed'),
      still: this.isHeld('still') || this.isHeld('awaiting-play'),
      onRequest: this.isHeld('on-request'),
      tabHidden: element.ownerDocument.visibilityState === 'hidden',
      whenHidden,
    };
    const settings: PlayerSettings = {
      conditions,
      pace: paceOf(element),
      timeline: { duration, loop },
      context: { willReadFrequently, colorSpace },
    };
    return this.features.made.reduce((sofar, each) => each.adjust?.(sofar) ?? sofar, settings);
  }
}
