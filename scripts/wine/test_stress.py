"""Stress, with helpers that print CRLF and a validator that minds line ends."""

from windows import InFolder, Report, report

# Not testlib, but its rule: on Windows, a line ends in CRLF unless FOR_LINUX is defined.
TESTLIB = """#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
inline void require(bool holds, const char *rule) {
    if (!holds) fputs(rule, stderr), exit(3);
}
inline void start_validating() { _setmode(0, _O_BINARY); }
inline void read_line_end() {
#ifndef FOR_LINUX
    require(getchar() == '\\r', "expected CR");
#endif
    require(getchar() == '\\n', "expected LF");
}
"""

VALIDATOR = """#include "testlib.h"
int main() {
    start_validating();
    int n;
    require(scanf("%d", &n) == 1 && 60 <= n && n <= 100, "n is out of range");
    read_line_end();
    require(getchar() == EOF, "expected the end");
}
"""

GENERATOR = "import sys\nprint(80 + int(sys.argv[1]) % 21)\n"
DOUBLE = "print(2 * int(input()))\n"
CHECKER = """import sys
sys.exit(open(sys.argv[2], 'rb').read() != open(sys.argv[3], 'rb').read())
"""


class Stress(InFolder):
    def stress(self, solution: str) -> Report:
        self.case("sample", "60", "120")
        self.write("cases/testlib.h", TESTLIB)
        self.write("cases/validator.cpp", VALIDATOR)
        self.write("cases/generator.py", GENERATOR)
        self.write("cases/correct.py", DOUBLE)
        self.write("cases/checker.py", CHECKER)
        self.write("a.py", solution)
        return report(
            self.folder,
            *("stress", "a.py", "--testdata", "cases", "--time-limit", "20"),
            *("--seed", "1", "--cases", "6"),
        )

    def test_a_right_solution_passes(self) -> None:
        stressed = self.stress("print(int(input()) << 1)\n")
        self.assertIsNone(stressed["counterexample"])
        self.assertIsNone(stressed["warning"])
        self.assertEqual(stressed["cases"], 6)

    def test_a_counterexample_shrinks_as_far_as_the_validator_allows(self) -> None:
        stressed = self.stress("print(3 * int(input()))\n")
        self.assertEqual(stressed["counterexample"]["input"], "60\n", stressed)
