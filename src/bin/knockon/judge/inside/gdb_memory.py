"""Turns a C or C++ program's memory into the values and objects of a recording.

Asking gdb for each value would take milliseconds a step. So each type is studied once, to make a
Layout, and a step only reads bytes. An object whose pages are as they were is not read again.
"""

import bisect
import functools
import os
import re
import struct
from typing import Any, Callable, Dict, Iterator, List, Optional, Set, Tuple

import gdb

MOST_ITEMS = 128
MOST_OBJECTS = 4000
PAGE = 4096
UNKNOWN = {"raw": "?"}
FREED = {"raw": "@freed"}
WORD = gdb.lookup_type("char").pointer().sizeof

Json = Any
# Where the parts of an object are, and how many it has in all.
Parts = Tuple[List[int], int]


class Layout:
    """How to read one type. A scalar has `decode`. An object has `fields`, or `item` and `parts`."""

    def __init__(self, name: str, size: int) -> None:
        self.name, self.size = name, size
        self.decode: Optional[Callable[[int], Json]] = None
        self.fields: List[Tuple[str, int, "Layout"]] = []
        self.item: Optional["Layout"] = None
        self.parts: Callable[[int], Parts] = lambda address: ([], 0)
        self.is_char = False
        # Whether it leads to no memory but its own.
        self.is_flat = True
        # Whether its bytes are too many to compare, or do not show every change of it.
        self.is_read_anew = size > 16 * PAGE


class Thing:
    """An object of the program, as it was when it was last read."""

    def __init__(self, number: int, address: int, layout: Layout) -> None:
        self.number, self.address, self.layout = number, address, layout
        self.source: Any = None
        self.json: Json = None
        self.leads_to: List["Thing"] = []
        self.pages: Set[int] = set()
        self.step = -1


class Block:
    """What one call of `malloc` or `new` gave."""

    def __init__(self, start: int, size: int) -> None:
        self.start, self.size, self.is_freed = start, size, False
        self.things: Dict[Tuple[int, Layout], Thing] = {}


class Memory:
    def __init__(self, number: Callable[[], int]) -> None:
        self.number = number
        self.inferior = gdb.selected_inferior()
        # Confined, gdb may not write this file, and then reads too a word at a time.
        path = "/proc/{}/mem".format(self.inferior.pid)
        self.file = os.open(path, os.O_RDONLY) if os.path.exists(path) else None
        self.log = int(gdb.parse_and_eval("&knockon_heap"))
        self.log_length = int(gdb.parse_and_eval("&knockon_entries"))
        self.entries = self.step = 0
        self.starts: List[int] = []
        self.blocks: Dict[int, Block] = {}
        # Globals and the stack.
        self.elsewhere = Block(0, 0)
        self.variables: List[Tuple[int, int]] = []
        # The pages of memory that this step has read, and those of the step before that have changed.
        self.pages: Dict[int, bytes] = {}
        self.dirty: Set[int] = set()
        # The pages that the object now being read has needed.
        self.touched: Set[int] = set()
        self.has_new_blocks = False
        self.layouts: Dict[Any, Layout] = {}
        self.namesakes: Dict[str, Dict[str, int]] = {}
        self.found: List[Thing] = []
        self.changed: Dict[int, Json] = {}

    def begin(self, variables: List[Tuple[int, int]]) -> None:
        """Starts a step, at which these addresses and sizes are those of variables."""
        before, self.pages, self.found, self.changed = self.pages, {}, [], {}
        self.dirty = {page for page, data in before.items() if self.page(page) != data}
        self.step, self.variables = self.step + 1, variables
        (entries,) = struct.unpack("Q", self.read(self.log_length, 8))
        news = self.read(self.log + 16 * self.entries, 16 * (entries - self.entries))
        self.entries, self.has_new_blocks = entries, bool(news)
        for start, size in struct.iter_unpack("QQ", news):
            if size:
                first, last = (bisect.bisect_left(self.starts, it) for it in (start, start + size))
                self.starts[first:last] = [start]
                self.blocks[start] = Block(start, size)
            elif start in self.blocks:
                self.free(self.blocks[start])

    def free(self, block: Block) -> None:
        """Its objects stay as they were last seen, since the allocator writes over them."""
        block.is_freed = True
        for thing in block.things.values():
            if thing.json:
                self.changed[thing.number] = dict(thing.json, freed=True)

    def finish(self) -> Dict[int, Json]:
        """Reads all that the values of this step lead to, and returns the objects that changed."""
        queue = self.found
        for thing in queue:
            if thing.step != self.step and len(queue) < MOST_OBJECTS:
                if not self.is_as_it_was(thing):
                    thing.pages = self.touched = set()
                    self.refresh(thing)
                    self.touched = set()
                thing.step = self.step
                queue.extend(thing.leads_to)
        return self.changed

    def is_as_it_was(self, thing: Thing) -> bool:
        # A pointer may lead to a block that has only just been made.
        may_differ = thing.layout.is_read_anew or self.has_new_blocks and not thing.layout.is_flat
        return thing.step == self.step - 1 and not may_differ and self.dirty.isdisjoint(thing.pages)

    def refresh(self, thing: Thing) -> None:
        layout, address, item = thing.layout, thing.address, thing.layout.item
        if thing.json and self.block(address).is_freed:
            return
        self.found = []
        source: Any
        json: Json
        try:
            parts, length = layout.parts(address)
            if item is None:
                source = self.step if layout.is_read_anew else self.read(address, layout.size)
            elif isinstance(parts, range) and len(parts) * item.size <= 64 * PAGE:
                source = self.read(parts.start, len(parts) * item.size)
            else:
                source = b"".join(self.read(it, min(item.size, 16 * PAGE)) for it in parts)
            state = (source, parts, length, layout.is_flat or self.entries)
            if state == thing.source:
                return
            thing.source, json = state, {"type": layout.name}
            if item is None:
                json["fields"] = [[name, self.value(address + at, it)] for name, at, it in layout.fields]
            elif item.is_char:
                json.update(chars=source.rstrip(b"\0").decode("latin-1"), length=length)
            else:
                json.update(items=[self.value(it, item) for it in parts], length=length)
        except gdb.MemoryError:
            thing.source, json = None, {"type": layout.name}
        found = self.found
        # A flat part changes only if the bytes of the whole do, so it is read now or never.
        thing.leads_to = [it for it in found if not self.is_within(it, thing)]
        for part in found:
            if self.is_within(part, thing):
                self.refresh(part)
        if json != thing.json:
            thing.json = json
            is_freed = self.block(address).is_freed
            self.changed[thing.number] = dict(json, freed=True) if is_freed else json

    @staticmethod
    def is_within(part: Thing, whole: Thing) -> bool:
        return part.layout.is_flat and 0 <= part.address - whole.address < whole.layout.size and part is not whole

    def read(self, address: int, size: int) -> bytes:
        first, start = divmod(address, PAGE)
        if start + size <= PAGE:
            self.touched.add(first)
            data = self.page(first)[start : start + size]
        else:
            pages = range(first, (address + size - 1) // PAGE + 1)
            self.touched.update(pages)
            data = b"".join(map(self.page, pages))[start : start + size]
        if len(data) < size:
            raise gdb.MemoryError()
        return data

    def page(self, number: int) -> bytes:
        """Its bytes, or none if the program has no such page."""
        if number not in self.pages:
            try:
                if self.file is None:
                    self.pages[number] = bytes(self.inferior.read_memory(number * PAGE, PAGE))
                else:
                    self.pages[number] = os.pread(self.file, PAGE, number * PAGE)
            except (OSError, OverflowError, gdb.error):
                self.pages[number] = b""
        return self.pages[number]

    def word(self, address: int) -> int:
        return int.from_bytes(self.read(address, WORD), "little")

    def block(self, address: int) -> Block:
        index = bisect.bisect_right(self.starts, address)
        block = self.blocks[self.starts[index - 1]] if index else self.elsewhere
        return block if address < block.start + block.size else self.elsewhere

    def value(self, address: int, layout: Layout, kind: str = "own") -> Json:
        if layout.decode:
            try:
                return layout.decode(address)
            except gdb.MemoryError:
                return UNKNOWN
        things = self.block(address).things
        if (address, layout) not in things:
            things[address, layout] = Thing(self.number(), address, layout)
        self.found.append(things[address, layout])
        return {kind: things[address, layout].number}

    def referent(self, address: int, layout: Layout) -> Json:
        """What a reference or an iterator stands for. An object is marked as freed, and a scalar cannot be."""
        return FREED if layout.decode and self.block(address).is_freed else self.value(address, layout)

    def pointer(self, address: int, target: gdb.Type) -> Json:
        """A pointer is followed only into the heap or a variable. Others are unset or wild."""
        if address == 0:
            return None
        block, layout = self.block(address), self.layout(target)
        end = block.start + block.size
        if block is self.elsewhere:
            end = next((at + size for at, size in self.variables if at <= address < at + size), 0)
        count = (end - address) // max(layout.size, 1)
        if count < 1:
            return {"raw": hex(address)}
        # `Node **p` mostly points at one link, and what lies after that is something else.
        if layout.name.endswith("*") and (address != block.start or any(it.fields for _, it in block.things)):
            count = 1
        is_node = any(it.name == layout.name + " *" for _, _, it in layout.fields)
        if layout.decode or (count > 1 and address == block.start and not is_node):
            layout = self.array(layout, count)
        return self.value(address, layout, "to")

    @functools.lru_cache(maxsize=None)
    def array(self, item: Layout, length: int) -> Layout:
        layout = Layout("{}[{}]".format(item.name, length), item.size * length)
        layout.item, layout.is_flat = item, item.is_flat
        layout.parts = lambda address: (in_a_row(address, length, item), length)
        return layout

    def layout(self, declared: gdb.Type) -> Layout:
        bare = declared.strip_typedefs().unqualified()
        key = (str(bare), bare.sizeof, bare.tag or declared.unqualified().name)
        if key not in self.layouts:
            name = last_word(bare.tag or declared.unqualified().name or str(bare))
            if bare.code == gdb.TYPE_CODE_STRUCT and not is_standard(bare):
                # `List<char>::Node` and `List<int>::Node` are two kinds of node.
                namesakes = self.namesakes.setdefault(name, {})
                name += "'" * namesakes.setdefault(key[0], len(namesakes))
            self.layouts[key] = Layout(name, bare.sizeof)
            self.layouts[key] = self.study(bare, self.layouts[key])
        return self.layouts[key]

    def study(self, bare: gdb.Type, layout: Layout) -> Layout:
        code, size = bare.code, bare.sizeof
        if code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_ENUM):
            is_signed = "unsigned" not in str(bare)
            number = lambda at: int.from_bytes(self.read(at, size), "little", signed=is_signed)
            layout.is_char = size == 1
            layout.decode = lambda at: {"char": number(at) % 256} if size == 1 else integer(number(at))
        elif code == gdb.TYPE_CODE_BOOL:
            layout.decode = lambda at: self.read(at, 1) != b"\0"
        elif code == gdb.TYPE_CODE_PTR:
            self.study_pointer(layout, 0, bare.target())
        elif code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
            layout.name, layout.is_flat = "&", False
            layout.decode = lambda at: self.referent(self.word(at), self.layout(bare.target()))
        elif code == gdb.TYPE_CODE_ARRAY and bare.target().sizeof:
            return self.array(self.layout(bare.target()), size // bare.target().sizeof)
        elif code == gdb.TYPE_CODE_STRUCT and is_standard(bare):
            return self.study_standard(bare, layout)
        elif code == gdb.TYPE_CODE_STRUCT:
            self.study_fields(bare, layout)
        else:
            layout.decode = lambda at: UNKNOWN
        return layout

    def study_pointer(self, layout: Layout, offset: int, target: gdb.Type) -> None:
        layout.is_flat = False
        if target.strip_typedefs().code in (gdb.TYPE_CODE_VOID, gdb.TYPE_CODE_FUNC):
            layout.decode = lambda at: UNKNOWN
        else:
            layout.name = self.layout(target).name + " *"
            layout.decode = lambda at: self.pointer(self.word(at + offset), target)

    def study_fields(self, bare: gdb.Type, layout: Layout) -> None:
        layout.fields = [(name, at, self.layout(it)) for name, at, it in members(bare) if "." not in name]
        layout.is_flat = all(it.is_flat for _, _, it in layout.fields)
        layout.is_read_anew |= any(it.name.endswith("&") for _, _, it in layout.fields)

    def study_standard(self, bare: gdb.Type, layout: Layout) -> Layout:
        """The containers of GCC's library, by the names of their members."""
        name = layout.name
        inner: Dict[str, Tuple[int, gdb.Type]] = {}
        for member, at, it in members(bare, deep=True):
            inner.setdefault(member, (at, it))
        word = lambda address, member: self.word(address + inner[member][0])
        layout.is_flat = False

        def vector(address: int) -> Parts:
            start, end = word(address, "_M_start"), word(address, "_M_finish")
            length = max(end - start, 0) // item.size
            return in_a_row(start, length, item), length

        def string(address: int) -> Parts:
            start = word(address, "_M_p")
            has_length = "_M_string_length" in inner
            length = word(address, "_M_string_length") if has_length else self.word(start - 3 * WORD)
            return in_a_row(start, length, item), length

        def linked(address: int) -> Parts:
            parts: List[int] = []
            node = self.word(address)
            while node not in (address, 0) and len(parts) <= MOST_ITEMS:
                parts.append(node + (2 if name == "list" else 1) * WORD)
                node = self.word(node)
            return parts[:MOST_ITEMS], len(parts)

        def deque(address: int) -> Parts:
            at, _, last, node = (self.word(address + inner["_M_start"][0] + WORD * it) for it in range(4))
            parts: List[int] = []
            end = word(address, "_M_finish")
            while at != end and len(parts) <= MOST_ITEMS:
                parts.append(at)
                at += item.size
                if at == last:
                    node += WORD
                    at = self.word(node)
                    last = at + max(512 // item.size, 1) * item.size
            return parts[:MOST_ITEMS], len(parts)

        readers = {"vector": vector, "basic_string": string, "list": linked, "forward_list": linked, "deque": deque}
        if name in readers and "_M_offset" not in inner and ("_M_p" in inner or "_M_impl" in inner):
            item = layout.item = self.layout(bare.template_argument(0))
            layout.name, layout.parts = name.replace("basic_", ""), readers[name]
        elif name in ("stack", "queue", "array"):
            return self.layout(next(members(bare))[2])
        elif name == "pair":
            self.study_fields(bare, layout)
        elif name in ("unique_ptr", "shared_ptr", "weak_ptr"):
            self.study_pointer(layout, 0, bare.template_argument(0))
        elif name in ("_List_iterator", "_List_const_iterator", "__normal_iterator"):
            is_list, target = name != "__normal_iterator", bare.template_argument(0)
            item = self.layout(target if is_list else target.target())
            pointee = Layout(item.name, WORD)

            def follow(at: int) -> Json:
                # Each node of a list is a block of the heap. Its end is a part of the list itself.
                if is_list and self.block(self.word(at)).start != self.word(at):
                    return {"raw": "end()"}
                return self.referent(self.word(at) + 2 * WORD * is_list, item)

            pointee.decode = follow
            layout.name, layout.fields, layout.is_read_anew = "iterator", [("*", 0, pointee)], True
        else:
            layout.is_flat, layout.decode = True, lambda at: UNKNOWN
        return layout


def integer(number: int) -> Json:
    """One that is too large for a recording, such as a `size_t` that has gone below 0, is given as text."""
    return number if abs(number) < 1 << 63 else {"raw": str(number)}


def is_standard(bare: gdb.Type) -> bool:
    return str(bare).startswith(("std::", "__gnu_cxx::"))


def last_word(name: str) -> str:
    """`Node` for `List<char>::Node`, and `insert` for `List<char>::insert(int, char)`."""
    while re.search(r"<[^<>]*>", name):
        name = re.sub(r"<[^<>]*>", "", name)
    return name.replace("(anonymous namespace)", "").split("(")[0].split("::")[-1]


def in_a_row(start: int, length: int, item: Layout) -> Any:
    return range(start, start + min(length, MOST_ITEMS) * item.size, max(item.size, 1))


def members(bare: gdb.Type, deep: bool = False, start: int = 0) -> Iterator[Tuple[str, int, gdb.Type]]:
    """The name, offset and type of each field, with those of base classes, and if `deep` of fields."""
    for field in bare.fields():
        bits = getattr(field, "bitpos", None)
        if bits is None or field.bitsize or field.type is None:
            continue
        at, inner = start + bits // 8, field.type.strip_typedefs()
        if field.name and not field.is_base_class:
            yield field.name, at, field.type
        if inner.code == gdb.TYPE_CODE_STRUCT and (deep or field.is_base_class):
            yield from members(inner, deep, at)
