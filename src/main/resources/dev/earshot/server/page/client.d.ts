// The types of Earshot's client API, for the code in a game's client/ folder. Use it in place of earshot.d.ts there.

declare module "earshot" {
  // `earshot types` fills the interfaces named Declared. While they are empty, any name and any arguments pass.

  /** With `complete: true` an unknown component or template is a mistake, and with `strict: true` an unknown signal. */
  export interface Declared {}
  export interface DeclaredSignals {}
  export interface DeclaredComponents {}

  /** Each signal as a method, with its arguments and its answer. Add the page's own signals to this interface. */
  export interface Signals extends DeclaredSignals {}

  export interface BuiltInSignals {
    start(): void;
    update(dt: number): void;
    playerJoined(player: Player): void;
    playerLeft(player: Player): void;
    key(code: string, down: boolean): void;
    pointer(x: number, y: number, down: boolean): void;
    spawned(): void;
    destroyed(): void;
    "earshot:reset"(): void;
    "earshot:undelivered"(signal: string, args: any[]): void;
    "earshot:drawBehind"(context: CanvasRenderingContext2D): void;
    "earshot:drawAbove"(context: CanvasRenderingContext2D): void;
  }

  type IfEmpty<T, Then, Otherwise> = [keyof T] extends [never] ? Then : Otherwise;
  type IfComputed<N extends string, Then, Otherwise> = {} extends Record<N, 1> ? Then : Otherwise;

  /** One of the known names, or one that is computed and so cannot be checked. */
  type Name<N extends string, Known> = IfComputed<N, N | Known, Known>;

  export type SignalName<S extends string> = Declared extends { strict: true }
    ? Name<S, keyof Signals>
    : IfEmpty<Signals, string, S | keyof Signals>;

  type MethodOf<S> = S extends keyof Signals ? Extract<Signals[S], (...args: any) => any> : (...args: any[]) => void;

  /** A signal's arguments, as a tuple. */
  export type ArgsOf<S> = IfEmpty<Signals, any[], Parameters<MethodOf<S>>>;

  /** A signal's answer, or `Otherwise` if it declares none. */
  export type AnswerOf<S, Otherwise = any> = IfEmpty<
    Signals,
    Otherwise,
    ReturnType<MethodOf<S>> extends void ? Otherwise : Exclude<ReturnType<MethodOf<S>>, undefined | void>
  >;

  /** The value that `adjust` takes, and the arguments after it. */
  type Adjusted<S, T> = IfEmpty<Signals, T, unknown extends ArgsOf<S>[0] ? AnswerOf<S, T> : ArgsOf<S>[0]>;
  type ArgsAfterValue<S> = IfEmpty<Signals, any[], ArgsOf<S> extends [any?, ...infer Rest] ? Rest : []>;

  /** An object that has the method for a signal. */
  export type Receiver<S extends string> = {
    [K in keyof (Record<S, 0> & Record<string, 0>)]: string extends K
      ? any
      : (...args: ArgsOf<K>) => AnswerOf<K> | void;
  };

  // `receive` has no overloads, since tsc would report a mistake once for each. It learns whether there is a handler
  // from `Keys`, the keys of its last argument, of which a function has none. A wrong name is reported as that alone.
  type ReceiverGiven<R, S extends string, Keys> = IfEmpty<
    Signals,
    R,
    [Keys] extends [never]
      ? R
      : "handler" extends Keys
        ? R
        : [S] extends [SignalName<S>]
          ? IfComputed<S, R, Receiver<S>>
          : R
  >;
  type OptionsGiven<R, S, Keys extends keyof ReceiveOptions<R>> = IfEmpty<
    Signals,
    ReceiveOptions<R>,
    Pick<ReceiveOptions<R, S>, Keys | keyof ReceiveOptions<R>>
  >;

  export type ComponentName<N extends string> = Declared extends { complete: true }
    ? Name<N, keyof Components>
    : string;

  export interface Subscription {
    /** Ends it. Does nothing if it has ended. */
    cancel(): void;
    readonly active: boolean;
  }

  /** The sender to listen to, or 0 for any. */
  export type From = object | 0;

  /** Its `this` is the receiver. If it throws or its promise rejects, that is reported. */
  export type Handler<R, S = string> = (this: R, ...args: ArgsOf<S>) => AnswerOf<S> | void;

  export interface ReceiveOptions<R, S = string> {
    /** Called in place of the method named after the signal. */
    handler?: Handler<R, S>;
    /** Higher runs first; 0 by default. */
    priority?: number;
    /** The subscription ends just before its first call. */
    once?: boolean;
    /** The subscription also ends when this is disconnected. */
    owner?: object;
  }

  /**
   * Calls this page's receivers now, and returns how many were called. A signal that the game declares
   * `from: "clients"` also goes to the server, where this player is its sender; arguments that do not fit it throw.
   */
  export function multicast<S extends string>(sender: object, signal: SignalName<S>, ...args: ArgsOf<S>): number;

  /** What the receivers returned, in order, without `undefined`s. */
  export function ask<S extends string>(sender: object, signal: SignalName<S>, ...args: ArgsOf<S>): AnswerOf<S>[];

  /** Each receiver gets the value so far, then `args`. What it returns, unless `undefined`, is the new value. */
  export function adjust<T, S extends string = string>(
    sender: object,
    signal: SignalName<S>,
    value: Adjusted<S, T>,
    ...args: ArgsAfterValue<S>
  ): Adjusted<S, T> | AnswerOf<S, never>;

  /** False as soon as a receiver returns `false` or calls `stopSignal()`. */
  export function propose<S extends string>(sender: object, signal: SignalName<S>, ...args: ArgsOf<S>): boolean;

  /** What `matching` returns. */
  export interface Pattern {
    readonly text: string;
  }

  /** In place of a name: every signal whose whole name fits, where `*` is any run of characters. Needs a handler. */
  export function matching(pattern: string): Pattern;

  /** In place of `from`: the instances of a class, or the entities that have a component. */
  export function anyOf<N extends string>(kind: ComponentName<N> | (abstract new (...args: any[]) => object)): object;

  /** A new array of the receivers that a send would call, in order. With no sender, those of every sender. */
  export function receivers<S extends string>(signal: SignalName<S>, sender?: object): any[];

  /** Drops that sticky value, and ends nothing else. */
  export function forget<S extends string>(sender: object, signal: SignalName<S>): void;

  /** Inside a receiver, the signal's name; elsewhere undefined. */
  export function currentSignal(): string | undefined;

  /** Calls `receiver[signal](...args)`, or the handler, for sends by `from`. */
  export function receive<R extends object, S extends string = string, Keys extends keyof ReceiveOptions<R> = "once">(
    receiver: ReceiverGiven<R, S, Keys>,
    from: From,
    signal: SignalName<S> | Pattern,
    options?: Handler<R, S> | OptionsGiven<R, S, Keys>,
  ): Subscription;

  /** Ends the subscriptions that name `object`, and its sticky values. */
  export function disconnect(object: object): void;

  /** Inside a receiver, who sent this: an entity's or a player's mirror, `game`, or an object of this page. */
  export function currentSender(): any;

  /** Inside a receiver, calls no further receivers for this send. */
  export function stopSignal(): void;

  /** The mirror of an entity. It multicasts `spawned` when it comes into sight, and `destroyed` when it goes. */
  export interface Entity {
    readonly id: number;
    readonly template: string;
    /** False during `destroyed`, and after it. */
    readonly alive: boolean;
    /** The replicated fields of a component, or undefined. The object stays the same, and its fields change. */
    get<Name extends keyof Components>(name: Name): Components[Name];
    get<N extends string>(name: ComponentName<N>): any;
  }

  /** Components by name. Add a game's own to this interface to have `entity.get` know their types. */
  export interface Components extends Omit<BuiltInComponents, keyof DeclaredComponents>, DeclaredComponents {}

  interface BuiltInComponents {
    Health: { current: number; max: number };
    Position: Place;
    Look: {
      shape: "circle" | "box" | "triangle" | "polygon";
      points?: { x: number; y: number }[];
      image?: string;
      color: string;
      size: number;
      height?: number;
      layer: number;
      visible: boolean;
    };
    Label: { text: string; color: string; size: number; align: "left" | "center" | "right" };
  }

  export interface Place {
    x: number;
    y: number;
    angle: number;
  }

  /** A new array of the entities in sight, or of those that have the component, in spawn order. */
  export function entities<N extends string>(component?: ComponentName<N>): Entity[];

  /** Where the page draws an entity at this moment: between two of its last positions. Undefined if it has none. */
  export function drawnPlace(entity: Entity): Place | undefined;

  export interface Player {
    readonly id: number;
    readonly name: string;
    /** The round trip to the server, in milliseconds. */
    readonly latency: number;
    readonly connected: boolean;
  }

  /**
   * Multicasts `start` once the page has its first seat, `playerJoined(player)` and `playerLeft(player)`;
   * `earshot:reset` each time that it is told the whole game; and for each picture `update(dt)`,
   * `earshot:drawBehind(context)` and `earshot:drawAbove(context)`.
   */
  export interface Game {
    /** This page's player; undefined until `start`, and from then on always the same object. */
    readonly me: Player | undefined;
    /** A new array of those present, in the order they joined. */
    readonly players: Player[];
    readonly room: string;
    readonly title: string;
    readonly width: number;
    readonly height: number;
    readonly frameRate: number;
    /** The last of the server's frames that had anything for this page. */
    readonly frame: number;
  }

  export const game: Game;

  /** Plays a sound file, named relative to client/. Browsers stay silent until the first key or click. */
  export function playSound(url: string, options?: { /** 1 by default. */ volume?: number }): void;
}

declare const multicast: typeof import("earshot").multicast;
declare const receive: typeof import("earshot").receive;

// Merges with the DOM's, and lets this file be read without those types.
interface CanvasRenderingContext2D {}
