"""Stands in for the part of charm.core.math.integer that pairing schemes use: strings of bits.

There is no modular arithmetic, so schemes over RSA or the integers do not run.
"""

from __future__ import annotations

import operator
import secrets
from typing import SupportsIndex

__all__ = ["bitsize", "int2Bytes", "integer", "randomBits"]


class integer:
    """A number, or big-endian bytes or text as one. It has ^ and ==."""

    __slots__ = ("_value",)

    def __init__(self, value: SupportsIndex | bytes | str) -> None:
        if isinstance(value, str):
            value = value.encode()
        self._value = (
            int.from_bytes(value, "big") if isinstance(value, bytes) else operator.index(value)
        )

    def __index__(self) -> int:
        return self._value

    def __xor__(self, other: SupportsIndex) -> integer:
        return integer(self._value ^ operator.index(other))

    __rxor__ = __xor__

    def __eq__(self, other: object) -> bool:
        return self._value == int(other) if isinstance(other, integer | int) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._value)

    def __repr__(self) -> str:
        return str(self._value)


def randomBits(bits: int) -> int:
    return secrets.randbits(bits)


def bitsize(number: SupportsIndex) -> int:
    return operator.index(number).bit_length()


def int2Bytes(number: SupportsIndex) -> bytes:
    return operator.index(number).to_bytes((bitsize(number) + 7) // 8, "big")
