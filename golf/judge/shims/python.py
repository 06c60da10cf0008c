"""Runs the source on standard input as `python3 -` would, but with only the site's modules.

The judge starts Python with -I and -S, which already hide every package that the golfer installed.
"""

import site
import sys

MISSING: set[str] = {"binascii", "tkinter", "turtle", "unittest", "zlib"}


class SiteFinder:
    """Python asks this first about each import. Returning None leaves it to the usual finders."""

    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> None:
        if name in MISSING:
            raise ModuleNotFoundError(f"the site lacks the module {name}", name=name)


def run_entry() -> None:
    sys.meta_path.insert(0, SiteFinder)
    # These add `exit`, `quit`, `help` and the like, which -S leaves out.
    site.setquit()
    site.setcopyright()
    site.sethelper()
    sys.argv[0] = "-"
    sys.path.insert(0, "")
    entry = sys.modules["__main__"] = type(sys)("__main__")
    try:
        exec(compile(sys.stdin.buffer.read(), "<stdin>", "exec"), vars(entry))
    except Exception as error:
        import traceback

        # The first frame is this function's, which the golfer does not need to see.
        traceback.print_exception(type(error), error, error.__traceback__.tb_next)
        sys.exit(1)


run_entry()
