import { type Brain, defineBrain } from '../brain.ts';
import { mayGrief } from '../griefing.ts';
import { breakBlocksAround } from '../reach.ts';
import { roam } from './roaming.ts';

const CROPS = 'wheat carrots potatoes beetroots torchflower_crop pitcher_crop';

export const RAVAGER: Brain = defineBrain({
  think: roam,
  onBump(ravager) {
    if (mayGrief(ravager)) breakBlocksAround(ravager, 0.2, '#leaves');
  },
  onInside(ravager, state) {
    const isCrop = ravager.level.registry.select(CROPS)[state];
    if (isCrop && mayGrief(ravager)) breakBlocksAround(ravager, 0, CROPS);
  },
});
