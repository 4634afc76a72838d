import { checkFpsAndScale, checkOption, isPositive } from '../core/option-checks.js';
import { planRecordedFrame, recordingLayout, type FramesOptions } from '../core/recording.js';
import type { Stage } from './stage.js';

export interface RecorderHost {
  /** Called when `active` has changed, so that the live loop can be suspended or resumed. */
  onChange(): void;
  assetsSettled(): Promise<void>;
  createCanvas(): HTMLCanvasElement;
}

/** Takes the stage off the clock, and has it make exactly the frames that are asked for. */
export class Recorder {
  active = false;
  readonly #stage: Stage;
  readonly #host: RecorderHost;

  constructor(stage: Stage, host: RecorderHost) {
    this.#stage = stage;
    this.#host = host;
  }

  async *frames(options: FramesOptions | undefined): AsyncGenerator<HTMLCanvasElement, void> {
    const { count, fps = 60, scale = 1 }: Partial<FramesOptions> = options ?? {};
    checkOption('count', count, isPositive(count) && count % 1 === 0, 'a whole number above 0');
    checkFpsAndScale(fps, scale);
    const stage = this.#stage;
    if (this.active)
      throw new Error('<game-canvas>: A recording is already running. End it first.');
    if (!stage.surface.ctx) throw new Error('<game-canvas>: There is no 2D context to record.');

    this.#setActive(true);
    let giveBack: (() => void) | undefined;
    try {
      await this.#host.assetsSettled();
      const layout = recordingLayout(stage.layout, scale);
      const { pace } = stage.loop;
      // The scene draws on its usual context, which listeners may have kept. The caller gets a
      // copy, which stays as it is when the live picture comes back.
      const copy = this.#host.createCanvas();
      giveBack = stage.borrow(layout);
      for (let number = 1; number <= (count ?? 0); number += 1) {
        const { updates, dt, alpha } = planRecordedFrame(number, fps, pace);
        const drawsDetached = true;
        stage.loop.runFrame(updates, dt, alpha, drawsDetached);
        // Setting the size also wipes whatever the caller drew on the last frame.
        Object.assign(copy, layout.bitmap).getContext('2d')?.drawImage(stage.surface.canvas, 0, 0);
        yield copy;
      }
    } finally {
      giveBack?.();
      this.#setActive(false);
    }
  }

  #setActive(active: boolean): void {
    this.active = active;
    this.#host.onChange();
  }
}
