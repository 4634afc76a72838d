// Compiled with the language's own library alone, in a project that has installed the package.
import { simulate, type SimulatedEvent } from 'game-canvas/simulate.js';

const scene = {
  setup: () => ({ score: 0 }),
  update({ state, input }: SimulatedEvent<{ score: number }>) {
    if (input.pressed('jump')) state.score += 1;
  },
};

const game = simulate(scene, { actions: { jump: 'Space' }, seed: 7 });
game.press('jump');
game.step();
game.time = game.duration;
export const score: number = game.state.score;
export const ofFunction: number = simulate(() => scene).state.score;
// @ts-expect-error The state has no such field.
export const lives: unknown = game.state.lives;
