// A decision is replaced by the next one in the same place, which a double click or a held key would take as well.

const DECIDING = ".turn button:not(.history *, .timeline *), .begin";
const DOUBLE_TAP = 300; // milliseconds; a mouse's double click is known by the system's own count
const SLOWEST_DOUBLE_CLICK = 700;
const NEAR = 24; // pixels

/** `clicked` is told of each click that counts, and whether it was a decision. */
export function takeClicksSingly(root, clicked) {
  let last = null; // the latest click, if a pointer made a decision with it
  const isEcho = ({ detail, timeStamp, clientX, clientY }) =>
    detail > 0 &&
    last &&
    Math.hypot(clientX - last.clientX, clientY - last.clientY) < NEAR &&
    timeStamp - last.timeStamp < (detail === last.detail + 1 ? SLOWEST_DOUBLE_CLICK : DOUBLE_TAP);
  const onclick = (event) => {
    if (isEcho(event)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    const isDeciding = Boolean(event.target.closest(DECIDING));
    last = isDeciding && event.detail > 0 ? event : null;
    clicked(isDeciding);
  };
  root.addEventListener("click", onclick, { capture: true });
  root.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
}
