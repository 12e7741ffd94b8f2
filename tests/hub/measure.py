"""What learners cost a hub. `CI=true .ci/hub --measure [LEARNERS]` runs this."""

import json
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle

import psutil
import websocket
from school import Hub, Visitor, accounts, enrol, until

SECONDS = 5
# Both go round in a small square, and the snake begins again if it dies.
KEYS = ["down", "left", "up", "right", "return"]


class Player(Visitor):
    """Sends what a game's page would, and counts what comes back."""

    def arrive(self):
        assert self.log_in() == 302
        self.open_kernel()
        self.bytes = self.pictures = self.ms = 0
        self.game, self.state, self.is_resting = None, "held", False
        self.games = {name: self._show(name) for name in "25"}
        for job in self._listen, self._press:
            threading.Thread(target=job, daemon=True).start()

    def _show(self, name):
        said = self.run(f"from snake_course.notebook import play; play('{name}')")
        kind = "application/vnd.jupyter.widget-view+json"
        return next(
            s["data"][kind]["model_id"] for s in said if kind in s.get("data", ())
        )

    def tell(self, kind, **details):
        content = {"kind": kind, "run": "1", **details}
        data = {"method": "custom", "content": content}
        self.send("comm_msg", comm_id=self.game, data=data)

    def play(self, name):
        self.game, before = self.games[name], self.pictures
        self.tell("start")
        self.state = "playing"
        until(lambda: self.pictures > before + 5)

    def _press(self):
        with suppress(OSError, websocket.WebSocketException):
            for key in cycle(KEYS):
                if self.state == "playing":
                    self.tell("tap", key=key, position=key)
                if self.state != "held" and key == KEYS[0]:
                    self.tell("watch")
                time.sleep(0.25)

    def _listen(self):
        with suppress(OSError, websocket.WebSocketException):
            while text := self.socket.recv():
                self.bytes += len(text)
                news = json.loads(text)["content"].get("data", {}).get("content", {})
                if moments := news.get("moments"):
                    self.pictures += any(any(moment["bands"]) for moment in moments)
                    self.ms = moments[-1]["time"]
                self.is_resting = news.get("resting", self.is_resting)


def total(hub, amount, login=None):
    """A sum over the hub's processes, or over those of one account."""
    amounts = []
    for process in hub.processes():
        with suppress(psutil.NoSuchProcess):
            if login in (None, process.username()):
                amounts.append(amount(process))
    return sum(amounts)


def cpu(hub):
    return total(hub, lambda process: sum(process.cpu_times()[:4]))


def megabytes(hub, login):
    return total(hub, lambda process: process.memory_full_info().pss, login) / 1e6


def watch(label, hub, players):
    def counts():
        each = [(p.bytes / 1000, p.pictures, p.ms / 1000) for p in players]
        return [cpu(hub), *map(sum, zip(*each))]

    time.sleep(1)
    before, began = counts(), time.monotonic()
    time.sleep(SECONDS)
    span = (time.monotonic() - began) * len(players)
    cores, kb, pictures, pace = ((b - a) / span for a, b in zip(before, counts()))
    memory = megabytes(hub, players[0].login)
    cells = f"{cores:.3f} | {memory:.0f} | {kb:.1f} | {pictures:.1f} | {pace:.0%}"
    print(f"| {label} | {cells} |", flush=True)


def main(count):
    names = [f"learner{number}" for number in range(count)]
    enrol(names)
    with accounts(names), Hub() as hub:
        players = [Player(hub, name) for name in names]
        before = cpu(hub)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(Player.arrive, players))
        print(f"Load of the machine: {psutil.getloadavg()[0]:.1f}")
        print(f"A login and a kernel: {(cpu(hub) - before) / count:.1f} CPU seconds")
        print(f"The hub and its proxy: {megabytes(hub, 'root'):.0f} MB")
        print("| For each learner | Cores | MB | kB a second | Pictures | Speed |")
        first = players[0]
        watch("No game", hub, players)
        first.play("5")
        watch("Lesson 5", hub, [first])
        first.state = "watching"
        until(lambda: first.is_resting)
        watch("Resting", hub, [first])
        first.state = "held"
        first.tell("hold")
        watch("Held", hub, [first])
        for number, player in enumerate(players, 1):
            player.play("2")
            if number == 1 or number % 2 == 0:
                watch(f"Lesson 2, {number} playing", hub, players[:number])


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 8)
