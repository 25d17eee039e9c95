"""Charm's one class for scalars, points and values of the pairing.

A symmetric pairing takes any two points. So in a symmetric group a point x g is kept as two halves,
x g1 in G1 and x g2 in G2. Nobody knows the x of a hash, so a hash has only the half that was asked
for, and so has whatever is computed from it.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any, Final, SupportsIndex

import pairex

from . import _curves
from ._benchmark import Benchmark

ZR: Final = 0
G1: Final = 1
G2: Final = 2
GT: Final = 3
TYPE_NAMES: Final = ("ZR", "G1", "G2", "GT")

PICKLE_VERSION: Final = 1


class Setting:
    """What the elements of one PairingGroup share."""

    def __init__(self, choice: _curves.Choice) -> None:
        self.choice = choice
        self.curve, self.is_symmetric = choice
        self.benchmark: Benchmark | None = None

    def count(self, operation: str, type_: int) -> None:
        if self.benchmark is not None and self.benchmark.is_running:
            self.benchmark.counts[operation, type_] += 1

    def __str__(self) -> str:
        return self.curve.name + (", with points in both groups" if self.is_symmetric else "")

    def __reduce__(self) -> tuple[object, ...]:
        return restore_setting, (PICKLE_VERSION, *self.choice)


def restore_setting(version: int, curve: pairex.Curve, is_symmetric: bool) -> Setting:
    """Stored pickles call this."""
    if version != PICKLE_VERSION:
        raise pairex.Error(
            f"the pickle has the format version {version}, and this pairex reads only 1"
        )
    return Setting(_curves.Choice(curve, is_symmetric))


class pc_element:
    """An element of ZR, G1, G2 or GT. Groups are written with *, / and **, or with +, - and *."""

    __slots__ = ("_tables", "halves", "setting", "type")

    def __init__(self, setting: Setting, type: int, first: Any, second: Any = None) -> None:
        self.setting = setting
        self.type = type
        # A point's halves in G1 and G2, either of which may be None. Any other value comes first.
        self.halves: tuple[Any, Any] = (first, second)
        self._tables: tuple[Any, Any] | None = None

    @property
    def is_point(self) -> bool:
        return self.type in (G1, G2)

    def initPP(self) -> bool:
        """Builds a table, which later powers of this element use."""
        if self.type == ZR:
            return False
        first, second = (None if a is None else pairex.FixedBase(a) for a in self.halves)
        self._tables = first, second
        return True

    def canonical(self) -> Any:
        """A value of pairex that is the same for equal elements, whichever halves they have."""
        p, q = self.halves
        if not (self.is_point and self.setting.is_symmetric):
            return q if p is None else p
        curve = self.setting.curve
        if p is None:
            return pairex.pair(curve.G1.generator(), q)
        return pairex.pair(p, curve.G2.generator())

    def _is_like(self, other: pc_element) -> bool:
        if self.setting is not other.setting and self.setting.choice != other.setting.choice:
            return False
        return self.type == other.type or (
            self.setting.is_symmetric and self.is_point and other.is_point
        )

    def _result(self, name: str, first: Any, second: Any = None) -> pc_element:
        self.setting.count(name, self.type)
        return pc_element(self.setting, self.type, first, second)

    def _scalar_operation(
        self, name: str, operation: Callable[[Any, Any], Any], other: object
    ) -> Any:
        number = _number(other)
        if number is None:
            return NotImplemented
        return self._result(name, operation(self.halves[0], number))

    def _law(self, name: str, other: object, *, inverts: bool) -> Any:
        """The group law. An integer stands for the identity: 1 in a product, and 0 in a sum."""
        if isinstance(other, int) and other == (name in ("Mul", "Div")):
            return self._result(name, *self.halves)
        if not isinstance(other, pc_element):
            return NotImplemented
        if not self._is_like(other):
            raise TypeError(f"cannot combine {self._describe()} with {other._describe()}")
        if self.type == GT:
            g, h = self.halves[0], other.halves[0]
            return self._result(name, g / h if inverts else g * h)
        law = operator.sub if inverts else operator.add
        halves = [
            None if a is None or b is None else law(a, b)
            for a, b in zip(self.halves, other.halves, strict=True)
        ]
        if halves == [None, None]:
            raise pairex.Error(
                "cannot combine a point that comes from a hash to G1 with one from a hash to G2:"
                " hash both to the same group"
            )
        return self._result(name, *halves)

    def _power(self, name: str, exponent: object) -> Any:
        number = _number(exponent)
        if number is None:
            return NotImplemented
        p, q = self._tables or self.halves
        if self.type == GT:
            return self._result(name, p**number)
        return self._result(
            name, None if p is None else p * number, None if q is None else q * number
        )

    def _describe(self) -> str:
        return f"{TYPE_NAMES[self.type]} of {self.setting}"

    def __add__(self, other: pc_element | SupportsIndex) -> Any:
        if self.type == ZR:
            return self._scalar_operation("Add", operator.add, other)
        return self._law("Add", other, inverts=False)

    __radd__ = __add__

    def __sub__(self, other: pc_element | SupportsIndex) -> Any:
        if self.type == ZR:
            return self._scalar_operation("Sub", operator.sub, other)
        return self._law("Sub", other, inverts=True)

    def __rsub__(self, other: SupportsIndex) -> Any:
        if self.type == ZR:
            return self._scalar_operation("Sub", lambda a, b: b - a, other)
        return (-self)._law("Sub", other, inverts=False)

    def __mul__(self, other: pc_element | SupportsIndex) -> Any:
        is_element = isinstance(other, pc_element) and other.type != ZR
        if self.type != ZR:
            return (
                self._law("Mul", other, inverts=False) if is_element else self._power("Mul", other)
            )
        if isinstance(other, pc_element) and is_element:
            return other._power("Mul", self)
        return self._scalar_operation("Mul", operator.mul, other)

    __rmul__ = __mul__

    def __truediv__(self, other: pc_element | SupportsIndex) -> Any:
        if self.type == ZR:
            return self._scalar_operation("Div", operator.truediv, other)
        return self._law("Div", other, inverts=True)

    def __rtruediv__(self, other: SupportsIndex) -> Any:
        if self.type == ZR:
            return self._scalar_operation("Div", lambda a, b: b / a, other)
        return (-self)._law("Div", other, inverts=False)

    def __pow__(self, exponent: pc_element | SupportsIndex) -> Any:
        if self.type == ZR:
            return self._scalar_operation("Exp", operator.pow, exponent)
        return self._power("Exp", exponent)

    def __neg__(self) -> pc_element:
        p, q = self.halves
        if self.type == GT:
            return pc_element(self.setting, GT, p.inverse())
        return pc_element(
            self.setting, self.type, None if p is None else -p, None if q is None else -q
        )

    def __invert__(self) -> pc_element:
        return pc_element(self.setting, ZR, self.halves[0].inverse()) if self.type == ZR else -self

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, pc_element):
            is_number = self.type == ZR and isinstance(other, int)
            return bool(self.halves[0] == other) if is_number else NotImplemented
        if not self._is_like(other):
            return False
        for a, b in zip(self.halves, other.halves, strict=True):
            if a is not None and b is not None:
                return bool(a == b)
        return bool(self.canonical() == other.canonical())

    def __hash__(self) -> int:
        return hash(self.canonical())

    def __int__(self) -> int:
        if self.type != ZR:
            raise TypeError(f"{self._describe()} is not an integer")
        return int(self.halves[0])

    def __repr__(self) -> str:
        p, q = self.halves
        return str(q if p is None else p)

    def __deepcopy__(self, memo: object) -> pc_element:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return checked_element, (self.setting, self.type, *self.halves)


def checked_element(setting: Setting, type_: int, first: Any, second: Any = None) -> pc_element:
    """For halves that come from outside. Stored pickles call this."""
    if first is not None and second is not None:
        g1, g2 = setting.curve.G1.generator(), setting.curve.G2.generator()
        if not pairex.pair_product_is_one(first, g2, -g1, second):
            raise pairex.Error("the halves of the point in G1 and G2 do not belong together")
    return pc_element(setting, type_, first, second)


def _number(value: object) -> Any:
    """The scalar or integer in an operand, or None."""
    if isinstance(value, pc_element):
        return value.halves[0] if value.type == ZR else None
    return value if hasattr(value, "__index__") else None
