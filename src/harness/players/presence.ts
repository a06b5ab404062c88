import { defineAction } from '../action.ts';

export const playerJoins = defineAction({
  phrase: '{player} is a {creative operator|creative player|survival player} at {pos}',
  example: 'Given Ada is a creative operator at 90,64,90',
  summary: 'Joins the player, or moves one who is there, and waits for the join packets.',
  run(world, name, role, [x, y, z]) {
    world.simulation.clients.add({
      name,
      dimension: world.dimension,
      position: [x + 0.5, y, z + 0.5],
      gameMode: role === 'survival player' ? 'survival' : 'creative',
      permissionLevel: role === 'creative operator' ? 2 : 0,
      inventory: [],
    });
  },
});
