"""Runs the script that is its argument, and prints the calls under way if that does not finish."""

import itertools
import os
import runpy
import sys
import threading
import time
import traceback

SAMPLES = 12
MOST_FRAMES = 200


def take_samples() -> None:
    while time.process_time() - start < int(os.environ["KNOCKON_SAMPLE_AFTER"]) / 1000:
        time.sleep(0.01)
    for _ in range(SAMPLES):
        frames = sys._current_frames()
        del frames[threading.get_ident()]
        for innermost in frames.values():
            lines = ["\nknockon: sample\n"]
            for frame, line in itertools.islice(traceback.walk_stack(innermost), MOST_FRAMES):
                lines.append("# %s:%s\n" % (frame.f_code.co_filename, line))
            os.write(2, "".join(lines).encode())
        time.sleep(0.004)
    os._exit(1)


start = time.process_time()
threading.Thread(target=take_samples, daemon=True).start()
runpy.run_path(sys.argv.pop(), run_name="__main__")
