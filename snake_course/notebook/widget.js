// The page's half of a game in a cell: it draws pictures, and sends keys and clicks.

const LAYOUT = `
  <div class="snake-title">
    <span></span><button>×</button>
  </div>
  <div class="snake-screen">
    <canvas tabindex="0" role="application" data-lm-suppress-shortcuts="true"></canvas>
    <p role="status"></p>
  </div>
  <pre class="snake-printed"></pre>
  <pre class="snake-error"></pre>`;

// "ArrowUp" is pygame's "up", "KeyW" its "w", and so on.
function pygameName(name) {
  return name === " " ? "space" : name.replace(/^(Arrow|Key|Digit)/, "").toLowerCase();
}

function render({ model, el }) {
  el.classList.add("snake-play");
  el.innerHTML = LAYOUT;
  const [title, close, canvas, notice, printed, error] = el.querySelectorAll(
    "span, button, canvas, p, pre",
  );
  const words = model.get("words");
  const held = new Map(); // the keys that are down, by their place on the keyboard
  let playing = false;
  title.textContent = model.get("label");
  close.title = words.close;
  close.setAttribute("aria-label", words.close);
  canvas.setAttribute("aria-label", words.canvas);
  notice.textContent = words.start;

  function send(kind, details) {
    if (model.comm_live !== false) model.send({ kind, ...details });
  }

  async function draw(png) {
    const picture = await createImageBitmap(new Blob([png], { type: "image/png" }));
    if (canvas.width !== picture.width) canvas.width = picture.width;
    if (canvas.height !== picture.height) canvas.height = picture.height;
    canvas.getContext("2d").drawImage(picture, 0, 0);
    picture.close();
  }

  function start() {
    playing = true;
    notice.textContent = "";
    send("start");
    send("watch");
  }

  function hold(text) {
    for (const key of held.values()) send("up", key);
    held.clear();
    send("hold");
    playing = false;
    notice.textContent = text;
  }

  function onKey(event) {
    if (event.key === "Tab") return; // The keyboard must be able to leave.
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.type === "keyup") {
      if (held.has(event.code)) send("up", held.get(event.code));
      held.delete(event.code);
    } else if (playing) {
      const key = { key: pygameName(event.key), position: pygameName(event.code) };
      held.set(event.code, key);
      send("down", key);
    } else if (event.key === "Enter") {
      start();
    }
  }

  canvas.addEventListener("keydown", onKey);
  canvas.addEventListener("keyup", onKey);
  canvas.addEventListener("blur", () => playing && hold(words.resume));
  canvas.addEventListener("click", (event) => {
    canvas.focus();
    const scale = canvas.width / canvas.clientWidth;
    const point = [event.offsetX, event.offsetY].map((n) => Math.floor(n * scale));
    if (playing) send("click", { point });
    else start();
  });
  close.addEventListener("mousedown", (event) => event.preventDefault());
  close.addEventListener("click", () => playing && send("close"));

  let newest = model.get("still"); // A busy page skips pictures, and does not lag.
  let drawn = draw(newest);
  model.on("msg:custom", (status, [png]) => {
    newest = png ?? newest;
    if (png) drawn = drawn.then(() => png === newest && draw(png));
    title.textContent = status.caption || model.get("label");
    printed.textContent = status.printed;
    error.textContent = status.error;
    if (status.ended) hold(words.ended);
  });

  const heartbeat = setInterval(() => playing && send("watch"), 1000);
  return () => {
    clearInterval(heartbeat);
    send("stop");
  };
}

export default { render };
