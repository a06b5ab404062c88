// The viewer's script: it ties the controls to the projector, and redraws the panels.

import { addPos, type BlockPos } from '../../../voxel/pos.ts';
import type { Film } from '../film.ts';
import { element } from './dom.ts';
import { drawIsometricView } from './isometric-view.ts';
import { drawLayer, type Picker } from './layer-view.ts';
import { Lists } from './lists.ts';
import { EXPECTED, Projector } from './projector.ts';
import { drawStatusMap } from './status-map.ts';
import { Timeline } from './timeline.ts';

const film: Film = JSON.parse(element('film').textContent ?? '');
const projector = new Projector(film);
const timeline = new Timeline(film);
const lists = new Lists(projector, redraw);
const [scrubber, height, cut] = ['scrubber', 'height', 'cut'].map(element<HTMLInputElement>);
const side = element<HTMLSelectElement>('side');
const pickers: Record<string, Picker> = {};
let drawing = 0;
let playing = 0;

function draw(): void {
  const { frame, chosen } = projector;
  const marks = projector.marks();
  const isClient = projector.side !== 'server' && projector.side !== EXPECTED;
  scrubber.value = String(frame);
  height.value = String(chosen[1]);
  side.value = projector.side;
  element('play').textContent = playing ? 'Pause' : 'Play';
  element('moment').textContent = `tick ${film.ticks[frame]} of ${film.ticks.at(-1)}`;
  element('layer-title').textContent = `Layer y=${chosen[1]}, north up`;
  const red = isClient
    ? `where ${projector.side} and the server differ (${marks.length})`
    : 'what the failure names';
  element('marks').textContent = `Red: ${red}. Blue: the chosen cell. Pink: players and entities.`;
  pickers.layer = drawLayer(projector, marks);
  pickers.isometric = drawIsometricView(projector, marks);
  drawStatusMap(projector);
  timeline.draw(projector);
  lists.draw();
}

/** However many changes come in, the panels are drawn once for each screen refresh. */
function redraw(): void {
  cancelAnimationFrame(drawing);
  drawing = requestAnimationFrame(draw);
}

function togglePlay(): void {
  clearInterval(playing);
  if (!playing && projector.frame === projector.lastFrame) projector.seek(0);
  playing = playing
    ? 0
    : setInterval(() => {
        projector.seek(projector.frame + 1);
        if (projector.frame === projector.lastFrame) togglePlay();
        redraw();
      }, 50);
}

function move(by: BlockPos): void {
  projector.choose(addPos(projector.chosen, by));
}

const KEYS: Record<string, (event: KeyboardEvent) => void> = {
  arrowleft: ({ shiftKey }) => projector.seek(projector.frame - (shiftKey ? 20 : 1)),
  arrowright: ({ shiftKey }) => projector.seek(projector.frame + (shiftKey ? 20 : 1)),
  '[': () => projector.seek(film.steps.findLast(({ last }) => last < projector.frame)?.last ?? 0),
  ']': () =>
    projector.seek(film.steps.find(({ last }) => last > projector.frame)?.last ?? projector.frame),
  home: () => projector.seek(0),
  end: () => projector.seek(projector.lastFrame),
  arrowup: () => move([0, 1, 0]),
  arrowdown: () => move([0, -1, 0]),
  w: () => move([0, 0, -1]),
  s: () => move([0, 0, 1]),
  a: () => move([-1, 0, 0]),
  d: () => move([1, 0, 0]),
  v: () => {
    projector.side = side.options[(side.selectedIndex + 1) % side.length].value;
  },
  ' ': togglePlay,
};

function on<Name extends keyof HTMLElementEventMap>(
  target: HTMLElement,
  name: Name,
  act: (event: HTMLElementEventMap[Name]) => void,
): void {
  target.addEventListener(name, (event) => {
    act(event);
    redraw();
  });
}

on(document.body, 'keydown', (event) => {
  const act = KEYS[event.key.toLowerCase()];
  // A control that has the focus keeps the keys that it needs.
  const own = event.key === ' ' ? 'button, select, #cut' : '#height, select';
  if (
    !act ||
    event.ctrlKey ||
    event.metaKey ||
    (event.altKey && event.key.length > 1) ||
    (event.target as Element).matches(own)
  )
    return;
  event.preventDefault();
  act(event);
});
on(scrubber, 'input', () => projector.seek(scrubber.valueAsNumber));
on(height, 'change', () => move([0, Math.round(height.valueAsNumber) - projector.chosen[1], 0]));
on(cut, 'change', () => Object.assign(projector, { cut: cut.checked }));
on(side, 'change', () => Object.assign(projector, { side: side.value }));
on(element('play'), 'click', togglePlay);
on(element('end'), 'click', () =>
  Object.assign(projector, { chosen: film.focus }).seek(projector.lastFrame),
);
on(element('timeline'), 'click', ({ offsetX }) => projector.seek(timeline.frameAt(offsetX)));
for (const id of ['layer', 'isometric']) {
  on(element(id), 'click', ({ offsetX, offsetY }) =>
    projector.choose(pickers[id](offsetX, offsetY) ?? projector.chosen),
  );
}
addEventListener('resize', redraw);

side.add(new Option('the server', 'server'));
if (film.expected.some(({ look }) => look !== undefined))
  side.add(new Option('what was expected', EXPECTED));
for (const { name } of film.tracks.slice(1)) side.add(new Option(`what ${name} sees`, name));
element('end').textContent = film.failed ? 'Go to the failure' : 'Go to the end';
Object.assign(height, { min: film.box.min[1], max: film.box.max[1] });
scrubber.max = String(projector.lastFrame);
projector.seek(projector.lastFrame);
// A failure under a roof or underground would otherwise be hidden.
const [x, y, z] = film.focus;
projector.cut = [1, 2, 3].some((up) => projector.view(y + 3)(x, y + up, z)?.solid);
cut.checked = projector.cut;
draw();
