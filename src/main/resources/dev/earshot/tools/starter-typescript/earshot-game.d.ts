// Written by `earshot types` from what the game declares. Changes to this file are lost.

export {};

declare module "earshot" {
  interface Declared {
    complete: true;
    strict: true;
    toClients: never;
    fromClients: "key" | "pointer";
  }

  interface DeclaredSignals extends BuiltInSignals {
    coinTaken(...args: any[]): void;
    scoreUpdated(total: number): void;
  }

  interface DeclaredComponents {
    Coin: InstanceType<(typeof import("./coin.js"))["Coin"]>;
    Hero: InstanceType<(typeof import("./hero.js"))["Hero"]>;
  }

  interface Params {
    Coin: { points: number; reach: number };
    Health: { maxhealth: number };
    Hero: { player: any; speed: number };
    Label: { text: string; color: string; size: number; align: "left" | "center" | "right" };
    Look: { shape: "circle" | "box" | "triangle" | "polygon"; color: string; size: number; layer: number; visible: boolean; points?: { x: number; y: number }[]; image?: string; height?: number };
    Position: { x: number; y: number; angle: number };
  }

  interface Templates {
    coin: "Position" | "Look" | "Coin";
    hero: "Position" | "Look" | "Label" | "Hero";
  }

  interface DeclaredHost {}
}
