import { expect } from '@open-wc/testing';
import { ReactiveElement } from 'lit';
import { GameCanvasElement } from '../../src/element.ts';
import { mount, record } from '../support/page.js';

const namesOf = (entries) => entries.map(({ name }) => name);

describe('the manifest', () => {
  let element;
  let frameEvent;
  before(async () => {
    const manifest = await (await fetch('/custom-elements.json')).json();
    [element, frameEvent] = manifest.modules[0].declarations;
  });

  it('lists every member that the element adds, and nothing else', () => {
    const game = mount();
    const added = Object.keys(game).filter(
      (name) => !/^(_|renderRoot|hasUpdated|isUpdatePending|enableUpdating)/.test(name),
    );
    for (
      let layer = GameCanvasElement.prototype;
      layer !== ReactiveElement.prototype;
      layer = Object.getPrototypeOf(layer)
    ) {
      added.push(
        ...Object.getOwnPropertyNames(layer).filter((name) => !(name in ReactiveElement.prototype)),
      );
    }
    expect(namesOf(element.members)).to.have.members([...new Set(added)]);
  });

  it('gives every attribute its true default', () => {
    const game = mount();
    expect([...namesOf(element.attributes), 'tabindex']).to.have.members(
      GameCanvasElement.observedAttributes,
    );
    for (const { fieldName, default: text } of element.attributes) {
      expect(game[fieldName], fieldName).to.deep.equal(JSON.parse(text.replaceAll("'", '"')));
    }
  });

  it('lists the events, their fields, the slots and the parts', () => {
    const game = mount('controls duration="1"');
    const updates = record(game, 'update');
    game.step();
    const inside = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
    expect(namesOf(element.events)).to.have.members([
      'update',
      'draw',
      'play',
      'pause',
      'resize',
      'lag',
      'progress',
      'error',
      'ended',
      'setup',
      'seeked',
      'timeupdate',
      'playing',
      'ratechange',
      'durationchange',
    ]);
    expect(namesOf(frameEvent.members)).to.have.members([
      ...Object.keys(updates[0].detail),
      'detail',
    ]);
    expect(namesOf(element.slots)).to.have.members(namesOf(inside('slot')));
    expect(namesOf(element.cssParts)).to.have.members(
      inside('[part]').map(({ part }) => part.value),
    );
  });

  it('describes each of them', () => {
    const { members, attributes, events, slots, cssParts } = element;
    const all = [members, attributes, events, slots, cssParts, frameEvent.members].flat();
    expect(namesOf(all.filter(({ description }) => !description))).to.deep.equal([]);
  });
});
