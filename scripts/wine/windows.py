"""Runs the Windows build of the harness under the Wine that run.sh has prepared."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ["WINDOWS_PROGRAMS"])
PATIENCE_SECONDS = 600

Report = dict[str, Any]


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def wine(folder: Path, *command: str) -> subprocess.CompletedProcess[str]:
    settings = {
        "HARNESS_LANG": "en",
        "HARNESS_CACHE_DIR": windows_path(PROGRAMS / "내 캐시"),
        "WINDOWS_PROGRAMS": windows_path(PROGRAMS),
        "CARGO": "cargo.exe",
    }
    return subprocess.run(
        ["wine", *command],
        cwd=folder,
        env=os.environ | settings,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
        check=False,
    )


def harness(folder: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    return wine(folder, str(PROGRAMS / "harness.exe"), *arguments)


def report(folder: Path, *arguments: str) -> Report:
    run = harness(folder, *arguments, "--format", "json")
    assert run.stdout, f"no report, and exit code {run.returncode}: {run.stderr}"
    parsed: Report = json.loads(run.stdout)
    return parsed


class InFolder(unittest.TestCase):
    """A test in an empty folder, with a space and Korean in its path."""

    def setUp(self) -> None:
        folder = self.enterContext(tempfile.TemporaryDirectory(prefix="내 작업 "))
        self.folder = Path(folder)

    def write(self, name: str, content: str, encoding: str = "utf-8") -> None:
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content, encoding=encoding)

    def case(self, name: str, given: str, answer: str) -> None:
        self.write(f"cases/{name}.in", given + "\n")
        self.write(f"cases/{name}.out", answer + "\n")

    def judge(
        self, solution: str, verdicts: str, *, seconds: int = 20, megabytes: int = 512
    ) -> dict[str, str]:
        """Expects `case:VERDICT` for each case in order, and gives each case's reason."""
        judged = report(
            self.folder,
            *("--solution", solution, "--testdata", "cases", "--generated", "0"),
            *("--time-limit", str(seconds), "--memory-limit", str(megabytes)),
        )
        results = judged["results"]
        found = " ".join(f"{it['case'] or '-'}:{it['verdict']}" for it in results)
        self.assertEqual(found, verdicts, json.dumps(judged, indent=1))
        return {it["case"]: it["reason"] for it in results}
