import { css } from 'lit';
import { naturalSize, type PictureSettings } from '../core/fit.js';

// Everything but the sizer is out of flow, so that neither bitmap nor overlay feeds back into layout.
const sharedStyles = css`
  :host {
    display: block;
    position: relative;
    width: fit-content;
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
    contain: strict;
    border-radius: inherit;
    pointer-events: auto;
  }
  canvas,
  .corner {
    position: absolute;
  }
`;

/** A constructed sheet belongs to one document, and is dropped when its element leaves it. */
const sharedSheets = new WeakMap<Document, CSSStyleSheet>();

/**
 * The rules that depend on attributes. They go in a sheet, because a `style` attribute on the host
 * would beat the page's CSS. Only parsed numbers are written into them, never an author's text.
 */
export function ownStyles(settings: Pick<PictureSettings, 'width' | 'height'>): string {
  const { width, height } = naturalSize(settings);
  const shrinks = settings.width !== null || settings.height !== null;
  return (
    `:host{aspect-ratio:auto ${width}/${height};${shrinks ? 'max-width:100%' : ''}}` +
    `.sizer{grid-template-columns:minmax(${shrinks ? 0 : width}px,${width}px)}`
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
