"""Records a C or C++ program line by line, inside gdb. `check::inside` describes what it prints.

There is a breakpoint at the start of each of the user's lines, at the top of each loop and after
each call of the user's own functions. So the library's code runs at full speed.

The names of the user's files are added at the end of this one, and gdb is told to call `record`.
"""

import collections
import itertools
import json
import os
import re
import sys
from typing import Dict, List, Optional, Set, Tuple

import gdb

sys.path.insert(0, ".")
from gdb_memory import UNKNOWN, Json, Layout, Memory, last_word

MOST_FRAMES = 100
# A loop of a few lines that has run this many steps is left to run unrecorded.
LONG_LOOP, LOOP_SITES = 400, 6
# The recording ends after this many of the program's ticks with no step.
MOST_TICKS = 4

# A name, where it is, how to read it, and the line that declares it.
Variable = Tuple[str, int, Layout, int]
# The function, file, line and variables of a frame.
Scope = Tuple[str, int, int, List[Variable]]


class Site(gdb.Breakpoint):
    def __init__(self, recorder: "Recorder", address: int, is_entry: bool = False) -> None:
        super().__init__("*{}".format(address), internal=True)
        self.recorder, self.is_entry, self.is_return = recorder, is_entry, False
        recorder.sites[address] = self

    def stop(self) -> bool:
        return self.recorder.arrive(self)


class Call:
    """One call of a function."""

    def __init__(self, number: int) -> None:
        self.number, self.line = number, 0
        self.json: Json = None
        self.is_set: Dict[Tuple[str, int], bool] = {}

    def arrive(self, line: int, variables: List[Variable]) -> None:
        """A variable has no value until its own line has run, as a loop's has on coming back."""
        is_back = self.line >= line
        self.line, self.is_set = line, {
            (name, at): at < line or at == line and is_back and (name, at) in self.is_set
            for name, _, _, at in variables
        }


class Recorder:
    def __init__(self, files: List[str], most_steps: int) -> None:
        self.files, self.steps_left = files, most_steps
        self.number = itertools.count(1).__next__
        self.memory = Memory(self.number)
        self.sites: Dict[int, Site] = {}
        self.recent: "collections.deque[Site]" = collections.deque(maxlen=LONG_LOOP)
        self.skipped: Set[Site] = set()
        self.ticks = 0
        self.outermost = Call(0)
        self.calls: List[Call] = []
        self.scopes: Dict[Tuple[int, int, bool], Optional[Scope]] = {}
        self.globals: Dict[str, Variable] = {}
        self.functions: Set[int] = set()
        self.output = open("knockon.out", "rb", buffering=0)
        self.is_cut_short = False
        # Where calls in progress will return to, if there is no breakpoint there yet.
        self.returns: List[int] = []
        for file in files:
            try:
                tables = [it.symtab for it in gdb.decode_line("'{}':1".format(file))[1] or ()]
            except gdb.error:
                continue
            for table in tables:
                self.watch(table)

    def file_of(self, table: Optional[gdb.Symtab]) -> Optional[int]:
        name = table and os.path.normpath(table.filename)
        return next((i for i, it in enumerate(self.files) if os.path.normpath(it) == name), None)

    def watch(self, table: gdb.Symtab) -> None:
        symbols = itertools.chain(table.global_block(), table.static_block())
        for symbol in sorted(symbols, key=lambda it: it.line):
            if symbol.is_variable and self.file_of(symbol.symtab) is not None:
                self.globals.update((it[0], it) for it in self.variable(symbol, None))
        with open(table.fullname(), encoding="utf-8", errors="replace", newline="\n") as file:
            text = file.readlines()
        by_function: Dict[Tuple[int, int], Dict[int, int]] = collections.defaultdict(dict)
        for entry in table.linetable():
            block = function_at(entry.pc)
            if block and block.function and is_written(block.function, text):
                by_function[block.start, block.end][entry.pc] = entry.line
        for (start, end), lines in by_function.items():
            self.functions.add(start)
            # The first entry comes before the arguments are in their places.
            body = sorted(lines.items())[1:]
            addresses = [at for (at, line), (_, last) in zip(body, [(0, 0)] + body) if line != last]
            for instruction in gdb.newest_frame().architecture().disassemble(start, end - 1):
                jump = re.search(r"\b0x([0-9a-f]+) <", instruction["asm"])
                origin, target = instruction["addr"], int(jump.group(1), 16) if jump else 0
                # A jump back is a loop's. One ahead may go straight to the test of the next line's loop.
                if start < target < end and (target <= origin or line_at(target) != line_at(origin)):
                    addresses.append(target)
            for address in set(addresses) - set(self.sites):
                Site(self, address, is_entry=address == addresses[0])

    def variable(self, symbol: gdb.Symbol, frame: Optional[gdb.Frame]) -> List[Variable]:
        try:
            value = symbol.value(frame) if frame else symbol.value()
            if value.address is None or symbol.name.startswith("__"):
                return []
            layout, address = self.memory.layout(value.type), int(value.address)
            # A global string is called `s[abi:cxx11]`.
            name = symbol.name.split("[")[0]
            # What a reference refers to is elsewhere in each call. So is an object that lies in the
            # caller's memory, as a `string` does that is passed or returned by value.
            caller = frame.older() if frame else None
            if layout.name == "&" or caller and address >= int(caller.read_register("sp")):
                address = -1
            return [(name, address, layout, 0 if symbol.is_argument else symbol.line)]
        except (gdb.error, RuntimeError):
            return []

    def scope(self, frame: gdb.Frame) -> Optional[Scope]:
        """None if the frame is not the user's."""
        # A call that ends a line returns to the start of the next, but is still on its own.
        key = (frame.pc(), int(frame.read_register("sp")), frame.newer() is None)
        if key not in self.scopes:
            place, function = frame.find_sal(), function_at(frame.pc())
            file, self.scopes[key] = self.file_of(place.symtab), None
            if file is not None and function and function.function and function.start in self.functions:
                block: Optional[gdb.Block] = frame.block()
                variables: List[Variable] = []
                while block and not block.is_static:
                    symbols = [it for it in block if it.is_variable or it.is_argument]
                    variables[:0] = [it for symbol in symbols for it in self.variable(symbol, frame)]
                    block = None if block.function else block.superblock
                self.scopes[key] = (short_name(function.function), file, place.line, variables)
        return self.scopes[key]

    def arrive(self, site: Site) -> bool:
        """Records a step. True stops the program, so that `run` can change the breakpoints."""
        self.record(site.is_entry, site.is_return)
        self.recent.append(site)
        return self.is_in_long_loop() or self.is_cut_short or bool(self.skipped or self.returns)

    def record(self, is_entry: bool = False, is_return: bool = False) -> None:
        frames: List[Tuple[gdb.Frame, Scope]] = []
        frame, self.returns = gdb.newest_frame(), []
        for _ in range(4 * MOST_FRAMES):
            scope = self.scope(frame)
            if scope:
                frames.insert(0, (frame, scope))
            older = None if scope and scope[0] == "main" else frame.older()
            if older is None:
                break
            frame = older
        if not frames:
            return
        self.returns = [it.pc() for it, _ in frames[:-1] if it.pc() not in self.sites]
        for it, _ in frames[:-1]:
            if it.pc() in self.sites:
                self.sites[it.pc()].is_return = True
        is_return = len(frames) < len(self.calls) and is_return
        del self.calls[len(frames) - is_entry :]
        self.calls += [Call(self.number()) for _ in frames[len(self.calls) :]]

        located = [[self.located(frame, it) for it in scope[3]] for frame, scope in frames]
        everything = itertools.chain(self.globals.values(), *located)
        self.memory.begin([(at, layout.size) for _, at, layout, _ in everything])
        changed: Dict[int, Json] = {}
        places = []
        fields = [[name, self.memory.value(at, it)] for name, at, it, _ in self.globals.values()]
        self.note(self.outermost, "", fields, changed)
        for call, (_, (function, file, line, _)), variables in zip(self.calls, frames, located):
            if call.json is None or call is self.calls[-1] and not (is_return and line == call.line):
                call.arrive(line, variables)
            fields = [
                [name, self.memory.value(at, layout) if at >= 0 and call.is_set.get((name, declared)) else UNKNOWN]
                for name, at, layout, declared in variables
            ]
            self.note(call, function, fields, changed)
            places.append([call.number, file, line])
        changed.update(self.memory.finish())
        self.say({"calls": places, "objects": changed, "skipped": bool(self.skipped)})
        self.steps_left, self.ticks = self.steps_left - 1, 0
        self.is_cut_short |= self.steps_left <= 0 or len(frames) >= MOST_FRAMES

    def located(self, frame: gdb.Frame, variable: Variable) -> Variable:
        """A variable with its address in this call, which is still -1 if that cannot be read."""
        name, address, layout, line = variable
        if address >= 0:
            return variable
        try:
            target = frame.read_var(name)
            if layout.name == "&":
                target = target.referenced_value()
            return name, -1 if target.address is None else int(target.address), self.memory.layout(target.type), line
        except (gdb.error, ValueError):
            return variable

    @staticmethod
    def note(call: Call, function: str, fields: Json, changed: Dict[int, Json]) -> None:
        if fields != call.json:
            call.json, changed[call.number] = fields, {"type": function, "fields": fields}

    def say(self, line: Json) -> None:
        line["printed"] = self.output.read(4096).decode("utf-8", "replace")
        os.write(1, ("\n" + json.dumps(line, separators=(",", ":")) + "\n").encode())

    def run(self) -> None:
        signals: List[str] = []
        gdb.events.stop.connect(lambda it: signals.append(getattr(it, "stop_signal", "")))
        self.record(is_entry=True)
        while self.memory.inferior.pid and not self.is_cut_short:
            for address in set(self.returns):
                Site(self, address).is_return = True
            self.returns = []
            signals.clear()
            gdb.execute("continue", to_string=True)
            if signals == ["SIGPROF"]:
                self.ticks += 1
                self.is_cut_short = self.ticks >= MOST_TICKS
            elif signals == ["SIGXFSZ"]:
                self.is_cut_short = True
            elif any(signals):
                self.record()
                return self.say({"end": "crash"})
            elif signals:
                self.skip_long_loop()
        self.say({"end": "limit" if self.is_cut_short else "exit"})

    def is_in_long_loop(self) -> bool:
        return len(self.recent) == LONG_LOOP and len(set(self.recent)) <= LOOP_SITES

    def skip_long_loop(self) -> None:
        """Turns off the breakpoints of a long loop, or turns them on again once it is over."""
        for site in self.skipped:
            site.enabled = True
        self.skipped = set(self.recent) if self.is_in_long_loop() else set()
        for site in self.skipped:
            site.enabled = False
            self.recent.clear()


def function_at(address: int) -> Optional[gdb.Block]:
    block = gdb.block_for_pc(address)
    while block and not block.function:
        block = block.superblock
    return block


def line_at(address: int) -> int:
    return gdb.find_pc_line(address).line


def short_name(function: gdb.Symbol) -> str:
    name = function.name.split("[abi")[0]
    operator = re.search(r"operator(\(\)|[^(]+)", name)
    return operator.group(0) if operator else last_word(name)


def is_written(function: gdb.Symbol, text: List[str]) -> bool:
    """Whether the user wrote a function. The compiler makes others, such as `operator=`."""
    name = short_name(function)
    spelled = r"\s*".join(re.escape(it) for it in re.findall(r"\w+|\S", name))
    return name == "operator()" or bool(re.search(spelled + r"\s*\(", "".join(text)))


def record(files: List[str], most_steps: int) -> None:
    if os.name != "nt":
        gdb.execute("set startup-with-shell off")
        # With that library, gdb reads kilobytes about the thread at each stop, which doubles its time.
        gdb.execute("set libthread-db-search-path /dev/null")
        gdb.execute("set displaced-stepping off")
    # The libraries are not stepped through, so their symbols are not worth the wait.
    gdb.execute("set auto-solib-add off")
    gdb.execute("set debug-file-directory")
    gdb.execute("set breakpoint always-inserted on")
    gdb.execute("set print frame-arguments none")
    gdb.Breakpoint("main", internal=True, temporary=True)
    gdb.execute("handle SIGPROF nostop nopass", to_string=True)
    gdb.execute("run", to_string=True)
    gdb.execute("handle SIGPROF stop nopass", to_string=True)
    Recorder(files, most_steps).run()
