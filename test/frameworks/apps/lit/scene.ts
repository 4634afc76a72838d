import 'game-canvas';
import type { FrameEvent } from 'game-canvas';
import { html } from 'lit';
import type { Settings } from '../settings';

export function createScene() {
  let x = 0;
  const update = ({ dt }: FrameEvent) => (x += 100 * dt);
  const draw = ({ ctx }: FrameEvent) => ctx.fillRect(x, 0, 10, 10);
  return ({ fps, paused, frameSkip }: Settings) => html`
    <game-canvas
      .fps=${fps}
      ?paused=${paused}
      ?frame-skip=${frameSkip}
      @update=${update}
      @draw=${draw}
    ></game-canvas>
  `;
}
