"""Run every benchmark, each in a process of its own: `python -m benchmarks`."""

import pkgutil
import subprocess
import sys
from pathlib import Path

failed = []
for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
    if not module.name.startswith("_"):
        print(f"\n== {module.name} ==", flush=True)
        if subprocess.call([sys.executable, "-m", f"benchmarks.{module.name}"]):
            failed.append(module.name)
if failed:
    sys.exit(f"These did not finish: {', '.join(failed)}.")
