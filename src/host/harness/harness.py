"""Runs a learner's Python for hitlab, on the desktop and in Pyodide.

`src/runner/messages.rs` describes what comes in and what goes out.
"""

import ast
import builtins
import contextlib
import dataclasses  # noqa: F401 (the shapes need it, and it is slow to load while a learner waits)
import io
import json
import math
import numbers
import os
import sys
import time
from collections.abc import Callable, Iterator
from types import FrameType, ModuleType
from typing import Any, NoReturn

FILE = "<your code>"
LONGEST_REPEAT = 0.5  # seconds for which code may run without reaching a new line
MOST_OUTPUT = 100_000  # characters, from one call
MOST_MEMORY = 2**30  # bytes
LONGEST_TEXT = 300  # characters of a printed line or a message


class Stop(BaseException):
    """Ends the learner's code. `except Exception` does not catch it."""


class Console(io.TextIOBase):
    """Stands in for standard input, output and error."""

    def __init__(self, harness: "Harness", lines_wanted: int) -> None:
        self.harness = harness
        self.lines_wanted = lines_wanted
        self.length = 0
        self.unfinished = ""

    def write(self, text: str) -> int:
        self.length += len(text)
        *lines, self.unfinished = (self.unfinished + text).split("\n")
        self.unfinished = self.unfinished[:LONGEST_TEXT]
        for line in lines[: self.lines_wanted]:
            self.lines_wanted -= 1
            self.harness.send({"printed": shortened(line)})
        if self.length > MOST_OUTPUT:
            self.harness.stop("output")
        return len(text)

    def finish(self) -> None:
        if self.unfinished and self.lines_wanted > 0:
            self.harness.send({"printed": shortened(self.unfinished)})

    def read(self, _size: int | None = -1, /) -> NoReturn:
        self.harness.stop("input")

    def readline(self, _size: int | None = -1, /) -> NoReturn:
        self.harness.stop("input")


class Harness:
    def __init__(self, send_line: Callable[[str], None]) -> None:
        self.send_line = send_line
        self.source = ""
        self.folder: str | None = None
        self.types: dict[str, Any] = {}
        self.function: Callable[..., object] = print
        self.has_failed = False
        self.lines_seen: set[int] = set()
        self.deadline = 0.0
        self.imported: set[str] = set()
        self.originals = [(vars(module), dict(vars(module))) for module in (builtins, math)]

    def send(self, message: object) -> None:
        self.send_line(json.dumps(message))

    def answer(self, line: str) -> None:
        request = json.loads(line)
        self.has_failed = False
        if request["program"] is not None:
            self.load(request["program"])
        self.send("running")
        start = time.monotonic()
        for case in request["cases"]:
            if self.has_failed:
                break
            self.call(case, request["lines"])
            if time.monotonic() - start > request["seconds"]:
                break
        self.send({"done": time.monotonic() - start})

    def load(self, program: dict[str, Any]) -> None:
        self.source = program["source"]
        # Earlier code, which may be another pupil's, can have assigned to `math.sqrt`, say.
        for current, original in self.originals:
            current.update(original)
        # A dataclass looks its module up by name.
        module = sys.modules["exercise"] = ModuleType("exercise")
        names = vars(module)
        names["__builtins__"] = vars(builtins) | {"__import__": self.import_module}
        exec(program["given"], names)
        self.types = dict(names)
        if program["path"] is not None:
            names["__file__"] = program["path"]
            self.folder = os.path.dirname(program["path"])
            sys.path.insert(0, self.folder)

        self.send("running")
        with self.watching(program["lines"]):
            exec(compile(traceable(self.source), FILE, "exec"), names)
        if self.has_failed:
            return
        if callable(names.get(program["function"])):
            self.function = names[program["function"]]
            self.send("loaded")
        else:
            self.fail({"stopped": {"line": None, "reason": "no-function"}})

    def call(self, case: list[Any], lines_wanted: int) -> None:
        arguments = [self.build(argument) for argument in case]
        with self.watching(lines_wanted):
            result = described(self.function(*arguments))
        if not self.has_failed:
            self.send({"returned": result})

    def build(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        parts = [self.build(part) for part in value[1:]]
        return parts if value[0] == "list" else self.types[value[0]](*parts)

    @contextlib.contextmanager
    def watching(self, lines_wanted: int) -> Iterator[None]:
        """Holds the learner's code to the limits, and reports whatever it raises."""
        console = Console(self, lines_wanted)
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin = sys.stdout = sys.stderr = console
        self.lines_seen.clear()
        sys.settrace(self.trace)
        try:
            yield
        except BaseException as error:
            self.fail(failure_of(error, self.folder))
        finally:
            sys.settrace(None)
            sys.stdin, sys.stdout, sys.stderr = streams
            console.finish()

    def trace(self, frame: FrameType, event: str, _argument: object) -> Any:
        if frame.f_code.co_filename != FILE:
            return None
        if event == "line" and frame.f_lineno not in self.lines_seen:
            self.lines_seen.add(frame.f_lineno)
            self.deadline = time.monotonic() + LONGEST_REPEAT
        elif event == "line" and time.monotonic() > self.deadline:
            self.stop("time")
        return self.trace

    def import_module(self, name: str, *rest: Any) -> ModuleType:
        """A large package takes seconds to import, and that is no endless loop."""
        if name in sys.modules or name in self.imported:
            return __import__(name, *rest)
        self.imported.add(name)
        self.send("importing")
        try:
            return __import__(name, *rest)
        finally:
            self.send("running")

    def stop(self, reason: str) -> NoReturn:
        """Reports before it raises, since a bare `except` may catch that."""
        lines = running_lines()
        if reason == "time":
            lines += loops_around(lines, self.source)
        self.fail({"stopped": {"line": lines[-1] if lines else None, "reason": reason}})
        raise Stop

    def fail(self, message: object) -> None:
        if not self.has_failed:
            self.has_failed = True
            self.send(message)


def traceable(source: str) -> ast.Module:
    """Python 3.11 does not trace the turns of `while True: pass`, so each loop gets a step more."""
    tree = ast.parse(source, FILE)
    for loop in ast.walk(tree):
        if isinstance(loop, ast.While):
            step = ast.Expr(ast.Name("__name__", ast.Load()))
            loop.body.insert(0, ast.copy_location(step, loop))
    return ast.fix_missing_locations(tree)


def running_lines() -> list[int]:
    """The learner's lines that are being run, the innermost last."""
    lines: list[int] = []
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        if frame.f_code.co_filename == FILE:
            lines.insert(0, frame.f_lineno)
        frame = frame.f_back
    return lines


def loops_around(lines: list[int], source: str) -> list[int]:
    """Where each `while` starts that holds one of these lines, the innermost last."""
    loops = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.While)]
    return [
        loop.lineno
        for line in lines
        for loop in loops
        if loop.lineno <= line <= (loop.end_lineno or loop.lineno)
    ]


def failure_of(error: BaseException, folder: str | None) -> object:
    """`folder` holds the learner's file, and any files that it imports from beside it."""
    line = None
    elsewhere = ""
    step = error.__traceback__
    while step is not None:
        path = step.tb_frame.f_code.co_filename
        if path == FILE:
            line = step.tb_lineno
            elsewhere = ""
        elif os.path.dirname(path) == folder:
            elsewhere = f" (in {os.path.basename(path)}, line {step.tb_lineno})"
        step = step.tb_next
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line = error.lineno
    if isinstance(error, SystemExit):
        return {"stopped": {"line": line, "reason": "exit"}}
    if isinstance(error, MemoryError):
        return {"stopped": {"line": line, "reason": "memory"}}
    return {"raised": {"line": line, "message": shortened(message_of(error) + elsewhere)}}


def message_of(error: BaseException) -> str:
    """The end of the traceback. Before Python 3.12, only this hook adds "Did you mean"."""
    with contextlib.redirect_stderr(io.StringIO()) as printed:
        sys.__excepthook__(type(error), error, error.__traceback__)
    name = type(error).__name__
    lines = reversed(printed.getvalue().splitlines())
    return next((line for line in lines if line.partition(":")[0].endswith(name)), name)


def described(result: Any) -> object:
    if type(result).__module__ == "numpy":
        result = result.tolist()
    if result is None:
        return "nothing"
    if isinstance(result, bool):
        return {"truth": result}
    if hasattr(result, "x") and hasattr(result, "y"):
        parts = [result.x, result.y]
    else:
        parts = list(result) if isinstance(result, list | tuple) else [result]
    is_number = [isinstance(part, numbers.Real) and not isinstance(part, bool) for part in parts]
    if len(parts) in (1, 2) and all(is_number):
        return {"numbers": [repr(float(part)) for part in parts]}
    return {"other": shortened(repr(result))}


def shortened(text: str) -> str:
    """Also replaces half of a surrogate pair, which is no UTF-8."""
    return text[:LONGEST_TEXT].encode(errors="replace").decode()


def serve() -> None:
    """Keeps the real input and output for hitlab, so that nothing else can use them."""
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if sys.platform == "linux":
        import resource

        most = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if most == resource.RLIM_INFINITY or most > MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, most))

    harness = Harness(lambda line: print(line, file=replies, flush=True))
    harness.send("ready")
    for line in requests:
        harness.answer(line)


if __name__ == "__main__":
    serve()
