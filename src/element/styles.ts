import { css } from 'lit';
import { naturalSize, type PictureSettings } from '../core/fit.js';

// Everything but the sizer is out of flow, so that neither bitmap nor overlay feeds back into layout.
const sharedStyles = css`
  :host {
    display: block;
    position: relative;
    width: fit-content;
    min-width: 0;
  }
  :host([hidden]) {
    display: none !important;
  }
  .sizer {
    display: grid;
  }
  .padding {
    position: absolute;
    inset: 0;
    padding: inherit;
    border-radius: inherit;
    pointer-events: none;
  }
  .box {
    position: relative;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  .picture,
  .overlay {
    display: block;
    position: absolute;
    inset: 0;
  }
  .picture {
    contain: size layout;
    overflow: clip;
    border-radius: inherit;
    pointer-events: auto;
  }
  canvas,
  .corner {
    position: absolute;
    top: 0;
    left: 0;
  }
  .right {
    left: 100%;
  }
  .bottom {
    top: 100%;
  }
  .assets {
    display: none;
  }
  ::slotted(*) {
    pointer-events: auto;
  }
  button {
    position: absolute;
    bottom: 8px;
    inset-inline-start: 8px;
    width: 44px;
    height: 44px;
    padding: 13px;
    border: 1px solid #fff8;
    border-radius: 50%;
    background: #000b;
    color: #fff;
    cursor: pointer;
    pointer-events: auto;
  }
  button:focus-visible {
    outline: 2px solid #fff;
    box-shadow: 0 0 0 4px #000;
  }
  button::before {
    content: '';
    display: block;
    width: 100%;
    height: 100%;
    background: currentColor;
    forced-color-adjust: none;
  }
  .play::before {
    clip-path: polygon(15% 0, 100% 50%, 15% 100%);
  }
  .pause::before {
    clip-path: polygon(10% 0, 40% 0, 40% 100%, 60% 100%, 60% 0, 90% 0, 90% 100%, 10% 100%);
  }
  @media (forced-colors: active) {
    button::before {
      background: ButtonText;
    }
  }
  @media print {
    button {
      display: none;
    }
  }
`;

const pointerStyles =
  ':host{touch-action:none;-webkit-tap-highlight-color:transparent}' +
  '.picture{-webkit-user-select:none;user-select:none;-webkit-touch-callout:none}';

/** A constructed sheet belongs to one document, and is dropped when its element leaves it. */
const sharedSheets = new WeakMap<Document, CSSStyleSheet>();

/**
 * The rules that depend on attributes. They go in a sheet, because a `style` attribute on the host
 * would beat the page's CSS. Only parsed numbers are written into them, never an author's text.
 */
export function ownStyles(settings: PictureSettings & { pointer: boolean }): string {
  const { width, height } = naturalSize(settings);
  const shrinks = settings.width !== null || settings.height !== null;
  return (
    `:host{aspect-ratio:auto ${width}/${height};${shrinks ? 'max-width:100%' : ''}}` +
    `.sizer{grid-template-columns:minmax(${shrinks ? 0 : width}px,${width}px)}` +
    (settings.pointer ? pointerStyles : '')
  );
}

/** Constructed sheets need no exception in a content security policy, unlike `<style>`. */
export function adoptStyles(root: ShadowRoot, ownCssText: string): void {
  const document = root.ownerDocument;
  const window = document.defaultView;
  if (!window || !('adoptedStyleSheets' in document)) return;
  const createSheet = (cssText: string): CSSStyleSheet => {
    const sheet = new window.CSSStyleSheet();
    sheet.replaceSync(cssText);
    return sheet;
  };
  const shared = sharedSheets.get(document) ?? createSheet(sharedStyles.cssText);
  sharedSheets.set(document, shared);
  root.adoptedStyleSheets = [shared, createSheet(ownCssText)];
}
