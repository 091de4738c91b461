"""gdb functions for an exercise's test program, and a printer for Armadillo's matrices.

The records that a check logs divide its run into intervals. The failing call is the first call of
the student's code in the last interval that has one, up to the first failure.
"""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

import gdb

LOG_FUNCTION = "nn::exercises::log_record"
MAX_FIRST_CODE_LINE = 1000
MAX_PRINTED_EXTENT = 12
SPECIAL_MEMBER = re.compile(r"::~|\b(\w+)::\1\(|operator=|_GLOBAL__|__static_init")


class MatrixPrinter:
    """Prints a matrix row by row, as its initialiser list."""

    def __init__(self, matrix: gdb.Value) -> None:
        self.matrix = matrix

    def format_row(self, row: int, row_count: int, column_count: int) -> str:
        columns = range(min(column_count, MAX_PRINTED_EXTENT))
        cells = [f"{float(self.matrix['mem'][j * row_count + row]):.7g}" for j in columns]
        return "{" + ", ".join(cells + ["..."] * (column_count > len(cells))) + "}"

    def to_string(self) -> str:
        row_count, column_count = int(self.matrix["n_rows"]), int(self.matrix["n_cols"])
        indices = range(min(row_count, MAX_PRINTED_EXTENT))
        rows = [self.format_row(i, row_count, column_count) for i in indices]
        rows += ["..."] * (row_count > len(rows))
        return f"{row_count} x {column_count} matrix {{{', '.join(rows)}}}"


class VectorPrinter:
    """Prints the elements of a std::vector, where libstdc++'s own printers are not installed."""

    def __init__(self, vector: gdb.Value) -> None:
        self.storage = vector["_M_impl"]

    def display_hint(self) -> str:
        return "array"

    def children(self) -> Iterator[tuple[str, gdb.Value]]:
        for i in range(int(self.storage["_M_finish"] - self.storage["_M_start"])):
            yield str(i), self.storage["_M_start"][i]


class FunctionPrinter:
    """Hides the members of a std::function."""

    def to_string(self) -> str:
        return "std::function"


def find_printer(value: gdb.Value) -> MatrixPrinter | VectorPrinter | FunctionPrinter | None:
    name = value.type.strip_typedefs().unqualified().name or ""
    if re.fullmatch(r"arma::(Mat|Col|Row)<[\w ]+>", name):
        return MatrixPrinter(value)
    if re.fullmatch(r"std::vector<(?!bool).*>", name):
        return VectorPrinter(value)
    return FunctionPrinter() if re.fullmatch(r"std::function<.*>", name) else None


def get_program() -> Path:
    return Path(gdb.current_progspace().filename or "")


def find_answer_symtab() -> gdb.Symtab | None:
    """The symbol table of the student's file, or None if it has no code."""
    for line in range(1, MAX_FIRST_CODE_LINE):
        with contextlib.suppress(gdb.error):  # gdb 18 refuses a line outside every function
            return gdb.decode_line(f"{get_program().name}.cpp:{line}")[1][0].symtab
    return None


def break_in_answer() -> list[gdb.Breakpoint]:
    """Sets a breakpoint at the first statement of each function in the student's file."""
    symtab = find_answer_symtab()
    if symtab is None:
        return []
    entries_by_function: dict[int, list[gdb.LineTableEntry]] = {}
    for entry in symtab.linetable():
        block = gdb.block_for_pc(entry.pc)
        while block is not None and block.function is None:
            block = block.superblock
        if entry.line > 0 and block is not None and not SPECIAL_MEMBER.search(block.function.name):
            entries_by_function.setdefault(block.start, []).append(entry)
    breakpoints = []
    for entries in entries_by_function.values():
        # The arguments are not in place until the code of the function's first line has run.
        first = next((e for e in entries if e.line > entries[0].line), entries[:3][-1])
        breakpoints.append(gdb.Breakpoint(f"*{first.pc}", internal=True))
    return breakpoints


class RecordCounter(gdb.Breakpoint):
    """Counts the records, and enables the answer's breakpoints from `first_interval` on."""

    def __init__(self, first_interval: int) -> None:
        super().__init__(LOG_FUNCTION, internal=True)
        self.first_interval = first_interval
        self.record_count = 0
        self.breakpoints = break_in_answer()
        self.set_enabled(first_interval == 0)

    def set_enabled(self, is_enabled: bool) -> None:
        for breakpoint in self.breakpoints:
            breakpoint.enabled = is_enabled

    def is_at_call(self) -> bool:
        return f"*{gdb.selected_frame().pc()}" in [b.location for b in self.breakpoints]

    def stop(self) -> bool:
        self.record_count += 1
        if self.record_count >= self.first_interval:
            self.set_enabled(True)
        return False


def write_start_script(has_failed: bool) -> None:
    """Runs the program to its first failure, and writes PROGRAM.gdb, which stops at that call."""
    counter = RecordCounter(0)
    intervals = []
    gdb.execute("run")
    while gdb.selected_inferior().pid != 0 and counter.is_at_call():  # and not at a signal
        intervals.append(counter.record_count)
        counter.set_enabled(False)
        gdb.execute("continue")
    if intervals:
        interval = intervals[-1 if has_failed else 0]
        # to_string hides gdb's message that LOG_FUNCTION is not loaded yet.
        command = f"gdb.execute('python stop_at_call({interval})', to_string=True)"
        script = f"source {SCRIPT_PATH}\npython {command}\n"
        get_program().with_suffix(".gdb").write_text(script)


def stop_at_call(interval: int) -> None:
    counter = RecordCounter(interval)

    def disable_breakpoints(_: gdb.StopEvent) -> None:
        if counter.is_at_call():
            counter.set_enabled(False)
            counter.enabled = False

    gdb.events.stop.connect(disable_breakpoints)


SCRIPT_PATH = __file__
gdb.pretty_printers.append(find_printer)
gdb.execute("set print thread-events off")
