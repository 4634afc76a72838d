import 'game-canvas';
import { html, nothing } from 'lit';
import type { FigureSettings } from '../figure-settings';

export const figure = ({ scene, src, duration, loop, seekLabel, report }: FigureSettings) => html`
  <game-canvas
    .scene=${scene}
    src=${src ?? nothing}
    .duration=${duration}
    ?loop=${loop}
    seek-label=${seekLabel ?? nothing}
    @progress=${({ loaded, total }: ProgressEvent) => report(`${loaded} of ${total}`)}
    @error=${({ message }: ErrorEvent) => report(message)}
    @ended=${() => report('ended')}
  ></game-canvas>
`;
