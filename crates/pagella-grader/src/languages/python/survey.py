"""Tells what each file named in the arguments imports and does, without running any of them."""

import ast
import importlib.util
import json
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
    try:
        compile(source, name, "exec", dont_inherit=True)
        tree = ast.parse(source, name)
        input_readers = users(tree, {"input", "stdin"})
        does_something = any(acts(statement, input_readers) for statement in at_top(tree.body))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        place = "" if isinstance(error, SyntaxError) else f'  File "{name}"\n'
        return {"error": place + "".join(traceback.format_exception_only(type(error), error))}
    nodes = list(ast.walk(tree))
    found = [each for node in nodes for each in imports(node, tree)]
    words = words_of(tree) | {part for each in found for part in each["module"][:1]}
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    return {
        "imports": found,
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
