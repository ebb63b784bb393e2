"""The panel's bus, through luma's I2C interface.

luma's device classes are left out: they send whole frames, and each new one adds an exit hook.
"""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from luma.core.error import Error as LumaError
from luma.core.interface import serial

from pig_box.core.panel.commands import ADDRESSES, WIDTH, first_column, go_to
from pig_box.core.panel.panel import SPAN_COST, Panel
from pig_box.pi.lines import PinError, open_pin, pin_faults

PORT = 1
_COMMAND, _DATA = b"\x00", b"\x40"  # the control byte that begins a message
_MOST_MESSAGES = 42  # in one transfer: Linux's I2C_RDWR_IOCTL_MAX_MSGS
_SPAN = re.compile(rb"[^\0]+(?:\0{1,%d}[^\0]+)*" % SPAN_COST)  # in two frames' XOR; see `changed_span`
_RESET_SECONDS = 0.001
_AFTER_RESET_SECONDS = 0.1  # as u8g2 waits: some modules need far longer than their data sheet says


@contextmanager
def open_reset(number: int, factory: Any = None) -> Iterator[Callable[[], None]]:
    """Holds the panel's RES pin high, and yields a function that pulses it. Raises PinError."""

    def pulse() -> None:
        with suppress(PinError), pin_faults():  # then the panel does not answer, and that is the fault logged
            pin.state = 0
            time.sleep(_RESET_SECONDS)
            pin.state = 1
            time.sleep(_AFTER_RESET_SECONDS)

    with open_pin(number, factory) as pin:
        with pin_faults(f"GPIO {number}"):
            pin.output_with_state(1)
        yield pulse


class _Interface(serial.i2c):  # type: ignore[misc]
    def send_together(self, messages: list[bytes]) -> None:
        """One system call, with a repeated START between the messages."""
        if self._managed:
            self._bus.i2c_rdwr(*[self._i2c_msg_write(self._addr, message) for message in messages])
            return
        for message in messages:  # as with luma, a bus that was lent need only know SMBus's block writes
            if message.startswith(_DATA):
                self.data(message[1:])
            else:
                self.command(*message[1:])


class LumaBus:
    """Opens the bus when first used and after each fault, so a panel may come late, at either address."""

    def __init__(self, address: int | None = None, smbus: Any = None) -> None:
        self.address: int | None = None  # the one that answered
        self._addresses = ADDRESSES if address is None else (address,)
        self._smbus = smbus  # None: the system's
        self._interface: Any = None

    def command(self, values: bytes) -> None:
        self._transfer(lambda interface: interface.command(*values))

    def data(self, values: bytes) -> None:
        self._transfer(lambda interface: interface.data(list(values)))

    def send_together(self, messages: list[bytes]) -> None:
        """Sends messages that begin with their control byte, in as few system calls as Linux allows."""
        while messages:
            self._transfer(lambda interface: interface.send_together(messages[:_MOST_MESSAGES]))
            del messages[:_MOST_MESSAGES]

    def close(self) -> None:
        if self._interface is not None:
            with suppress(OSError):
                self._interface.cleanup()
        self._interface = self.address = None

    def _transfer(self, send: Callable[[Any], None]) -> None:
        addresses = self._addresses if self.address is None else (self.address,)
        for address in addresses:
            if self._interface is None:
                self._open(address)
            try:
                send(self._interface)
            except (OSError, LumaError):  # luma turns some of a loose wire's errors into its own
                self.close()
            else:
                return
        raise OSError("no panel answers at " + " or ".join(f"0x{address:02X}" for address in addresses))

    def _open(self, address: int) -> None:
        try:
            self._interface = _Interface(bus=self._smbus, port=PORT, address=address)
        except (LumaError, ImportError) as error:
            raise OSError(str(error)) from None
        self.address = address


class BatchingPanel(Panel):
    """Sends the same bytes as a Panel, sooner.

    A throw changes some ten spans. A system call for each message, and a Python loop over the frame's bytes,
    would add up.
    """

    _bus: LumaBus

    def _send_changes(self, old_frame: bytes) -> None:
        frame, margin, messages = self._frame, first_column(self._driver), []
        changes = (int.from_bytes(old_frame) ^ int.from_bytes(frame)).to_bytes(len(frame))
        for page, start in enumerate(range(0, len(frame), WIDTH)):
            for place, span in enumerate(_SPAN.finditer(changes, start, start + WIDTH)):
                first, past = span.span()
                messages.append(_COMMAND + go_to(first - start + margin, None if place else page))
                messages.append(_DATA + frame[first:past])
        self._bus.send_together(messages)
