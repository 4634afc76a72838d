// A game whose state takes in all that an update can be given. Saved samples depend on it, so it must not change.
export const ACTIONS = 'left: ArrowLeft PadLeft; right: ArrowRight PadRight; jump: Space PadA';

export const setup = ({ params, width }) => ({ x: width / 2, score: params.bonus ?? 0, luck: 0 });

export function update({ state, input, params, dt, random, height }) {
  const { pointer, pointers, wheel, leftStick, pads } = input;
  state.x +=
    (params.speed ?? 60) * input.axis('left', 'right') * dt + leftStick.y + pads[1].rightStick.x;
  state.x += (pointer.x + pointer.y) * pointer.down * dt + wheel.y + pointers.length / height;
  state.score += input.pressed('jump') * 10 + input.repeated('jump') + input.released('jump') * 100;
  state.luck += random() - Math.random();
}

export const draw = ({ ctx, state }) => ctx.fillRect(state.x % 100, state.score % 8, 1, 1);
