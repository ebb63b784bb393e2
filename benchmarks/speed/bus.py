"""A 400 kHz I2C bus in smbus2's place. Both sides reach it through luma, which opens it itself.

A message takes 9 bit times for each byte, its address and control byte included.
"""

import time
from collections.abc import Callable
from typing import Any

import smbus2

BYTE_SECONDS = 9 / 400_000
_SPIN_SECONDS = 0.00015  # a sleep overshoots by about this much


class TimedBus:
    def __init__(self, on_command: Callable[[list[int]], None] = lambda values: None) -> None:
        self.sent = 0  # with each message's address and control byte
        self._on_command = on_command

    def install(self) -> "TimedBus":
        """The next interface that luma opens gets this bus."""
        smbus2.SMBus = lambda port: self  # type: ignore[assignment, misc]
        return self

    def write_i2c_block_data(self, address: int, control: int, values: list[int]) -> None:
        self._carry(2 + len(values))
        self._on_command(values)

    def i2c_rdwr(self, *messages: Any) -> None:
        self._carry(sum(1 + len(message) for message in messages))

    def close(self) -> None:
        pass

    def _carry(self, size: int) -> None:
        end = time.perf_counter() + size * BYTE_SECONDS
        self.sent += size
        if size * BYTE_SECONDS > _SPIN_SECONDS:
            time.sleep(size * BYTE_SECONDS - _SPIN_SECONDS)
        while time.perf_counter() < end:
            pass
