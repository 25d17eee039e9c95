"""Runs mypy's stubtest on the package.

stubtest cannot read the signature of a function that nanobind made. So it is shown a plain copy of
each class and function of the extension, with the parameters and defaults that nanobind reports.
"""

import functools
import inspect
import re
import sys
import tempfile
from pathlib import Path

from mypy import stubtest

import pairex

CONFIGURATION = Path(__file__).parents[2] / "pyproject.toml"
# A module of Ethereum's contracts exists only if its curve was built.
MODULES = {"alt-bn128": "eip19[67]", "bls12-381": "eip(2537|4844)"}


def plain_function(native):
    text, _, defaults = native.__nb_signature__[0]
    text = text[text.index("(") + 1 : text.rindex(") ->")]
    while "[" in text:
        text = re.sub(r"\[[^][]*\]", "", text)
    text = re.sub(r": [^,=]*", "", text)  # the types
    text = re.sub(r"\\=?(\d+)", r"defaults[\1]", text)
    return eval(f"lambda {text}: None", {"defaults": defaults})


@functools.cache
def plain_class(native):
    if type(native).__module__ != "nanobind":
        return native
    members = {
        name: plain(value, in_class=True)
        for name, value in vars(native).items()
        if is_native(value) or not inspect.isroutine(value)
    }
    return type(native.__name__, tuple(map(plain_class, native.__bases__)), members)


def is_native(value):
    return type(value).__name__ in ("nb_func", "nb_method")


def plain(value, in_class=False):
    if is_native(value):
        is_static = in_class and type(value).__name__ == "nb_func"
        return staticmethod(plain_function(value)) if is_static else plain_function(value)
    return plain_class(value) if inspect.isclass(value) else value


def main():
    for module in pairex, *filter(inspect.ismodule, vars(pairex._native).values()):
        for name, value in list(vars(module).items()):
            copy = plain(value)
            if copy is not value:
                copy.__module__ = module.__name__
                setattr(module, name, copy)
    with tempfile.TemporaryDirectory() as folder:
        allowed = Path(folder, "allowed.txt")
        absent = [name for curve, name in MODULES.items() if curve not in pairex._native.curves()]
        allowed.write_text("".join(f"pairex\\.{name}\n" for name in [".*__nb_enum__", *absent]))
        options = [f"--mypy-config-file={CONFIGURATION}", f"--allowlist={allowed}", "--concise"]
        sys.exit(stubtest.test_stubs(stubtest.parse_options([*options, "pairex"])))


if __name__ == "__main__":
    main()
