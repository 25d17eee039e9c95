"""Charm's interface to pairing groups, on pairex.

    from pairex.charm import PairingGroup, ZR, G1, G2, GT, pair

replaces the import from charm.toolbox.pairinggroup. Or call install() first, and Charm's own Python
sources run without its C modules.
"""

from ._curves import CurveNotice
from ._element import G1, G2, GT, ZR, pc_element
from ._group import PairingGroup, extract_key
from ._install import install
from ._pairing import hashPair, pair

__all__ = [
    "G1",
    "G2",
    "GT",
    "ZR",
    "CurveNotice",
    "PairingGroup",
    "extract_key",
    "hashPair",
    "install",
    "pair",
    "pc_element",
]
