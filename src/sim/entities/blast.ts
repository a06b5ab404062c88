import type { Vec3 } from '../../voxel/pos.ts';
import type { ServerLevel } from '../world/server-level.ts';
import { blocksSight, walkLine } from './sight.ts';

/** An entity or a player. The position is that of the feet. */
export interface Body {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly width: number;
  readonly height: number;
}

export interface Impact {
  readonly damage: number;
  readonly push: Vec3;
}

/** Keeps a line that runs along a floor out of the floor. */
const CLEARANCE = 1e-6;
const EYE_LEVEL = 0.85;

/** The share of lines from a grid on the hitbox that reach the centre. */
function exposure(level: ServerLevel, centre: Vec3, { x, y, z, width, height }: Body): number {
  const across = 1 / (2 * width + 1);
  const up = 1 / (2 * height + 1);
  const inset = (1 - Math.floor(1 / across) * across) / 2 - width / 2;
  const stops = blocksSight(level);
  let lines = 0;
  let open = 0;
  for (let i = 0; i <= 1; i += across) {
    for (let j = 0; j <= 1; j += up) {
      for (let k = 0; k <= 1; k += across) {
        const from: Vec3 = [
          x + i * width + inset,
          y + j * height + CLEARANCE,
          z + k * width + inset,
        ];
        lines++;
        if (walkLine(from, centre, stops) < 0) open++;
      }
    }
  }
  return open / lines;
}

/** What a blast does to a body, if it is within twice the power of the centre. */
export function blastImpact(
  level: ServerLevel,
  centre: Vec3,
  power: number,
  body: Body,
): Impact | undefined {
  const dx = body.x - centre[0];
  const dy = body.y - centre[1];
  const dz = body.z - centre[2];
  const distance = Math.sqrt(dx * dx + dy * dy + dz * dz) / (2 * power);
  if (!(distance <= 1)) return undefined;
  const strength = (1 - distance) * exposure(level, centre, body);
  const toEyes = dy + body.height * EYE_LEVEL;
  const scale = strength / (Math.sqrt(dx * dx + toEyes * toEyes + dz * dz) || 1);
  return {
    damage: Math.trunc((strength * strength + strength) * 7 * power + 1),
    push: [dx * scale, toEyes * scale, dz * scale],
  };
}
