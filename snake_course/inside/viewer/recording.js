// The viewer on a page of its own, open where a check went wrong.

import { Viewer } from "./viewer.js";

const recording = JSON.parse(document.querySelector("#recording").textContent);
const viewer = new Viewer(document.querySelector("main"), recording);
viewer.add(recording.moments);
// The checker waits a while to be sure of a fault, so go back to the last thing it saw.
if (!recording.ending && !viewer.history.isChange(viewer.index)) {
  const moments = [...viewer.history.moments.keys()];
  viewer.show(moments.findLast((index) => viewer.history.isChange(index)) ?? viewer.index);
}
if (recording.ending?.place) viewer.quote(recording.ending.place, recording.words.stopped);
