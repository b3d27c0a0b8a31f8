"""The committed cases, and each verdict that Wine can show."""

import tomllib
import unittest

from windows import PROGRAMS, ROOT, InFolder, report, windows_path

ACTOR = windows_path(PROGRAMS / "actor.exe")


class CommittedCases(unittest.TestCase):
    def test_each_submission_passes_every_case_of_its_problem(self) -> None:
        manifests = sorted(ROOT.glob("problems/*/Cargo.toml"))
        self.assertTrue(manifests)
        for manifest in manifests:
            problem = manifest.parent.name
            package = tomllib.loads(manifest.read_text(encoding="utf-8"))["package"]
            solution = windows_path(PROGRAMS / f"{package['name']}.exe")
            stored = sorted(it.stem for it in ROOT.glob(f"testdata/{problem}/*.in"))
            with self.subTest(problem):
                # The builds are not optimised, and Wine adds to the memory of each.
                judged = report(
                    ROOT,
                    *(problem, "--solution", solution, "--generated", "0"),
                    *("--time-limit", "20", "--memory-limit", "512"),
                )
                passed = [
                    it["case"] for it in judged["results"] if it["verdict"] == "AC"
                ]
                self.assertEqual(sorted(passed), stored)
                self.assertEqual(judged["exit_code"], 0, judged["errors"])


class Verdicts(InFolder):
    def test_answers(self) -> None:
        self.case("korean", "say 정답", "정답")
        self.case("wrong", "say 1", "2")
        self.judge(ACTOR, "korean:AC wrong:WA")

    def test_crashes(self) -> None:
        self.case("exit", "exit 3", "ok")
        self.case("panic", "panic 7", "ok")
        reasons = self.judge(ACTOR, "exit:RE panic:RE")
        self.assertIn("code 3", reasons["exit"])
        self.assertIn("index out of bounds", reasons["panic"])

    def test_memory(self) -> None:
        self.case("fits", "grow 16", "ok")
        self.case("hog", "hog", "ok")
        self.case("reserves", "big-stack", "ok")
        self.judge(ACTOR, "fits:AC hog:MLE reserves:AC", megabytes=64)

    def test_endless_recursion_is_a_stack_overflow_under_a_small_limit(self) -> None:
        self.case("deep", "recurse 100000", "100000")
        self.case("endless", "recurse 2000000000", "0")
        reasons = self.judge(ACTOR, "deep:AC endless:RE", megabytes=64)
        self.assertIn("stack overflow", reasons["endless"])

    def test_output(self) -> None:
        self.case("flood", "count 3000000", "ok")
        self.judge(ACTOR, "flood:OLE")

    def test_time_by_the_clock(self) -> None:
        self.case("sleep", "sleep", "ok")
        self.judge(ACTOR, "sleep:TLE", seconds=1)
