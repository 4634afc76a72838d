// What a focused control needs of the keyboard.

export const BUTTON =
  'button, summary, [role=button], input:is([type=button], [type=submit], [type=reset], [type=image])';
export const TOGGLE =
  'input:is([type=checkbox], [type=radio]), [role=checkbox], [role=radio], [role=switch]';
export const LINK = 'a[href], area[href], [role=link]';
export const SLIDER = 'input[type=range], [role=slider], audio, video';
const PICKER = 'input:is([type=color], [type=file])';
const FIELD =
  'input, textarea, select, [role=textbox], [role=combobox], [role=listbox], [role=spinbutton]';

const ENTER = /^(numpad)?enter$/;
const ACTIVATING = /^(space|(numpad)?enter)$/;
const SLIDING = /^(arrow.*|page.*|home|end)$/;
export const ADJUSTING = /^(space|(numpad)?enter|arrow.*|page.*|home|end)$/;
const NEVER_TYPED = /^(escape|pause|f\d+)$/;

/** False for a window, a document and the like. */
export function matches(target: EventTarget | undefined, selector: string): target is HTMLElement {
  return (target as Partial<Element> | undefined)?.matches?.(selector) ?? false;
}

/** Whether it is a text field, or another control that is more than a button. */
export function isFormControl(target: EventTarget | undefined): boolean {
  const isEditable = (target as Partial<HTMLElement> | undefined)?.isContentEditable ?? false;
  return (
    isEditable || (!matches(target, BUTTON) && matches(target, `${TOGGLE}, ${SLIDER}, ${FIELD}`))
  );
}

/** Whether it is a control that any letter may work, such as a text field or a list. */
export function takesTyping(target: EventTarget | undefined): boolean {
  return isFormControl(target) && !matches(target, `${TOGGLE}, ${SLIDER}, ${PICKER}`);
}

/** Whether a key types into a control, or works it. */
export function isUsedBy(target: EventTarget | undefined, name: string): boolean {
  if (matches(target, 'input[type=radio], [role=radio], audio, video')) return ADJUSTING.test(name);
  if (matches(target, `${BUTTON}, ${TOGGLE}, ${PICKER}`)) return ACTIVATING.test(name);
  if (matches(target, LINK)) return ENTER.test(name);
  if (matches(target, SLIDER)) return SLIDING.test(name);
  return takesTyping(target) && !NEVER_TYPED.test(name);
}

export function isGone(element: HTMLElement): boolean {
  if (!element.isConnected || element.matches(':disabled, [inert], [inert] *')) return true;
  const style = element.ownerDocument.defaultView?.getComputedStyle(element);
  return style?.visibility !== 'visible' || element.getClientRects().length === 0;
}
