import { game, receive } from "earshot";

const STARS = 130;
/** Each level's nebula; the title has the first. */
const HUES = [225, 175, 262, 212, 325];
/** Each cloud's middle and radius, as parts of the field, and how far its hue is from the level's. */
const CLOUDS = [
  { x: 0.15, y: 0.25, radius: 0.55, shift: 0 },
  { x: 0.9, y: 0.6, radius: 0.5, shift: 45 },
  { x: 0.45, y: 1.1, radius: 0.5, shift: -30 },
];
const PLANET = { x: 560, y: 1290, radius: 790 };
const WARP = 14;

/** A nebula, and stars that fall at many depths and streak between levels. */
export class Sky {
  stars = Array.from({ length: STARS }, () => ({ x: Math.random(), y: Math.random(), depth: Math.random() ** 2.5 }));
  speed = 1;
  wantedSpeed = 1;
  nebula = paintNebula(HUES[0]);

  constructor() {
    receive(this, game, "update");
    receive(this, game, "earshot:drawBehind", { handler: this.draw, priority: 1 });
    receive(this, 0, "levelBegan");
    receive(this, 0, "phaseChanged", (phase) => (this.wantedSpeed = phase === "won" ? WARP / 2 : 1));
    receive(this, 0, "headline", (_words, alarming) => (this.wantedSpeed = alarming ? 1 : WARP));
  }

  /** @param {number} number */
  levelBegan(number) {
    this.nebula = paintNebula(HUES[(number - 1) % HUES.length]);
    this.wantedSpeed = 1 + number / 2;
  }

  /** @param {number} dt */
  update(dt) {
    this.speed += (this.wantedSpeed - this.speed) * Math.min(1, 2.5 * dt);
    for (const star of this.stars) star.y = (star.y + (0.015 + 0.11 * star.depth) * this.speed * dt) % 1;
  }

  /** @param {CanvasRenderingContext2D} context */
  draw(context) {
    context.drawImage(this.nebula, 0, 0, game.width, game.height);
    context.fillStyle = "#dbe7ff";
    for (const { x, y, depth } of this.stars) {
      if (Math.hypot(x * game.width - PLANET.x, y * game.height - PLANET.y) < PLANET.radius) continue;
      const size = 0.9 + 1.3 * depth;
      const length = size + depth * 4 * (this.speed - 1);
      context.globalAlpha = 0.3 + 0.6 * depth;
      context.fillRect(x * game.width, y * game.height - length, size, length);
    }
    context.globalAlpha = 1;
  }
}

/** @param {number} hue */
function paintNebula(hue) {
  const canvas = new OffscreenCanvas(800, 600);
  const { width, height } = canvas;
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "#050716";
  context.fillRect(0, 0, width, height);
  for (const { x, y, radius, shift } of CLOUDS) {
    const cloud = context.createRadialGradient(x * width, y * height, 0, x * width, y * height, radius * width);
    cloud.addColorStop(0, `hsl(${hue + shift} 80% 38% / 0.38)`);
    cloud.addColorStop(0.5, `hsl(${hue + shift} 80% 30% / 0.14)`);
    cloud.addColorStop(1, `hsl(${hue + shift} 80% 25% / 0)`);
    context.fillStyle = cloud;
    context.fillRect(0, 0, width, height);
  }
  paintPlanet(context, hue);
  return canvas;
}

/**
 * @param {OffscreenCanvasRenderingContext2D} context
 * @param {number} hue
 */
function paintPlanet(context, hue) {
  const { x, y, radius } = PLANET;
  const globe = context.createRadialGradient(x, y, radius - 110, x, y, radius + 50);
  globe.addColorStop(0, "#04050f");
  globe.addColorStop(0.5, `hsl(${hue} 60% 12%)`);
  globe.addColorStop(0.68, `hsl(${hue - 20} 75% 36%)`);
  globe.addColorStop(0.7, `hsl(${hue - 20} 90% 60% / 0.3)`);
  globe.addColorStop(1, `hsl(${hue} 90% 50% / 0)`);
  context.fillStyle = globe;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}
