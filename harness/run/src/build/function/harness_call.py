"""Calls a solution with the arguments on stdin, and prints its result on a marked line."""

from __future__ import annotations

import json
import sys

MARK = "\x1eresult\x1e"
CANNOT_CALL = 86


def call(solution: object) -> None:
    lines = sys.stdin.buffer.read().splitlines()
    arguments = [json.loads(line) for line in lines if line.strip()]
    # The text of a large input need not stay in memory.
    del lines
    if not callable(solution):
        sys.exit(CANNOT_CALL)
    try:
        result = solution(*arguments)
    except Exception as error:  # noqa: BLE001
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        if frames is None and isinstance(error, TypeError):
            sys.exit(CANNOT_CALL)
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)
    try:
        text = json.dumps(result, ensure_ascii=False)
    except (TypeError, ValueError):
        # The site takes no set, deque or map either. The report shows what it was.
        text = f"<{type(result).__name__}>"
    # The solution may have closed or replaced `sys.stdout`.
    with open(1, "wb", closefd=False) as output:
        output.write(f"\n{MARK}{text}\n".encode(errors="replace"))
