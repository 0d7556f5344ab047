"""Runs the script that is its argument, and drops what that prints on standard error."""

import io
import runpy
import sys


class Dropped(io.TextIOBase):
    write = staticmethod(len)


sys.stderr = Dropped()
runpy.run_path(sys.argv.pop(), run_name="__main__")
