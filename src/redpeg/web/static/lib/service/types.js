/**
 * The page's names for the shapes that the service sends. They are stated in Python, and
 * `npm run types` makes "redpeg-api" from them. docs/reference/api.md says what each field means.
 */

/** @import * as Api from "redpeg-api" */

/** @typedef {Api.ShipData} Ship */
/** @typedef {Api.KnownShip} KnownShip */
/** @typedef {Api.RulesData} Rules */
/** @typedef {Api.ReportData} Report */
/** @typedef {Api.Shuffled["fleet"]} Fleet */
/** @typedef {keyof Api.BySide} Side */
/** @typedef {Api.Preview["first"]} First */

/** @typedef {{ owner?: string }} Owned Whose game it is, on a device that has several people. */
/** @typedef {Api.MatchView & Owned} View */
/** @typedef {Api.Summary & Owned} Summary */
/** @typedef {Api.Summaries} Summaries */
/** @typedef {Pick<View, keyof View & keyof Summary>} MatchOutline What those two share. */
/** @typedef {Api.TableView} TableView */
/** @typedef {Api.CallsView} CallsView */
/** @typedef {Pick<TableView, keyof CallsView & keyof TableView> & Partial<TableView>} AloudView Either. */
/** @typedef {Api.DailyTry} DailyTry */

/** @typedef {Api.Person} Person */
/** @typedef {Api.DeviceView} DeviceView */
/** @typedef {Api.HeldGame} HeldGame */
/** @typedef {Api.ListedGame} ListedGame */
/** @typedef {Api.History} History */
/** @typedef {Api.RoundRow} Round */
/** @typedef {Api.Loaded} Loaded */

/** @typedef {Api.Options} Options */
/** @typedef {Api.Preset} Preset */
/** @typedef {Api.Preview} Preview */
/** @typedef {Api.Links} Links */

/** @typedef {Api.LessonView} LessonView */
/** @typedef {Api.PracticeView} PracticeView */
/** @typedef {Api.PracticeChoice} PracticeChoice */

/** @typedef {Api.HintData} Hint */
/** @typedef {Api.RecordReview} Review */
/** @typedef {Api.ReviewedPlayer} ReviewedPlayer */
/** @typedef {Api.ReviewedShot} ReviewedShot */
/** @typedef {Api.Tip} Tip */

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} path
 * @property {Record<string, string>} query
 * @property {Record<string, string>} headers
 * @property {string | Blob} [body] JSON, or a file.
 * @property {Watcher} [watcher]
 */

/**
 * Follows slow work.
 * @typedef {object} Watcher
 * @property {AbortSignal} signal Ends the work, which then fails or gives null.
 * @property {(share: number, place?: number) => void} onProgress Told how much is done, from 0 to 1,
 *   and while it waits for a server, its place in the queue.
 */

/**
 * @typedef {object} Follower
 * @property {AbortSignal} signal Ends the following.
 * @property {(view: any) => void} onView
 * @property {(version?: number) => void} onStale
 *   The game may have moved on unseen, or is known to have reached this version.
 */

/**
 * The database on this device.
 * @typedef {object} OwnStore
 * @property {() => boolean} lasts If not, all is in memory until the page closes.
 * @property {() => Promise<unknown[]>} oldSeats As release 1.0.0 kept them.
 * @property {() => Promise<unknown>} clearOldSeats
 */

/**
 * A way to the service: a server, or the site's worker.
 * @typedef {object} Transport
 * @property {(request: Request) => Promise<any>} send
 * @property {(seat: { kind: string, id: string, token: string }, follower: Follower) => void} follow
 * @property {EventTarget & { ready: boolean }} loading
 *   Whether the service can answer yet. It sends "change".
 * @property {OwnStore} [store] On the site.
 */

export {};
