export const posterStyles = /* CSS */ `
  .poster {
    display: grid;
    /* The middle cell is for images, and the cells around it are the bars. */
    grid-template: 0 100% 0 / 0 100% 0;
    /* Given by the insets alone, WebKit would make an image as high as all three rows. */
    height: 100%;
    position: absolute;
    inset: 0;
    object-fit: contain;
    pointer-events: none;
  }
  .poster[hidden] {
    display: none;
  }
  @media print {
    .prints-poster > .poster {
      display: grid;
    }
    .prints-poster > canvas {
      visibility: hidden;
    }
  }
  .poster.cover {
    object-fit: cover;
  }
  .poster.fill {
    object-fit: fill;
  }
  .poster.expand {
    object-position: 0 0;
  }
  .poster.pixelated {
    image-rendering: pixelated;
  }
  .poster::slotted(*) {
    grid-area: 1 / 1 / -1 / -1;
    position: relative;
  }
  .poster::slotted(progress) {
    place-self: center;
  }
  /* A page's own rule for images, such as an automatic height, must not uncover the box. */
  .poster::slotted(:is(img, picture, video, svg, canvas)) {
    grid-area: 2 / 2;
    width: 100% !important;
    height: 100% !important;
    margin: 0 !important;
    object-fit: inherit;
    object-position: inherit;
  }
`;
