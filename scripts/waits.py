#!/usr/bin/env python3
"""Measures how long a user waits for a verdict, each wait against a yardstick of the same run.

It needs g++, Python and a JDK, and an otherwise idle machine. It works in a temporary folder, with
an empty cache. The waits on archive problems need --archive, a checkout of testcase.ac.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "harness/tests/programs"
CORES = os.cpu_count() or 1

PYTHON_SUM = "input()\nprint(sum(map(int, input().split())))\n"
JAVA_SUM = """import java.util.*;
public class Main { public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long sum = 0;
    for (int count = in.nextInt(); count > 0; count--) sum += in.nextLong();
    System.out.println(sum);
} }
"""
CPP_SUM = """#include <bits/stdc++.h>
using namespace std;
int main() {
    int count;
    cin >> count;
    vector<long long> numbers(count);
    for (auto &number : numbers) cin >> number;
    sort(numbers.begin(), numbers.end());
    cout << accumulate(numbers.begin(), numbers.end(), 0LL) << '\\n';
}
"""
READ_NUMBERS = "n, *a = map(int, open(0).read().split())\n"
ARCHIVE_SOLUTIONS = {
    "11399": "print(sum((n - i) * x for i, x in enumerate(sorted(a))))",
    "1912": "import itertools\nprint(max(itertools.accumulate(a, lambda s, x: max(s + x, x))))",
    "2217": "print(max((n - i) * x for i, x in enumerate(sorted(a))))",
    "3273": "x = a.pop()\ns = set(a)\nprint(sum(2 * y < x and x - y in s for y in a))",
    "2751": "print(*sorted(a), sep='\\n')",
}


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


@dataclass(frozen=True)
class Timing:
    """When each line of a run's progress came, and when the run ended."""

    lines: list[tuple[float, str]]
    total: float

    def until(self, words: str) -> float:
        """The end counts if the progress did not come first."""
        return next((at for at, line in self.lines if words in line), self.total)


@dataclass(frozen=True)
class Bench:
    folder: Path
    harness_path: Path
    rounds: int

    def write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def run(self, *command: str, stdin: bytes = b"") -> None:
        subprocess.run(
            command, cwd=self.folder, input=stdin, capture_output=True, check=True
        )

    def harness(self, *words: str, exit_code: int = 0) -> Timing:
        started = time.perf_counter()
        with subprocess.Popen(
            [self.harness_path, *words],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        ) as process:
            lines = [
                (time.perf_counter() - started, line) for line in process.stdout or []
            ]
        if process.returncode != exit_code:
            sys.exit(
                f"harness {' '.join(words)} said:\n"
                + "".join(line for _, line in lines)
            )
        return Timing(lines, time.perf_counter() - started)

    def case(self, stem: str, text: str, answer: str) -> None:
        self.write(f"{stem}.in", text)
        self.write(f"{stem}.out", answer)

    def median(self, measure: Callable[[], float]) -> float:
        return statistics.median(measure() for _ in range(self.rounds))


def stress(bench: Bench, file: str, afresh: list[str], inputs: int) -> str:
    """The yardstick only starts the solution, on every core. It makes and checks no input."""
    helpers = ["--generator", str(PROGRAMS / "sum_generator.rs")]
    helpers += ["--reference", str(PROGRAMS / "sum.rs")]
    bench.harness("stress", file, *helpers, "--cases", "10")

    def start_afresh(times: int) -> None:
        with ThreadPoolExecutor(CORES) as pool:
            list(
                pool.map(lambda _: bench.run(*afresh, stdin=b"2\n1 2\n"), range(times))
            )

    fresh = 60 / bench.median(lambda: seconds(lambda: start_afresh(60)))
    words = ["stress", file, *helpers, "--cases", str(inputs)]
    warm = inputs / bench.median(lambda: bench.harness(*words).total)
    return (
        f"{warm / fresh:.1f} times as fast ({warm:.0f} and {fresh:.0f} inputs a second)"
    )


def python_stress(bench: Bench) -> Iterator[str]:
    bench.write("sum.py", PYTHON_SUM)
    yield "Stress of Python: " + stress(
        bench, "sum.py", [sys.executable, "sum.py"], 3000
    )


def java_stress(bench: Bench) -> Iterator[str]:
    bench.write("Main.java", JAVA_SUM)
    bench.run("javac", "Main.java")
    java = ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "Main"]
    yield "Stress of Java: " + stress(bench, "Main.java", java, 3000)


def cpp_edit(bench: Bench) -> Iterator[str]:
    for number in range(10):
        bench.case(f"edit/sum/{number}", f"2\n{number} 1\n", f"{number + 1}\n")

    def edit() -> Timing:
        bench.write("sum.cpp", f"{CPP_SUM}// {time.time_ns()}\n")
        return bench.harness("sum", "sum.cpp", "--testdata", "edit")

    first, second = edit(), edit()
    timings = [edit() for _ in range(bench.rounds)]
    plain = bench.median(lambda: seconds(lambda: bench.run("g++", "-O2", "sum.cpp")))
    verdict = statistics.median(
        timing.until("stored cases passed") for timing in timings
    )
    total = statistics.median(timing.total for timing in timings)
    yield f"C++ edit to verdict: {plain / verdict:.1f} times as fast ({verdict:.2f} s, {plain:.2f} s)"
    yield f"  with the checked build's warnings: {plain / total:.1f} times ({total:.2f} s)"
    yield f"  the first two runs, on an empty cache: {first.total:.1f} s, {second.total:.1f} s"


def endless_loop(bench: Bench) -> Iterator[str]:
    for number in range(24):
        bench.case(f"endless/loop/{number}", f"{number}\n", "0\n")
    bench.write("loop.py", "while True:\n    pass\n")
    words = ["loop", "loop.py", "--testdata", "endless", "--time-limit", "2"]
    limits = bench.median(lambda: bench.harness(*words, exit_code=1).total) / 2
    yield f"An endless loop on 24 cases: {limits:.1f} time limits"


def long_line(bench: Bench) -> Iterator[str]:
    copy = "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }"
    bench.write("copy.rs", copy)
    for shape, piece in [("tokens", "12345678 "), ("one token", "123456789")]:
        line = piece * (50_000_000 // len(piece))

        def judged(answer: str, exit_code: int, line: str = line) -> float:
            bench.case("long/line/a", f"{line}0\n", answer)
            words = ["line", "copy.rs", "--testdata", "long"]
            bench.harness(*words, exit_code=exit_code)
            return bench.median(
                lambda: bench.harness(*words, exit_code=exit_code).total
            )

        right = judged(f"{line}0\n", 0)
        wrong = max(judged(f"{line}1\n", 1), judged(f"0{line}\n", 1))
        yield f"WA on a 50 MB line of {shape}: {wrong / right:.1f} times an AC's {right:.2f} s"


def small_cases(bench: Bench) -> Iterator[str]:
    for number in range(1000):
        bench.case(f"many/sum/{number}", f"2\n{number} 1\n", f"{number + 1}\n")
    bench.run("rustc", "--edition=2021", "-O", "-o", "sum", str(PROGRAMS / "sum.rs"))
    loop = 'for f in many/sum/*.in; do ./sum < "$f" > printed; done'
    words = ["sum", "--solution", "./sum", "--testdata", "many", "--jobs", "1"]
    ratio = bench.median(
        lambda: (
            bench.harness(*words).total / seconds(lambda: bench.run("bash", "-c", loop))
        )
    )
    yield f"1,000 small cases on one core: {ratio:.2f} times a bare loop"


def archive_problems(bench: Bench) -> Iterator[str]:
    if "HARNESS_ARCHIVE" not in os.environ:
        return
    for number, solution in ARCHIVE_SOLUTIONS.items():

        def edit(file: str = f"{number}.py", solution: str = solution) -> Timing:
            bench.write(file, f"{READ_NUMBERS}{solution}\n# {time.time_ns()}\n")
            return bench.harness(file)

        first, again = edit(), bench.median(lambda: edit().total)
        yield (
            f"Problem {number}: {first.until('generated inputs passed'):.1f} s to the generated"
            f" inputs' verdict, {first.total:.1f} s in all, {again:.2f} s after an edit"
        )


WAITS = [
    python_stress,
    java_stress,
    cpp_edit,
    endless_loop,
    long_line,
    small_cases,
    archive_problems,
]


def main() -> None:
    names = [wait.__name__ for wait in WAITS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", choices=names, action="append", help="measure only this wait"
    )
    parser.add_argument("--archive", type=Path, help="a checkout of testcase.ac")
    parser.add_argument(
        "--rounds", type=int, default=3, help="each figure is a median of so many"
    )
    options = parser.parse_args()

    subprocess.run(
        ["cargo", "build", "--quiet", "--package", "harness"], cwd=ROOT, check=True
    )
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(HARNESS_CACHE_DIR=f"{folder}/cache", HARNESS_LANG="en")
        os.environ.update(HARNESS_CONFIG_DIR=f"{folder}/config")
        if options.archive:
            os.environ["HARNESS_ARCHIVE"] = str(options.archive.resolve())
        bench = Bench(Path(folder), ROOT / "target/debug/harness", options.rounds)
        for wait in WAITS:
            if wait.__name__ in (options.only or names):
                for line in wait(bench):
                    print(line, flush=True)


if __name__ == "__main__":
    main()
