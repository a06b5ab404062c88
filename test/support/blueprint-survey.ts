import { Blueprint } from '../../src/engines/blueprint/blueprint.ts';
import { StructureFeature } from '../../src/engines/blueprint/structure-feature.ts';

export const COTTAGE = Blueprint.builder()
  .block('C', 'cobblestone')
  .block('P', 'oak_planks')
  .layer('CCCCC', 'CCCCC', 'CCCCC', 'CCCC ')
  .layer('PPPPP', 'P...P', 'P...P', 'PP.P ')
  .layer('PPPPP', 'PPPPP', 'PPPPP', 'PPPP ')
  .build();

/** Counts the chunks in which it looks for a site, and those in which it finds one. */
export class SurveyedFeature extends StructureFeature {
  chunks = 0;
  attempts = 0;
  buildings = 0;

  override generate(chunk, random) {
    const used = new Set();
    const watched = new Proxy(chunk, {
      get(target, key) {
        used.add(key);
        return typeof target[key] === 'function' ? target[key].bind(target) : target[key];
      },
    });
    super.generate(watched, random);
    this.chunks++;
    if (used.has('top')) this.attempts++;
    if (used.has('setBlock')) this.buildings++;
  }

  /** How many standard errors the attempts lie from what `chance` promises. */
  get deviation() {
    const { chance } = this.settings;
    const error = Math.sqrt(this.chunks * chance * (1 - chance));
    return Math.abs(this.attempts - this.chunks * chance) / error;
  }
}
