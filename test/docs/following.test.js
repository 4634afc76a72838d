// Runs the examples of docs/following.md as one article. Only the addresses of its files are changed.
import { expect } from '@open-wc/testing';
import { clickAt, itInChromium, middleOf, placeIn, swipe, tapAt } from '../support/driver.js';
import { moduleUrl } from '../support/held.js';
import { codeBlocks } from '../support/markdown.js';
import { afterTest, openFrame, rendered, replaceProperty, until } from '../support/page.js';

const guide = await (await fetch('/docs/following.md')).text();

/** A silent WAV file, of 8,000 one-byte samples a second. */
function silence(seconds) {
  const length = 8000 * seconds;
  const format = Uint32Array.of(16, 0x10001, 8000, 8000, 0x80001);
  const header = ['RIFF', Uint32Array.of(36 + length), 'WAVEfmt ', format, 'data'];
  const samples = new Uint8Array(length).fill(128);
  return URL.createObjectURL(
    new Blob([...header, Uint32Array.of(length), samples], { type: 'audio/wav' }),
  );
}

const article = codeBlocks(guide, 'html')
  .join('')
  .replaceAll('ink.js', await moduleUrl(codeBlocks(guide, 'js')[0]))
  .replace('voice.mp3', silence(3));
const inBox = `<div id="box" style="height: 300px; margin-top: 50px; overflow: auto">${article}</div>`;
const itWithCommands = 'commandForElement' in HTMLButtonElement.prototype ? it : it.skip;

/** On the real clock, which sound and scrolling keep. The test fails if the page throws or is warned. */
async function openArticle(markup, { isSwapped = false } = {}) {
  const problems = [];
  replaceProperty(window, 'preparePage', (view) => {
    view.addEventListener('error', ({ message }) => problems.push(message));
    view.console.warn = (text) => String(text).includes('game-canvas') && problems.push(text);
  });
  const frame = await openFrame({
    srcdoc: `<!doctype html><script>parent.preparePage(window)</script>
      <script src="/dist/game-canvas.min.js"></script><body>${markup}`,
  });
  afterTest(() => expect(problems).to.deep.equal([]));
  const { contentDocument: page } = frame;
  const figures = () => [...page.querySelectorAll('game-canvas')];
  const loaded = () => until(() => figures()[0].time > 0);
  if (isSwapped) {
    await loaded();
    page.body.innerHTML = markup;
  }
  const drawnTimes = new Map();
  for (const figure of figures()) {
    figure.addEventListener('draw', ({ time }) => drawnTimes.set(figure, time));
  }
  await loaded();
  const [leader, follower, sticky, narrated] = figures();
  const box = page.querySelector('#box');
  return {
    page,
    leader,
    follower,
    sticky,
    narrated,
    scroller: box ?? page.scrollingElement,
    portTop: box?.getBoundingClientRect().top ?? 0,
    /** Waits for a picture of a moment, to within a step or two. */
    shows: (figure, time, slack = 0.001) =>
      until(
        () => !figure.seeking && Math.abs(drawnTimes.get(figure) - time) <= slack,
        `a picture of ${time} s`,
      ),
    async reach(element) {
      element.scrollIntoView({ block: 'center' });
      await rendered();
      return placeIn(frame, ...middleOf(element));
    },
  };
}

for (const [where, open] of Object.entries({
  'as a page': () => openArticle(article),
  'in a scrolling box': () => openArticle(inBox),
  "after a router has replaced the body's markup": () => openArticle(article, { isSwapped: true }),
})) {
  describe(`the guide to following, ${where}`, () => {
    it('works two figures by one button and one bar', async () => {
      const { leader, follower, shows, reach } = await open();
      await until(() => follower.time > 0);
      await clickAt(await reach(leader.shadowRoot.querySelector('[part~=button]')));
      expect(leader.paused).to.equal(true);
      await shows(follower, leader.time);
      await clickAt(await reach(leader.shadowRoot.querySelector('[part~=seek]')));
      await shows(leader, 4, 0.2);
      await shows(follower, leader.time);
    });

    it('drives the sticky figure by its section, both ways', async () => {
      const { page, sticky, scroller, portTop, shows } = await open();
      const { top, height } = page.querySelector('#story').getBoundingClientRect();
      for (const share of [0.5, 1, 0.25, 0]) {
        scroller.scrollTop = top - portTop + share * (height - scroller.clientHeight);
        await shows(sticky, 8 * share, 0.03);
        expect(sticky.getBoundingClientRect().top).to.be.closeTo(portTop, 1);
      }
    });

    it('follows the narration through a seek, playing and a pause', async () => {
      const { page, narrated, shows, reach } = await open();
      const voice = page.querySelector('audio');
      // A click lets the page play sound.
      await clickAt(await reach(narrated));
      await until(() => voice.readyState > 0);
      voice.currentTime = 1;
      await shows(narrated, 1);
      await voice.play();
      await until(() => narrated.time > 1.1);
      voice.pause();
      await until(() => Math.abs(narrated.time - voice.currentTime) < 1 / 60);
      voice.currentTime = 3;
      await shows(narrated, 3);
      expect(narrated.ended).to.equal(true);
    });

    itWithCommands('obeys the buttons', async () => {
      const { page, leader, follower, shows, reach } = await open();
      const press = async (command) =>
        clickAt(await reach(page.querySelector(`[command="${command}"]`)));
      await press('--pause');
      expect(leader.paused).to.equal(true);
      await press('--seek');
      await shows(follower, 6);
      await press('--play');
      await shows(follower, 2);
      expect([leader.time, leader.paused]).to.deep.equal([2, true]);
      await press('--restart');
      await shows(follower, 0);
    });

    itInChromium('scroll by touch', 'is scrolled and commanded by a finger', async () => {
      const { page, sticky, follower, shows, reach } = await open();
      await tapAt(await reach(page.querySelector('[command="--pause"]')));
      await tapAt(await reach(page.querySelector('[command="--seek"]')));
      await shows(follower, 6);
      page.querySelector('#story').scrollIntoView();
      await shows(sticky, 0, 0.03);
      await swipe([100, 170], [0, -110]);
      await until(() => sticky.time > 0.5);
    });
  });
}
