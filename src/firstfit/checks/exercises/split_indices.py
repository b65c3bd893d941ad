"""The rules that judge ``split_indices``."""

from itertools import combinations
from typing import Any

from firstfit.checks import Rule, as_vectors

Parts = list[list[float]]


def read(result: Any) -> Parts:
    return [sorted(part.tolist()) for part in as_vectors(result)]


def _all(parts: Parts) -> list[float]:
    return sorted(index for part in parts for index in part)


def _sizes(parts: Parts) -> list[int]:
    return [len(part) for part in parts]


def _is_block(part: list[float]) -> bool:
    return not part or part[-1] - part[0] == len(part) - 1


def _zero_slice_is_safe(result: Any, n: int, n_validation: int, n_test: int) -> bool:
    lost = (n_validation and not result[1]) or (n > n_validation and not result[0])
    return n_test > 0 or not (result[2] or lost)


def _cuts_are_positions(result: Any, n: int, n_validation: int, n_test: int) -> bool:
    train, validation, test = _sizes(result)
    ends_early = train == n - n_validation - n_test > 0 and train + validation == n_validation
    short = ends_early or validation in (0, n_validation - n_test) or test == 0
    return 0 in (n_validation, n_test) or not short


def _mixes_fully(results: list[Any], n: int) -> bool:
    places = {(i, j) for split in results for j, part in enumerate(split) for i in part}
    pairs = {pair for split in results for part in split for pair in combinations(part, 2)}
    return len(places) == 3 * n and len(pairs) == n * (n - 1) // 2


# The first rule that fails gives the hint. In the repeated cases, a fair shuffle makes each
# placing and pairing with a chance of at least 1/5, so the chance that 100 splits miss any of
# the 150 or fewer is under 150 * 0.8**100, which is 3e-8.
RULES = [
    Rule("Return three parts: train, validation and test.", lambda result: len(result) == 3),
    Rule(
        "Each part is a single number. Return the indices in it, not a size or a cut.",
        lambda result, n: n <= 3 or _sizes(result) != [1, 1, 1],
    ),
    Rule(
        "These are masks of True and False. Return the indices themselves.",
        lambda result, n: not (_sizes(result) == [n] * 3 and set(_all(result)) == {0, 1}),
    ),
    Rule(
        "The indices are not shuffled before they are cut. Keep the result of `rng.permutation`.",
        lambda results: not all(_is_block(part) for split in results for part in split),
    ),
    Rule(
        "You give the same split on every call. Use the `rng` that is passed in, with no new seed.",
        lambda results: any(split != results[0] for split in results),
    ),
    Rule(
        "Your indices run from 1 to n. They should run from 0 to n - 1.",
        lambda result, n: _all(result) != list(range(1, n + 1)),
    ),
    Rule(
        "A size of 0 breaks your split. Beware: `[-0:]` is everything, and `[:-0]` is nothing.",
        _zero_slice_is_safe,
    ),
    Rule(
        "An index appears twice in one part. Shuffle once, rather than drawing with replacement.",
        lambda result: all(len(set(part)) == len(part) for part in result),
    ),
    Rule(
        "The parts' sizes change from call to call. Make them exactly the sizes given.",
        lambda results: (
            any(len(set(_all(split))) < len(_all(split)) for split in results)
            or all(_sizes(split) == _sizes(results[0]) for split in results)
        ),
    ),
    Rule(
        "The validation and test sizes are swapped. The order is train, validation, test.",
        lambda result, n_validation, n_test: (
            n_validation == n_test or _sizes(result)[1:] != [n_test, n_validation]
        ),
    ),
    Rule(
        "The parts have the right sizes in the wrong order. Return train, validation, test.",
        lambda result, n, n_validation, n_test: (
            len(result[0]) == n - n_validation - n_test
            or sorted(_sizes(result)) != sorted([n - n_validation - n_test, n_validation, n_test])
        ),
    ),
    Rule(
        "A held-back part is too short or empty. Check your cuts: each is a position, not a size.",
        _cuts_are_positions,
    ),
    Rule(
        "The training part still holds validation or test indices. Cut all three from one shuffle.",
        lambda results: not any(set(train) & {*held, *test} for train, held, test in results),
    ),
    Rule(
        "The validation and test parts share indices. One must start where the other ends.",
        lambda result: not set(result[1]) & set(result[2]),
    ),
    Rule(
        "Some of 0 to n - 1 are in no part, or other numbers are. Check where ranges and slices end.",
        lambda result, n: _all(result) == list(range(n)),
    ),
    Rule(
        "The parts have the wrong sizes. n_validation and n_test count rows; use no fixed share.",
        lambda result, n_validation, n_test: _sizes(result)[1:] == [n_validation, n_test],
    ),
    Rule(
        "The indices are only partly shuffled: some never meet, or never reach some part.",
        _mixes_fully,
    ),
]
