import type { Action } from '../action.ts';
import type { Area } from '../area.ts';
import { buildBlock, claimBreak, giveTools, mineBlock, stopMining, useBlock } from './handiwork.ts';
import { delayModPackets, missModPacket, setLatency, setModUse } from './line.ts';
import {
  changeDimension,
  playerJoins,
  reconnectPlayer,
  respawnPlayer,
  setGameMode,
  setPermission,
  setViewDistance,
  teleportPlayer,
  walkPlayer,
} from './presence.ts';

const actions: Action[] = [
  playerJoins,
  setViewDistance,
  teleportPlayer,
  walkPlayer,
  changeDimension,
  respawnPlayer,
  reconnectPlayer,
  setGameMode,
  setPermission,
  setLatency,
  delayModPackets,
  missModPacket,
  setModUse,
  mineBlock,
  stopMining,
  claimBreak,
  buildBlock,
  useBlock,
  giveTools,
];

export const playersArea: Area = { actions };
