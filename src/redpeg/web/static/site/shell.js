/** What makes the page a static site: the service in a worker, its progress, and playing offline. */

import { connect } from "../lib/service/service.js";
import { atHome, keepOffline } from "./offline.js";
import { showProgress } from "./progress.js";
import { reloadIfRepublished, whileStranded } from "./stranded.js";
import { inWorker, startService } from "./transport.js";

export async function startSite() {
  connect(inWorker);
  await startService();
  showProgress();
  keepOffline();
  whileStranded(reloadIfRepublished);
  // Not needed to draw the first screen, and with no network it can wait for the next visit.
  import("./keeping.js").then(
    ({ offerToKeep }) => offerToKeep(atHome),
    () => {},
  );
}
