// What playing a scenario needs. The runner bundles this with the mutated engines.

export { DEFINITIONS, parameterNames, parseStep, withAttachment } from '../../steps/language.ts';
export { ScenarioWorld } from '../../steps/scenario-world.ts';
