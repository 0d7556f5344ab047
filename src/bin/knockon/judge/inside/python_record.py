"""Records a Python program line by line. `check::inside` describes what it prints.

Usage: python_record.py MOST_STEPS MAIN [OTHER FILES]
"""

import collections
import itertools
import json
import os
import sys
import threading
import types
from typing import Any, Callable, Dict, List, Optional, Tuple

MOST_ITEMS = 128
MOST_OBJECTS = 4000
MOST_FRAMES = 100
# A loop of a few lines that has run this many steps is left to run unrecorded, for so many more.
LONG_LOOP, LONGEST_LOOP = 400, 500_000
SEQUENCES = (list, tuple, collections.deque, bytes, bytearray)
NOT_DATA = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)

Json = Any
Frame = types.FrameType


class Recorder:
    def __init__(self, most_steps: int, files: List[str]) -> None:
        self.steps_left = most_steps
        self.files = {os.path.abspath(name): index for index, name in enumerate(files)}
        self.modules = {"__main__"} | {os.path.splitext(name)[0] for name in files}
        self.globals: Dict[str, Any] = {}
        # Each object is kept alive, so that no other can take its id.
        self.numbers: Dict[int, Tuple[int, object]] = {}
        self.known: Dict[int, Json] = {}
        self.found: List[object] = []
        self.recent: "collections.deque[Tuple[object, int]]" = collections.deque(maxlen=LONG_LOOP)
        self.loop: set = set()
        self.skipped = 0
        self.error: Optional[BaseException] = None
        # The step at which an exception was raised. It is printed only if nothing catches that.
        self.raised: Optional[List[Frame]] = None
        self.recording = os.fdopen(os.dup(1), "w", encoding="ascii")
        os.dup2(os.open("knockon.out", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 1)
        self.output = open("knockon.out", "rb", buffering=0)

    def file_of(self, frame: Frame) -> Optional[int]:
        """Comprehensions, lambdas and the bodies of classes count as part of the line that runs them."""
        code = frame.f_code
        is_function = code.co_flags & 1 and not code.co_name.startswith("<")
        is_main = code.co_name == "<module>" and frame.f_globals is self.globals
        return self.files.get(os.path.abspath(code.co_filename)) if is_function or is_main else None

    def on_call(self, frame: Frame, event: str, argument: Any) -> Optional[Callable]:
        return None if self.file_of(frame) is None else self.on_event

    def on_event(self, frame: Frame, event: str, argument: Any) -> Callable:
        if event == "exception":
            if argument[1] is not self.error:
                self.error, self.raised = argument[1], self.calls(frame)
        elif event == "line":
            self.error = self.raised = None
            if not self.is_in_long_loop((frame.f_code, frame.f_lineno)):
                self.record(self.calls(frame))
        elif not self.error and not self.loop:
            self.record(self.calls(frame.f_back) or self.calls(frame))
        return self.on_event

    def is_in_long_loop(self, place: Tuple[object, int]) -> bool:
        if place in self.loop:
            self.skipped += 1
            if self.skipped > LONGEST_LOOP:
                self.end("limit")
            return True
        self.recent.append(place)
        is_long = len(self.recent) == LONG_LOOP and len(set(self.recent)) <= 4
        self.loop = set(self.recent) if is_long else set()
        return False

    def calls(self, frame: Optional[Frame]) -> List[Frame]:
        frames = []
        while frame:
            frames += [frame] * (self.file_of(frame) is not None)
            frame = frame.f_back
        return frames[::-1]

    def record(self, frames: List[Frame]) -> None:
        self.found = []
        objects = {0: self.scope("", self.globals)}
        for frame in frames:
            is_main = frame.f_code.co_name == "<module>"
            unset = dict.fromkeys(frame.f_code.co_varnames, NotImplemented)
            variables = {} if is_main else {**unset, **frame.f_locals}
            objects[self.number(frame)] = self.scope(frame.f_code.co_name, variables)
        for thing in itertools.islice(self.found, MOST_OBJECTS):
            if self.number(thing) not in objects:
                objects[self.number(thing)] = self.object(thing)
        changed = {number: it for number, it in objects.items() if self.known.get(number) != it}
        self.known.update(changed)
        calls = [[self.number(it), self.file_of(it), it.f_lineno] for it in frames]
        self.say({"calls": calls, "objects": changed, "skipped": self.skipped > 0})
        self.skipped, self.steps_left = 0, self.steps_left - 1
        if self.steps_left <= 0 or len(frames) >= MOST_FRAMES:
            self.end("limit")

    def number(self, thing: object) -> int:
        return self.numbers.setdefault(id(thing), (len(self.numbers) + 1, thing))[0]

    def scope(self, name: str, variables: Dict[str, Any]) -> Json:
        data = [it for it in variables.items() if not it[0].startswith("__") and not isinstance(it[1], NOT_DATA)]
        return {"type": name, "fields": [[key, self.value(it)] for key, it in data]}

    def value(self, thing: Any) -> Json:
        kind = type(thing)
        if thing is None or kind is bool or kind is int and abs(thing) < 1 << 63:
            return thing
        if kind is str:
            return thing[:MOST_ITEMS].encode("utf-8", "replace").decode()
        if isinstance(thing, SEQUENCES) or kind.__module__ in self.modules:
            self.found.append(thing)
            return {"to": self.number(thing)}
        return {"raw": repr(thing) if kind is float else "?"}

    def object(self, thing: Any) -> Json:
        kind = type(thing)
        if isinstance(thing, (bytes, bytearray)):
            return {"type": kind.__name__, "chars": thing[:MOST_ITEMS].decode("latin-1"), "length": len(thing)}
        if isinstance(thing, SEQUENCES):
            items = [self.value(it) for it in itertools.islice(thing, MOST_ITEMS)]
            return {"type": kind.__name__, "items": items, "length": len(thing)}
        slots = [name for it in kind.__mro__ for name, slot in vars(it).items() if isinstance(slot, types.MemberDescriptorType)]
        fields = {name: getattr(thing, name) for name in slots if hasattr(thing, name)}
        return self.scope(kind.__name__, {**fields, **getattr(thing, "__dict__", {})})

    def say(self, line: Json) -> None:
        try:
            sys.stdout.flush()
        except (ValueError, AttributeError):
            pass  # The program has closed its output.
        line["printed"] = self.output.read(4096).decode("utf-8", "replace")
        print(json.dumps(line, separators=(",", ":")), file=self.recording)

    def end(self, how: str) -> None:
        self.say({"end": how})
        self.recording.flush()
        os._exit(0)

    def crash(self) -> None:
        if self.raised:
            self.record(self.raised)
        self.end("crash")

    def run(self, name: str) -> None:
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__, sys.argv, self.globals = name, [name], vars(main)
        with open(name, "rb") as file:
            code = compile(file.read(), name, "exec")
        threading.settrace(self.on_call)
        threading.excepthook = lambda _: self.crash()
        sys.settrace(self.on_call)
        try:
            exec(code, self.globals)
        except SystemExit:
            pass
        except BaseException:
            sys.settrace(None)
            self.crash()
        sys.settrace(None)
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        self.end("exit")


Recorder(int(sys.argv[1]), sys.argv[2:]).run(sys.argv[2])
