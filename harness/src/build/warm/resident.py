"""Runs a script again and again, each time in a fork of this started interpreter.

The arguments are the script, and the folder with the files `stdin`, `stdout` and `stderr`. It
prints `ready`. Then each line that it reads has the arguments of one run, each ended by a tab, and
it replies with that run's exit code.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys
from types import CodeType, ModuleType

# Importing these does nothing that a script could notice. `random` takes a new seed in a fork.
PRELOADED = "array bisect collections copy datetime decimal fractions functools heapq "
PRELOADED += "itertools math operator queue random re statistics string time typing"
# A process that one run starts could outlive it.
REFUSED = [b"fork", b"subprocess", b"multiprocessing", b"futures", b"system(", b"popen"]


def exit_code(code: CodeType, script: ModuleType) -> int:
    """An uncaught exception passes through, and ends the fork as it would any interpreter."""
    try:
        exec(code, script.__dict__)  # noqa: S102
    except SystemExit as stop:
        if stop.code is not None and not isinstance(stop.code, int):
            raise
        return stop.code or 0
    return 0


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def run(code: CodeType, streams: str, arguments: list[str]) -> None:
    """Never returns."""
    for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
        file = os.open(f"{streams}/{name}", os.O_RDWR)
        os.dup2(file, descriptor)
        os.close(file)
    script = ModuleType("__main__")
    script.__dict__.update(
        __file__=code.co_filename, __builtins__=sys.modules["builtins"]
    )
    sys.modules["__main__"] = script
    sys.argv = [code.co_filename, *arguments]
    status = exit_code(code, script)

    # A full shutdown takes longer than most runs. These are its steps that can show in the output.
    if sys.implementation.name != "cpython":
        sys.exit(status)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    script.__dict__.clear()
    gc.collect(1)
    flush()
    os._exit(status & 0xFF)


def main() -> None:
    path, streams = sys.argv[1:]
    with open(path, "rb") as file:
        source = file.read()
    if any(word in source for word in REFUSED):
        return
    code = compile(source, path, "exec", dont_inherit=True)
    sys.path[0] = os.path.dirname(path)
    for name in PRELOADED.split():
        if name in code.co_names:
            __import__(name)
    if hasattr(gc, "freeze"):
        gc.freeze()
    folder = os.getcwd()

    # `sys.stdin` and `sys.stdout` are not touched, so that every run finds them as new.
    os.write(1, b"ready\n")
    while True:
        # The fork is made while the harness is busy, and then waits for its line.
        child = os.fork()
        if child == 0:
            line = os.read(0, 1 << 16)
            if not line:
                os._exit(0)
            os.chdir(folder)
            run(code, streams, line.decode().split("\t")[:-1])
        status = os.waitpid(child, 0)[1]
        os.write(
            1, b"%d\n" % os.WEXITSTATUS(status) if os.WIFEXITED(status) else b"killed\n"
        )


main()
