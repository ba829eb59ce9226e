/** A screen's place in a lesson or a practice, kept in the tab's history through Back and reload. */

/** @returns {any} */
export const keptPlace = () => history.state?.place;

/** @param {unknown} place */
export function keepPlace(place) {
  try {
    history.replaceState({ ...history.state, place }, "");
  } catch {
    // Safari refuses a page that does this too often, and only a reload would miss it.
  }
}
