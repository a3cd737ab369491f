"""Checks that no import in a crate runs up its layers, and that no files import each other.

usage: layers.py SRC MODULE...

The modules are the crate's top-level ones, highest first. `lib.rs` and `main.rs` stand above all.
A path counts against the file that defines what it names, whatever re-exports lie between.
A parent's `mod` and `pub use` of its children do not count, nor does code under `#[cfg(test)]`.
Only paths are read, so the call of a method or of a `#[macro_use]` macro is not seen.
"""

import re
import sys
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

TOKEN = re.compile(
    r"""//[^\n]* | /\*
    | [bc]?r(?P<hashes>\#*)".*?"(?P=hashes) | "(?:\\.|[^"\\])*" | '(?:\\.[^']*|[^'\\])'
    | (?:r\#)?\w+ | :: | -> | => | \S""",
    re.VERBOSE | re.DOTALL,
)
COMMENT_MARK = re.compile(r"/\*|\*/")
TEST_ONLY = re.compile(r"#!?\[cfg\((test|all\(([^()]*,)?test(,.*)?\))\)\]")
CLOSERS = {"(": ")", "[": "]", "{": "}"}
DEFINERS = {"const", "enum", "fn", "static", "struct", "trait", "type", "union"}
STATEMENTS = DEFINERS | {"async", "extern", "impl", "let", "mod", "unsafe", "use"}

Names = tuple[str, ...]


@dataclass
class Token:
    """A word or a sign; or an opening bracket, with all that it encloses."""

    text: str
    line: int
    inside: list["Token"] = field(default_factory=list)

    def __str__(self) -> str:
        return self.text + "".join(map(str, self.inside)) + CLOSERS.get(self.text, "")


@dataclass
class Mention:
    """A path, in a `use` or in code."""

    names: Names
    line: int
    is_reexport: bool = False


@dataclass(eq=False)
class Module:
    """A file, or a `mod` block in one."""

    file: Path
    names: Names = ()
    parent: "Module | None" = None
    children: dict[str, "Module"] = field(default_factory=dict)
    defined: set[str] = field(default_factory=set)
    imported: dict[str, Names] = field(default_factory=dict)
    globs: list[Names] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)

    def walk(self) -> Iterator["Module"]:
        yield self
        for child in self.children.values():
            yield from child.walk()


def tokenize(source: str) -> list[Token]:
    """Without comments. A literal is one token, so that nothing in it is taken for code."""
    groups: list[list[Token]] = [[]]
    at, line, counted = 0, 1, 0
    while match := TOKEN.search(source, at):
        text, at = match[0], match.end()
        line, counted = line + source.count("\n", counted, match.start()), match.start()
        if text == "/*":
            depth = 1
            while depth and (mark := COMMENT_MARK.search(source, at)):
                depth, at = depth + (1 if mark[0] == "/*" else -1), mark.end()
        elif text in CLOSERS.values():
            groups.pop()
        elif not text.startswith("//"):
            token = Token(text.removeprefix("r#"), line)
            groups[-1].append(token)
            if text in CLOSERS:
                groups.append(token.inside)
    return groups[0]


def text_at(tokens: list[Token], at: int) -> str:
    return tokens[at].text if 0 <= at < len(tokens) else ""


def without_tests(tokens: list[Token]) -> list[Token]:
    kept, at = [], 0
    while at < len(tokens):
        is_inner = text_at(tokens, at + 1) == "!"
        end = at + 2 + is_inner
        if tokens[at].text == "#" and TEST_ONLY.fullmatch("".join(map(str, tokens[at:end]))):
            at = len(tokens) if is_inner else end_of_item(tokens, end)
        else:
            kept.append(tokens[at])
            at += 1
    return kept


def end_of_item(tokens: list[Token], at: int) -> int:
    while text_at(tokens, at) in ("#", "[", "pub", "("):
        at += 1
    # A comma ends a field, a variant or an arm, but in an item it may stand between generics.
    ends = ("{", ";") if text_at(tokens, at) in STATEMENTS else ("{", ";", ",")
    while at < len(tokens) and tokens[at].text not in ends:
        at += 1
    return at + 1


def use_tree(tokens: list[Token], prefix: Names = ()) -> Iterator[tuple[str, Names, int]]:
    """Each name that a `use` binds, or `*`, with its path and its line."""
    names = prefix
    for at, token in enumerate(tokens):
        if token.text == ",":
            names = prefix
        elif token.text == "{":
            yield from use_tree(token.inside, names)
        elif token.text == "*":
            yield "*", names, token.line
        elif text_at(tokens, at - 1) == "as":
            yield token.text, names, token.line
        elif token.text not in ("::", "as"):
            names += () if names and token.text == "self" else (token.text,)
            if text_at(tokens, at + 1) in (",", ""):
                yield names[-1], names, token.line


def read(module: Module, tokens: list[Token], folder: Path, in_block: bool = False) -> None:
    """Fills in a module from its tokens, and its children from their files in `folder`."""
    tokens, at = without_tests(tokens), 0
    while at < len(tokens):
        token, before, after = tokens[at], text_at(tokens, at - 1), text_at(tokens, at + 1)
        end = at + 1
        if token.text == "use" and after != "<":
            while text_at(tokens, end) not in (";", ""):
                end += 1
            is_public = before == "pub" or (before == "(" and text_at(tokens, at - 2) == "pub")
            for name, names, line in use_tree(tokens[at + 1 : end]):
                module.mentions.append(Mention(names, line, is_public))
                if name == "*":
                    module.globs.append(names)
                elif not in_block or name not in module.imported:
                    module.imported[name] = names
        elif token.text == "mod":
            end = at + 3
            read_child(module, after, tokens[at + 2], folder)
        elif token.text in DEFINERS and not in_block and before != "'":
            module.defined.add(after)
        elif token.text in CLOSERS:
            # `pub(super)` and `pub(in path)` import nothing.
            if before != "pub" or text_at(token.inside, 0) not in ("crate", "super", "in"):
                read(module, token.inside, folder, in_block=True)
        elif token.text.isidentifier():
            names = (token.text,)
            while text_at(tokens, end) == "::" and text_at(tokens, end + 1).isidentifier():
                names += (tokens[end + 1].text,)
                end += 2
            is_member = before in (".", "fn") and text_at(tokens, at - 2) != "."
            if len(names) > 1 or not is_member:
                module.mentions.append(Mention(names, token.line))
        at = end


def read_child(parent: Module, name: str, body: Token, folder: Path) -> None:
    file, tokens = parent.file, body.inside
    if body.text == ";":
        files = [
            path for path in (folder / f"{name}.rs", folder / name / "mod.rs") if path.exists()
        ]
        if not files:
            sys.exit(f"{parent.file}:{body.line}: found no file for `mod {name}`")
        file, tokens = files[0], tokenize(files[0].read_text(encoding="utf-8"))
    child = parent.children[name] = Module(file, (*parent.names, name), parent)
    read(child, tokens, folder / name)


@dataclass
class Target:
    """What a path names: a module itself, or an item that it defines."""

    module: Module
    is_item: bool = False


Lookups = frozenset[tuple[Module, str]]


def resolve(module: Module, names: Names, pending: Lookups = frozenset()) -> Target | None:
    """None for a path that leaves the crate, or that names something local."""
    target = Target(module)
    for index, name in enumerate(names):
        here = target.module
        if name == "crate":
            while target.module.parent:
                target = Target(target.module.parent)
        elif name == "super":
            target = Target(here.parent or here)
        elif name != "self":
            found = look_up(here, name, pending, is_last=index == len(names) - 1)
            if found is None and index > 0 and name not in here.imported and not here.globs:
                # A macro defines it.
                found = Target(here, is_item=True)
            if found is None or found.is_item:
                return found
            target = found
    return target


def look_up(module: Module, name: str, pending: Lookups, is_last: bool) -> Target | None:
    # A function may have the name of a module, and only a module has more path after it.
    if name in module.children and not is_last:
        return Target(module.children[name])
    if name in module.defined and (is_last or name not in module.imported):
        return Target(module, is_item=True)
    # Globs may lead round in a circle.
    if (module, name) in pending:
        return None
    pending |= {(module, name)}
    if name in module.imported:
        return resolve(module, module.imported[name], pending)
    if name in module.children:
        return Target(module.children[name])
    for glob in module.globs:
        source = resolve(module, glob, pending)
        if source and not source.is_item:
            found = look_up(source.module, name, pending, is_last)
            if found:
                return found
    return None


def imports(module: Module) -> Iterator[tuple[Module, Mention]]:
    """The modules of other files that this one depends on."""
    for mention in module.mentions:
        target = resolve(module, mention.names)
        if target is None or target.module.file == module.file:
            continue
        is_below = target.module.names[: len(module.names)] == module.names
        # One word that matches a module's name is a variable, and `self` a receiver.
        is_variable = not target.is_item and len(mention.names) == 1 and is_below
        if not (is_variable or (is_below and mention.is_reexport)):
            yield target.module, mention


Graph = dict[Path, dict[Path, str]]


def routes(graph: Graph, start: Path) -> dict[Path, list[Path]]:
    """The shortest way to each file that `start` leads to, without its last step."""
    found: dict[Path, list[Path]] = {}
    queue = deque([[start]])
    while queue:
        route = queue.popleft()
        for file in graph.get(route[-1], {}):
            if file not in found:
                found[file] = route
                queue.append([*route, file])
    return found


def circles(graph: Graph) -> Iterator[str]:
    """Each set of files that all lead to each other, with the shortest circle among them."""
    reach = {file: routes(graph, file) for file in graph}
    tangles = {
        tuple(sorted(other for other in reach[file] if file in reach.get(other, {})))
        for file in graph
    }
    for files in sorted(tangles - {()}):
        circle = min((reach[file][file] for file in files), key=len)
        steps = (graph[a][b] for a, b in zip(circle, circle[1:] + circle[:1], strict=True))
        heading = f"{len(files)} files import each other: {', '.join(map(str, files))}"
        yield "\n  ".join([heading, *steps])


def faults(source: Path, order: list[str]) -> Iterator[str]:
    roots = [Module(file) for file in (source / "lib.rs", source / "main.rs") if file.exists()]
    for root in roots:
        read(root, tokenize(root.file.read_text(encoding="utf-8")), source)
    present = {name for root in roots for name in root.children}
    for name in sorted(present - set(order)):
        yield f"{source}: the module `{name}` has no place in the order"
    for name in sorted(set(order) - present):
        yield f"{source}: the order names `{name}`, which is no module"

    depths: dict[Names, int] = {(): -1} | {(name,): depth for depth, name in enumerate(order)}
    graph: Graph = {}
    for module in (module for root in roots for module in root.walk()):
        edges = graph.setdefault(module.file, {})
        for target, mention in imports(module):
            if target.file in edges:
                continue
            place = f"{module.file}:{mention.line}: `{'::'.join(mention.names)}`"
            edges[target.file] = f"{place} is in {target.file}"
            own, other = depths.get(module.names[:1]), depths.get(target.names[:1])
            if own is not None and other is not None and other < own:
                yield f"{edges[target.file]}, which is above `{module.names[0]}`"
    yield from circles(graph)


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    source, *order = sys.argv[1:]
    if found := list(faults(Path(source), order)):
        sys.exit("\n".join(found))
    print(f"{source}: no import runs upward or in a circle")


if __name__ == "__main__":
    main()
