"""Usage: charm_self_tests.py SOURCES

Runs the self-tests of Charm's pairing schemes, from its unpacked sources, on pairex.charm. A
self-test is a docstring with examples in a module of charm/schemes or charm/adapters that uses
PairingGroup. Then it runs the manual's example that needs those sources.
"""

import contextlib
import doctest
import importlib
import io
import re
import sys
import warnings
from pathlib import Path

import pairex.charm

LEAST = 45


def self_tests(sources):
    for folder in "schemes", "adapters":
        for path in sorted((sources / "charm" / folder).rglob("*.py")):
            text = path.read_text("utf-8")
            if "pairinggroup" in text and ">>>" in text:
                yield ".".join(path.relative_to(sources).with_suffix("").parts)


def run(name):
    """Yields the name of each self-test in a module, and why it failed or None."""
    try:
        module = importlib.import_module(name)
    except ImportError as error:
        yield name, repr(error)
        return
    for test in doctest.DocTestFinder().find(module):
        if not test.examples:
            continue
        try:
            doctest.DebugRunner(verbose=False).run(test)
            yield test.name, None
        except doctest.UnexpectedException as failure:
            yield test.name, repr(failure.exc_info[1])
        except doctest.DocTestFailure as failure:
            yield test.name, f"{failure.example.source.strip()} gave {failure.got.strip()[:100]}"


def main():
    sources = Path(sys.argv[1])
    sys.path.insert(0, str(sources))
    warnings.simplefilter("ignore", pairex.charm.CurveNotice)
    pairex.charm.install()
    with contextlib.redirect_stdout(io.StringIO()):
        results = dict(result for name in self_tests(sources) for result in run(name))
    for name, failure in results.items():
        print(f"{name}: {failure or 'passed'}")
    passed = list(results.values()).count(None)
    print(f"{passed} of {len(results)} self-tests passed")
    if passed < LEAST:
        sys.exit(f"At least {LEAST} must pass.")

    manual = (Path(__file__).parents[2] / "docs/python.md").read_text("utf-8")
    blocks = re.findall(r"^```python\n(.*?)^```", manual, re.M | re.S)
    (example,) = (code for code in blocks if "from charm." in code)
    exec(example, {})


if __name__ == "__main__":
    main()
