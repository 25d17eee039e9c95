"""Stands in for charm.core.math.pairing. PairingGroup is built on it too."""

from __future__ import annotations

import base64
import hashlib
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, SupportsIndex

import pairex

from . import _curves
from ._benchmark import Benchmark
from ._element import G1, G2, GT, TYPE_NAMES, ZR, Setting, checked_element, pc_element

__all__ = [
    "G1", "G2", "GT", "ZR", "EndBenchmark", "GetBenchmark", "GetGeneralBenchmarks",
    "GetGranularBenchmarks", "H", "InitBenchmark", "StartBenchmark", "deserialize", "hashPair",
    "init", "ismember", "order", "pair", "pairing", "pc_element", "random", "serialize",
]  # fmt: skip

_TAG = "PAIREX-CHARM-V01-"
_FORMAT_VERSION = 1
_DEEPEST = 32


class pairing(Setting):
    """From the name of a curve, or from PBC's parameters as text or as a file."""

    def __init__(
        self,
        name: str | None = None,
        *,
        string: str | None = None,
        file: str | os.PathLike[str] | None = None,
    ) -> None:
        if file is not None:
            string = Path(file).read_text(encoding="utf-8-sig", errors="replace")
        super().__init__(
            _curves.by_name(str(name)) if string is None else _curves.by_parameters(string)
        )


def _value_type(setting: Setting, type_: int) -> Any:
    if type_ not in (ZR, G1, G2, GT):
        raise pairex.Error(f"the type must be ZR, G1, G2 or GT, not {type_!r}")
    return getattr(setting.curve, ("Scalar", "G1", "G2", "Gt")[type_])


def _generator_power(setting: Setting, type_: int, exponent: Any) -> pc_element:
    curve = setting.curve
    _value_type(setting, type_)
    if type_ == ZR:
        return pc_element(setting, ZR, curve.Scalar(exponent))
    if type_ == GT:
        return pc_element(setting, GT, curve.Gt.generator() ** exponent)
    p = curve.G1.generator() * exponent if type_ == G1 or setting.is_symmetric else None
    q = curve.G2.generator() * exponent if type_ == G2 or setting.is_symmetric else None
    return pc_element(setting, type_, p, q)


def order(setting: Setting) -> int:
    return setting.curve.Scalar.order()


def init(setting: Setting, type_: int, value: pc_element | SupportsIndex = 0) -> pc_element:
    if isinstance(value, pc_element):
        if value.type != type_ or not ismember(setting, value):
            raise TypeError("init was given an element of another group")
        return value
    if type_ == ZR:
        return _generator_power(setting, ZR, value)
    if value not in (0, 1):
        raise pairex.Error("outside ZR, init gives only the identity: pass 1, 0 or no value")
    return _generator_power(setting, type_, 0)


def random(setting: Setting, type_: int, seed: int | None = None) -> pc_element:
    scalars = setting.curve.Scalar
    exponent = scalars.random() if seed is None else scalars.hash(f"{type_} {seed}", _TAG + "SEED")
    return _generator_power(setting, type_, exponent)


def ismember(setting: Setting, value: object) -> bool:
    """Every element has been checked, so this asks only whether it is of this setting."""
    return isinstance(value, pc_element) and value.setting.choice == setting.choice


def _halves_to_pair(a: object, b: object) -> tuple[pairex.G1, pairex.G2]:
    if not (isinstance(a, pc_element) and isinstance(b, pc_element) and a.is_point and b.is_point):
        raise TypeError("pair takes two points")
    if not ismember(a.setting, b):
        raise TypeError(f"cannot pair a point of {a.setting} with one of {b.setting}")
    for p, q in (a.halves[0], b.halves[1]), (b.halves[0], a.halves[1]):
        if p is not None and q is not None:
            a.setting.count("Pair", GT)
            return p, q
    if not a.setting.is_symmetric:
        raise TypeError(f"pair takes a point of G1 and one of G2, not two of {TYPE_NAMES[a.type]}")
    raise pairex.Error(
        "cannot pair two points that both come from hashes to the same group, since a hash cannot"
        " be copied to the other: hash one of them to G1, and the other to G2"
    )


def pair(
    a: pc_element | Sequence[pc_element],
    b: pc_element | Sequence[pc_element],
    setting: Setting | None = None,
) -> pc_element:
    """The pairing of two points, in either order, or the product over two lists of points."""
    if isinstance(a, pc_element):
        return pc_element(a.setting, GT, pairex.pair(*_halves_to_pair(a, b)))
    if isinstance(b, pc_element):
        raise TypeError("pair takes two points, or two lists of points")
    if len(a) != len(b):
        raise pairex.Error(f"the lists have {len(a)} and {len(b)} points")
    points = [half for p, q in zip(a, b, strict=True) for half in _halves_to_pair(p, q)]
    if points:
        return pc_element(a[0].setting, GT, pairex.pair_product(*points))
    if setting is None:
        raise pairex.Error("the lists are empty, so their group is not known: use pair_prod")
    return init(setting, GT)


def _hash_input(value: object, depth: int = 0) -> bytes:
    """Different values give different bytes, except that text counts as its UTF-8."""
    if depth > _DEEPEST:
        raise pairex.Error(f"cannot hash what is nested more than {_DEEPEST} deep")
    if isinstance(value, str | bytes | bytearray):
        return pairex.serialize("bytes", value)
    if isinstance(value, pc_element):
        return pairex.serialize("point" if value.is_point else "value", value.canonical())
    if isinstance(value, SupportsIndex):
        return pairex.serialize("integer", hex(value))
    if isinstance(value, tuple | list):
        return pairex.serialize("list", *(_hash_input(item, depth + 1) for item in value))
    if isinstance(value, dict):
        items = sorted(_hash_input(item, depth + 1) for item in value.items())
        return pairex.serialize("dict", *items)
    raise TypeError(f"cannot hash a {type(value).__name__}")


def H(setting: Setting, value: object, type_: int = ZR) -> pc_element:
    result = _value_type(setting, type_).hash(_hash_input(value), _TAG + TYPE_NAMES[type_])
    return pc_element(setting, type_, *((None, result) if type_ == G2 else (result, None)))


def hashPair(element: pc_element) -> bytes:
    """A SHA-256 of the element, in hex."""
    return hashlib.sha256(_TAG.encode() + _hash_input(element)).hexdigest().encode()


def _encoding(is_point: bool, compression: bool) -> tuple[pairex.Encoding, ...]:
    return (pairex.Encoding.uncompressed,) if is_point and not compression else ()


def serialize(element: pc_element, compression: bool = True) -> bytes:
    """The type, a colon, and in base64 the version, a bit for each half, and those halves."""
    if not isinstance(element, pc_element):
        raise TypeError(f"cannot serialize a {type(element).__name__}")
    present = {1 << i: half for i, half in enumerate(element.halves) if half is not None}
    encoding = _encoding(element.is_point, compression)
    body = b"".join(half.encode(*encoding) for half in present.values())
    return b"%d:" % element.type + base64.b64encode(bytes([_FORMAT_VERSION, sum(present)]) + body)


def deserialize(setting: Setting, data: bytes, compression: bool = True) -> pc_element:
    if not isinstance(data, bytes | bytearray):
        raise TypeError(f"cannot deserialize a {type(data).__name__}: pass bytes")
    prefix, _, text = data.strip().partition(b":")
    try:
        type_ = (b"0", b"1", b"2", b"3").index(prefix)
        version, present, *_ = (payload := base64.b64decode(text, validate=True))[:2]
    except ValueError:
        raise pairex.Error("not a serialized element: expected a type, ':' and base64") from None
    is_point = type_ in (G1, G2)
    allowed = (1, 2, 3) if is_point and setting.is_symmetric else (2 if type_ == G2 else 1,)
    if version != _FORMAT_VERSION or present not in allowed:
        raise pairex.Error(
            f"not an element of {setting} in format version 1. PBC's bytes cannot be read."
        )

    body, curve, encoding = payload[2:], setting.curve, _encoding(is_point, compression)
    if not is_point:
        return pc_element(setting, type_, _value_type(setting, type_).decode(body))
    split = (0, len(body), 0, len(curve.G1.identity().encode(*encoding)))[present]
    p = curve.G1.decode(body[:split], *encoding) if present & 1 else None
    q = curve.G2.decode(body[split:], *encoding) if present & 2 else None
    return checked_element(setting, type_, p, q)


def _benchmark(setting: Setting) -> Benchmark:
    if setting.benchmark is None:
        raise pairex.Error("there is no benchmark: call InitBenchmark first")
    return setting.benchmark


def InitBenchmark(setting: Setting) -> bool:
    setting.benchmark = Benchmark()
    return True


def StartBenchmark(setting: Setting, options: Iterable[str]) -> bool:
    _benchmark(setting).start(options)
    return True


def EndBenchmark(setting: Setting) -> bool:
    _benchmark(setting).end()
    return True


def GetBenchmark(setting: Setting, option: str) -> Any:
    return _benchmark(setting).result(option)


def GetGeneralBenchmarks(setting: Setting) -> dict[str, Any]:
    return _benchmark(setting).general()


def GetGranularBenchmarks(setting: Setting) -> dict[str, list[int]]:
    return _benchmark(setting).granular()
