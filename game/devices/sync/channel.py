"""Whole messages, each once and in order, over a channel that promises none of that.

A frame is `number received last text`. Its number is 0 if it only says what has been received.
"""

import re
from collections.abc import Callable
from typing import Any, Literal

from game.core.fields import compact
from game.devices.ports import Peer
from game.play.clock import Clock
from game.records.parsing import parse
from game.refusal import Refusal

TICK, RESEND, HEARTBEAT, SILENCE = 0.2, 0.25, 0.8, 3.5  # seconds
LEAST_TICKS = 3  # of silence; a device that has just woken must first read what is waiting
PIECE, WINDOW = 4_000, 16  # characters in a frame; frames under way
RATE, BURST = 100, 300  # frames that are read in a second, and at once; others are sent again
FRAME = re.compile(rf"(\d{{1,9}}) (\d{{1,9}}) ([01]) (.{{0,{PIECE}}})", re.ASCII | re.DOTALL)

Health = Literal["good", "silent", "ended", "garbled"]


class Channel:
    def __init__(self, peer: Peer, clock: Clock, longest: int) -> None:
        """`longest` is the most characters that the other end may put in a message."""
        self.peer, self.clock, self.longest, self.timer = (
            peer,
            clock,
            longest,
            f"channel {id(self)}",
        )
        self.on_message: Callable[[Any], None] = lambda _: None  # refuses a wrong one
        self.on_health: Callable[[], None] = lambda: None
        self.health: Health = "good"
        self.numbered = self.received = self.silent_ticks = 0
        self.unconfirmed: dict[int, str] = {}
        self.sent_at: dict[int, float] = {}
        self.early: dict[int, tuple[bool, str]] = {}
        self.partial = ""
        self.heard_at = self.spoke_at = clock.now()
        self.allowance = float(BURST)
        peer.on_text, peer.on_end = self.hear, self.close
        clock.after(self.timer, TICK, self.tick)

    @property
    def is_open(self) -> bool:
        return self.health in ("good", "silent")

    def send(self, message: object) -> None:
        text = compact(message) if self.is_open else ""
        for start in range(0, len(text), PIECE):
            self.numbered += 1
            last = start + PIECE >= len(text)
            self.unconfirmed[self.numbered] = f"{last:d} {text[start : start + PIECE]}"
        self.push()

    def push(self) -> None:
        now = self.clock.now()
        for number in list(self.unconfirmed)[:WINDOW]:
            if number not in self.sent_at or now - self.sent_at[number] >= RESEND:
                self.sent_at[number] = now
                self.speak(number, self.unconfirmed[number])

    def speak(self, number: int = 0, rest: str = "0 ") -> None:
        self.spoke_at = self.clock.now()
        self.peer.send(f"{number} {self.received} {rest}")

    def tick(self) -> None:
        self.clock.after(self.timer, TICK, self.tick)
        self.push()
        if self.clock.now() - self.spoke_at >= HEARTBEAT:
            self.speak()
        self.silent_ticks += 1
        if self.clock.now() - self.heard_at >= SILENCE and self.silent_ticks >= LEAST_TICKS:
            self.become("silent")

    def hear(self, text: object) -> None:
        now = self.clock.now()
        self.allowance = min(self.allowance + RATE * (now - self.heard_at), BURST)
        self.heard_at, self.silent_ticks = now, 0
        if self.allowance < 1 or not self.is_open:
            return
        self.allowance -= 1
        try:
            if not (frame := FRAME.fullmatch(text) if isinstance(text, str) else None):
                raise Refusal("garbled")
            self.become("good")
            self.take(int(frame[1]), int(frame[2]), frame[4], last=frame[3] == "1")
        except Refusal:
            self.close("garbled")

    def take(self, number: int, confirmed: int, text: str, *, last: bool) -> None:
        for old in [it for it in self.sent_at if it <= confirmed]:
            del self.unconfirmed[old], self.sent_at[old]
        if self.received < number <= self.received + WINDOW:
            self.early[number] = last, text
        while self.is_open and (piece := self.early.pop(self.received + 1, None)):
            self.received += 1
            self.partial += piece[1]
            if len(self.partial) > self.longest:
                raise Refusal("garbled")
            if piece[0]:
                whole, self.partial = self.partial, ""
                self.on_message(parse(whole))
        if number and self.is_open:
            self.speak()
        self.push()

    def become(self, health: Health) -> None:
        if health != self.health:
            self.health = health
            self.on_health()

    def close(self, why: Health = "ended") -> None:
        if self.is_open:
            self.clock.cancel(self.timer)
            self.unconfirmed, self.sent_at = {}, {}
            self.peer.close()
            self.become(why)
