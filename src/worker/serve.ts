import { redirectWarnings, warn } from '../core/warn.js';
import { SceneLife } from '../engine/scene-life.js';
import { describeCause } from '../engine/scene.js';
import { greetingIn, type Greeting, type ToWorker } from './messages.js';
import { Session } from './session.js';
import { createStandIn, type ServedScene } from './stand-in.js';

/** What the runtime needs of a worker's global scope. */
type Scope = EventTarget & { postMessage(greeting: Greeting): void };

let isServing = false;

/** Runs a scene in this worker, for the element whose `scene` made it. It may be called late. */
export function serve(scene: ServedScene): void {
  if (!('WorkerGlobalScope' in globalThis))
    return warn('serve() is for a worker, and does nothing on the page.');
  if (isServing)
    return warn('serve() was called twice in one worker. The second scene is ignored.');
  isServing = true;
  awaitElement(() => scene);
}

/** Waits for an element, and runs for it what `sceneFor` makes of its `src`. */
export function awaitElement(sceneFor: (url: string | null) => unknown): void {
  const scope = globalThis as unknown as Scope;
  const sayHello = (): void => scope.postMessage({ gameCanvas: 'hello' });
  const onMessage = (event: Event): void => {
    const greeting = greetingIn(event as MessageEvent);
    if (greeting?.gameCanvas === 'knock') sayHello();
    if (greeting?.gameCanvas !== 'start') return;
    scope.removeEventListener('message', onMessage);
    runScene(greeting.port, greeting.canvas, () => sceneFor(greeting.url));
  };
  scope.addEventListener('message', onMessage);
  // Unlike exceptions, these do not reach the page by themselves.
  scope.addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    reportError((event as PromiseRejectionEvent).reason);
  });
  sayHello();
}

function runScene(port: MessagePort, canvas: OffscreenCanvas, getScene: () => unknown): void {
  let running: { session: Session; run: SceneLife } | undefined;
  const end = async (): Promise<void> => {
    try {
      // The page ends the worker when it hears of it, or after a second.
      await running?.run.end();
    } finally {
      running?.session.tellEnd({ type: 'gone' });
    }
  };
  // Nothing else would tell the page, whose exports would go on waiting.
  const { close } = globalThis;
  globalThis.close = () => {
    void running?.run.end();
    running?.session.tellEnd({
      type: 'failed',
      text: 'It called close(), which ended its worker.',
    });
    close();
  };
  port.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if (data === 'end') return void end();
    if (running) return running.session.carryOut(data);
    const session = new Session(port, canvas, data.page, () => run);
    redirectWarnings((text) => session.tell({ type: 'warning', text }));
    const run: SceneLife = new SceneLife({
      target: session.element,
      game: createStandIn(session, canvas),
      mayCall: () => true,
      onReady: (traits) => session.onSceneReady(traits),
      onFailure: (cause) => session.tell({ type: 'failed', text: explain(cause) }),
    });
    running = { session, run };
    session.carryOut(data);
    run.follow(getScene());
  };
}

function explain(cause: unknown): string {
  const text = describeCause(cause);
  if (/specifier|does not resolve to a valid URL/i.test(text)) {
    return `${text} A worker has no import map: import by a path, or use a bundler.`;
  }
  const needsPage =
    /^ReferenceError.*\b(document|window|Image|Audio|localStorage|matchMedia)\b/.test(text);
  return needsPage ? `${text}. A worker does not have it.` : text;
}
