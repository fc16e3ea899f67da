"""The full-screen terminal: it draws what it is told to, at any size, and hands over keys one by one."""

from __future__ import annotations

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from typing import TypeVar

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout, UIContent, UIControl, Window
from prompt_toolkit.output import ColorDepth

from rulerun.terminal.drawing.canvas import Canvas, output_encoding
from rulerun.terminal.drawing.text import Style

T = TypeVar("T")
Drawing = Callable[[Canvas], None]
_NAMES = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "s-tab": "backtab", "c-h": "backspace"}
_LEAVING = ("c-c", "c-d", "<sigint>")


class Quit(Exception):
    """The people have left, or their terminal has."""


@cache
def _style(style: Style, coloured: bool) -> str:
    words = ["bold"] * style.bold + ["underline"] * style.underline
    if style.reverse or (style.solid and not coloured):
        words.append("reverse")
    if coloured:
        words += [f"{side}:{colour}" for side, colour in (("fg", style.foreground), ("bg", style.background)) if colour]
    return " ".join(words)


class Console(UIControl):
    def __init__(self) -> None:
        self._coloured = not os.environ.get("NO_COLOR")
        self._encoding = output_encoding()
        self._drawing: Drawing = lambda canvas: None
        self._keys: asyncio.Queue[str] = asyncio.Queue()
        self._left = False
        bindings = KeyBindings()
        for key in (Keys.Any, *(key for key in Keys if key not in (Keys.Any, Keys.CPRResponse))):
            bindings.add(key, eager=True)(self._pressed)
        depth = None
        if not self._coloured:
            depth = ColorDepth.DEPTH_1_BIT
        elif os.environ.get("COLORTERM") in ("truecolor", "24bit"):
            depth = ColorDepth.DEPTH_24_BIT
        self._app: Application[None] = Application(
            Layout(Window(self, always_hide_cursor=True)), key_bindings=bindings, full_screen=True, color_depth=depth
        )
        self._app.ttimeoutlen = 0.1

    def run(self, play: Callable[[], Awaitable[T]]) -> T:
        """The terminal is put back as it was, however `play` ends."""

        async def both() -> T:
            started = asyncio.Event()
            showing = asyncio.create_task(self._app.run_async(started.set, set_exception_handler=False))
            showing.add_done_callback(lambda _: started.set())
            showing.add_done_callback(lambda _: self._leave())
            await started.wait()
            try:
                return await play()
            finally:
                if self._app.is_running and not self._app.is_done:
                    self._app.exit()
                with suppress(EOFError, OSError):
                    await showing

        return asyncio.run(both())

    def show(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self._app.invalidate()

    async def key(self, seconds: float | None = None) -> str | None:
        """The next key, or None when the time has passed. Raises Quit on Ctrl-C."""
        key = None
        with suppress(TimeoutError):
            key = await asyncio.wait_for(self._keys.get(), None if seconds is None else max(seconds, 0.001))
        if self._left:
            raise Quit
        return key

    def is_focusable(self) -> bool:
        return True

    def create_content(self, width: int, height: int) -> UIContent:
        canvas = Canvas(width, height, self._encoding)
        self._drawing(canvas)
        lines: list[StyleAndTextTuples] = [
            [(_style(span.style, self._coloured), span.text) for span in row] for row in canvas.rows()
        ]
        return UIContent(lines.__getitem__, len(lines), show_cursor=False)

    def _pressed(self, event: KeyPressEvent) -> None:
        key = event.key_sequence[0].key
        name = key.value if isinstance(key, Keys) else key
        if name in _LEAVING:
            self._leave()
        elif name == "c-z" and sys.platform != "win32":
            self._app.suspend_to_background()
        elif name == "c-l":
            self._app.renderer.clear()
        else:
            self._keys.put_nowait(_NAMES.get(name, name))

    def _leave(self) -> None:
        self._left = True
        self._keys.put_nowait("")
