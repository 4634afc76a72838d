// Lays the same markup out with the element and with a real image, in a window of 800 by 600.
import { openFrame, rendered } from './page.js';

/** In their markup, `<X>` stands for a 640×360 picture and `<S>` for a 160×90 one. */
export const LAYOUTS = await (await fetch(new URL('layouts.json', import.meta.url))).json();

const SIZES = { X: { width: 640, height: 360 }, S: { width: 160, height: 90 } };
const PLACEHOLDER = /<([XS])\b([^>]*)>/g;
const TOLERANCE = 1;

const sourceOf = (size) => Object.assign(document.createElement('canvas'), size).toDataURL();
const SOURCES = { X: sourceOf(SIZES.X), S: sourceOf(SIZES.S) };

export function withElement(html) {
  return html.replace(PLACEHOLDER, (_, kind, rest) => {
    const { width, height } = SIZES[kind];
    return `<game-canvas width="${width}" height="${height}" paused ${rest}></game-canvas>`;
  });
}

export function withImage(html) {
  return html.replace(PLACEHOLDER, (_, kind, rest) => `<img src="${SOURCES[kind]}" ${rest}>`);
}

/** Opens a window that has a page of its own, all in one place, for each piece of markup. */
export async function openPages(markups, width = 800) {
  const frame = await openFrame(
    {
      srcdoc: `<!doctype html><style>
        html { overflow: hidden }
        body { margin: 0 }
        section { position: absolute; top: 0; left: 0; width: 100% }
        img { display: block; max-width: 100% }
      </style>`,
    },
    `width: ${width}px; height: 600px`,
  );
  const { body, images } = frame.contentDocument;
  const holder = document.createElement('div');
  holder.innerHTML = markups.map((markup) => `<section>${markup}</section>`).join('');
  // Only the outer window defines the element, so it is upgraded there first.
  customElements.upgrade(holder);
  body.append(holder);
  await Promise.all([...images].map((image) => image.decode()));
  await rendered();
  const pictures = [...body.querySelectorAll('game-canvas, img')];
  return {
    pictures,
    boxes: () => pictures.map(rectangleOf),
    async resize(newWidth) {
      frame.style.width = `${newWidth}px`;
      await rendered();
    },
  };
}

export function rectangleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height];
}

export function isSameRectangle(one, other) {
  return one.every((value, index) => Math.abs(value - other[index]) <= TOLERANCE);
}
