import { type Html, html } from '../html.ts';

/** The viewer's empty panels, which its script fills. */
export const layout: Html = html`<style>
body { max-width: 1700px; padding: 10px 14px }
header h1 { display: inline; margin-right: 12px }
header pre, header p { margin: 4px 0 0; max-height: 7.5em; overflow: auto }
section { margin: 0; padding: 8px 10px; min-width: 0 }
h2 { font-size: 13px; color: #414b5c; margin: 0 0 4px }
main { display: grid; gap: 8px; margin-top: 8px; grid-template-columns: minmax(250px, 0.8fr) 1fr 1.3fr }
@media (max-width: 900px) { main { grid-template-columns: 1fr } }
#time { grid-column: 1 / -1 }
.bar { display: flex; flex-wrap: wrap; gap: 6px 12px; align-items: center }
#moment { min-width: 8em; font-weight: 600; font-variant-numeric: tabular-nums }
#scrubber { width: calc(100% - 64px); margin: 6px 0 0 64px }
canvas { display: block; width: 100%; cursor: crosshair }
#timeline { height: 96px } #layer, #isometric { height: 380px } #statuses { height: 200px; cursor: default }
ol { list-style: none; margin: 0; padding: 0; overflow: auto; position: relative; font: 12px/1.4 ui-monospace, monospace }
#steps { max-height: 380px } #events, #history { max-height: 200px }
li button { all: unset; display: block; box-sizing: border-box; width: 100%; padding: 2px 4px; cursor: pointer; overflow-wrap: anywhere }
li button:hover { background: #eef1f6 } :focus-visible { outline: 2px solid #1b62d6 !important; outline-offset: -2px }
li.now { background: #fff3c4 } li.later { color: #7d8696 } li small { color: #5c6678; font-size: 11px }
#cell pre { margin: 0 0 4px; max-height: 9em; overflow: auto }
.key { margin: 4px 0 0; font-size: 12px; color: #5c6678 }
</style>
<main>
<section id="time"><div class="bar">
<output id="moment" aria-live="polite"></output>
<button id="play">Play</button><button id="end"></button>
<label>Show <select id="side"></select></label>
<label>Layer y <input id="height" type="number" style="width: 4.5em"></label>
<label><input id="cut" type="checkbox"> Hide what is above it</label>
<span class="key"><b>←→</b> tick (Shift: 20) · <b>[ ]</b> step · <b>↑↓</b> layer · <b>WASD</b> cell · <b>V</b> side · <b>Space</b> play · <b>Home End</b></span></div>
<input id="scrubber" type="range" min="0" aria-label="Time"><canvas id="timeline" role="img" aria-label="Timeline of workers, disk operations, packets and crashes"></canvas></section>
<section><h2>Steps</h2><ol id="steps"></ol></section>
<section><h2 id="layer-title"></h2><canvas id="layer" role="img" aria-label="One layer, from above"></canvas>
<p class="key">Pale: the layer below. Black lines: chunk borders. Purple: protected.</p></section>
<section><h2>From the south-east</h2><canvas id="isometric" role="img" aria-label="Isometric view"></canvas>
<p class="key" id="marks"></p></section>
<section><h2>Chunk statuses</h2><canvas id="statuses" role="img" aria-label="Chunk statuses around the view"></canvas></section>
<section id="cell"><h2 id="cell-title"></h2><pre id="cell-state" aria-live="polite"></pre><ol id="history"></ol></section>
<section><h2>Events</h2><ol id="events"></ol></section>
</main>`;
