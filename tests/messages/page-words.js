/** Reads a catalogue and some messages as JSON, and prints the words that the page makes of them. */

import { json } from "node:stream/consumers";
import { format } from "../../src/redpeg/web/static/lib/messages/format.js";

const { catalogue, messages } = await json(process.stdin);
const words = messages.map(([key, params]) => format(catalogue, key, params).join(""));
console.log(JSON.stringify(words));
