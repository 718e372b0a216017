"""`discard_facts`, compiled by Numba: the same searches as loops, for training and measuring.

The masks are those of `game.analysis.exact.packing`. A test holds the two to the same results.
"""

from typing import NamedTuple

import numpy as np
from numba import njit, types
from numba.extending import intrinsic

from game.analysis.candidate_groups import SHAPES
from game.analysis.exact.faces import Array, face_points, joker_faces, slots_of
from game.analysis.exact.packing import GROUP_FACES, IS_RUN, NEVER_PURE, SIZE
from game.analysis.value import discard_facts as plain
from game.analysis.value.discard_facts import WAIT_MEASURES, DiscardFacts
from game.engine.cards import HAND_SIZE, Cards, Wild
from game.engine.rules import Rules

ROWS, MEASURE_COUNT = HAND_SIZE + 1, len(WAIT_MEASURES)
_FACES = GROUP_FACES.astype(np.int64)
_SHAPES = np.array([(*shape, 0)[:4] for shape in SHAPES])
_compiled = njit(cache=True, error_model="numpy")
_wait_for_missing_card = njit(plain.wait_for_missing_card)


class _Hand(NamedTuple):
    held: int
    first_copies: int
    jokers: int
    kept: Array
    spans: Array
    """By row, every bit of the face left out."""


class _Candidates(NamedTuple):
    masks: Array
    sizes: Array
    is_run: Array
    absent_faces: Array
    naturals: Array
    missing: Array
    """By candidate group and row. One more row is for all fourteen cards."""
    missing_for_pure: Array


def discard_facts(faces: Cards, wild: Wild, rules: Rules, rates: Array) -> DiscardFacts:
    if rules.has_tanalas or rules.all_need_two_sequences:  # too rarely measured to be worth it
        return plain.discard_facts(faces, wild, rules, rates)
    slots, jokers = slots_of(faces), joker_faces(wild)
    barred = 0 if rules.wild_in_pure else jokers
    found, wait_measures = _discard_facts(
        slots, face_points(wild), jokers, barred, rules.sets_need_two_sequences, rates
    )
    outs, needed, useful = found[1:4].view(np.uint64)
    return DiscardFacts(slots, found[0], outs, needed, useful, found[4], found[5], wait_measures)


@_compiled
def _discard_facts(
    slots: Array, points: Array, jokers: int, barred: int, two_first: bool, rates: Array
) -> tuple[Array, Array]:
    hand = _pack_hand(slots, jokers)
    candidates = _merge_candidates(hand, slots, barred)
    found, wait_measures = np.zeros((6, ROWS), np.int64), np.full((MEASURE_COUNT, ROWS), np.inf)
    _nearest_targets(hand, candidates, slots, jokers, rates, found, wait_measures)
    _counts(hand, candidates, points[slots].astype(np.int64), two_first, found[4], found[5])
    return found, wait_measures


@intrinsic
def _bits(_: object, mask: types.Type) -> tuple[object, object]:
    """The processor's own count of set bits, which Numba has no name for."""
    return types.int64(types.int64), lambda _, builder, __, arguments: builder.ctpop(arguments[0])


@_compiled
def _wanted_after(first_copies: int, wanted: int, mask: int) -> int:
    return wanted | mask & (wanted << 1 | first_copies)


@_compiled
def _pack_hand(slots: Array, joker_faces: int) -> _Hand:
    held = first_copies = jokers = row = 0
    kept, spans = np.zeros(ROWS, np.int64), np.zeros(ROWS, np.int64)
    first = 1
    while row < ROWS:
        count = 1
        while row + count < ROWS and slots[row + count] == slots[row]:
            count += 1
        copies = (first << count) - first
        held, first_copies = held | copies, first_copies | first
        jokers |= copies * (joker_faces >> slots[row] & 1)
        kept[row : row + count] = first << count - 1
        spans[row : row + count] = copies | first << count
        row, first = row + count, first << count + 1
    return _Hand(held, first_copies, jokers, held ^ kept, spans)


@_compiled
def _merge_candidates(hand: _Hand, slots: Array, barred: int) -> _Candidates:
    """In order of size, and then with the most natural cards first."""
    keys, held_faces = np.zeros(len(_FACES), np.int64), 0
    for row in range(ROWS):
        held_faces |= 1 << slots[row]
        for group in range(len(_FACES)):
            keys[group] |= hand.spans[row] * (_FACES[group] >> slots[row] & 1)
    for group in range(len(_FACES)):
        lack = 5 - _bits(keys[group] & hand.first_copies & ~hand.jokers)
        may_be_pure = IS_RUN[group] and _FACES[group] & barred == 0
        key = SIZE[group] << 37 | lack << 34 | IS_RUN[group] << 33 | may_be_pure << 32
        keys[group] = (key | keys[group]) << 8 | group
    keys.sort()
    distinct, absent_faces, count = np.zeros_like(keys), np.zeros_like(keys), 0
    for key in keys:
        count += count == 0 or key >> 8 != distinct[count - 1]
        distinct[count - 1] = key >> 8
        absent_faces[count - 1] |= _FACES[key & 0xFF] & ~held_faces
    missing, missing_for_pure = (
        np.empty((count, ROWS + 1), np.int8),
        np.empty((count, ROWS + 1), np.int8),
    )
    for candidate in range(count):
        key = distinct[candidate]
        for row in range(ROWS + 1):
            kept = hand.kept[row] if row < ROWS else hand.held
            missing[candidate, row] = (key >> 37) - _bits(key & kept & hand.first_copies)
            missing_for_pure[candidate, row] = (
                missing[candidate, row] if key >> 32 & 1 else NEVER_PURE
            )
    keys = distinct[:count]
    naturals = 5 - (keys >> 34 & 7)
    return _Candidates(
        keys & 0xFFFFFFFF,
        keys >> 37,
        keys >> 33 & 1,
        absent_faces,
        naturals,
        missing,
        missing_for_pure,
    )


@_compiled
def _target_hands(hand: _Hand, candidates: _Candidates) -> list[tuple[int, int, int, int, int]]:
    """Those within one card of the best: four candidate groups, then the cards that they want."""
    masks, sizes, is_run, _, naturals, _, pure = candidates
    held, first_copies = hand.held, hand.first_copies
    starts = np.zeros(7, np.int64)
    for size in sizes:
        starts[size + 1 :] += 1
    targets, enough = [], 0
    for shape in _SHAPES:
        ends = starts[shape + 1]
        tops = naturals[starts[shape]]
        for a in range(starts[shape[0]], ends[0]):
            one = _wanted_after(first_copies, hand.jokers, masks[a])
            for b in range(a if shape[1] == shape[0] else starts[shape[1]], ends[1]):
                if _bits(one & held) + naturals[b] + tops[2] + tops[3] < enough:
                    break
                two = _wanted_after(first_copies, one, masks[b])
                for c in range(b if shape[2] == shape[1] else starts[shape[2]], ends[2]):
                    if _bits(two & held) + naturals[c] + tops[3] < enough:
                        break
                    three = _wanted_after(first_copies, two, masks[c])
                    so_far, runs = _bits(three & held), is_run[a] + is_run[b] + is_run[c]
                    for d in range(starts[shape[3]], ends[3]):
                        if so_far + naturals[d] < enough:
                            break
                        wanted = _wanted_after(first_copies, three, masks[d])
                        used = _bits(wanted & held)
                        if used >= enough and runs + is_run[d] >= 2:
                            for_pure = min(pure[a, -1], pure[b, -1], pure[c, -1], pure[d, -1])
                            reach = min(used, HAND_SIZE - for_pure)
                            enough = max(enough, reach - 1)
                            if reach >= enough:
                                targets.append((a, b, c, d, wanted))
    return targets


@_compiled
def _nearest_targets(
    hand: _Hand,
    candidates: _Candidates,
    slots: Array,
    jokers: int,
    rates: Array,
    found: Array,
    wait_measures: Array,
) -> None:
    masks, _, _, absent_faces, _, missing, pure = candidates
    least, outs, needed, useful = found[0], found[1], found[2], found[3]
    targets, waits = _target_hands(hand, candidates), np.zeros(len(masks))
    for candidate in range(len(masks)):
        for face in range(len(rates)):
            waits[candidate] += rates[face] * (absent_faces[candidate] >> face & 1)
        waits[candidate] = _wait_for_missing_card(waits[candidate])
    least[:], needed[:], wait_measures[-1] = NEVER_PURE, -1, 0
    for a, b, c, d, wanted in targets:
        for row in range(ROWS):
            for_pure = min(pure[a, row], pure[b, row], pure[c, row], pure[d, row])
            least[row] = min(least[row], max(HAND_SIZE - _bits(hand.kept[row] & wanted), for_pure))
    lacking = np.zeros(ROWS, np.int64)
    for a, b, c, d, wanted in targets:
        for row in range(ROWS):
            if HAND_SIZE - _bits(hand.kept[row] & wanted) > least[row]:
                continue
            for_pure = min(pure[a, row], pure[b, row], pure[c, row], pure[d, row])
            if for_pure > least[row]:
                continue
            needed[row] &= wanted
            useful[row] |= wanted
            if for_pure < least[row]:
                outs[row] |= jokers
                lacking[row] |= wanted
            for candidate in (a, b, c, d):
                if for_pure < least[row] or pure[candidate, row] == least[row]:
                    outs[row] |= absent_faces[candidate]
                    lacking[row] |= masks[candidate] & hand.first_copies
            open_places = missing[a, row], missing[b, row], missing[c, row], missing[d, row]
            plan = _measure_waits(open_places, (waits[a], waits[b], waits[c], waits[d]))
            for measure in range(len(plan)):
                wait_measures[measure, row] = min(wait_measures[measure, row], plan[measure])
            wait_measures[-1, row] += np.exp(-plan[1])
    for row in range(ROWS):
        kept = hand.kept[row]
        outs[row] = (outs[row] | _faces_of(hand, slots, lacking[row] & ~kept)) * (least[row] > 0)
        needed[row] = _faces_of(hand, slots, needed[row] & kept & ~(kept >> 1))
        useful[row] = _faces_of(hand, slots, useful[row] & kept & ~(kept >> 1))
        wait_measures[-1, row] = np.log(wait_measures[-1, row])


@_compiled
def _measure_waits(missing: tuple[int, ...], waits: tuple[float, ...]) -> tuple[float, ...]:
    total = slowest = second = 0.0
    with_one = with_several = 0.0
    for group in range(4):
        wait = missing[group] * waits[group]
        total += wait
        slowest, second = max(slowest, wait), max(second, min(slowest, wait))
        with_one += missing[group] > 0
        with_several += missing[group] > 1
    return slowest, total, total - slowest, total - slowest - second, with_one, with_several


@_compiled
def _faces_of(hand: _Hand, slots: Array, mask: int) -> int:
    faces = 0
    for row in range(ROWS):
        faces |= (mask & hand.spans[row] != 0) << slots[row]
    return faces


@_compiled
def _counts(
    hand: _Hand,
    candidates: _Candidates,
    points: Array,
    two_first: bool,
    least: Array,
    ungrouped: Array,
) -> None:
    naturals, jokers = hand.held & ~hand.jokers, _bits(hand.jokers)
    melds = [(0, 0, 0, 0)][:0]
    for candidate in range(len(candidates.masks)):
        if (
            candidates.naturals[candidate]
            and candidates.sizes[candidate] - candidates.naturals[candidate] <= jokers
        ):
            mask, is_run, pure_after, is_new = (
                candidates.masks[candidate] & naturals,
                candidates.is_run[candidate],
                0,
                1,
            )
            for row in range(ROWS):
                pure_after |= (candidates.missing_for_pure[candidate, row] == 0) << row
            for other in melds:
                is_new &= (other[0], other[2], other[3]) != (mask, is_run, pure_after)
            if is_new:
                melds.append((mask, candidates.sizes[candidate], is_run, pure_after))
    least[:] = ungrouped[:] = 1000
    choices = [(0, 0, 0, 0, 0, 0)]
    while choices:
        wanted, size, runs, pure_after, latest, groups = choices.pop()
        left = 0
        for row in range(ROWS):
            if row == 0 or hand.spans[row] != hand.spans[row - 1]:
                left += points[row] * _bits(hand.spans[row] & hand.held & ~wanted)
        for row in range(ROWS):
            spare = _bits(hand.kept[row] & (hand.jokers | wanted)) - size
            count = left - points[row] * (hand.held & ~hand.kept[row] & wanted == 0)
            if spare >= 0:
                ungrouped[row] = min(ungrouped[row], count)
                sets_count = not two_first or size < 6 or runs >= 2 or spare >= 3
                if size == 0 or (pure_after >> row & 1 and sets_count):
                    least[row] = min(least[row], count)
        for place in range(latest, len(melds) if groups < 4 else 0):
            mask, more, is_run, pure = melds[place]
            grown = _wanted_after(hand.first_copies, wanted, mask)
            if size + more - _bits(grown & naturals) <= jokers:
                choices.append(
                    (grown, size + more, runs + is_run, pure_after | pure, place, groups + 1)
                )
