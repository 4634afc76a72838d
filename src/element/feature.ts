import type { ReactiveController } from 'lit';
import type { PlayerSettings } from '../engine/player.js';

/**
 * What a feature asks of the loop. `Conditions` says what each one means. `failed` is sceneless for
 * good, `awaiting-play` is still until `play()` is called, and `following` has no clock of its own.
 */
export type Hold =
  | 'asleep'
  | 'on-request'
  | 'loading'
  | 'sceneless'
  | 'failed'
  | 'still'
  | 'awaiting-play'
  | 'following';

/** A Lit controller that owns the rules of one part of the element. */
export interface Feature extends ReactiveController {
  /** Called when it has been made, and when one of the attributes that it lists has been set. */
  readAttributes?(changed?: string): void;
  /** Called when any attribute is set to the text that it has. */
  setAgain?(attribute: string): void;
  /** Called when the children in its slot have changed. */
  slotChanged?(): void;
  /** Call `director.sync()` when this has changed. */
  readonly hold?: Hold | null;
  /** Why it holds the scene as `failed`. */
  readonly error?: Error | null;
  /** Whether a scene's function has been called, and has yet to lead to a scene. */
  readonly isMakingScene?: boolean;
  /** Adds what the attributes say to what the player is told. A call that has to wait keeps the result. */
  adjust?(settings: PlayerSettings): PlayerSettings;
  /** Adds what no call keeps. */
  complete?(settings: PlayerSettings): PlayerSettings;
  /** Called when the player has been told what it may do. Send events by `director.announce()`. */
  synced?(): void;
  /** Called when the bitmap has been given a new layout. */
  placed?(): void;
  /** Called by `play()`, before `paused` is turned off. */
  willPlay?(): void;
  /** Called before a frame is made off the clock, as by `step()`. */
  willShoot?(): void;
  /** Called before `step()` or `frames()` moves on from `time`. */
  willAdvance?(): void;
  /** Called by `requestDraw()`. */
  drawWasRequested?(): void;
  /** Called when `time` has been set. */
  timeWasSet?(): void;
  /** Called by `restart()`. */
  willRestart?(): void;
  /** Called by `restart()`, for a scene that a function made. */
  remakeScene?(): void;
  /** Called before another player takes over. */
  willChangePlayer?(): void;
}

/** A feature's class. An element makes the feature when it first uses it. */
export interface FeatureClass<Made extends Feature = Feature> {
  new (director: never): Made;
  /** The attributes that it hears. */
  readonly attributes?: readonly string[];
  readonly styles?: string;
  /** A slot that every element has for it: one that covers the picture, or one that is not shown. */
  readonly slot?: { readonly name: string; readonly isShown: boolean };
  /** Asked on connection, when the overlay changes, and when one of its attributes is set. A child in its slot is a use too. */
  isUsed?(director: never): boolean;
}
