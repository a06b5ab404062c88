import type { Area } from '../area.ts';
import { defineBundle } from './bundles.ts';
import { JOB_INVARIANTS } from './invariants.ts';
import {
  awaitProgress,
  capture,
  controlJob,
  controlNumberedJob,
  finishJob,
  place,
  startCapturing,
  startPlacing,
} from './jobs.ts';

export const editorArea: Area = {
  actions: [
    defineBundle,
    place,
    startPlacing,
    capture,
    startCapturing,
    controlJob,
    controlNumberedJob,
    finishJob,
    awaitProgress,
  ],
  invariants: JOB_INVARIANTS,
};
