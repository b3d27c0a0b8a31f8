#!/usr/bin/env python3
"""Usage: scripts/mistakes.py [--stress] [WORD]

Tests the test data: plants each mistake of mistakes.toml and judges the result as a user would.
With --stress it tests the generators and the shrinker too. WORD chooses mistakes by problem or name.
Exit 1 if one gets through. Needs Python 3.11. HARNESS names a harness that is already built.
"""
import json
import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HARNESS = [os.environ["HARNESS"]] if "HARNESS" in os.environ else "cargo run -q -p harness --".split()


def harness(*arguments):
    run = subprocess.run([*HARNESS, *arguments, "--format", "json"], cwd=ROOT, capture_output=True, text=True)
    if run.returncode not in (0, 1) or '"verdict": "CE"' in run.stdout:
        sys.exit(f"cannot judge {arguments}:\n{run.stderr}{run.stdout}")
    return json.loads(run.stdout)


def planted(path, replacements):
    source = (ROOT / path).read_text(encoding="utf-8")
    for old, new in replacements:
        if old not in source:
            sys.exit(f"{path} no longer has `{old}`; update mistakes.toml")
        source = source.replace(old, new, 1)
    return source


def verdicts(problem, file, with_stress):
    """What the cases say, then what stress says; None where the mistake gets through."""
    last = harness(problem, "--solution", file, "--fail-fast")["results"][-1]
    yield None if last["verdict"] == "AC" else f"{last['verdict']} on {last['case']}"
    if with_stress:
        run = harness("stress", problem, "--solution", file, "--seed", "1")
        found = run["counterexample"]
        yield found and f"{found['verdict']} after {run['seconds']:.1f} s, {len(found['input'])} bytes"


def main(arguments):
    words = [word for word in arguments if word != "--stress"]
    total = escapes = 0
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "mistake.rs")
        for path, mistakes in tomllib.loads((ROOT / "scripts/mistakes.toml").read_text()).items():
            problem = Path(path).parts[1]
            for name, replacements in mistakes.items():
                if all(word in f"{problem} {name}" for word in words):
                    file.write_text(planted(path, replacements), encoding="utf-8")
                    results = list(verdicts(problem, str(file), "--stress" in arguments))
                    print(f"{problem} {name}:", "; ".join(it or "GETS THROUGH" for it in results), flush=True)
                    total += 1
                    escapes += None in results
    print(f"{total - escapes} of {total} mistakes caught")
    return 1 if escapes or not total else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
