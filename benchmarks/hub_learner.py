"""Simulated learners, who send a kernel the messages that a browser's widgets would."""

import asyncio
import hashlib
import io
import json
import re
import time
from typing import Any

import psutil
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from PIL import Image
from tornado.websocket import websocket_connect

from benchmarks import scenes
from benchmarks.hub_server import Hub

PROTOCOL = "v1.kernel.websocket.jupyter.org"


class Learner:
    """One kernel and its slider. A subclass says what the scene is and how its frames come."""

    title: str
    cell: str
    has_readout: bool  # tells the scene's slider from the one that every scene defines

    def __init__(self, hub: Hub, name: str) -> None:
        self.hub, self._kernels = hub, f"user/{name}/api/kernels"
        self.sent: list[float] = []
        self._frames: list[tuple[float, Any]] = []
        self._models: dict[str, dict[str, Any]] = {}
        self._session, self._heard = Session(), asyncio.Event()
        self._in_flight: str | None = None
        self._held: float | None = None
        self._subshell = self._printed = self._error = ""

    async def open(self) -> None:
        """Start a kernel and run the scene's cell in it."""
        self._path = f"{self._kernels}/{(await self.hub.call('POST', self._kernels))['id']}"
        request = self.hub.request(
            "ws", f"{self._path}/channels?session_id={self._session.session}"
        )
        self._socket = await websocket_connect(
            request, on_message_callback=self._receive, subprotocols=[PROTOCOL]
        )
        assert self._socket.protocol
        self._socket.protocol.set_nodelay(True)  # as browsers do
        # JupyterLab gives widget messages a subshell, apart from the one that runs cells.
        self._in_flight = self._send("create_subshell_request", "control")
        await self.settle()
        await self._run(scenes.COMMON + self.cell)
        self._slider = self._find(_model_name="FloatSliderModel", readout=self.has_readout)
        self.kernel = psutil.Process(int(await self._run("import os; print(os.getpid())")))
        self.server = self.kernel.parent()
        self._attach()
        await self.settle()

    async def close(self) -> None:
        self._socket.close()
        await self.hub.call("DELETE", self._path)

    def move(self, value: float) -> None:
        """A widget has one update in flight. Until the kernel is idle, later ones are merged."""
        if self._in_flight:
            self._held = value
        else:
            self.sent.append(value)
            update = {"method": "update", "state": {"value": value}, "buffer_paths": []}
            self._in_flight = self._send("comm_msg", comm_id=self._slider, data=update)

    async def settle(self) -> None:
        """Wait until the kernel has answered everything."""
        async with asyncio.timeout(60):
            while self._busy() and not self._error:
                self._heard.clear()
                await self._heard.wait()
        if self._error:
            raise RuntimeError(f"{self._path}: {self._error}")

    def take_frames(self) -> list[tuple[float, str]]:
        """When each new frame came, and a digest of what it left on the screen."""
        frames, self._frames = self._frames, []
        return [(when, hashlib.sha256(self._paint(frame)).hexdigest()) for when, frame in frames]

    def _attach(self) -> None:
        raise NotImplementedError

    def _hear(self, data: dict[str, Any], buffers: list[bytes]) -> None:
        raise NotImplementedError

    def _paint(self, frame: Any) -> bytes:
        raise NotImplementedError

    def _busy(self) -> bool:
        return self._in_flight is not None

    def _find(self, **wanted: Any) -> str:
        return next(comm for comm, state in self._models.items() if wanted.items() <= state.items())

    async def _run(self, code: str) -> str:
        self._printed = ""
        self._in_flight = self._send("execute_request", code=code, silent=False)
        await self.settle()
        return self._printed

    def _send(self, kind: str, channel: str = "shell", **content: Any) -> str:
        message = self._session.msg(kind, content)
        if kind == "comm_msg":
            message["header"]["subshell_id"] = self._subshell
        packed = serialize_msg_to_ws_v1(message, channel, self._session.pack)
        self._socket.write_message(packed, binary=True)
        return str(message["msg_id"])

    def _receive(self, packed: str | bytes | None) -> None:
        self._heard.set()
        if packed is None:
            self._error = "the websocket closed"
            return
        _, parts = deserialize_msg_from_ws_v1(packed)
        header, parent, _, content = map(json.loads, parts[:4])
        match header["msg_type"]:
            case "create_subshell_reply":
                self._subshell, self._in_flight = content["subshell_id"], None
            case "comm_open":
                self._models[content["comm_id"]] = content["data"]["state"]
            case "comm_msg":
                self._hear(content["data"], parts[4:])
            case "stream" if content["name"] == "stdout":
                self._printed += content["text"]
            case "error":
                self._error = f"{content['ename']}: {content['evalue']}"
            case "status" if content["execution_state"] == "idle":
                if parent.get("msg_id") == self._in_flight and self._subshell:
                    held, self._held, self._in_flight = self._held, None, None
                    if held is not None:
                        self.move(held)


class TrainerLearner(Learner):
    """A frame is a new value of one HTML widget."""

    title, cell, has_readout = "trainer", scenes.TRAINER, False

    def _attach(self) -> None:
        """An HTML widget needs no greeting."""

    def _hear(self, data: dict[str, Any], buffers: list[bytes]) -> None:
        state = data["state"]
        if 'class="readout"' in str(state.get("value")):
            self._frames.append((time.monotonic(), state["value"]))

    def _paint(self, frame: str) -> bytes:
        return re.sub(r"\b[mp][0-9a-f]{10}\b", "", frame).encode()  # These names are random.


class IpymplLearner(Learner):
    """The kernel says that the canvas is stale, the browser asks for a draw, and a PNG follows."""

    title, cell, has_readout = "ipympl", scenes.PEERS["ipympl"], True
    _awaits_image = False
    _screen: Image.Image | None = None

    def _attach(self) -> None:
        self._canvas = self._find(_model_name="MPLCanvasModel")
        for greeting in ("refresh", "send_image_mode", "initialized"):
            self._tell_canvas(greeting)
        self._ask_for_image()

    def _hear(self, data: dict[str, Any], buffers: list[bytes]) -> None:
        if data["method"] == "custom" and hasattr(self, "_canvas"):
            match json.loads(data["content"]["data"])["type"]:
                case "draw":
                    self._ask_for_image()
                case "binary":
                    self._frames.append((time.monotonic(), buffers[0]))
                    self._awaits_image = False

    def _paint(self, frame: bytes) -> bytes:
        # Each image after the first is clear wherever nothing has changed.
        image = Image.open(io.BytesIO(frame))
        self._screen = Image.alpha_composite(self._screen, image) if self._screen else image
        return self._screen.tobytes()

    def _busy(self) -> bool:
        return super()._busy() or self._awaits_image

    def _ask_for_image(self) -> None:
        if not self._awaits_image:
            self._awaits_image = True
            self._tell_canvas("draw")

    def _tell_canvas(self, kind: str) -> None:
        data = {"method": "custom", "content": {"type": kind}}
        self._send("comm_msg", comm_id=self._canvas, data=data)
