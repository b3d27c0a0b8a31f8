"""Solutions that are built and run by the Windows releases of their languages."""

from windows import InFolder, wine

CPP = """#include <bits/stdc++.h>
int depth(int n) { volatile int kept = n; return n == 1 ? 1 : depth(n - 1) + 1 + kept - n; }
int main() {
    int n;
    std::cin >> n;
    if (n == 0) *(volatile int *)0 = 0;
    printf("깊이 %d %.1Lf\\n", depth(n), 0.5L);
}
"""

JAVA = """class A { // 주석
    public static void main(String[] arguments) {
        int[] numbers = new int[new java.util.Scanner(System.in).nextInt()];
        java.util.Arrays.fill(numbers, 6);
        System.out.println("\\uac12 " + numbers[5]);
    }
}
"""

PYTHON = """import ctypes, sys, threading, time
low, high = ctypes.c_size_t(), ctypes.c_size_t()
ctypes.windll.kernel32.GetCurrentThreadStackLimits(ctypes.byref(low), ctypes.byref(high))
def later():
    time.sleep(0.5)
    print(True)
what = input()
if what == 'thread':
    threading.Thread(target=later).start()
elif __name__ == '__main__':
    print(high.value - low.value > 200 << 20)
if what in ('exit', 'fail'):
    sys.exit(what == 'fail')
"""

JAVASCRIPT = """const path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';
const [word, count] = require('fs').readFileSync(path, 'utf8').split(require('os').EOL);
const depth = n => n === 1 ? 1 : depth(n - 1) + 1;
console.log(word, count === '0' ? null.length : depth(Number(count)));
"""


class Languages(InFolder):
    def test_this_windows_has_the_korean_code_page(self) -> None:
        question = "import ctypes; print(ctypes.windll.kernel32.GetACP())"
        self.assertEqual(
            wine(self.folder, "python.exe", "-c", question).stdout, "949\n"
        )

    def test_a_solution_gets_a_console_in_utf_8_which_csharp_needs(self) -> None:
        self.case("a", "", "65001 65001")
        self.write(
            "a.py",
            "from ctypes import windll\n"
            "print(windll.kernel32.GetConsoleCP(), windll.kernel32.GetConsoleOutputCP())\n",
        )
        self.judge("a.py", "a:AC")

    def test_cpp_on_a_gcc_that_lacks_the_judges_standard(self) -> None:
        self.case("crash", "0", "0")
        self.case("deep", "500000", "깊이 500000 0.5")
        self.case("endless", "-1", "0")
        self.write("내 풀이.cpp", CPP)
        reasons = self.judge(
            "내 풀이.cpp", "crash:RE deep:AC endless:RE", megabytes=128
        )
        self.assertIn("0xC0000005", reasons["crash"])
        self.assertIn("stack overflow", reasons["endless"])

    def test_c_that_does_not_compile(self) -> None:
        self.case("a", "", "")
        self.write("a.c", "no program")
        self.judge("a.c", "-:CE")

    def test_python_reads_and_prints_korean(self) -> None:
        self.case("crash", "가\n0", "0")
        self.case("korean", "가\n2", "가가가")
        self.write("a.py", "# 주석\nprint(input() * (6 // int(input())))", "cp949")
        reasons = self.judge("a.py", "crash:RE korean:AC")
        self.assertIn("a.py:2: ZeroDivisionError", reasons["crash"])

    def test_python_has_the_judges_stack_and_ends_as_it_would_there(self) -> None:
        for name in ["exit", "fail", "stack", "thread"]:
            self.case(name, name, "True")
        self.write("a.py", PYTHON)
        self.judge("a.py", "exit:AC fail:RE stack:AC thread:AC")

    def test_memory_counts_where_a_launcher_starts_the_program(self) -> None:
        self.case("fits", "1", "ok")
        self.case("hog", "200", "ok")
        self.write(
            "a.py",
            "import subprocess, sys\n"
            "work = f'import time; a = b\"x\" * ({input()} << 20); time.sleep(2)'\n"
            "subprocess.run([sys.executable, '-c', work])\n"
            "print('ok')\n",
        )
        self.judge("a.py", "fits:AC hog:MLE", megabytes=128)

    def test_java_prints_korean_and_may_fill_its_memory(self) -> None:
        self.case("crash", "1", "0")
        self.case("full", "50000000", "값 6")
        self.case("over", "75000000", "값 6")
        self.write("A.java", JAVA, "cp949")
        reasons = self.judge("A.java", "crash:RE full:AC over:MLE", megabytes=272)
        self.assertIn("A.java:5: java.lang.ArrayIndexOutOfBounds", reasons["crash"])

    def test_javascript_has_the_judges_stdin_and_stack(self) -> None:
        self.case("crash", "가\n0", "0")
        self.case("deep", "가\n500000", "가 500000")
        self.case("endless", "가\n-1", "0")
        self.write("a.js", JAVASCRIPT)
        reasons = self.judge("a.js", "crash:RE deep:AC endless:RE")
        self.assertIn("a.js:4: TypeError", reasons["crash"])
        self.assertIn("stack overflow", reasons["endless"])
