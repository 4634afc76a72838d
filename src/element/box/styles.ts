// Everything but the svg is out of flow, so that neither bitmap nor overlay feeds back into layout.
export const boxStyles = /* CSS */ `
  :host {
    display: block;
    /* Holds the picture in, whatever position the page gives the host. */
    contain: layout !important;
    width: max-content;
    min-width: 0;
    min-height: 0;
  }
  :host(:where([width], [height])) {
    width: fit-content;
    max-width: 100%;
  }
  :host([hidden]) {
    display: none !important;
  }
  :host([popover]:not(:popover-open)) {
    display: none !important;
  }
  .frame {
    display: contents;
    width: inherit;
    height: inherit;
    min-width: inherit;
    min-height: inherit;
    max-width: inherit;
    max-height: inherit;
    aspect-ratio: inherit;
    padding: inherit;
    border-radius: inherit;
  }
  .stand-in {
    display: block;
    contain: layout;
    padding: 0;
  }
  .stand-in.auto-width {
    width: fit-content;
  }
  /* A replaced element: no other kind passes its ratio on to the host alike in all engines. */
  svg {
    display: block;
    visibility: hidden;
    width: auto;
    min-width: 100%;
    max-width: 100%;
    height: 100%;
    max-height: inherit;
    /* So that it adds no scroll bars where CSS makes the host smaller. */
    scale: 0;
    transform-origin: 0 0;
  }
  /* Where a percentage height has nothing to refer to, WebKit keeps the last size, or takes 0. */
  .auto-height > svg {
    height: auto;
  }
  /* A percentage makes WebKit size an outer grid's row afresh, but freezes the host's own grid. */
  .auto-height:not(.grid) > svg {
    min-height: 1%;
  }
  .percent-height > svg {
    height: auto;
    min-height: 100%;
    max-height: 100%;
  }
  .padding {
    position: absolute;
    inset: 0;
    /* Below the host's focus ring, but still above its background. */
    z-index: -1;
    padding: inherit;
    border-radius: inherit;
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
  }
  .overlay {
    pointer-events: none;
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
  .probe {
    forced-color-adjust: none;
    display: none;
    width: inherit;
    height: inherit;
  }
  ::slotted(*) {
    pointer-events: auto;
  }
`;

/** Carries a limit on one side over to the other. WebKit would collapse some boxes with it. */
export const ratioStyles = (ratio: string): string =>
  `@supports not (-webkit-nbsp-mode:space){:host{aspect-ratio:auto ${ratio}}}`;

/** Unlike an image, a positioned block is squeezed or stretched into what its insets leave. */
export const outOfFlowStyles = ':host{width:max-content;height:fit-content}';

/** WebKit stretches a block with a ratio to the height of its flex row, without counting its own. */
export const proppedStyles = ':host{min-height:auto}';

/** Without a doctype, a percentage reaches past a host of automatic height, up to the window. */
export const quirksModeStyles = 'svg{height:inherit}';
