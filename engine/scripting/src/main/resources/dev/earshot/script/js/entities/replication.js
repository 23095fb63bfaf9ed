// Step 6 of a frame: which viewer sees which entity, and the runs of changes that docs/contributing/protocol.md describes.
//
// Changes to entities that everyone sees, and saw in the last frame too, are written once for all viewers. The rest is
// written for each viewer.
import { writeString } from "../codec/strings.js";
import { Writer } from "../codec/writer.js";
import { forEachComponent, visibilityOf } from "./entities.js";
import { replicatedTypes, port, Replica } from "./replicas.js";

/** @typedef {object[] | null} Audience the players who see an entity, or null for all */

const ALL_SYNCED_VIEWERS = -1;
const MAX_GAP = 2 ** 30;
const MAX_BYTES = 2 ** 31 - 64;

class TrackedEntity {
  /** @param {any} entity @param {Replica[]} replicas */
  constructor(entity, replicas) {
    this.entity = entity;
    /** @type {number} */
    this.id = entity.id;
    this.visibility = visibilityOf(entity);
    this.replicas = replicas;
    this.isNew = true;
    this.gone = false;
    this.changed = false;
    /** @type {Audience} */
    this.audience = null;
    /** @type {Audience} */
    this.lastAudience = null;
  }
}

/** In the order of their ids. @type {TrackedEntity[]} */
const tracked = [];
/** @type {Map<number, TrackedEntity>} */
const byId = new Map();
let anyGone = false;

/** Writes one run at a time. */
class Run {
  out = new Writer();
  lastId = 0;

  /** @param {TrackedEntity} item @param {boolean} whole */
  add({ id, entity, replicas }, whole) {
    const { out } = this;
    if (this.lastId === 0) out.start(MAX_BYTES, true);
    out.bool(true);
    let gap = id - this.lastId - 1;
    for (; gap >= MAX_GAP; gap -= MAX_GAP) out.gap(MAX_GAP);
    out.gap(gap);
    this.lastId = id;
    if (whole) {
      writeString(out, entity.template);
      out.varint(replicas.length);
      for (let i = 0; i < replicas.length; i++) out.varint(replicas[i].replicatedType.number);
    }
    for (let i = 0, count = replicas.length, replica; i < count; i++) {
      replica = replicas[i];
      if (whole) replica.writeWhole(out);
      else if (replica.changed) replica.code.write(out, replica.sent, replica.masks);
      else out.bool(false);
    }
  }

  /** @param {number} viewer */
  finish(viewer) {
    if (this.lastId !== 0) {
      this.out.bool(false);
      port.changes(viewer, this.out.bytes.buffer, this.out.size);
      this.lastId = 0;
    }
  }
}

/** @type {Run | undefined} */
let reusedRun;

/**
 * @param {number} viewers @param {boolean} reset whether to drop all that is tracked
 * @param {boolean} anySpawnedOrDestroyed
 */
export function replicate(viewers, reset, anySpawnedOrDestroyed) {
  if (reset || anyGone) forget(reset);
  if (anySpawnedOrDestroyed) readSpawnedAndDestroyed();
  const run = (reusedRun ??= new Run());
  const noClients = viewers === 1 && port.playerOf(0) === null;
  /** @type {TrackedEntity[]} */
  const restricted = [];
  for (let i = 0; i < tracked.length; i++) {
    const item = tracked[i];
    scan(item, noClients);
    if (item.audience !== null || item.lastAudience !== null) {
      restricted.push(item);
    } else {
      if (item.isNew || item.changed) run.add(item, item.isNew);
      if (item.gone) port.remove(ALL_SYNCED_VIEWERS, item.id);
    }
  }
  run.finish(ALL_SYNCED_VIEWERS);
  for (let viewer = 0; viewer < viewers; viewer++) {
    if (port.needsFullState(viewer)) writeForViewer(run, viewer, tracked, true);
    else if (restricted.length > 0) writeForViewer(run, viewer, restricted, false);
  }
  for (let i = tracked.length - 1; i >= 0 && tracked[i].isNew; i--) tracked[i].isNew = false;
}

/** @param {boolean} all or only those that are gone */
function forget(all) {
  let remaining = 0;
  for (let i = 0; i < tracked.length; i++) {
    if (all || tracked[i].gone) byId.delete(tracked[i].id);
    else tracked[remaining++] = tracked[i];
  }
  tracked.length = remaining;
  anyGone = false;
}

/** An entity that was spawned and destroyed in one frame is sent too, so that it can be the sender of its signals. */
function readSpawnedAndDestroyed() {
  for (let entity = port.nextSpawnedOrDestroyed(); entity !== null; entity = port.nextSpawnedOrDestroyed()) {
    const item = byId.get(entity.id) ?? track(entity);
    if (item !== undefined && !entity.alive) anyGone = item.gone = true;
  }
}

/** An entity with no replicated component is not tracked. @param {any} entity */
function track(entity) {
  /** @type {Replica[]} */
  const replicas = [];
  forEachComponent(entity, (name, component) => {
    const replicatedType = replicatedTypes.get(name);
    if (replicatedType !== undefined) replicas.push(new Replica(entity, replicatedType, component));
  });
  const item = replicas.length === 0 ? undefined : new TrackedEntity(entity, replicas);
  if (item !== undefined) byId.set(item.id, (tracked[tracked.length] = item));
  return item;
}

/** @param {TrackedEntity} item @param {boolean} noClients */
function scan(item, noClients) {
  const { replicas } = item;
  let changed = false;
  for (let i = 0, count = replicas.length, replica; i < count; i++) {
    replica = replicas[i];
    changed =
      (replica.changed = noClients
        ? replica.scanUnnoticed()
        : replica.code.scan(replica.component, replica.sent, replica.masks, replica)) || changed;
  }
  item.changed = changed;
  item.lastAudience = item.audience;
  const { visibleTo } = item.visibility;
  item.audience = visibleTo === null || noClients ? null : visibleTo.slice();
}

/** @param {Run} run @param {number} viewer @param {TrackedEntity[]} items @param {boolean} fullState */
function writeForViewer(run, viewer, items, fullState) {
  const player = port.playerOf(viewer);
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    const saw = !fullState && !item.isNew && includes(item.lastAudience, player);
    const sees = includes(item.audience, player);
    if (sees && (!saw || item.changed)) run.add(item, !saw);
    if (sees ? item.gone : saw) port.remove(viewer, item.id);
  }
  run.finish(viewer);
}

/** @param {Audience} audience @param {object | null} player null for a viewer that sees all */
const includes = (audience, player) => audience === null || player === null || audience.includes(player);

/** @param {number} id @param {object} player */
export function isVisibleTo(id, player) {
  const item = byId.get(id);
  return item !== undefined && includes(item.audience, player);
}
