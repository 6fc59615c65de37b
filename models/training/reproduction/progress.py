"""The work done so far, on disk, so that a run that was stopped goes on from there."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

from fscmgnn.formulas import Formulas, encode_latex


class OtherExperimentError(Exception):
    pass


class Progress:
    def __init__(self, folder: Path, books: Sequence[Path]) -> None:
        self.folder = folder
        names = [book.name for book in books]
        [earlier] = self.once("books", lambda: [names])
        if earlier != names:
            raise OtherExperimentError(
                f"{folder} holds the work for other books ({', '.join(earlier)}). Delete it, or give another --work."
            )

    def once[Row](self, name: str, make: Callable[[], list[Row]]) -> list[Row]:
        """Keeps the rows as JSON lines. The file gets its name only when it is whole."""
        path = self.folder / f"{name}.jsonl"
        if not path.exists():
            text = "".join(json.dumps(row) + "\n" for row in make())
            path.parent.mkdir(parents=True, exist_ok=True)
            unfinished = path.with_suffix(".unfinished")
            unfinished.write_text(text, encoding="utf-8")
            unfinished.replace(path)
        return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]

    def trees(self, name: str, latex: Sequence[str], *, standardized: bool) -> Formulas:
        folder = self.folder / "trees" / f"{name}-{'standardized' if standardized else 'as-written'}"
        if (folder / "sizes.i32").exists():
            return Formulas(folder)
        return encode_latex(latex, folder, standardized=standardized, named=True)
