/** The people who play on this device. The service keeps them, and the page only its last answer. */

import { readStored, writeStored } from "../browser/storage.js";
import { t } from "../messages/messages.js";
import { playerName } from "../messages/names.js";
import { ServiceError } from "../service/error.js";
import { ask, transport } from "../service/service.js";

/** @import { DeviceView, Person } from "../service/types.js" */

/** So that the home page can be drawn before the service answers. */
const CACHE = "device";

/**
 * Sends "change" when the people, or the choice of one, are found to have changed, and "load" when
 * games have been brought from elsewhere.
 */
export const deviceChanges = new EventTarget();

let known = cached();
/** @type {Promise<unknown> | undefined} */
let opening;
let lasts = true;

/** Why what an earlier release kept here is not on show, if it is not. */
export let notMoved = "";

/** @returns {DeviceView | undefined} */
function cached() {
  const kept = readStored(CACHE);
  const sound = (/** @type {any} */ it) =>
    typeof it?.name === "string" && Array.isArray(it.lessons);
  return Array.isArray(kept?.people) && kept.people.every(sound) ? kept : undefined;
}

/** As last known, which is nobody on a first visit. @returns {Person[]} */
export const people = () => known?.people ?? [];

/** @param {string | null | undefined} id */
export const personWith = (id) => people().find((person) => person.id === id);

/** Whoever this window shows as playing. */
export const chosenPerson = () => personWith(known?.chosen);

/** @param {Person} person */
export const nameOfPerson = ({ name }) => playerName(name) || t("history-unnamed");

/** What to call a person, if there are others to tell them from. @param {string | null} [id] */
export function nameAmongOthers(id = known?.chosen) {
  const person = people().length > 1 ? personWith(id) : undefined;
  return person && nameOfPerson(person);
}

/** Whether the service will still know this device after a reload. */
export const deviceLasts = () => transport.store?.lasts() ?? lasts;

/** @param {DeviceView} view */
export function takeDevice(view) {
  const changed = JSON.stringify(view) !== JSON.stringify(known);
  known = view;
  if (changed) writeStored(CACHE, view);
  if (changed) deviceChanges.dispatchEvent(new Event("change"));
  return /** @type {Person} */ (chosenPerson());
}

const refresh = async () => takeDevice(await ask("GET /api/device", {}));

async function open() {
  if (transport.store) await refresh();
  else lasts = await (await import("./device-secret.js")).introduce(takeDevice);
  if (!deviceLasts()) return;
  const { handOver } = await import("./old-storage.js");
  notMoved = "";
  const onFailed = (/** @type {string} */ words) => {
    notMoved = words;
  };
  if (await handOver(onFailed)) await refresh();
}

/** Have the service know this device, and give whoever this window shows as playing. */
export async function openDevice() {
  opening ??= open();
  await opening.catch((error) => {
    opening = undefined;
    throw error;
  });
  return /** @type {Person} */ (chosenPerson());
}

/** The same, for a screen that is about to say who that is: another window may have chosen. */
export async function currentPerson() {
  const wasOpen = Boolean(opening);
  const person = await openDevice();
  return wasOpen ? askOfDevice(refresh) : person;
}

/**
 * Ask for something of the device's, coping with a cookie or a person that has gone meanwhile.
 * @type {<Answer>(send: (person: Person) => Promise<Answer>) => Promise<Answer>}
 */
export async function askOfDevice(send) {
  try {
    return await send(await openDevice());
  } catch (error) {
    const code = error instanceof ServiceError && error.code;
    if (code === "no_player" || code === "no_device") opening = undefined;
    if (code === "no_device") return send(await openDevice());
    if (code === "no_player") await openDevice();
    throw error;
  }
}

/**
 * @param {Person} person
 * @param {{ chosen?: boolean, offered?: boolean, name?: string, same_as?: string }} changes
 */
export const changePerson = async ({ id }, changes) =>
  takeDevice(await askOfDevice(() => ask("PUT /api/players/{player}", { player: id, ...changes })));
