"""How values pickle. Stored pickles call `restore`, so its name and its arguments never change."""

from __future__ import annotations

import copyreg
import importlib
from collections.abc import Callable
from typing import Any

_native: Any = importlib.import_module("pairex._native")

VERSION = 1
_readers: dict[str, Callable[..., object]] = {}


def restore(version: int, kind: str, *fields: object) -> object:
    """Makes a value again, with all the checks of any other input."""
    if version != VERSION:
        raise _native.Error(
            f"the pickle has the format version {version}, and this pairex reads only {VERSION}"
        )
    if kind not in _readers:
        raise _native.Error(f"this pairex does not know the pickle's kind {kind!r}")
    return _readers[kind](*fields)


def _register(
    cls: type, fields: Callable[[Any], tuple[object, ...]], read: Callable[..., object]
) -> None:
    kind = f"{cls.__module__}.{cls.__name__}".removeprefix("pairex.")
    _readers[kind] = read
    copyreg.pickle(cls, lambda value: (restore, (VERSION, kind, *fields(value))))


def _register_values() -> None:
    n = _native
    _register(n.Curve, lambda curve: (curve.name,), n.Curve)
    _register(n.ScalarType, lambda type_: (type_.curve,), lambda curve: curve.Scalar)
    _register(
        n.ElementType,
        lambda type_: (type_.curve, type_.group.name),
        lambda curve, group: {"g1": curve.G1, "g2": curve.G2, "gt": curve.Gt}[group],
    )
    for cls in n.Scalar, n.G1, n.G2, n.Gt:
        _register(cls, lambda a: (a.type, bytes(a)), lambda type_, data: type_.decode(data))
    _register(
        n.Vector,
        lambda vector: (vector.type, n.serialize(vector)),
        lambda type_, data: n.deserialize(data, [type_])[0],
    )
    _register(n.FixedBase, lambda table: (table.base,), n.FixedBase)
    _register(n.PreparedG2, lambda prepared: (prepared.point,), n.PreparedG2)
    _register(n.Domain, lambda domain: (domain.size, domain.element(0)), _domain)
    _register(n.Policy, lambda policy: (str(policy),), n.Policy.parse)


def _domain(size: int, shift: Any) -> object:
    roots = _native.Domain(shift.curve, size)
    return roots if shift == 1 else roots.coset(shift)


def _register_protocols() -> None:
    bls, bbs, ibe = _native.bls, _native.bbs, _native.ibe
    for cls in (
        *(bls.SecretKey, bls.PublicKey, bls.Signature, bls.KeyShare),
        *(bbs.SecretKey, bbs.PublicKey),
        *(ibe.MasterKey, ibe.Parameters, ibe.UserKey, ibe.KeyShare, ibe.PartialKey),
        _native.Profile,
    ):
        _register(cls, lambda stored: (stored.to_text(),), cls.from_text)
    _register(bls.SignatureShare, lambda share: (share.index, share.signature), bls.SignatureShare)
    _register(
        bls.Suite,
        lambda suite: (suite.curve, suite.scheme.name, suite.keys.name),
        lambda curve, scheme, keys: bls.Suite(curve, bls.Scheme[scheme], _native.Group[keys]),
    )


def _register_functions() -> None:
    """They pickle by name, as Python's own do, so that a pool of processes can be given one."""
    for cls in type(_native.pair), type(_native.Policy.share):
        copyreg.pickle(cls, lambda function: function.__qualname__)
    bound = type(_native.Policy.parse("a").share)
    copyreg.pickle(bound, lambda method: (getattr, (method.__self__, method.__name__)))


_register_values()
_register_protocols()
_register_functions()
