"""The docstrings, the manual's code, and calls that must not crash the interpreter."""

import inspect
import itertools
import re
import subprocess
import sys

import pytest
from conftest import ROOT

import pairex


def public_names(owner):
    for name, value in vars(owner).items():
        if name.startswith("_"):
            continue
        yield f"{owner.__name__}.{name}", value
        is_part = inspect.ismodule(value) and name != "charm"
        if is_part or (inspect.isclass(value) and not hasattr(value, "__members__")):
            yield from public_names(value)


def test_everything_has_a_docstring():
    def is_described(value):
        # nanobind puts the signature first, and the text after an empty line.
        text = value.__doc__ or ""
        return "\n\n" in text if type(value).__name__ in ("nb_func", "nb_method") else text

    names = dict(public_names(pairex))
    assert "Scalar.inverse" in names and "pairex.bls.split" in names
    assert [name for name, value in names.items() if not is_described(value)] == []
    assert "neither\nconstant-time nor wiped" in pairex.__doc__


def test_wrong_arguments_raise():
    curve = pairex.Curve(pairex.curves()[0])
    p = curve.G1.generator()
    junk = [None, -1, 2**64, b"", "\ud800", [], [None], [p], p, curve, curve.G1, curve.Scalar(0)]
    owners = [pairex, pairex.bls, pairex.ibe, curve.Scalar, curve.Gt, pairex.Domain(curve, 2)]
    calls = [getattr(owner, name) for owner in owners for name in dir(owner) if name[0] != "_"]
    refused = 0
    for call in filter(callable, calls):
        for count in range(3):
            for arguments in itertools.product(junk, repeat=count):
                try:
                    call(*arguments)
                except (TypeError, ValueError):
                    refused += 1
    assert refused > 10_000


@pytest.mark.filterwarnings("ignore:nanobind")
def test_an_instance_without_a_value_is_refused(curve):
    empty = pairex.G1.__new__(pairex.G1)
    for call in bytes, lambda p: p + p, lambda p: pairex.pair(p, curve.G2.generator()):
        with pytest.raises(TypeError):
            call(empty)


BLOCKS = {
    f"{page}:{number}": code
    for page in ("README.md", "docs/python.md")
    for number, code in enumerate(
        re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S), 1
    )
    if "from charm." not in code  # charm_self_tests.py has Charm's sources, and runs that block
}


@pytest.mark.parametrize("block", BLOCKS)
def test_the_manual_runs(bls12_381, block, tmp_path):
    assert "assert" in BLOCKS[block]
    (tmp_path / "example.py").write_text(BLOCKS[block], "utf-8")
    subprocess.run([sys.executable, "example.py"], cwd=tmp_path, check=True, timeout=600)
