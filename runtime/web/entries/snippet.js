// The help's code for embedding, on a site whose build was not told its address: fills in the one at which it is being read.

import { all, setText } from "../shared/dom.js";
import { address } from "../shared/site.js";

setText(".snippet-site", address(""));
for (const note of all(".snippet-local")) note.hidden = location.protocol !== "file:";
