"""Tells what each file named in the arguments imports and does, without running any of them."""

import ast
import importlib.util
import json
import re
import sys
import traceback
import warnings
from collections.abc import Iterator

LOADERS = {"importlib", "runpy", "pkgutil", "__import__", "exec"}
FRAMEWORKS = {"unittest", "pytest"}
READING = {"input", "stdin", "argv", "open", "fileinput", "read"}
# Never a student's module, even on a host that lacks them.
WELL_KNOWN = {"numpy", "scipy", "pandas", "matplotlib", "pygame", "PIL", "pytest", "networkx"}
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
# Calls that a library makes too as it is imported.
SETTING_UP = ("sys.setrecursionlimit", "sys.path.", "random.seed", "logging.", "warnings.")


def at_top(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        if isinstance(statement, (ast.If, ast.Try)):
            yield from at_top(statement.body + statement.orelse)
        else:
            yield statement


def acts(statement: ast.stmt, input_readers: set[str]) -> bool:
    if isinstance(statement, (ast.For, ast.While, ast.With, ast.Raise, ast.Assert)):
        return True
    if not isinstance(statement, (ast.Expr, ast.Assign)):
        return False
    nodes = ast.walk(statement)
    calls = [ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)]
    if isinstance(statement, ast.Assign):
        return any(call in {"input", "print", "main", *input_readers} for call in calls)
    return bool(calls) and not calls[0].startswith(SETTING_UP)


def is_installed(module: str) -> bool:
    try:
        return module in WELL_KNOWN or importlib.util.find_spec(module) is not None
    except ValueError:
        return True


def has_installed_name(file: str) -> bool:
    module = file[: -len(".py")].removesuffix("/__init__").rpartition("/")[2]
    return module.isidentifier() and module != "__main__" and is_installed(module)


def defined_in(source: bytes) -> list[str]:
    """Read from the text, since a file that does not compile has to be asked too."""
    text = source.decode(errors="replace")
    lines = re.findall(r"^(?:(?:async +)?def +(\w+)|class +(\w+)|(\w+) *=)", text, re.MULTILINE)
    passed_on = " ".join(re.findall(r"^from +\.\S* +import(.*)", text, re.MULTILINE))
    return ["".join(groups) for groups in lines] + re.findall(r"\w+", passed_on)


def members_used(nodes: list[ast.AST]) -> list[str]:
    """Each `module.name` in the code, with the module's own name in place of an alias."""
    aliases = {node.asname: node.name for node in nodes if isinstance(node, ast.alias)}
    return [
        f"{aliases.get(node.value.id, node.value.id)}.{node.attr}"
        for node in nodes
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name)
    ]


def imports(node: ast.AST, tree: ast.Module) -> Iterator[dict[str, object]]:
    if isinstance(node, ast.Import):
        found = [(alias.name, [], 0) for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        found = [(node.module or "", [alias.name for alias in node.names], node.level)]
    else:
        return
    for module, names, level in found:
        parts = module.split(".") if module else []
        yield {
            "module": parts,
            "names": names,
            "level": level,
            "is_certain": node in tree.body,
            "is_installed": level == 0 and is_installed(parts[0]),
        }


def words_of(tree: ast.AST) -> set[str]:
    nodes = list(ast.walk(tree))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return names | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def users(tree: ast.Module, names: set[str]) -> set[str]:
    """The functions and classes that use one of `names`, directly or through each other."""
    defined = {node.name: words_of(node) for node in tree.body if isinstance(node, DEFINITIONS)}
    found = set(names)
    while more := {name for name, words in defined.items() if words & found} - found:
        found |= more
    return found - names


def survey(name: str) -> dict[str, object]:
    with open(name, "rb") as file:
        source = file.read()
    outside = {"shadows": has_installed_name(name), "defines": defined_in(source)}
    try:
        compile(source, name, "exec", dont_inherit=True)
        tree = ast.parse(source, name)
        input_readers = users(tree, {"input", "stdin"})
        does_something = any(acts(statement, input_readers) for statement in at_top(tree.body))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        place = "" if isinstance(error, SyntaxError) else f'  File "{name}"\n'
        message = "".join(traceback.format_exception_only(type(error), error))
        return {**outside, "error": place + message}
    nodes = list(ast.walk(tree))
    found = [each for node in nodes for each in imports(node, tree)]
    words = words_of(tree) | {part for each in found for part in each["module"][:1]}
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    return {
        **outside,
        "imports": found,
        "members": members_used(nodes),
        "texts": sorted(text for text in texts if isinstance(text, str) and text.isprintable()),
        "acts": does_something,
        "loads": bool(words & LOADERS),
        "has_framework": bool(words & FRAMEWORKS),
        "reads": bool(words & READING),
        "readers": sorted(users(tree, READING)),
        "words": sorted(words),
    }


warnings.simplefilter("ignore")
with open(sys.argv[1], "w", encoding="utf-8", errors="replace") as output:
    output.write(json.dumps([survey(name) for name in sys.argv[2:]], ensure_ascii=False))
