// Shows the view that the address names, and runs what it asks of the server, one thing at a time.

import { takeClicksSingly } from "./clicks.js";
import { button, html, patch } from "./dom.js";
import { followLog } from "./log.js";
import { withPlaces } from "./mistakes.js";
import { Play } from "./play.js";
import { Shelf } from "./shelf.js";
import { Table } from "./table.js";

const main = document.querySelector("main");
let queue = Promise.resolve();
let waiting = 0;
let notice = null; // its `text`, and the `place` where it belongs
let hasDecided = false; // whether the latest click was a move or a roll
let view;

const app = {
  redraw,

  warn(error, place) {
    notice = { text: withPlaces(error.message), place };
    redraw();
    main.querySelector(".notice").scrollIntoView({ block: "nearest" });
  },

  /** The notice, for a view to draw where it belongs. One that no view draws is at the top. */
  noticeAt(place) {
    if (!notice || notice.place !== place) return null;
    notice.isDrawn = true;
    return drawNotice();
  },

  /** Runs a task after those before it. If it throws, the message is shown at `place`. */
  run(task, place) {
    [waiting, notice] = [waiting + 1, null];
    const warn = (error) => app.warn(error, place);
    queue = queue.then(task).catch(warn).finally(finish);
    redraw();
    return queue;
  },

  /** For a choice made from what is on show, which a task that is still running is about to replace. */
  runIfIdle: (task, place = "turn") => waiting || app.run(task, place),
};
app.shelf = new Shelf(app);

const views = { "#play": new Play(app), "#table": new Table(app) };

function finish() {
  waiting -= 1;
  redraw();
}

/** With no redraw, which would reset a box whose new value has yet to be read. */
function forgetNotice() {
  notice = null;
  main.querySelector(".notice")?.remove();
}

function dismiss() {
  notice = null;
  redraw();
}

const drawNotice = () => html("div.notice", { role: "alert" }, html("p", notice.text), button("Dismiss", dismiss));

function redraw() {
  const focused = document.activeElement;
  main.ariaBusy = waiting > 0;
  if (notice) notice.isDrawn = false;
  const content = view.draw();
  const working = waiting > 0 && html("p.working", { role: "status" }, "Working…");
  patch(main, notice && !notice.isDrawn && drawNotice(), content, working);
  if (followLog(main) && hasDecided) showEffect();
  if (!focused.isConnected || focused.matches(".turn")) focusNext();
}

/** In one column the chart and the log are above the turn, and may have been scrolled away to reach a choice. */
function showEffect() {
  const chart = main.querySelector(".chart");
  const isAbove = chart.getBoundingClientRect().bottom < main.querySelector(".turn").getBoundingClientRect().top;
  if (isAbove && chart.getBoundingClientRect().top < 0) chart.scrollIntoView();
}

/** The control in use has gone, so the keyboard moves on to the next decision. A phone's is not made to pop up. */
function focusNext() {
  const wanted = matchMedia("(pointer: coarse)").matches ? "[data-focus]:not(input)" : "[data-focus]";
  const next = [...main.querySelectorAll(wanted)].find((each) => each.checkVisibility());
  (next ?? main.querySelector(".turn"))?.focus({ preventScroll: true });
}

function route() {
  const hash = location.hash in views ? location.hash : "#play";
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === hash ? "page" : null;
  document.title = `${document.querySelector("[aria-current]").textContent} · Naval`;
  const shown = (view = views[hash]);
  app.run(() => shown.open());
}

takeClicksSingly(main, (isDeciding) => (hasDecided = isDeciding));
main.addEventListener("input", forgetNotice, { capture: true });
addEventListener("hashchange", route);
route();
