import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';
import { isTopmostAt } from '../../element/page/shadow-trees.js';
import type { InputSignal } from '../../run/input/signals.js';
import { togglePlaying } from '../controls/toggle.js';
import { originOf } from './devices/device.js';
import { Devices, hasScreenControls } from './devices/devices.js';
import { isFormControl } from './devices/focusable.js';

const pointerStyles = /* CSS */ `
  .takes-touch {
    touch-action: none;
  }
  .takes-pointer {
    -webkit-tap-highlight-color: transparent;
  }
  .takes-pointer .picture {
    -webkit-touch-callout: none;
    -webkit-user-select: none;
    user-select: none;
  }
`;

/** Takes from the page what the attributes list. */
export class InputFeature implements Feature {
  static readonly attributes = [
    'keys',
    'actions',
    'keys-from',
    'pause-keys',
    'pointer',
    'touch-scroll',
  ];
  static readonly styles = pointerStyles;
  readonly devices: Devices;
  readonly #director: Director;
  /** Whether the player has yet to be told what is listed. */
  #hasNewPlayer = false;

  static isUsed(director: Director): boolean {
    // An action with no key can still be held by `data-press`.
    const hasActions = Object.keys(director.element.actions).length > 0;
    return (
      director.element.pointer || hasActions || takesKeys(director) || hasScreenControls(director)
    );
  }

  constructor(director: Director) {
    this.#director = director;
    this.devices = this.#createDevices();
  }

  readAttributes(): void {
    const { element, tree } = this.#director;
    tree.box.classList.toggle('takes-pointer', element.pointer);
    tree.box.classList.toggle('takes-touch', element.pointer && !element.touchScroll);
    this.devices.readAttributes();
  }

  synced(): void {
    if (this.#hasNewPlayer) this.devices.readAttributes();
    this.#hasNewPlayer = false;
    this.devices.synced();
  }

  willChangePlayer(): void {
    this.devices.forgetAll();
    this.#hasNewPlayer = true;
  }

  hostDisconnected(): void {
    this.devices.nextKey.stop();
    this.devices.forgetAll();
  }

  #feed(signal: InputSignal): void {
    const director = this.#director;
    const { calls } = director;
    const feed = (): void => director.player.feed(signal);
    // A scene that goes on while an export waits must not lose its input meanwhile.
    if (calls.holds('step')) calls.add('other', calls.snapshot, feed);
    else feed();
  }

  #createDevices(): Devices {
    const director = this.#director;
    const { element, tree } = director;
    return new Devices(director, {
      host: element,
      overlay: tree.overlaySlot,
      // A replay is only watched, so it leaves the keys to the page.
      isRunning: () => element.running && director.player.replayLength === null,
      isPaused: () => element.paused,
      isAsleep: () => director.isHeld('asleep'),
      isAimedAtPicture: (event) =>
        [tree.canvas, tree.picture, tree.padding, tree.frame, element].some(
          (node) => node === originOf(event),
        ),
      isAimedAtOwnSlider: (event) =>
        isFormControl(originOf(event)) && (originOf(event) as Node).parentNode === tree.box,
      isOverPicture: (inWindow) => isTopmostAt(tree.canvas, inWindow),
      toScene: (inWindow) => director.box.toScene(inWindow),
      feed: (signal) => this.#feed(signal),
      togglePause: () => togglePlaying(director),
    });
  }
}

export function takesKeys(director: Director): boolean {
  const { keys, pauseKeys } = director.element;
  return [keys, pauseKeys, ...Object.values(director.element.actions)].some(
    ({ length }) => length > 0,
  );
}
