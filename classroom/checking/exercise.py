"""What an exercise is made of."""

import ast
import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from classroom.checking.verdict import Verdict
from classroom.learner import Function

Case = tuple[Any, ...]
Mistakes = Mapping[str, Function | Sequence[Function]]


def wrong_functions(mistakes: Mistakes) -> Iterator[tuple[str, Function]]:
    """Each wrong function with its message, whether it is given alone or in a list."""
    for message, functions in mistakes.items():
        for function in [functions] if callable(functions) else functions:
            yield message, function


@dataclass(frozen=True)
class Exercise:
    """One function for the learner to write.

    `cases` are the arguments to try, smallest first; lists become arrays. `mistakes` maps a message
    to the wrong function or functions it describes. `results` names what is returned, if that
    is a pair. Failing only `extremes` adds `remark`. `solution` is shown in place of `reference`
    where the course's function does more than the exercise asks. Where several answers mean the
    same, `standard_form(answer, *arguments)` gives one standard answer for them all. `is_mean` is
    False where the first argument is a list, but the answer is not a mean over it.

    An answer that is not numbers cannot be compared with the reference's. Such an exercise has no
    `cases` or `mistakes`, and `examine(function)` gives the verdict.
    """

    name: str
    arguments: Sequence[str]
    reference: Function
    cases: Sequence[Case]
    hints: tuple[str, ...]
    mistakes: Mistakes
    results: Sequence[str] = ()
    extremes: Sequence[Case] = ()
    remark: str = ""
    solution: Function | None = None
    standard_form: Function | None = None
    is_mean: bool = True
    examine: Callable[[Function], Verdict] | None = None

    def solution_text(self) -> str:
        """The solution as a learner would type it: no decorator, annotations or docstring."""
        source = inspect.getsource(self.solution or self.reference)
        definition: Any = ast.parse(source).body[0]
        above_body = definition.body[0] if ast.get_docstring(definition) else None
        start = above_body.end_lineno if above_body else definition.body[0].lineno - 1
        body = source.splitlines()[start:]
        return "\n".join([f"def {self.name}({', '.join(self.arguments)}):", *body])
