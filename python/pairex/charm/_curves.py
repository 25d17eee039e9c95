"""Which curve stands in for each of Charm's, and whether it must act as a symmetric one."""

from __future__ import annotations

import re
import warnings
from typing import NamedTuple

import pairex

_SYMMETRIC = ("SS512", "SS1024", "SS1536")
_ASYMMETRIC = ("MNT159", "MNT160", "MNT201", "MNT224", "BN158", "BN254", "BN256")
# PBC's types of parameters, and whether each is symmetric.
_PBC_TYPES = {"a": True, "a1": True, "e": True, "i": True, "d": False, "f": False, "g": False}


class CurveNotice(UserWarning):
    """bls12-381 stands in for the curve that was asked for."""


class Choice(NamedTuple):
    curve: pairex.Curve
    is_symmetric: bool


def by_name(name: str) -> Choice:
    """For one of Charm's names, or one of pairex.curves()."""
    if name in _SYMMETRIC + _ASYMMETRIC:
        return _stand_in(f"Charm's curve {name}", name in _SYMMETRIC)
    if name not in pairex.curves():
        names = ", ".join([*_SYMMETRIC, *_ASYMMETRIC, *pairex.curves()])
        raise pairex.Error(f"there is no curve {name!r}, only {names}")
    return Choice(pairex.Curve(name), False)


def by_parameters(text: str) -> Choice:
    """For the text of PBC's parameters, of which only the type is read."""
    found = re.search(r"^\s*type\s+(\w+)", text.lower(), re.MULTILINE)
    if not found or found[1] not in _PBC_TYPES:
        raise pairex.Error("these are not PBC's parameters: they have no line such as 'type a'")
    return _stand_in(f"PBC's curve of type {found[1]}", _PBC_TYPES[found[1]])


def _stand_in(asked: str, is_symmetric: bool) -> Choice:
    curve = pairex.Curve("bls12-381")
    notice = f"pairex uses bls12-381 in place of {asked}, so bytes and hashes differ from PBC's."
    if is_symmetric:
        notice += (
            " It keeps each point in both G1 and G2, in groups of prime order."
            " Check the scheme's proof of security again for that setting."
        )
    warnings.warn(notice, CurveNotice, stacklevel=5)
    return Choice(curve, is_symmetric)
