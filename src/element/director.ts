import type { Layout } from '../core/fit.js';
import { paceOf } from '../core/pace.js';
import type { AttributeTable } from '../core/parsers.js';
import { LocalPlayer, type PlayerParts } from '../engine/local-player.js';
import {
  positionAfterSeek,
  type Player,
  type PlayerHost,
  type PlayerSettings,
  type Position,
} from '../engine/player.js';
import type { FeatureProperties } from '../generated/properties.js';
import { AttributeStore } from './attributes/store.js';
import { CORE_ATTRIBUTES } from './attributes/table.js';
import { Box } from './box/box.js';
import { MeasuringClock } from './box/measuring-clock.js';
import type { ShadowTree } from './box/shadow-tree.js';
import { CallQueue, type Snapshot } from './call-queue.js';
import type { CoreElement } from './core-element.js';
import type { Feature, FeatureClass, Hold } from './feature.js';
import { Features } from './features.js';
import { listen, sharedSignal, type Stop } from './page/listen.js';
import { Watch } from './page/watch.js';

const onVisibilityChange = sharedSignal(({ document }, notify) => [
  listen(document, 'visibilitychange', notify),
]);

type AfterFrame = PlayerHost['afterFrame'];

/** What one kind of element is made of. */
export interface Parts {
  readonly attributes: AttributeTable;
  /** The properties that can be set, and have no attribute. */
  readonly properties: readonly string[];
  readonly features: readonly FeatureClass[];
  readonly player: PlayerParts;
}

/** Joins an element, its features and its player. It alone tells the player what it may do. */
export class Director implements PlayerHost {
  /** Only the features read their own properties, and the core has neither. */
  readonly element: CoreElement & FeatureProperties;
  readonly tree: ShadowTree;
  readonly attributes: AttributeStore;
  readonly features: Features;
  readonly calls = new CallQueue(this);
  readonly clock = new MeasuringClock(() => this.box);
  /** The player on the page. Another stands in its place while the scene is in a worker. */
  readonly ownPlayer: LocalPlayer;
  player: Player;
  /** Where the next scene starts: at a time that was set, never at one that merely passed. */
  startTime = 0;
  /** That of what the element follows. */
  borrowedDuration: number | null = null;
  /** Whether `play()` has ever been called. */
  wasPlayed = false;
  wasRemoved = false;
  /** Whether an export waits for the scene or its assets. */
  isSceneAwaited = false;
  /** The types that listeners have been added for, since the tag was defined. */
  readonly #heardTypes = new Set<string>();
  readonly #wasInPageEarly: boolean;
  readonly #beforeFrame = new Set<() => void>();
  readonly #afterFrame = new Set<AfterFrame>();
  readonly #announcements: Event[] = [];
  #box: Box | undefined;
  #holds: readonly Feature['hold'][] = [];
  /** The latest seek, while it waits for its turn. */
  #waitingSeek: { readonly time: number } | null = null;
  #connected = false;
  #isSyncing = false;
  #needsSync = false;

  constructor(element: CoreElement, tree: ShadowTree, parts: Parts) {
    this.element = element as CoreElement & FeatureProperties;
    this.#wasInPageEarly = element.isConnected;
    this.tree = tree;
    this.attributes = new AttributeStore(element);
    this.features = new Features(this, parts.features);
    this.player = this.ownPlayer = new LocalPlayer(this, tree.canvas, this.clock, parts.player);
    new Watch(element, (window) => [onVisibilityChange(window, () => this.sync())]);
  }

  get box(): Box {
    return (this.#box ??= this.features.use(Box));
  }

  /** Whether the element is in a document that has a window. */
  get connected(): boolean {
    return this.#connected;
  }

  get fonts(): FontFaceSet | undefined {
    return this.element.ownerDocument.fonts;
  }

  get isInFrame(): boolean {
    return this.ownPlayer.loop.isInFrame;
  }

  /** Why the scene cannot run. */
  get failure(): Error | null {
    return this.features.made.find(({ error }) => error)?.error ?? null;
  }

  /** Where the scene stands, after every call so far. */
  get position(): Position {
    if (!this.#waitingSeek) return this.player;
    return positionAfterSeek(
      this.#waitingSeek.time,
      this.player.frame,
      this.settings(null),
      this.player.replayLength,
    );
  }

  /** That of the attribute, which a replay puts aside. */
  get ownDuration(): number | null {
    return this.attributes.read('duration', CORE_ATTRIBUTES.duration) ?? this.borrowedDuration;
  }

  get duration(): number | null {
    return this.player.replayLength ?? this.ownDuration;
  }

  get seeking(): boolean {
    return this.player.seeking || Boolean(this.#waitingSeek && this.settings().simulation);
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
    this.wasRemoved = true;
    this.#connected = false;
    this.sync();
  }

  /** Carries a call out now, or after the exports that were asked for before it. */
  inTurn(call: () => void, kind: 'step' | 'other' = 'other'): void {
    if (this.calls.isBlocked && !this.#isMakingScene)
      this.calls.add(kind, this.takeSnapshot(), () => call());
    else call();
  }

  /** The same for a call that leads to another time, which then reads back at once. */
  jumpInTurn(time: number, jump: () => void): void {
    const seek = (this.#waitingSeek = { time });
    this.inTurn(() => {
      if (this.#waitingSeek === seek) this.#waitingSeek = null;
      jump();
    });
  }

  seek(time: number): void {
    if (!this.isHeld('following')) this.jumpInTurn(time, () => this.seekNow(time));
  }

  /** For a call whose turn it is. */
  seekNow(time: number): void {
    this.player.seek(time);
    this.features.tell('timeWasSet');
    this.startTime = this.player.time;
  }

  restart(keepsRun = false): void {
    this.jumpInTurn(0, () => {
      this.startTime = 0;
      if (!keepsRun) this.features.tell('willRestart');
      this.player.restart(keepsRun);
    });
  }

  /** For playing after the end. */
  rewind(): void {
    if (this.settings().simulation) this.restart(true);
    else this.element.time = 0;
  }

  step(): void {
    this.willShoot();
    if (this.isInFrame || this.isHeld('sceneless') || this.isHeld('following')) return;
    this.inTurn(() => {
      this.features.tell('willAdvance');
      this.player.step();
    }, 'step');
  }

  reachGoal(): void {
    this.element.pause();
  }

  remakeScene(): void {
    this.features.tell('remakeScene');
  }

  /** Brings the features up to date for a frame off the clock. */
  willShoot(): void {
    this.features.makeUsed();
    this.features.tell('willShoot');
  }

  hasListener(type: string): 'yes' | 'no' | 'unknown' {
    if (this.#heardTypes.has(type)) return 'yes';
    return this.#wasInPageEarly && this.#heardTypes.size === 0 ? 'unknown' : 'no';
  }

  listenerAdded(type: string): void {
    const isNews = type === 'setup' ? !this.#heardTypes.has(type) : this.#heardTypes.size === 0;
    this.#heardTypes.add(type);
    if (type === 'draw') this.player.requestDraw('if-at-rest');
    if (isNews && this.settings().seed !== undefined) this.sync();
  }

  attributeChanged(name: string): void {
    if (this.#isMakingScene) this.calls.forgetSnapshots();
    this.features.hear(name);
    this.sync();
  }

  /** Calls back before each frame, until it is stopped. It is the last chance to feed the frame. */
  onBeforeFrame(listener: () => void): Stop {
    this.#beforeFrame.add(listener);
    return () => this.#beforeFrame.delete(listener);
  }

  /** Calls back after each frame, until it is stopped. */
  onAfterFrame(listener: AfterFrame): Stop {
    this.#afterFrame.add(listener);
    return () => this.#afterFrame.delete(listener);
  }

  beforeFrame(): void {
    if (this.#beforeFrame.size > 0) for (const listener of this.#beforeFrame) listener();
  }

  afterFrame(didDraw: boolean, timestamp: number): void {
    if (this.#afterFrame.size > 0)
      for (const listener of this.#afterFrame) listener(didDraw, timestamp);
  }

  frameIsOver(): void {
    this.calls.proceed();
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
    // The box goes its own way while a scene or its assets are awaited.
    const waited = this.isSceneAwaited ? null : this.calls.snapshot;
    return waited?.layout ?? this.box.layoutForFrame(afresh);
  }

  place(layout: Layout): void {
    this.tree.place(layout);
    this.features.tell('placed');
  }

  /** A call that has waited is carried out with the attributes that it was made with. */
  settings(snapshot = this.calls.snapshot): PlayerSettings {
    const present = this.#presentSettings();
    const settings = { ...(snapshot?.settings ?? present), conditions: present.conditions };
    return this.features.made.reduce((sofar, each) => each.complete?.(sofar) ?? sofar, settings);
  }

  takeSnapshot(): Snapshot {
    const dataset = { ...this.element.dataset };
    return { settings: this.#presentSettings(), layout: this.box.measure(), dataset };
  }

  /** What a scene's function does comes before the exports that wait for it. */
  get #isMakingScene(): boolean {
    return this.features.made.some(({ isMakingScene }) => isMakingScene);
  }

  #presentSettings(): PlayerSettings {
    const element = this.element;
    const { loop, willReadFrequently, colorSpace, whenHidden } = element;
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
      timeline: { duration: this.ownDuration, loop },
      context: { willReadFrequently, colorSpace },
    };
    return this.features.made.reduce((sofar, each) => each.adjust?.(sofar) ?? sofar, settings);
  }
}
