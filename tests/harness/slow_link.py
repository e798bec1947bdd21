"""A loopback proxy that delays every byte, to stand in for a distant server."""

import asyncio
import contextlib
import dataclasses
import threading
from collections.abc import Iterator

from tests.harness.lab import Server, free_port


@contextlib.contextmanager
def slow_link(server: Server, round_trip: float = 0.15) -> Iterator[Server]:
    """The same server, on a port where each round trip takes this many seconds longer."""
    port, ready, done = free_port(), threading.Event(), threading.Event()

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                asyncio.get_running_loop().call_later(round_trip / 2, writer.write, data)
            await asyncio.sleep(round_trip)

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", server.port)
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(relay(reader, far_writer), relay(far_reader, writer))

    async def listen() -> None:
        with contextlib.closing(await asyncio.start_server(connect, "127.0.0.1", port)):
            ready.set()
            await asyncio.to_thread(done.wait)

    # Playwright has the main thread's event loop.
    thread = threading.Thread(target=asyncio.run, args=[listen()])
    thread.start()
    try:
        ready.wait(10)
        yield dataclasses.replace(server, port=port)
    finally:
        done.set()
        thread.join()
