import type { ReactiveController } from 'lit';
import type { Topic } from '../element/attributes/table.js';

/** A reason why the scene does not run. `Conditions` says what each one means; `failed` is sceneless for good. */
export type Hold = 'asleep' | 'loading' | 'sceneless' | 'failed' | 'still';

/** A Lit controller that wires itself in with `director.add(this)`, and owns its rules. */
export interface Feature extends ReactiveController {
  /** The topic of the attributes that it depends on. */
  readonly hears?: Topic | 'tabindex';
  /** Reads those attributes: once at the start, and after each change. */
  applyAttributes?(): void;
  /** Call `director.sync()` when this has changed. */
  readonly hold?: Hold | null;
  /** Called when the player has been told what it may do. */
  synced?(): void;
  /** Called when the bitmap has been given a new layout. */
  placed?(): void;
  /** Called by `play()`, before `paused` is turned off. */
  willPlay?(): void;
  /** Called by `step()`, before the step is made. */
  willStep?(): void;
  /** Called before the scene moves to a worker, or back. */
  willChangePlayer?(): void;
  /** Called when `time` has been set. */
  sought?(): void;
  /** For a feature that an export must wait for. */
  whenReady?(): Promise<void>;
}
