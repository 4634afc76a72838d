/** Why a scene cannot be shown as it was played. */
export type Fault =
  | { readonly cause: 'draw' | 'timer' }
  | { readonly cause: 'run'; readonly step: number; readonly place: string | null };

export const NO_WAY_BACK =
  'The scene cannot go back, so it has no seek bar. Give it a setup method or listener that starts all of its state afresh, ' +
  'or make the state in a function that returns the scene. For a plain loop, write simulation="false".';

const WRONG_SEEK = 'A seek cannot show what playing showed';

export function describeFault(fault: Fault): string {
  switch (fault.cause) {
    case 'draw':
      return `${WRONG_SEEK}, as two draws of one moment differ. Most likely draw moves things, or reads the wall clock. Move them in update, by dt.`;
    case 'timer':
      return `${WRONG_SEEK}, as the picture changes between frames. Most likely a library has a timer of its own, or draw reads the wall clock. Stop that timer, and step the library in update.`;
    case 'run':
      return (
        `${WRONG_SEEK}, as two runs to frame ${fault.step} differ${fault.place ? `, first at ${fault.place}` : ''}. ` +
        'Most likely setup does not start everything afresh, or the scene or a library reads the wall clock, ' +
        'has a generator of its own, or has kept Math.random from before.'
      );
  }
}
