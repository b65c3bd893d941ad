"""Messages between a client and a kernel.

The client sends pickles. The kernel answers in JSON, because it may be running a student's code.
"""

import json
import pickle
import socket
import struct
from typing import Any

HEADER = struct.Struct("!I")
FORK, PREPARE = b"f", b"p"
"""The first byte of each message to the warm process."""


def to_kernel(message: Any) -> bytes:
    """Returns the bytes to send."""
    return _frame(pickle.dumps(message))


def to_client(kind: str, value: Any) -> bytes:
    """Returns the bytes to send."""
    return _frame(json.dumps([kind, value]).encode())


def from_client(channel: socket.socket) -> Any:
    """Returns the next message. Raises ``EOFError`` when the client has gone."""
    (length,) = HEADER.unpack(_exactly(channel, HEADER.size))
    return pickle.loads(_exactly(channel, length))


def _frame(payload: bytes) -> bytes:
    return HEADER.pack(len(payload)) + payload


def _exactly(channel: socket.socket, count: int) -> bytes:
    received = bytearray()
    while len(received) < count:
        if not (chunk := channel.recv(count - len(received))):
            raise EOFError
        received += chunk
    return bytes(received)
