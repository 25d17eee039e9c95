"""Pairings, exponentiation in G1, G2 and Gt, and protocols that are built on them.

Start from Curve(), whose Scalar, G1, G2 and Gt make values. Values are immutable. Mixing curves or
groups raises TypeError, and refused input raises Error.

Arithmetic on scalars and elements is constant-time, unless a name ends in _vartime, and their
memory is wiped when they are freed. Python's own integers, bytes and text are neither
constant-time nor wiped, so keep a secret in a Scalar, an element or a key.
"""

from . import _pickles  # noqa: F401
from ._native import *  # noqa: F403
from ._native import __version__  # noqa: F401
