import { activityOf, mayDraw } from '../../core/activity.js';
import { DRAW_ONLY } from '../../core/loop.js';
import { Warnings } from '../../core/warn.js';
import type { Director } from '../../element/director.js';
import type { Feature, Hold } from '../../element/feature.js';
import { listen, type HostWindow, type Stop } from '../../element/page/listen.js';
import { onPoll } from '../../element/page/poll.js';
import { watchInView } from '../../element/page/view.js';
import { Watch } from '../../element/page/watch.js';
import { positionAfterSeek, type PlayerSettings } from '../../engine/player.js';
import { Lazy } from '../lazy/lazy.js';
import { redrawForFontsAndColors } from '../lazy/redraw.js';
import { directorOf, findTarget } from './find-target.js';
import { Leader } from './leader.js';
import { MediaTime } from './media-time.js';
import { ScrollTime } from './scroll-time.js';
import type { TimeSource } from './time-source.js';

/** Takes the element's time from another figure, from a video or from scrolling. */
export class TimeFrom implements Feature {
  static readonly attributes = ['time-from'];
  readonly #director: Director;
  readonly #watch: Watch;
  readonly #warnings = new Warnings();
  #link: { node: Element; source: TimeSource; stops: readonly Stop[] } | null = null;
  #isInView = false;
  #wasAsleep = false;
  /** A time too far for a simulation, which is not asked for again. */
  #refusedTime: number | null = null;
  /** Whether the latest seek has yet to be drawn. */
  #owesPicture = false;

  static isUsed({ element }: Director): boolean {
    return element.timeFrom !== null;
  }

  constructor(director: Director) {
    this.#director = director;
    this.#watch = new Watch(director.element, (window) => this.#watchPage(window), {
      enabled: false,
    });
  }

  get hold(): Hold | null {
    return this.#link ? 'following' : null;
  }

  readAttributes(): void {
    this.#watch.enabled = false;
    this.#watch.enabled = this.#director.element.timeFrom !== null;
  }

  adjust(settings: PlayerSettings): PlayerSettings {
    if (!this.#link) return settings;
    const conditions = { ...settings.conditions, still: true, onRequest: true };
    return { ...settings, conditions, isFollowing: true };
  }

  willShoot(): void {
    this.#look();
  }

  synced(): void {
    const director = this.#director;
    const isAsleep = director.isHeld('asleep');
    // A source may rest while the element sleeps.
    if (this.#wasAsleep && !isAsleep) this.#unlink();
    this.#wasAsleep = isAsleep;
    this.#look();
    this.#tellLeader(this.#isInView || Boolean(director.features.find(Lazy)?.hasFollowerInView));
  }

  #watchPage(window: HostWindow): Stop[] {
    const director = this.#director;
    const onView = (isInView: boolean): void => {
      this.#isInView = isInView;
      director.sync();
    };
    // A leader that comes later in the same markup has yet to be upgraded.
    queueMicrotask(() => this.#look());
    return [
      // Nothing tells of an id that comes or goes, or of text above that moves the figure.
      onPoll(window, () => director.isHeld('asleep') || this.#lookAndReport()),
      listen(window.document, 'readystatechange', () => this.#look()),
      ...redrawForFontsAndColors(director, window),
      ...(window.IntersectionObserver ? [watchInView(window, director.tree.box, onView)] : []),
      () => {
        this.#isInView = false;
        this.#unlink();
      },
    ];
  }

  /** Not before the page and the scene are there, as either may bring what is missing. */
  #lookAndReport(): void {
    const director = this.#director;
    const { timeFrom, ownerDocument } = director.element;
    this.#look();
    const target = this.#link ? null : findTarget(director);
    const isEarly = ownerDocument.readyState !== 'complete' || director.isHeld('sceneless');
    if (typeof target === 'string' && !isEarly)
      this.#warnings.once(`time-from="${timeFrom}" ${target}. The element keeps its own clock.`);
  }

  /** Follows whatever the attribute leads to now. */
  #look(): void {
    const director = this.#director;
    const before = this.#link;
    const target = director.connected && this.#watch.enabled ? findTarget(director) : '';
    if (typeof target === 'string') this.#unlink();
    else if (target.node !== this.#link?.node) this.#linkTo(target.node, target.isScrolled);
    if (this.#link !== before) director.sync();
    this.#follow(false);
  }

  #linkTo(node: Element, isScrolled: boolean): void {
    this.#unlink();
    const director = this.#director;
    const window = director.element.ownerDocument.defaultView as HostWindow;
    const source = isScrolled
      ? new ScrollTime(node, window, () => director.ownDuration ?? 0)
      : (directorOf(node)?.features.use(Leader) ??
        new MediaTime(node as HTMLMediaElement, window, () => !director.isHeld('asleep')));
    this.#link = { node, source, stops: source.watch((isDue) => this.#follow(isDue)) };
  }

  #unlink(): void {
    const link = this.#link;
    this.#link = null;
    this.#director.borrowedDuration = null;
    for (const stop of link?.stops ?? []) stop();
    if (link?.source instanceof Leader)
      link.source.director.features.find(Lazy)?.setFollowerInView(this, false);
  }

  #tellLeader(isInView: boolean): void {
    const source = this.#link?.source;
    if (source instanceof Leader)
      source.director.features.use(Lazy).setFollowerInView(this, isInView);
  }

  #follow(isDue: boolean): void {
    const director = this.#director;
    const source = this.#link?.source;
    if (!source || director.player.isExporting || !director.calls.isEmpty) return;
    if (source.duration !== director.borrowedDuration) {
      director.borrowedDuration = source.duration;
      director.sync();
    }
    this.#seek(source.time);
    if (isDue && this.#owesPicture) this.#drawNow();
  }

  #seek(wanted: number | null): void {
    const director = this.#director;
    const { player } = director;
    if (wanted === null || wanted === player.time) return;
    const { time } = positionAfterSeek(wanted, 0, director.settings(), player.replayLength);
    if (time === player.time || time === this.#refusedTime) return;
    this.#owesPicture = true;
    player.seek(time);
    director.startTime = player.time;
    this.#refusedTime = time === player.time ? null : time;
    director.features.find(Leader)?.timeWasSet();
  }

  /** Its own next frame would come a refresh too late. A worker cannot do better than that. */
  #drawNow(): void {
    const { player, ownPlayer } = this.#director;
    this.#owesPicture = false;
    const isDrawable = ownPlayer.hasDrawn && mayDraw(activityOf(ownPlayer.conditions));
    if (player !== ownPlayer || !isDrawable || ownPlayer.loop.isInFrame) return;
    if (ownPlayer.simulation) return ownPlayer.simulation.seeker.hurry();
    if (ownPlayer.seekToTell === null) return;
    ownPlayer.loop.dropDrawRequest();
    ownPlayer.loop.shoot(DRAW_ONLY);
  }
}
