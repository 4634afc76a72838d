import { expect } from '@open-wc/testing';
import { css } from 'lit';
import { GameCanvasElement } from '../../src/element.ts';
import { manualClock, mountMarkup, openFrame, record, rendered } from '../support/page.js';
import { boxOf } from '../support/picture.js';

let count = 0;
const newTag = () => `my-scene-${(count += 1)}`;

function define(Scene) {
  const tag = newTag();
  customElements.define(tag, Scene);
  return tag;
}

const mountTag = (tag, attributes = '') =>
  mountMarkup(`<${tag} ${attributes}></${tag}>`).firstChild;

function sheetOf(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

describe("a subclass's styles", () => {
  it("apply after the element's own, in another document too", async () => {
    const game = mountTag(
      define(
        class extends GameCanvasElement {
          static styles = [
            css`
              :host {
                width: 100px;
              }
            `,
            sheetOf(':host { padding: 5px }'),
          ];
        },
      ),
    );
    expect(boxOf(game)).to.deep.equal([110, 60]);
    (await openFrame({ srcdoc: '<!doctype html>' })).contentDocument.body.append(game);
    expect(boxOf(game)).to.deep.equal([110, 60]);
  });

  it('may be a sheet that it adopts, which stays across a move', () => {
    const game = mountTag(
      define(
        class extends GameCanvasElement {
          constructor() {
            super();
            this.shadowRoot.adoptedStyleSheets = [sheetOf(':host { width: 100px }')];
          }
        },
      ),
    );
    const { length } = game.shadowRoot.adoptedStyleSheets;
    game.parentNode.append(game);
    expect([boxOf(game), game.shadowRoot.adoptedStyleSheets.length]).to.deep.equal([
      [100, 50],
      length,
    ]);
  });
});

describe("a subclass's updated()", () => {
  it('hears of changed properties, as controllers do, and never of frames', async () => {
    const clock = manualClock();
    const heard = [];
    const tag = define(
      class extends GameCanvasElement {
        static properties = { level: { type: Number } };
        updated(changes) {
          heard.push(Object.fromEntries(changes));
        }
      },
    );
    const game = mountTag(tag, 'fps="30"');
    await game.updateComplete;
    heard.length = 0;
    game.addController({ hostUpdated: () => heard.push('controller') });
    game.fps = 20;
    game.pause();
    game.setAttribute('level', '2');
    await game.updateComplete;
    game.play();
    await game.updateComplete;
    clock.run(1);
    await rendered();
    expect(heard).to.deep.equal([
      'controller',
      { fps: 30, paused: false, level: undefined },
      'controller',
      { paused: true },
    ]);
  });
});

describe("a subclass's fields", () => {
  const withFields = () =>
    class extends GameCanvasElement {
      fps = 20;
      paused = true;
      time = 5;
      drawn = [];
      ondraw = ({ time }) => this.drawn.push(time);
    };

  for (const [way, make] of Object.entries({
    markup: (tag) => mountTag(tag),
    createElement: (tag) => mountMarkup('').appendChild(document.createElement(tag)),
  })) {
    it(`are defaults, by ${way}, and play() undoes paused`, () => {
      const clock = manualClock();
      const game = make(define(withFields()));
      const events = record(game, 'play', 'pause');
      clock.refresh();
      game.play();
      clock.refresh();
      expect([game.drawn, game.getAttribute('fps'), events.length]).to.deep.equal([
        [5, 5.05],
        '20',
        1,
      ]);
    });
  }

  it('give way to markup', () => {
    const game = mountTag(define(withFields()), 'fps="10" paused="false"');
    expect([game.fps, game.paused, game.running]).to.deep.equal([10, false, true]);
  });

  it('give way to properties that were set before the tag was defined', () => {
    const tag = newTag();
    const game = Object.assign(mountTag(tag), { fps: 10, paused: false });
    customElements.define(tag, withFields());
    expect([game.fps, game.paused, game.time]).to.deep.equal([10, false, 5]);
  });

  it('hold for a step of an element that was never connected', () => {
    const game = document.createElement(define(withFields()));
    game.step();
    expect(game.drawn).to.deep.equal([5.05]);
  });

  it('hold for an export of one too', async () => {
    const [still, moving] = [1, 2].map(() => document.createElement(define(withFields())));
    await still.toBlob();
    const frames = moving.frames({ count: 1, fps: 2 });
    await frames.next();
    await frames.return();
    expect([still.drawn, moving.drawn]).to.deep.equal([[5], [5.5]]);
  });
});
