"""PairingGroup, for programs that do not have Charm's sources."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsIndex

import pairex

from . import _pairing
from ._element import ZR, pc_element


class PairingGroup:
    """The groups of one pairing.

    param_id is one of pairex.curves(), or one of Charm's names, or with param_file the path of
    PBC's parameters. For the last two, bls12-381 stands in, with a CurveNotice. The seeds
    are ignored.
    """

    def __init__(
        self,
        param_id: str,
        param_file: bool = False,
        secparam: int = 512,
        verbose: bool = False,
        seed1: int | None = None,
        seed2: int | None = None,
    ) -> None:
        if not isinstance(secparam, int) or secparam < 1:
            raise pairex.Error("secparam must be a positive number of bits")
        self.Pairing = _pairing.pairing(file=param_id) if param_file else _pairing.pairing(param_id)
        self.param = param_id
        self.secparam = secparam
        self._is_verbose = verbose

    def __str__(self) -> str:
        return str(self.Pairing)

    def order(self) -> int:
        """The prime order of the groups."""
        return _pairing.order(self.Pairing)

    def groupSetting(self) -> str:
        """Always "pairing"."""
        return "pairing"

    def groupType(self) -> str:
        """The name that was asked for."""
        return self.param

    def messageSize(self) -> int:
        """secparam in whole bytes."""
        return -(-self.secparam // 8)

    def init(self, type: int, value: pc_element | SupportsIndex | None = None) -> pc_element:
        """That integer in ZR, by default zero, or the identity of another group."""
        return _pairing.init(self.Pairing, type, 0 if value is None else value)

    def random(self, _type: int = ZR, count: int = 1, seed: int | None = None) -> Any:
        """A random element, or a tuple of them. A seed makes one repeatable, and so public."""
        if count < 1 or (count > 1 and seed is not None):
            raise pairex.Error("count must be at least 1, and with a seed exactly 1")
        elements = tuple(_pairing.random(self.Pairing, _type, seed) for _ in range(count))
        return elements if count > 1 else elements[0]

    def hash(self, args: object, type: int = ZR) -> pc_element:
        """Hashes text, bytes, integers, elements, and lists and dicts of them, to ZR, G1 or G2."""
        return _pairing.H(self.Pairing, args, type)

    def pair_prod(self, lhs: Sequence[pc_element], rhs: Sequence[pc_element]) -> pc_element:
        """A product of pairings, with one final exponentiation."""
        return _pairing.pair(lhs, rhs, self.Pairing)

    def ismember(self, obj: object) -> bool:
        """Whether it is an element of these groups."""
        return _pairing.ismember(self.Pairing, obj)

    def ismemberList(self, obj: Iterable[object]) -> bool:
        """Whether every item is."""
        return all(map(self.ismember, obj))

    def ismemberDict(self, obj: Mapping[Any, object]) -> bool:
        """Whether every value is."""
        return self.ismemberList(obj.values())

    def serialize(self, obj: pc_element, compression: bool = True) -> bytes:
        """An element as printable bytes, which PBC cannot read."""
        return _pairing.serialize(obj, compression)

    def deserialize(self, obj: bytes, compression: bool = True) -> pc_element:
        """Reads what serialize gave with the same compression, or raises pairex.Error."""
        return _pairing.deserialize(self.Pairing, obj, compression)

    def debug(self, data: object, prefix: object = None) -> None:
        """Prints, if the group is verbose."""
        if self._is_verbose:
            print(data if prefix is None else f"{prefix} {data}")

    def InitBenchmark(self) -> bool:
        """Clears the benchmark."""
        return _pairing.InitBenchmark(self.Pairing)

    def StartBenchmark(self, options: Iterable[str]) -> bool:
        """Takes RealTime, CpuTime, Add, Sub, Mul, Div, Exp, Pair and Granular.

        The recorder adds PredictedTime, in seconds, and Calls, the operations that pairex ran.
        """
        return _pairing.StartBenchmark(self.Pairing, options)

    def EndBenchmark(self) -> bool:
        """Stops it, on the thread that started it."""
        return _pairing.EndBenchmark(self.Pairing)

    def GetBenchmark(self, option: str) -> Any:
        """One result."""
        return _pairing.GetBenchmark(self.Pairing, option)

    def GetGeneralBenchmarks(self) -> dict[str, Any]:
        """The times in seconds, and the counts."""
        return _pairing.GetGeneralBenchmarks(self.Pairing)

    def GetGranularBenchmarks(self) -> dict[str, list[int]]:
        """Each count as a list, whose indexes are ZR, G1, G2 and GT."""
        return _pairing.GetGranularBenchmarks(self.Pairing)


def extract_key(g: pc_element) -> bytes:
    """A symmetric key of 32 bytes from an element."""
    return bytes.fromhex(_pairing.hashPair(g).decode())
