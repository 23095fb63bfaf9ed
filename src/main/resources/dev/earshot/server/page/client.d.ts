// The types of Earshot's client API, for the code in a game's client/ folder. Use it in place of earshot.d.ts there.

declare module "earshot" {
  export interface Subscription {
    /** Ends it. Does nothing if it has ended. */
    cancel(): void;
    readonly active: boolean;
  }

  /** The sender to listen to, or 0 for any. */
  export type From = object | 0;

  /** Its `this` is the receiver. If it throws or its promise rejects, that is reported. */
  export type Handler<R> = (this: R, ...args: any[]) => unknown;

  export interface ReceiveOptions<R> {
    /** Called in place of the method named after the signal. */
    handler?: Handler<R>;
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
  export function multicast(sender: object, signal: string, ...args: unknown[]): number;

  /** What the receivers returned, in order, without `undefined`s. */
  export function ask(sender: object, signal: string, ...args: unknown[]): any[];

  /** Each receiver gets the value so far, then `args`. What it returns, unless `undefined`, is the new value. */
  export function adjust<T>(sender: object, signal: string, value: T, ...args: unknown[]): T;

  /** False as soon as a receiver returns `false` or calls `stopSignal()`. */
  export function propose(sender: object, signal: string, ...args: unknown[]): boolean;

  /** What `matching` returns. */
  export interface Pattern {
    readonly text: string;
  }

  /** In place of a name: every signal whose whole name fits, where `*` is any run of characters. Needs a handler. */
  export function matching(pattern: string): Pattern;

  /** In place of `from`: the instances of a class, or the entities that have a component. */
  export function anyOf(kind: string | (abstract new (...args: any[]) => object)): object;

  /** A new array of the receivers that a send would call, in order. With no sender, those of every sender. */
  export function receivers(signal: string, sender?: object): any[];

  /** Drops that sticky value, and ends nothing else. */
  export function forget(sender: object, signal: string): void;

  /** Inside a receiver, the signal's name; elsewhere undefined. */
  export function currentSignal(): string | undefined;

  /** Calls `receiver[signal](...args)`, or the handler, for sends by `from`. */
  export function receive<R extends object>(
    receiver: R,
    from: From,
    signal: string | Pattern,
    options?: Handler<R> | ReceiveOptions<R>,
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
    get(name: string): any;
  }

  /** Components by name. Add a game's own to this interface to have `entity.get` know their types. */
  export interface Components {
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
  export function entities(component?: string): Entity[];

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
