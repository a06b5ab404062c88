import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { loadSubject } from '../../src/cucumber/subject.ts';
import { parseBlockSpec } from '../../src/formats/block-spec.ts';
import { step } from '../../src/harness/action.ts';
import { playExactly } from '../../src/harness/fuzz/play.ts';
import { fateOfOthers } from '../../src/harness/steps/faults.ts';
import { judgePoints } from '../../src/harness/sweep/batch.ts';
import { withEditsSaved } from '../../src/harness/sweep/edits.ts';
import { describePoint, isCrash, scriptOf, stepsOf } from '../../src/harness/sweep/points.ts';
import { DiskOperations, surveying } from '../../src/harness/sweep/survey.ts';
import { Sweep } from '../../src/harness/sweep/sweep.ts';
import { otherWaysOf } from '../../src/harness/sweep/verdict.ts';
import { DiskError } from '../../src/port/disk.ts';
import { defineBundle } from '../../steps/atelier/editor/bundles.ts';
import { capture, place } from '../../steps/placement/actions.ts';
import { setBlock } from '../../steps/world/blocks.ts';
import { playerJoins } from '../../steps/world/players/presence.ts';
import { setOption } from '../../steps/world/set-up.ts';
import { STRUCTURE_TABLE } from '../../steps/world/structures/table.ts';
import { cli, command } from '../support/cli.ts';
import { folderWith } from '../support/folders.ts';

const POST = `Feature: A post
  Scenario: It is placed
    Given the view distance is 1 chunk
    And Ada is a creative operator at 0,64,0
    And the bundle "demo:post" holds:
      | at    | block  |
      | 0,0,0 | bricks |
    When Ada places "demo:post" at 5,64,3
    Then the job should be complete
`;

async function sweep(text, ...flags) {
  const folder = folderWith({ 'post.feature': text });
  const args = ['sweep', 'post.feature', '--json', '--workers', '1', ...flags];
  return { folder, ...(await command(folder, args)) };
}

test('a failing point is a scenario that fails with the bug and passes without it, on any thread', async () => {
  const bug = ['--bug', 'before-image-not-synced'];
  const { folder, status, json, stderr } = await sweep(POST, ...bug, '--second-faults', '0');
  assert.equal(status, 1);
  assert.match(stderr, /sweeping \d+ first faults/);
  assert.equal(json.points, json.played + json.covered);
  assert.ok(json.played > 50 && json.covered > json.played, JSON.stringify(json.scenarios));
  const [{ feature, text, viewer }, ...others] = json.failures;
  assert.deepEqual(others, []);
  assert.equal(readFileSync(join(folder, feature), 'utf8'), text);
  assert.match(readFileSync(join(folder, viewer), 'utf8'), /<html/i);
  assert.equal((await command(folder, ['run', feature, '--json', ...bug])).status, 1);
  assert.equal((await command(folder, ['run', feature, '--json'])).status, 0);
  const flags = ['--json', '--second-faults', '0', '--workers', '2'];
  assert.deepEqual(cli(folder, ['sweep', 'post.feature', ...bug, ...flags]).json, json);
});

test('a scenario that fails unbroken is a failure, and one with nothing to strike a mistake', async () => {
  const broken = await sweep(POST.replace('complete', 'paused'));
  assert.deepEqual([broken.status, broken.json.failures[0].fault], [1, 'no fault']);
  const idle = await sweep(
    'Feature: F\n  Scenario: S\n Given the server runs no engine\n When 2 ticks pass\n',
  );
  assert.equal(idle.status, 2);
  assert.match(idle.stderr, /nothing to sweep/);
});

/** Replays each point that took its verdict from another, and compares the two. */
function compareWithReplay(settings, script, batch) {
  const judged = [...judgePoints(settings, script, batch)];
  const covered = judged.filter(([point, trial]) => trial.point !== point);
  const messages = [];
  for (const [point, trial] of covered) {
    const { violation } = playExactly(settings, stepsOf(script, point, otherWaysOf(settings)));
    const both = `${describePoint(point)} is not as ${describePoint(trial.point)}`;
    assert.equal(trial.cause, violation?.cause, both);
    if (violation) messages.push(violation.message);
  }
  const failing = judged.filter(([, { cause }]) => cause).map(([point]) => point);
  return { covered: covered.map(([point]) => point), failing, messages };
}

const pointsOf = (settings, script) => new Sweep('', '', settings, script).points;

const SCRIPT = scriptOf([
  step(setOption, 'atelier.blocksPerTick', 64),
  step(playerJoins, 'Ada', 'creative operator', [0, 64, 0]),
  step(
    defineBundle,
    'demo:post',
    STRUCTURE_TABLE.parse([
      ['at', 'block'],
      ['0,0,0 to 1,0,0', 'bricks'],
    ]),
  ),
  step(setBlock, [15, 64, 3], parseBlockSpec('isekaiexpansion:dungeon_loot{Opened:1b}')),
  step(place, 'Ada', 'demo:post', [15, 64, 3], 'none', 0),
  step(capture, 'Ada', [15, 64, 3], [16, 64, 3], 'demo:copy'),
]);

const stepOf = (action) => SCRIPT.findIndex((one) => one.action === action);

for (const [bug, struck, where, complaint] of [
  ['done-before-chunks-saved', place, /end of/, /complete, the world differs from an unbroken run/],
  ['before-image-not-synced', place, /end of/, /With faults off, the (resume|undo) does not work/],
  ['before-image-retaken', place, /chunk/, /With no job standing, the world differs/],
  ['manifest-written-first', capture, /exports.*nbt/, /has a manifest, but not all of its pieces/],
  ['undo-resets-runtime', place, /end of/, /the world is not as it was before/],
]) {
  test(`equal states show ${bug} as their replays do, with no invariant to help`, async () => {
    const subject = await loadSubject({ bug });
    const kits = subject.kits.map((kit) => ({ ...kit, invariants: [] }));
    const settings = { ...subject, kits, seed: '1' };
    const points = pointsOf(settings, SCRIPT).filter(
      (point) => point.step === stepOf(struck) && isCrash(point.kind) && where.test(point.place),
    );
    const { messages } = compareWithReplay(settings, SCRIPT, { points, secondFaults: 0 });
    assert.match(messages.join('\n'), complaint);
  });
}

test('a capture of what was placed is judged before the placement is undone', async () => {
  const settings = { ...(await loadSubject({})), seed: '1' };
  const point = pointsOf(settings, SCRIPT).find(
    ({ step, kind }) => step === stepOf(capture) && kind.fault === 'errors from then on',
  );
  assert.equal(playExactly(settings, stepsOf(SCRIPT, point, [])).violation?.message, undefined);
});

test('a second fault strikes the very operation that it names, also after an equal first', async () => {
  const settings = surveying({ ...(await loadSubject({})), seed: '1' }, DiskOperations);
  const points = pointsOf(settings, SCRIPT).filter(
    (point) => point.step === stepOf(place) && /before-0/.test(point.place) && isCrash(point.kind),
  );
  const judged = [...judgePoints(settings, SCRIPT, { points, secondFaults: 3 })];
  const seconds = judged.filter(([point]) => point.second);
  assert.ok(seconds.some(([point, trial]) => trial.point.operation !== point.operation));
  for (const [point, trial] of seconds) {
    const { world, violation } = playExactly(
      settings,
      stepsOf(SCRIPT, point, otherWaysOf(settings)),
    );
    const since = world.part(DiskOperations).all.filter(({ step }) => step >= point.step);
    const { operation, path } = since[point.second.operation - 1];
    assert.equal(`${operation} ${path}`, point.second.place);
    assert.deepEqual([violation, trial.cause], [undefined, undefined]);
  }
});

// A user's engine and kit: a ledger of numbers, whose model lives in a closure.

function attempt(work) {
  try {
    return work() ?? true;
  } catch (error) {
    if (!(error instanceof DiskError)) throw error;
  }
}

function ledgerEngine(flaw) {
  const start = ({ disk, log }) => {
    const store = (bytes, beforeSync) => {
      disk.write('world/ledger.tmp', bytes);
      if (flaw !== 'no sync') disk.sync('world/ledger.tmp');
      beforeSync();
      disk.exists('world/ledger');
      disk.rename('world/ledger.tmp', 'world/ledger');
      disk.sync('world');
    };
    const read = (path = 'world/ledger') => attempt(() => disk.read(path) ?? Uint8Array.of(0));
    // It rewrites the ledger as it starts, which only a second fault can cut short.
    const found = flaw === 'rewrites' && read();
    if (found) attempt(() => disk.write('world/ledger', found));
    // It announces a value that a kill may have left unsynced, and only then syncs it.
    if (flaw === 'trusts a kill') {
      log(`${read()?.[0] ?? 0}`);
      attempt(() => disk.sync('world'));
    }
    const ledger = {
      value: () =>
        flaw === 'trusts leftovers' ? read('world/ledger.tmp')[0] || read()[0] : read()[0],
      set: (value, onPromise) =>
        attempt(() =>
          store(Uint8Array.of(value), () => {
            if (flaw === 'calls back early') onPromise();
            if (flaw === 'logs early') log(`${value}`);
          }),
        ),
    };
    return Object.freeze({ ledger: Object.freeze(ledger) });
  };
  return { name: 'ledger', capabilities: ['ledger'], start };
}

function ledgerSweep(flaw) {
  const promised = new WeakMap();
  const set = {
    phrase: 'the ledger is set',
    example: 'When the ledger is set',
    run(world) {
      const ledger = world.service('ledger');
      for (const value of /rewrites|kill/.test(flaw) ? [1] : [1, 2]) {
        const promise = () => promised.set(world, value);
        if (ledger.set(value, flaw === 'calls back early' ? promise : undefined)) promise();
      }
    },
  };
  const verdict = {
    name: 'the ledger',
    judge(world) {
      const { disk, serverLog } = world.simulation;
      if (disk.damaged.size > 0) return;
      const value = world.service('ledger').value();
      const least = Math.max(promised.get(world) ?? 0, ...serverLog.map(Number));
      const kept = disk.read('world/ledger')?.[0] ?? 0;
      if (!(value >= least && value === kept)) throw world.failure('The ledger is wrong');
    },
  };
  const kits = [{ title: 'Ledger', actions: [set], verdicts: [verdict] }];
  const settings = { seed: '1', engine: ledgerEngine(flaw), kits };
  const script = [step(fateOfOthers, 'drops', 'names'), step(set)];
  const points = pointsOf(settings, script);
  return (secondFaults) => compareWithReplay(settings, script, { points, secondFaults });
}

test("a user's sound engine passes at every point, most of which are covered", () => {
  const { covered, failing } = ledgerSweep(undefined)(0);
  assert.deepEqual(failing, []);
  assert.ok(covered.length > 40, `${covered.length}`);
});

for (const flaw of ['no sync', 'calls back early', 'logs early', 'trusts leftovers']) {
  test(`a user's engine that ${flaw} has at each point the verdict of a replay`, () => {
    const { covered, messages } = ledgerSweep(flaw)(1);
    assert.ok(messages.length > 0 && messages.length < covered.length);
  });
}

for (const flaw of ['rewrites', 'trusts a kill']) {
  test(`so has one that ${flaw}, which takes a second fault, sampled or not`, () => {
    const compare = ledgerSweep(flaw);
    for (const secondFaults of [19, Number.POSITIVE_INFINITY]) {
      const { covered, failing } = compare(secondFaults);
      assert.ok(covered.some(({ second }) => second) && failing.some(({ second }) => second));
    }
  });
}

test("a player's change before the struck step is saved, so that its loss is not the engine's", async () => {
  const edited = (edit) => POST.replace('When Ada places', `When ${edit}\n And Ada places`);
  const flags = ['--second-faults', '0'];
  for (const edit of ['Ada mines 2,63,0', 'Ada runs "/setblock 5 64 3 gold_block"']) {
    const { status, json } = await sweep(edited(edit), ...flags);
    assert.deepEqual([status, json.failures], [0, []], edit);
  }
  const bug = ['--bug', 'done-before-chunks-saved'];
  for (const edit of ['Ada mines 2,63,0', "Ada's client claims to have mined 2,63,0"])
    assert.equal((await sweep(edited(edit), ...flags, ...bug)).status, 1, edit);
});

test("the engine's own changes are not saved for it", async () => {
  const settings = { ...(await loadSubject({})), seed: '1' };
  assert.deepEqual(withEditsSaved(settings, SCRIPT), SCRIPT);
});

test('an export that is refused with no fault need not succeed after one', async () => {
  const { status, json } = await sweep(
    `Feature: F
      Scenario: S
        Given the server runs modgen
        And Ada is a creative operator at 0,64,0
        When Ada exports the map from 40000,64,0 to 40000,64,0
        Then it should be refused with "outside"`,
  );
  assert.deepEqual([status, json.failures], [0, []]);
});

test("another mod's veto, which a crash would end, is left out like the scenario's faults", async () => {
  const vetoed = POST.replace('When', 'And another mod vetoes every change to "air" blocks\nWhen');
  const { status, json } = await sweep(
    vetoed.replace('complete', 'failed'),
    '--second-faults',
    '0',
  );
  assert.deepEqual([status, json.failures.map(({ message }) => message)], [0, []]);
});

test('a row of placements is swept one at a time, since an error can refuse any one of them', async () => {
  const row = POST.replace('0,0,0', '0,0,0 to 1,0,0').replace('at 5', '3 times in a row from 5');
  const { status, json } = await sweep(row, '--second-faults', '0');
  assert.deepEqual([status, json.failures], [0, []]);
});
