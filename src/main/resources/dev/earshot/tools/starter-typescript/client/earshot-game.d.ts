// Written by `earshot types` from what the game declares. Changes to this file are lost.

export {};

declare module "earshot" {
  interface Declared {
    complete: true;
    strict: true;
  }

  interface DeclaredSignals extends BuiltInSignals {}

  interface DeclaredComponents {}
}
