"""Reports the first syntax error in some files. The first argument is a release, such as 5 for
Python 3.5, or 0 for this one. Prints `site` if they need the module of that name."""

import sys

# The program's own modules must not stand in for those below.
sys.path.append(sys.path.pop(0))
import ast
from importlib.util import find_spec


def needs_site(node: ast.AST) -> bool:
    """Whether it uses an installed package, or a name that `site` defines."""
    if isinstance(node, ast.Name):
        return node.id in ("exit", "quit", "__import__")
    names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
    if isinstance(node, ast.ImportFrom) and node.module:
        names = [node.module]
    return any(name != "__main__" and not find_spec(name.split(".")[0]) for name in names)


def check(file: str, release: int) -> None:
    with open(file, "rb") as source:
        text = source.read()
    compile(text, file, "exec")
    is_older = release and sys.version_info >= (3, 8)
    tree = ast.parse(text, file, feature_version=(3, release)) if is_older else ast.parse(text)
    for node in ast.walk(tree):
        if 0 < release < 6 and type(node).__name__ == "JoinedStr":
            raise SyntaxError("f-strings need Python 3.6", (file, vars(node)["lineno"], 1, ""))
    if any(map(needs_site, ast.walk(tree))):
        print("site")


try:
    for name in sys.argv[2:]:
        check(name, int(sys.argv[1]))
except (SyntaxError, ValueError) as error:
    import traceback

    sys.exit("".join(traceback.format_exception_only(type(error), error)))
except RecursionError:
    # It compiles, but is too deep to look into.
    print("site")
