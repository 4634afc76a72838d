import { expect } from '@open-wc/testing';
import { GameCanvasElement } from '../../src/element.ts';
import { captureWarnings, manualClock, mountMarkup, record } from '../support/page.js';

let count = 0;
function create(Class) {
  const tag = `older-scene-${(count += 1)}`;
  customElements.define(tag, Class);
  return mountMarkup('').appendChild(document.createElement(tag));
}

describe('a subclass with members of its own by the newer names', () => {
  it('never has them called', () => {
    const clock = manualClock();
    const calls = [];
    const Class = class extends GameCanvasElement {
      restart() {
        calls.push('restart');
      }
    };
    for (const name of ['seed', 'seeking', 'simulation', 'posterTime'])
      Object.defineProperty(Class.prototype, name, { get: () => calls.push(name) });
    const game = create(Class);
    const setups = record(game, 'setup');
    for (const [name, text] of Object.entries({
      simulation: '',
      seed: 3,
      duration: 0.05,
      'poster-time': 0,
      controls: '',
    }))
      game.setAttribute(name, text);
    clock.refresh(5);
    game.play();
    clock.refresh();
    expect([calls, setups.length, game.frame]).to.deep.equal([[], 2, 1]);
  });

  it('keeps its fields, and what its constructor assigns', () => {
    const warnings = captureWarnings();
    const [world, seed] = [{ bodies: [] }, new Uint32Array(4)];
    const game = create(
      class extends GameCanvasElement {
        simulation = world;
        posterTime = 'later';
        constructor() {
          super();
          Object.assign(this, { seed, seeking: 'food' });
        }
      },
    );
    expect([
      game.simulation === world,
      game.seed === seed,
      game.seeking,
      game.posterTime,
    ]).to.deep.equal([true, true, 'food', 'later']);
    expect([game.getAttributeNames(), warnings]).to.deep.equal([[], []]);
  });

  it("has a field taken as the attribute's default if that loses nothing", () => {
    const game = create(
      class extends GameCanvasElement {
        simulation = true;
        seed = 7;
      },
    );
    expect([game.getAttribute('simulation'), game.getAttribute('seed'), game.seed]).to.deep.equal([
      '',
      '7',
      7,
    ]);
  });
});
