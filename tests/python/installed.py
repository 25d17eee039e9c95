"""Usage: installed.py CURVES ENVIRONMENT

Checks the package that pip installed in that folder, with those curves. The folder "wheel" has the
repaired wheel, which must bring its own libsodium.
"""

import sys
from pathlib import Path

import pairex
import pairex.charm

curves, environment = sys.argv[1], Path(sys.argv[2]).resolve()
package = Path(pairex.__file__).parent
assert package.is_relative_to(environment), package
assert (package / "py.typed").exists() and (package / "bls.pyi").exists()
assert curves == "all" or pairex.curves() == curves.split(","), pairex.curves()

curve = pairex.Curve(pairex.curves()[0])
s = curve.Scalar.random()
backends = list(filter(pairex.is_available, pairex.Backend))
for backend in backends:
    pairex.use_backend(backend)
    assert pairex.pair(s * curve.G1.generator(), curve.G2.generator()) == curve.Gt.generator() ** s

if environment.name == "wheel":
    mapped = Path("/proc/self/maps").read_text().split()
    sodium = {Path(word) for word in mapped if "libsodium" in word}
    assert sodium and all(path.is_relative_to(environment) for path in sodium), sodium
print(f"{environment.name}: works on {', '.join(backend.name for backend in backends)}")
