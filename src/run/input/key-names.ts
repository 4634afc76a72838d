/** Not `Left`, `Right`, `Up` or `Down`, which are left free for a game's own use. */
const SHORT_NAMES = new Map([
  ['esc', 'escape'],
  ['return', 'enter'],
  ['del', 'delete'],
  ['ins', 'insert'],
  ['pgup', 'pageup'],
  ['pgdn', 'pagedown'],
]);

/** A name in the form in which keys are compared: lower case, with `w` standing for `KeyW`. */
export function spellOut(name: string): string {
  const word = name.toLowerCase();
  if (word.length !== 1) return SHORT_NAMES.get(word) ?? word;
  return (word >= '0' && word <= '9' ? 'digit' : 'key') + word;
}

/** The names in a list that has spaces or commas between them. */
export function splitNames(text: string): string[] {
  return text.match(/[^\s,]+/g) ?? [];
}

const numbered = (start: string, first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => `${start}${first + index}`);

/** Every `code` in the W3C's list, UI Events KeyboardEvent code Values. */
const KEYBOARD_CODES = [
  ...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `Key${letter}`),
  ...numbered('Digit', 0, 9),
  ...numbered('Numpad', 0, 9),
  ...numbered('F', 1, 35),
  ...numbered('Lang', 1, 5),
  ...splitNames(`
    Backquote Backslash BracketLeft BracketRight Comma Equal Minus Period Quote Semicolon Slash
    IntlBackslash IntlRo IntlYen Convert KanaMode NonConvert Hiragana Katakana
    AltLeft AltRight ControlLeft ControlRight MetaLeft MetaRight ShiftLeft ShiftRight
    Backspace CapsLock ContextMenu Enter Space Tab Delete End Help Home Insert PageDown PageUp
    ArrowDown ArrowLeft ArrowRight ArrowUp Escape Fn FnLock PrintScreen ScrollLock Pause NumLock
    NumpadAdd NumpadBackspace NumpadClear NumpadClearEntry NumpadComma NumpadDecimal NumpadDivide
    NumpadEnter NumpadEqual NumpadHash NumpadMemoryAdd NumpadMemoryClear NumpadMemoryRecall
    NumpadMemoryStore NumpadMemorySubtract NumpadMultiply NumpadParenLeft NumpadParenRight
    NumpadStar NumpadSubtract BrowserBack BrowserFavorites BrowserForward BrowserHome BrowserRefresh
    BrowserSearch BrowserStop Eject LaunchApp1 LaunchApp2 LaunchMail MediaPlayPause MediaSelect
    MediaStop MediaTrackNext MediaTrackPrevious Power Sleep AudioVolumeDown AudioVolumeMute
    AudioVolumeUp WakeUp Hyper Super Turbo Abort Resume Suspend Again Copy Cut Find Open Paste
    Props Select Undo Unidentified`),
];

/** Beyond that list, but sent by Chromium, as for a remote control. */
const OTHER_CODES = splitNames(`
  MediaPlay MediaPause MediaRecord MediaFastForward MediaRewind
  LaunchAssistant LaunchControlPanel LaunchScreenSaver`);

/** In the order of the standard gamepad mapping. */
export const PAD_BUTTONS = splitNames(
  'PadA PadB PadX PadY PadLB PadRB PadLT PadRT PadBack PadStart PadLS PadRS PadUp PadDown PadLeft PadRight',
);

/** The same button of the pad in one place, from 0. */
export function onPad(place: number, name: string): string {
  return `${name.slice(0, 3)}${place + 1}${name.slice(3)}`;
}

/** A button's name for any pad, and for its own. */
export function namesOn(place: number, name: string): string[] {
  return place < 0 ? [name] : [name, onPad(place, name)];
}

const OWN_PAD_BUTTONS = [0, 1, 2, 3].flatMap((place) =>
  PAD_BUTTONS.map((name) => onPad(place, name)),
);

const SPELLINGS = new Map(
  [
    ...KEYBOARD_CODES,
    ...OTHER_CODES,
    ...PAD_BUTTONS,
    ...OWN_PAD_BUTTONS,
    'MouseRight',
    'MouseMiddle',
    'Wheel',
  ].map((code) => [spellOut(code), code]),
);

/** The proper spelling of a name that is given in any letter case. Null if there is no such key. */
export function toKeyCode(name: string): string | null {
  return SPELLINGS.get(spellOut(name)) ?? null;
}
