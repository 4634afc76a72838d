import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { fakeGamepads } from '../support/gamepads.js';
import { manualClock, mountMarkup } from '../support/page.js';

const NAMES = ['KeyA', 'KeyB', 'PadA', 'MouseRight', 'Wheel'];

function sendPointer(target, type, init) {
  const { left, top } = target.getBoundingClientRect();
  target.dispatchEvent(
    new PointerEvent(type, {
      bubbles: true,
      composed: true,
      cancelable: true,
      clientX: left + 2,
      clientY: top + 2,
      ...init,
    }),
  );
}

const pointerDevice = (name, targetOf, init) => ({
  name,
  set: ({ game }, down, ending = 'pointerup') =>
    sendPointer(targetOf(game), down ? 'pointerdown' : ending, init),
});
const keyDevice = (code) => ({
  name: code,
  set: ({ game }, down) =>
    game.dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { code })),
});

/** Two of them hold the same name. */
const DEVICES = [
  keyDevice('KeyA'),
  keyDevice('KeyB'),
  pointerDevice('KeyA', (game) => game.firstChild, { pointerId: 5, pointerType: 'touch' }),
  pointerDevice('MouseRight', (game) => game.canvas, {
    pointerId: 1,
    pointerType: 'mouse',
    button: 2,
  }),
  pointerDevice('pointer', (game) => game.canvas, {
    pointerId: 7,
    pointerType: 'touch',
    isPrimary: true,
  }),
  {
    name: 'Wheel',
    set: ({ game }, down) =>
      down &&
      game.canvas.dispatchEvent(
        new WheelEvent('wheel', { deltaY: 1, bubbles: true, composed: true }),
      ),
  },
  // A pad's change is not known until it has been polled.
  { name: 'PadA', isPolled: true, set: ({ pad }, down) => pad.held[down ? 'add' : 'delete'](0) },
];

/** Each also presses the actions that have its name. The sticks hold the same direction. */
const NEWER_DEVICES = [
  ...DEVICES,
  pointerDevice('jump', (game) => game.children[1], { pointerId: 8, pointerType: 'touch' }),
  {
    name: 'Pad1Right',
    set({ game }, down, ending = 'pointerup') {
      const [stick, init] = [game.children[2], { pointerId: 9, pointerType: 'touch' }];
      sendPointer(stick, down ? 'pointerdown' : ending, init);
      if (down) sendPointer(stick, 'pointermove', { ...init, clientX: 700 });
    },
  },
  { name: 'Pad1Right', isPolled: true, set: ({ pad }, down) => (pad.axes[0] = Number(down)) },
  {
    name: 'Pad2B',
    isPolled: true,
    set: ({ secondPad }, down) => secondPad.held[down ? 'add' : 'delete'](1),
  },
  ...['KeyB', 'jump'].map((name) => ({
    name,
    isForced: true,
    set: ({ game }, down) => game[down ? 'press' : 'release'](name),
  })),
];

const BINDINGS = [
  { jump: ['KeyA', 'PadA'], fire: ['KeyB', 'Pad2B', 'Wheel'], go: ['Pad1Right'] },
  { jump: ['KeyB', 'Pad1Right'], fire: ['KeyB', 'MouseRight'], go: ['KeyA', 'Pad2B'] },
  { jump: [], fire: ['PadA', 'KeyA'], go: ['Wheel', 'Pad1Right'] },
];

const happening = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      device: fc.constantFrom(...DEVICES),
      ending: fc.constantFrom('pointerup', 'pointercancel'),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      refreshes: fc.integer({ min: 1, max: 4 }),
      stall: fc.constantFrom(0, 0, 300),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({ upset: fc.constantFrom('pause', 'play', 'play', 'blur', 'menu') }),
  },
);

const UPSETS = {
  pause: (game) => game.pause(),
  play: (game) => game.play(),
  blur: () => dispatchEvent(new Event('blur')),
  menu: () => document.body.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true })),
};

describe('any mix of devices, pausing, blur, menus, cancelled pointers and catch-up', () => {
  it('shows each press to one update, and nothing stays down once all is let go', () => {
    const clock = manualClock();
    const pads = fakeGamepads();
    const home = mountMarkup('');
    const modes = fc.constantFrom('', 'fps="24"', 'frame-skip', 'frame-skip fps="20"');
    const property = fc.property(
      modes,
      fc.array(happening, { minLength: 30, maxLength: 80 }),
      (mode, happenings) => {
        const pad = pads.plug(1);
        home.innerHTML = `<game-canvas keys="${NAMES}" pointer ${mode}><b slot="overlay" data-press="a">A</b></game-canvas>`;
        const game = home.firstChild;
        // Entries read "3 KeyA": the number of the update, and the press that it sees.
        const [expected, seen, held] = [new Set(), [], new Set()];
        let stillDown;
        game.onupdate = ({ frame, input }) => {
          for (const name of NAMES.filter(input.pressed)) seen.push(`${frame} ${name}`);
          if (input.pointer.pressed) seen.push(`${frame} pointer`);
          stillDown = [
            ...NAMES.filter(input.down),
            ...input.pointers,
            ...[input.pointer].filter(({ down }) => down),
          ];
        };
        function toggle(device, ending) {
          const down = !held.delete(device);
          if (down) held.add(device);
          if (down && game.running) expected.add(`${game.frame + 1} ${device.name}`);
          device.set({ game, pad }, down, ending);
          if (device.isPolled) clock.refresh();
        }
        for (const { device, ending, refreshes = 0, stall = 0, upset } of happenings) {
          clock.spend(stall);
          clock.refresh(refreshes);
          if (device) toggle(device, ending);
          UPSETS[upset]?.(game);
        }
        for (const device of held) toggle(device);
        game.play();
        clock.run(0.3);
        expect(seen).to.have.members([...expected]);
        expect(stillDown).to.deep.equal([]);
      },
    );
    fc.assert(property, { seed: 2026, numRuns: 200 });
  });
});

describe('the same with actions, rebinding, a second pad, sticks and press()', () => {
  it('shows each press to one update, and nothing stays down or pushed', () => {
    const clock = manualClock();
    const pads = fakeGamepads();
    const home = mountMarkup('');
    const keys = [...NAMES, 'Pad1Right', 'Pad2B'];
    const names = [...keys, ...Object.keys(BINDINGS[0])];
    const anything = fc.oneof(
      { weight: 4, arbitrary: happening },
      { weight: 4, arbitrary: fc.record({ device: fc.constantFrom(...NEWER_DEVICES) }) },
      { weight: 1, arbitrary: fc.record({ actions: fc.constantFrom(...BINDINGS) }) },
    );
    const property = fc.property(
      fc.constantFrom('', 'fps="24"', 'frame-skip', 'frame-skip fps="20"'),
      fc.array(anything, { minLength: 30, maxLength: 80 }),
      (mode, happenings) => {
        const [pad, secondPad] = [pads.plug(1), pads.plug(2)];
        home.innerHTML = `<game-canvas keys="${keys}" pointer ${mode}><b slot="overlay" data-press="a">A</b><b slot="overlay" data-press="jump">J</b><b slot="overlay" data-stick="left">S</b></game-canvas>`;
        const game = Object.assign(home.firstChild, { actions: BINDINGS[0] });
        const [expected, seen, held] = [new Set(), [], new Set()];
        let left;
        game.onupdate = ({ frame, input }) => {
          for (const name of names.filter(input.pressed)) seen.push(`${frame} ${name}`);
          if (input.pointer.pressed) seen.push(`${frame} pointer`);
          left = [names.filter(input.down), input.axis([], names), input.pads[0].leftStick.x];
        };
        function toggle(device, ending) {
          const down = !held.delete(device);
          if (down) held.add(device);
          const actions = names.filter((name) => game.actions[name]?.includes(device.name));
          if (down && (game.running || device.isForced))
            for (const name of [device.name, ...actions]) expected.add(`${game.frame + 1} ${name}`);
          device.set({ game, pad, secondPad }, down, ending);
          if (device.isPolled) clock.refresh();
        }
        for (const { device, ending, refreshes = 0, stall = 0, upset, actions } of happenings) {
          clock.spend(stall);
          clock.refresh(refreshes);
          if (device) toggle(device, ending);
          if (actions) game.actions = actions;
          UPSETS[upset]?.(game);
        }
        for (const device of held) toggle(device);
        game.play();
        clock.run(0.3);
        expect(seen).to.have.members([...expected]);
        expect(left).to.deep.equal([[], 0, 0]);
      },
    );
    fc.assert(property, { seed: 2026, numRuns: 100 });
  });
});
