import type { Layout } from '../core/fit.js';
import type { CoreElement } from '../element/core-element.js';
import { Director } from '../element/director.js';
import type { PlayerSettings, Position } from '../player/player.js';
import { CallQueue, type Snapshot } from './export/call-queue.js';
import { Patience } from './export/patience.js';
import { Pictures } from './export/pictures.js';
import { Readiness } from './export/readiness.js';
import type { InputSignal } from './input/state/signals.js';
import { dataOf } from './params/values.js';
import type { FullLocalPlayer } from './player/full-local-player.js';
import { positionAfterSeek, type FullPlayer, type FullPlayerHost } from './player/full-player.js';
import type { FeatureProperties } from './properties.js';
import { SceneFeature } from './scene/scene.js';
import { SimulationFeature } from './simulation/simulation-feature.js';
import { FEATURE_ATTRIBUTES } from './table.js';
import type { Dataset } from './worker/messages.js';

/** The director as the features know it: with their attributes, and a player that may be a worker's. */
export class FullDirector extends Director implements FullPlayerHost {
  declare readonly element: CoreElement & FeatureProperties;
  declare player: FullPlayer;
  /** The player on the page. Another stands in its place while the scene is in a worker. */
  readonly ownPlayer = (this as Director).player as FullLocalPlayer;
  readonly calls = new CallQueue(this);
  readonly patience = new Patience();
  /** Where the next scene starts: at a time that was set, never at one that merely passed. */
  startTime = 0;
  wasRemoved = false;
  /** The types that listeners have been added for, since the tag was defined. */
  readonly #heardTypes = new Set<string>();
  readonly #wasInPageEarly = (this as Director).element.isConnected;
  #pictures: Pictures | undefined;
  /** The latest seek, while it waits for its turn. */
  #waitingSeek: { readonly time: number } | null = null;

  get pictures(): Pictures {
    return (this.#pictures ??= new Pictures(this));
  }

  get fonts(): FontFaceSet | undefined {
    return this.element.ownerDocument.fonts;
  }

  get isInFrame(): boolean {
    return this.ownPlayer.isInFrame;
  }

  get dataset(): Dataset {
    return this.calls.snapshot?.dataset ?? Object.fromEntries(dataOf(this.element));
  }

  /** Why the scene cannot run. */
  get failure(): Error | null {
    const { features } = this;
    return features.find(SceneFeature)?.error ?? features.find(SimulationFeature)?.error ?? null;
  }

  override get position(): Position {
    if (!this.#waitingSeek) return this.player;
    return positionAfterSeek(this.#waitingSeek.time, this.player.frame, super.settings());
  }

  /** Whether the button, or a pause key, would start the scene rather than stop it. */
  get offersPlay(): boolean {
    const { paused, ended } = this.element;
    return paused || ended || this.isHeld('awaiting-play');
  }

  get seeking(): boolean {
    return this.player.seeking || (this.#waitingSeek !== null && 'simulation' in this.settings());
  }

  /** Reads an attribute without the element's property, which a subclass may have for its own. */
  read<Name extends keyof typeof FEATURE_ATTRIBUTES>(
    name: Name,
  ): ReturnType<(typeof FEATURE_ATTRIBUTES)[Name]> {
    return this.attributes.read<unknown>(name, FEATURE_ATTRIBUTES[name]) as never;
  }

  hasListener(type: string): 'yes' | 'no' | 'unknown' {
    if (this.#heardTypes.has(type)) return 'yes';
    return this.#wasInPageEarly && this.#heardTypes.size === 0 ? 'unknown' : 'no';
  }

  override listenerAdded(type: string): void {
    const isNews = type === 'setup' ? !this.#heardTypes.has(type) : this.#heardTypes.size === 0;
    this.#heardTypes.add(type);
    super.listenerAdded(type);
    if (isNews && this.features.find(SimulationFeature)) this.sync();
  }

  togglePlaying(): void {
    if (this.offersPlay) this.element.play();
    else this.element.pause();
  }

  /** Puts another player in the place of the element's own, or that one back. Time carries over. */
  usePlayer(player: FullPlayer): void {
    const { time } = this.player;
    const owesSeeked = this.player === this.ownPlayer && this.ownPlayer.seekToTell !== null;
    this.features.tell('willChangePlayer');
    this.player = player;
    player.configure(this.settings());
    if (owesSeeked) player.seek(time);
    else player.reset(time);
    this.sync();
  }

  /** Carries a call out now, or after the exports that were asked for before it. */
  inTurn(call: () => void, kind: 'step' | 'other' = 'other'): void {
    if (this.calls.isBlocked && !this.#isMakingScene)
      this.calls.add(kind, this.#takeSnapshot(), () => call());
    else call();
  }

  /** Gives an export its turn, which lasts until it calls `finish`. */
  exportInTurn(run: (finish: () => void) => void): void {
    this.willShoot();
    // So that it shows this update, and no later one.
    this.ownPlayer.cutFrameShort();
    this.calls.add('export', this.#takeSnapshot(), run);
  }

  override seek(time: number): void {
    const seek = (this.#waitingSeek = { time });
    this.inTurn(() => {
      if (this.#waitingSeek === seek) this.#waitingSeek = null;
      this.seekNow(time);
    });
  }

  /** For a call whose turn it is. */
  seekNow(time: number): void {
    super.seek(time);
    this.startTime = this.player.time;
  }

  restart(): void {
    const seek = (this.#waitingSeek = { time: 0 });
    this.inTurn(() => {
      if (this.#waitingSeek === seek) this.#waitingSeek = null;
      this.startTime = 0;
      this.player.restart();
    });
  }

  override rewind(): void {
    if ('simulation' in this.settings()) this.restart();
    else super.rewind();
  }

  remakeScene(): void {
    this.features.find(SceneFeature)?.remake();
  }

  override step(): void {
    this.willShoot();
    const isIgnored = this.isInFrame || this.isHeld('sceneless');
    if (!isIgnored) this.inTurn(() => this.player.step(), 'step');
  }

  feed(signal: InputSignal): void {
    // A scene that goes on while an export waits must not lose its input meanwhile.
    if (this.calls.holds('step'))
      this.calls.add('other', this.calls.snapshot, () => this.player.feed(signal));
    else this.player.feed(signal);
  }

  override attributeChanged(name: string): void {
    if (this.#isMakingScene) this.calls.forgetSnapshots();
    super.attributeChanged(name);
  }

  override disconnect(): void {
    this.wasRemoved = true;
    super.disconnect();
  }

  frameIsOver(): void {
    this.calls.proceed();
  }

  /** A call that has waited is carried out with the attributes that it was made with. */
  override settings(): PlayerSettings {
    const settings = super.settings();
    const snapshot = this.calls.snapshot;
    return snapshot ? { ...snapshot.settings, conditions: settings.conditions } : settings;
  }

  override layout(afresh: boolean): Layout {
    // The box goes its own way while a scene or its assets are awaited.
    const isAwaited = this.features.find(Readiness)?.isAwaited;
    return (isAwaited ? null : this.calls.snapshot?.layout) ?? super.layout(afresh);
  }

  /** What a scene's function does comes before the exports that wait for it. */
  get #isMakingScene(): boolean {
    return this.features.find(SceneFeature)?.isMaking ?? false;
  }

  #takeSnapshot(): Snapshot {
    return {
      settings: super.settings(),
      layout: this.box.measure(),
      dataset: Object.fromEntries(dataOf(this.element)),
    };
  }
}
