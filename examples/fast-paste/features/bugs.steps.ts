// Mistakes with entities and light, planted from outside the engine. `atelier-sim bugs --prove` shows
// that the harness catches each.

import { defineBug, type Engine, type Level, type Placement, tag } from 'atelier-sim';

/** The engine pastes into a level with some methods replaced. */
function withLevel(replace: (level: Level) => Partial<Level>) {
  return (engine: Engine): Engine => ({
    ...engine,
    start(host) {
      const running = engine.start(host);
      const inner = running.placement as Placement;
      const place: Placement['place'] = (player, request) => {
        const replaced = replace(player.level);
        const level = new Proxy(player.level, {
          get(real, key: keyof Level) {
            const member = replaced[key] ?? real[key];
            return typeof member === 'function' ? member.bind(real) : member;
          },
        });
        return inner.place(Object.create(player, { level: { value: level } }), request);
      };
      return { ...running, placement: { ...inner, place } };
    },
  });
}

defineBug({
  name: 'uuid-kept',
  summary: 'A pig keeps the UUID that it was saved with, so the game leaves out its second copy.',
  trips: ['entities-are-placed'],
  engine: 'fast-paste',
  plant: withLevel((level) => ({
    addEntity: (nbt) =>
      level.addEntity(nbt.Saddle ? { ...nbt, UUID: tag('intArray', [1, 2, 3, 4]) } : nbt),
  })),
});

defineBug({
  name: 'paintings-unturned',
  summary: 'It rotates `Facing`, and overlooks that a painting spells it `facing`.',
  trips: ['entities-are-placed'],
  engine: 'fast-paste',
  plant: withLevel((level) => ({
    addEntity: (nbt) => level.addEntity(nbt.facing ? { ...nbt, facing: tag('byte', 1) } : nbt),
  })),
});

defineBug({
  name: 'undo-leaves-entities',
  summary: 'An undo takes back the blocks only.',
  trips: ['undo-removes-entities'],
  engine: 'fast-paste',
  plant: withLevel(() => ({ removeEntity: () => true })),
});

defineBug({
  name: 'undo-removes-bystanders',
  summary: 'An undo removes whatever stands near one of its entities.',
  trips: ['jobs-keep-to-their-entities'],
  engine: 'fast-paste',
  plant: withLevel((level) => ({
    removeEntity(uuid) {
      const all = level.getEntities({ min: [-3e7, -999, -3e7], max: [3e7, 999, 3e7] });
      const own = all.find((entity) => entity.uuid === uuid);
      const near = all.filter(({ x, z }) => own && Math.hypot(x - own.x, z - own.z) < 5);
      return near.filter((entity) => level.removeEntity(entity.uuid)).length > 0;
    },
  })),
});

defineBug({
  name: 'heightmaps-forgotten',
  summary: 'It relights, and leaves the heightmaps as they were.',
  trips: ['ended-means-lit'],
  engine: 'fast-paste',
  plant: withLevel(() => ({ updateHeightmaps() {} })),
});

defineBug({
  name: 'unlit-after-crash',
  summary: 'Only its memory says which chunks to relight, so a crash leaves them dark for good.',
  trips: ['stale-light', 'the {sky|block} light at {pos} should be {count}'],
  engine: 'fast-paste',
  plant: (engine) => ({
    ...engine,
    start(host) {
      const running = engine.start(host);
      return { ...running, hooks: { ...running.hooks, onChunkLoad: undefined } };
    },
  }),
});
