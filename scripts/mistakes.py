#!/usr/bin/env python3
"""Tests the test data: plants typical mistakes, and judges the results as a user would.

The mistakes of a problem are in the mistakes.toml of its judge's folder. The exit code is 1 if one
gets through. Needs Python 3.11. HARNESS names a harness that is already built.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
JUDGES = ROOT / "harness/judges/src/bin"
CARGO_RUN = ["cargo", "run", "--quiet", "--package", "harness", "--"]
HARNESS = [os.environ["HARNESS"]] if "HARNESS" in os.environ else CARGO_RUN
# Stress gets a number of inputs and not a time, so that a busy machine catches the same mistakes.
INPUTS = 400


@dataclass(frozen=True)
class Mistake:
    """Replacements of old text by new that make a right solution wrong."""

    problem: str
    name: str
    solution: Path
    replacements: list[tuple[str, str]]

    def __str__(self) -> str:
        return f"{self.problem} {self.name}"

    def planted(self) -> str:
        """The source of the solution, with the mistake in it."""
        source = read(self.solution)
        for old, new in self.replacements:
            if old not in source:
                listing = JUDGES / self.problem / "mistakes.toml"
                sys.exit(f"{self.solution} no longer has `{old}`; update {listing}")
            source = source.replace(old, new, 1)
        return source


def read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        sys.exit(f"cannot read {path}: {error}")


def all_mistakes() -> Iterator[Mistake]:
    for listing in sorted(JUDGES.glob("*/mistakes.toml")):
        problem = listing.parent.name
        try:
            solutions = tomllib.loads(read(listing))
        except tomllib.TOMLDecodeError as error:
            sys.exit(f"{listing} is not valid TOML: {error}")
        for solution, mistakes in solutions.items():
            path = ROOT / "problems" / problem / solution
            for name, pairs in mistakes.items():
                yield Mistake(problem, name, path, [(old, new) for old, new in pairs])


def harness(*arguments: str) -> dict[str, Any]:
    """The JSON report of a command."""
    command = [*HARNESS, *arguments, "--format", "json"]
    run = subprocess.run(
        command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False
    )
    if run.returncode not in (0, 1) or '"verdict": "CE"' in run.stdout:
        sys.exit(f"cannot judge {arguments}:\n{run.stderr}{run.stdout}")
    report: dict[str, Any] = json.loads(run.stdout)
    return report


def caught_by_cases(problem: str, file: Path) -> str | None:
    """How the stored cases catch a solution, or None if it gets through."""
    # `--generated 0` also leaves out the counterexamples that stress has remembered.
    run = harness(problem, "--solution", str(file), "--fail-fast", "--generated", "0")
    last = run["results"][-1]
    if last["verdict"] != "AC":
        return f"{last['verdict']} on {last['case']}"
    # A timeout on a case that is harder than the judge's is a warning, and no verdict.
    notes: list[str] = run["programs"][0]["notes"]
    return next((note for note in notes if note.startswith("too slow on")), None)


def caught_by_stress(shrink_seconds: str, problem: str, file: Path) -> str | None:
    """How generated inputs catch a solution, or None if it gets through."""
    budget = ["--seed", "1", "--cases", str(INPUTS), "--shrink-seconds", shrink_seconds]
    run = harness("stress", problem, "--solution", str(file), *budget)
    found = run["counterexample"]
    if found is None:
        return None
    size = len(found["input"])
    return f"{found['verdict']} after {run['cases']} inputs, {size} bytes"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--stress", action="store_true", help="test the generators and the shrinker too"
    )
    parser.add_argument(
        "--shrink-seconds",
        default="15",
        metavar="N",
        help="how long to shrink a counterexample, which has no part in catching it",
    )
    parser.add_argument(
        "words", nargs="*", metavar="WORD", help="choose mistakes by problem or name"
    )
    options = parser.parse_intermixed_args()
    checks: list[Callable[[str, Path], str | None]] = [caught_by_cases]
    if options.stress:
        checks.append(partial(caught_by_stress, options.shrink_seconds))
    chosen = [
        mistake
        for mistake in all_mistakes()
        if all(word in str(mistake) for word in options.words)
    ]
    if not chosen:
        sys.exit(f"no mistake matches; they are listed in {JUDGES}/*/mistakes.toml")

    caught = 0
    with tempfile.TemporaryDirectory() as folder:
        # These counterexamples are not the user's.
        os.environ["HARNESS_CONFIG_DIR"] = str(Path(folder, "settings"))
        for mistake in chosen:
            file = Path(folder, "mistake").with_suffix(mistake.solution.suffix)
            file.write_text(mistake.planted(), encoding="utf-8")
            results = [check(mistake.problem, file) for check in checks]
            summary = "; ".join(result or "GETS THROUGH" for result in results)
            print(f"{mistake}: {summary}", flush=True)
            caught += all(results)
    print(f"{caught} of {len(chosen)} mistakes caught")
    return 0 if caught == len(chosen) else 1


if __name__ == "__main__":
    sys.exit(main())
