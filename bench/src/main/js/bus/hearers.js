// Receivers of five classes, each with a method of its own, as in a game: with fewer, a bus could inline its one call.

class Ship {
  damage = 0;
  /** @param {number} damage */
  hit(damage) {
    this.damage += damage;
  }
}

class Hud {
  damage = 0;
  /** @param {number} damage */
  hit(damage) {
    this.damage += damage;
  }
}

class Level {
  damage = 0;
  /** @param {number} damage */
  hit(damage) {
    this.damage += damage;
  }
}

class Sound {
  damage = 0;
  /** @param {number} damage */
  hit(damage) {
    this.damage += damage;
  }
}

class Camera {
  damage = 0;
  /** @param {number} damage */
  hit(damage) {
    this.damage += damage;
  }
}

const CLASSES = [Ship, Hud, Level, Sound, Camera];

/** @param {number} index */
export const hearerOf = (index) => new CLASSES[index % CLASSES.length]();

/** @param {number} count */
export const mixedHearers = (count) => Array.from({ length: count }, (_, index) => hearerOf(index));

/** @param {{ damage: number }[]} hearers */
export const totalDamage = (hearers) => hearers.reduce((sum, hearer) => sum + hearer.damage, 0);
