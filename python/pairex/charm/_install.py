"""Makes Python import pairex's stand-ins in place of Charm's C modules."""

from __future__ import annotations

import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

import pairex

from . import _ciphers, _integer, _pairing

_STAND_INS = {
    "charm.core.benchmark": None,  # Charm imports it, and takes no name from it
    "charm.core.crypto.cryptobase": _ciphers,
    "charm.core.math.integer": _integer,
    "charm.core.math.pairing": _pairing,
}


class _Importer(MetaPathFinder, Loader):
    def find_spec(self, fullname: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(fullname, self, origin="pairex.charm") if fullname in _STAND_INS else None

    def exec_module(self, module: ModuleType) -> None:
        if source := _STAND_INS[module.__name__]:
            module.__doc__ = source.__doc__
            vars(module).update({name: getattr(source, name) for name in source.__all__})


_importer = _Importer()


def install() -> None:
    """Lets Charm's Python sources run on pairex, without Charm's C modules.

    Call it before the first import of charm. A second call does nothing.
    """
    if _importer in sys.meta_path:
        return
    if any(name in sys.modules for name in _STAND_INS):
        raise pairex.Error(
            "Charm's C modules are already loaded: call install() before importing charm"
        )
    sys.meta_path.insert(0, _importer)
