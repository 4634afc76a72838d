export const controlsStyles = /* CSS */ `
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
  input {
    position: absolute;
    bottom: 8px;
    inset-inline-start: 60px;
    box-sizing: border-box;
    width: calc(100% - 68px);
    height: 44px;
    margin: 0;
    cursor: pointer;
    pointer-events: auto;
    /* A drag along the bar seeks, and one across it still scrolls the page. */
    touch-action: pan-y pinch-zoom;
  }
  @media (forced-colors: active) {
    button::before {
      background: ButtonText;
    }
  }
  @media print {
    button,
    input {
      display: none;
    }
  }
`;
