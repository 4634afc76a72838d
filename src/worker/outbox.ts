import type { Batch, Command, OrderedCommand, PageState } from './messages.js';

/** Sends commands in batches, one at a time, so that nothing piles up before a busy worker. */
export class Outbox {
  readonly #readPage: () => PageState;
  #port: MessagePort | null = null;
  #commands: Command[] = [];
  /** Where the commands lie that a later one may replace: all since the last whose order matters. */
  readonly #replaceable = new Map<string, number>();
  #hasNews = false;
  #sent = 0;
  #done = 0;

  constructor(readPage: () => PageState) {
    this.#readPage = readPage;
  }

  /** The number of the batch that will take whatever is added now. */
  get nextNumber(): number {
    return this.#sent + 1;
  }

  open(port: MessagePort): void {
    this.#port = port;
    this.sendSoon();
  }

  /** Sends what is left, as those calls were made before the end. */
  close(): void {
    this.#done = this.#sent;
    if (this.#commands.length > 0) this.#send();
    this.#port = null;
  }

  add(command: Command): void {
    const kind = kindOf(command);
    const index = kind === null ? undefined : this.#replaceable.get(kind);
    if (kind === null) this.#replaceable.clear();
    else this.#replaceable.set(kind, index ?? this.#commands.length);
    if (index === undefined) this.#commands.push(command);
    else this.#commands[index] = merge(this.#commands[index], command);
    this.sendSoon();
  }

  addOrdered(command: OrderedCommand): void {
    this.add({ ...command, page: this.#readPage() });
  }

  /** Sends the page's state, with or without commands. */
  sendSoon(): void {
    this.#hasNews = true;
    queueMicrotask(() => this.#send());
  }

  noteDone(number: number): void {
    this.#done = number;
    this.#send();
  }

  #send(): void {
    if (!this.#port || !this.#hasNews || this.#done < this.#sent) return;
    const batch: Batch = {
      number: (this.#sent += 1),
      page: this.#readPage(),
      commands: this.#commands,
    };
    this.#commands = [];
    this.#replaceable.clear();
    this.#hasNews = false;
    this.#port.postMessage(batch);
  }
}

/** Null for a command of which every one counts. */
function kindOf(command: Command): string | null {
  if (command.name === 'requestDraw') return command.condition;
  if (command.name !== 'feed') return command.name === 'seek' ? 'seek' : null;
  const { signal } = command;
  if (signal.type === 'move') return `move ${signal.id}`;
  return ['over', 'sticks', 'tilts', 'wheel'].includes(signal.type) ? signal.type : null;
}

function merge(earlier: Command | undefined, later: Command): Command {
  if (earlier?.name !== 'feed' || later.name !== 'feed') return later;
  const [a, b] = [earlier.signal, later.signal];
  if (a.type !== 'wheel' || b.type !== 'wheel') return later;
  return {
    name: 'feed',
    signal: { type: 'wheel', delta: { x: a.delta.x + b.delta.x, y: a.delta.y + b.delta.y } },
  };
}
