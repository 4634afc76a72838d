// Reads a pointer's buttons. Only the first press and the last release have events of their own:
// the others come as moves.

/** A button's number in `button`, and its bit in `buttons`. */
export interface Button {
  readonly number: number;
  readonly bit: number;
}

export const MAIN: Button = { number: 0, bit: 1 };
export const MIDDLE: Button = { number: 1, bit: 4 };
export const RIGHT: Button = { number: 2, bit: 2 };
export const ERASER: Button = { number: 5, bit: 32 };

export const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const;

export function goesDown(
  { type, button, buttons }: PointerEvent,
  { number, bit }: Button,
): boolean {
  if (button !== number) return false;
  return (
    type === 'pointerdown' || (type === 'pointermove' && (buttons & bit) !== 0 && buttons !== bit)
  );
}

export function isUp({ type, buttons, isTrusted }: PointerEvent, { bit }: Button): boolean {
  if (type === 'pointerup' || type === 'pointercancel') return true;
  // An event that a script has made may simply leave `buttons` out.
  return (isTrusted || buttons !== 0) && (buttons & bit) === 0;
}
