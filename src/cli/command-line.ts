import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { isOff } from '../core/parsers.js';
import { readNumber } from '../core/read-number.js';
import type { Attributes } from './page/figures.js';
import { UsageError } from './terminal.js';

const SWITCHES = ['dark', 'check'];
const OWN_FLAGS = {
  render: ['out', 'root', 'dark', 'timeout', 'scale', 'time', 'seconds', 'fps', 'select', 'run'],
  posters: ['out', 'root', 'dark', 'timeout', 'scale', 'check'],
};
/** A timer cannot wait for much longer. */
const LONGEST_TIMEOUT = 1e6;

export interface Options {
  readonly command: keyof typeof OWN_FLAGS;
  readonly inputs: readonly string[];
  readonly out: string | undefined;
  readonly root: string | undefined;
  readonly select: string | undefined;
  /** The file of a saved run. */
  readonly run: string | undefined;
  readonly dark: boolean;
  readonly check: boolean;
  readonly timeout: number;
  readonly scale: number | undefined;
  readonly time: number | undefined;
  readonly seconds: number | undefined;
  readonly fps: number | undefined;
  readonly attributes: Attributes;
}

interface Manifest {
  modules: [{ declarations: [{ attributes: { name: string; type: { text: string } }[] }] }];
}

export function readCommandLine([command, ...args]: readonly string[]): Options | 'help' {
  if ([command, ...args].some((arg) => arg === '--help' || arg === '-h') || command === 'help')
    return 'help';
  if (command !== 'render' && command !== 'posters') {
    throw new UsageError(
      `Expected render or posters, but found ${command ? `"${command}"` : 'nothing'}.`,
    );
  }
  const { inputs, flags } = splitArguments(command, args);
  if (inputs.length === 0)
    throw new UsageError(
      `${command} needs ${command === 'render' ? "a scene's module or a page" : 'pages or a folder'}.`,
    );
  const number = (
    name: string,
    unit: string,
    accepted: string,
    isValid: (value: number) => boolean,
  ): number | undefined => {
    const text = flags.get(name);
    const value = text === undefined ? undefined : readNumber(text.trim().toLowerCase(), unit);
    if (value === undefined || (Number.isFinite(value) && isValid(value))) return value;
    throw new UsageError(`--${name} must be ${accepted}, not "${text}".`);
  };
  return {
    command,
    inputs,
    out: flags.get('out'),
    root: flags.get('root'),
    select: flags.get('select'),
    run: flags.get('run'),
    dark: !isOff(flags.get('dark') ?? null),
    check: !isOff(flags.get('check') ?? null),
    timeout: Math.min(
      number('timeout', 's', 'seconds above 0', (value) => value > 0) ?? 30,
      LONGEST_TIMEOUT,
    ),
    scale: number('scale', 'x', 'a number above 0', (value) => value > 0),
    time: number('time', 's', 'seconds from 0', (value) => value >= 0),
    seconds: number('seconds', 's', 'seconds above 0', (value) => value > 0),
    fps: number(
      'fps',
      'fps',
      'a number above 0, up to 1000',
      (value) => value > 0 && value <= 1000,
    ),
    attributes: [...flags].filter(([name]) => !OWN_FLAGS[command].includes(name)),
  };
}

function splitArguments(
  command: Options['command'],
  args: readonly string[],
): { inputs: string[]; flags: Map<string, string> } {
  const isSwitch = new Map(OWN_FLAGS[command].map((name) => [name, SWITCHES.includes(name)]));
  if (command === 'render') {
    const manifest = JSON.parse(
      readFileSync(new URL('../../custom-elements.json', import.meta.url), 'utf8'),
    ) as Manifest;
    for (const { name, type } of manifest.modules[0].declarations[0].attributes)
      isSwitch.set(name, type.text === 'boolean');
    for (const arg of args) {
      const name = /^--(data-[\w-]+)(=|$)/.exec(arg)?.[1];
      if (name) isSwitch.set(name, false);
    }
  }
  const options = Object.fromEntries(
    [...isSwitch].map(([name, is]) => [
      name,
      { type: is ? ('boolean' as const) : ('string' as const) },
    ]),
  );
  // Its strict mode would refuse a negative value.
  const { tokens, positionals } = parseArgs({
    args: [...args],
    options,
    strict: false,
    tokens: true,
  });
  const flags = new Map<string, string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!isSwitch.has(name)) throw new UsageError(`${command} has no option ${rawName}.`);
    const isNextFlag = !inlineValue && value?.startsWith('--') && name !== 'params-from';
    if (!isSwitch.get(name) && (value === undefined || isNextFlag))
      throw new UsageError(`${rawName} needs a value.`);
    flags.set(name, value ?? '');
  }
  return { inputs: positionals, flags };
}
