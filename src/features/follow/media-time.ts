import type { Cancel } from '../../core/loop.js';
import { listen, type HostWindow, type Stop } from '../../element/page/listen.js';
import { FrameClock } from '../../engine/frame-clock.js';
import type { TimeSource } from './time-source.js';

const EVENTS = ['play', 'pause', 'seeking', 'timeupdate', 'durationchange', 'emptied'];

/** The time of a `<video>` or an `<audio>`. */
export class MediaTime implements TimeSource {
  readonly #media: HTMLMediaElement;
  readonly #clock = new FrameClock();
  readonly #isAwake: () => boolean;

  constructor(media: HTMLMediaElement, window: HostWindow, isAwake: () => boolean) {
    this.#media = media;
    this.#clock.scope = window;
    this.#isAwake = isAwake;
  }

  get time(): number {
    return this.#media.currentTime;
  }

  /** It is NaN before the file has come, and infinite for a stream. */
  get duration(): number | null {
    const { duration } = this.#media;
    return Number.isFinite(duration) && duration > 0 ? duration : null;
  }

  watch(onChange: (isDue: boolean) => void): Stop[] {
    const media = this.#media;
    let cancel: Cancel | null = null;
    // Its own events come only a few times a second.
    const awaitRefresh = (): void => {
      if (cancel || media.paused || !this.#isAwake()) return;
      cancel = this.#clock.onRefresh(() => {
        cancel = null;
        awaitRefresh();
        onChange(true);
      });
    };
    const onEvent = (): void => {
      awaitRefresh();
      if (!cancel) onChange(false);
    };
    awaitRefresh();
    return [...EVENTS.map((type) => listen(media, type, onEvent)), () => cancel?.()];
  }
}
