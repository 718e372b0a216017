"""`survey`, compiled by Numba: the same searches as loops, for training and long measurements.

The masks are those of `game.analysis.exact.packing`. A test holds the two to the same results.
"""

from typing import NamedTuple

import numpy as np
from numba import njit, types
from numba.extending import intrinsic

from game.analysis.exact.faces import Array, face_points, joker_faces, slots_of
from game.analysis.exact.packing import IS_RUN, NEVER, SIZE, WINDOW_FACES
from game.analysis.value import survey as plain
from game.analysis.value.survey import EFFORTS, Survey
from game.analysis.windows import SHAPES
from game.engine.cards import HAND_SIZE, Cards, Wild
from game.engine.rules import Rules

ROWS, EFFORT_COUNT = HAND_SIZE + 1, len(EFFORTS)
_FACES = WINDOW_FACES.astype(np.int64)
_SHAPES = np.array([(*shape, 0)[:4] for shape in SHAPES])
_compiled = njit(cache=True, error_model="numpy")
_wait_for_a_blank = njit(plain.wait_for_a_blank)


class _Hand(NamedTuple):
    held: int
    firsts: int
    jokers: int
    kept: Array
    spans: Array
    """By row, every bit of the face left out."""


class _Kinds(NamedTuple):
    masks: Array
    sizes: Array
    is_run: Array
    gaps: Array
    naturals: Array
    blanks: Array
    """By kind and row. One more row is for all fourteen cards."""
    pure_blanks: Array


def survey(faces: Cards, wild: Wild, rules: Rules, rates: Array) -> Survey:
    if rules.has_tanalas or rules.all_need_two_sequences:  # too rarely measured to be worth it
        return plain.survey(faces, wild, rules, rates)
    slots, jokers = slots_of(faces), joker_faces(wild)
    barred = 0 if rules.wild_in_pure else jokers
    found, efforts = _survey(
        slots, face_points(wild), jokers, barred, rules.sets_need_two_sequences, rates
    )
    outs, needed, useful = found[1:4].view(np.uint64)
    return Survey(slots, found[0], outs, needed, useful, found[4], found[5], efforts)


@_compiled
def _survey(
    slots: Array, points: Array, jokers: int, barred: int, two_first: bool, rates: Array
) -> tuple[Array, Array]:
    hand = _packed(slots, jokers)
    kinds = _kinds(hand, slots, barred)
    found, efforts = np.zeros((6, ROWS), np.int64), np.full((EFFORT_COUNT, ROWS), np.inf)
    _best_covers(hand, kinds, slots, jokers, rates, found, efforts)
    _counts(hand, kinds, points[slots].astype(np.int64), two_first, found[4], found[5])
    return found, efforts


@intrinsic
def _bits(_: object, mask: types.Type) -> tuple[object, object]:
    """The processor's own count of set bits, which Numba has no name for."""
    return types.int64(types.int64), lambda _, builder, __, arguments: builder.ctpop(arguments[0])


@_compiled
def _wanting(firsts: int, wanted: int, mask: int) -> int:
    return wanted | mask & (wanted << 1 | firsts)


@_compiled
def _packed(slots: Array, joker_faces: int) -> _Hand:
    held = firsts = jokers = row = 0
    kept, spans = np.zeros(ROWS, np.int64), np.zeros(ROWS, np.int64)
    first = 1
    while row < ROWS:
        count = 1
        while row + count < ROWS and slots[row + count] == slots[row]:
            count += 1
        copies = (first << count) - first
        held, firsts = held | copies, firsts | first
        jokers |= copies * (joker_faces >> slots[row] & 1)
        kept[row : row + count] = first << count - 1
        spans[row : row + count] = copies | first << count
        row, first = row + count, first << count + 1
    return _Hand(held, firsts, jokers, held ^ kept, spans)


@_compiled
def _kinds(hand: _Hand, slots: Array, barred: int) -> _Kinds:
    """In order of size, and then with the most natural cards first."""
    keys, held_faces = np.zeros(len(_FACES), np.int64), 0
    for row in range(ROWS):
        held_faces |= 1 << slots[row]
        for window in range(len(_FACES)):
            keys[window] |= hand.spans[row] * (_FACES[window] >> slots[row] & 1)
    for window in range(len(_FACES)):
        lack = 5 - _bits(keys[window] & hand.firsts & ~hand.jokers)
        may_be_pure = IS_RUN[window] and _FACES[window] & barred == 0
        key = SIZE[window] << 37 | lack << 34 | IS_RUN[window] << 33 | may_be_pure << 32
        keys[window] = (key | keys[window]) << 8 | window
    keys.sort()
    distinct, gaps, count = np.zeros_like(keys), np.zeros_like(keys), 0
    for key in keys:
        count += count == 0 or key >> 8 != distinct[count - 1]
        distinct[count - 1] = key >> 8
        gaps[count - 1] |= _FACES[key & 0xFF] & ~held_faces
    blanks, pure_blanks = np.empty((count, ROWS + 1), np.int8), np.empty((count, ROWS + 1), np.int8)
    for kind in range(count):
        key = distinct[kind]
        for row in range(ROWS + 1):
            kept = hand.kept[row] if row < ROWS else hand.held
            blanks[kind, row] = (key >> 37) - _bits(key & kept & hand.firsts)
            pure_blanks[kind, row] = blanks[kind, row] if key >> 32 & 1 else NEVER
    keys = distinct[:count]
    naturals = 5 - (keys >> 34 & 7)
    return _Kinds(
        keys & 0xFFFFFFFF, keys >> 37, keys >> 33 & 1, gaps, naturals, blanks, pure_blanks
    )


@_compiled
def _covers(hand: _Hand, kinds: _Kinds) -> list[tuple[int, int, int, int, int]]:
    """Those within one card of the best: four kinds, then the cards that they want."""
    masks, sizes, is_run, _, naturals, _, pure = kinds
    held, firsts = hand.held, hand.firsts
    starts = np.zeros(7, np.int64)
    for size in sizes:
        starts[size + 1 :] += 1
    covers, enough = [], 0
    for shape in _SHAPES:
        ends = starts[shape + 1]
        tops = naturals[starts[shape]]
        for a in range(starts[shape[0]], ends[0]):
            one = _wanting(firsts, hand.jokers, masks[a])
            for b in range(a if shape[1] == shape[0] else starts[shape[1]], ends[1]):
                if _bits(one & held) + naturals[b] + tops[2] + tops[3] < enough:
                    break
                two = _wanting(firsts, one, masks[b])
                for c in range(b if shape[2] == shape[1] else starts[shape[2]], ends[2]):
                    if _bits(two & held) + naturals[c] + tops[3] < enough:
                        break
                    three = _wanting(firsts, two, masks[c])
                    so_far, runs = _bits(three & held), is_run[a] + is_run[b] + is_run[c]
                    for d in range(starts[shape[3]], ends[3]):
                        if so_far + naturals[d] < enough:
                            break
                        wanted = _wanting(firsts, three, masks[d])
                        used = _bits(wanted & held)
                        if used >= enough and runs + is_run[d] >= 2:
                            for_pure = min(pure[a, -1], pure[b, -1], pure[c, -1], pure[d, -1])
                            reach = min(used, HAND_SIZE - for_pure)
                            enough = max(enough, reach - 1)
                            if reach >= enough:
                                covers.append((a, b, c, d, wanted))
    return covers


@_compiled
def _best_covers(
    hand: _Hand,
    kinds: _Kinds,
    slots: Array,
    jokers: int,
    rates: Array,
    found: Array,
    efforts: Array,
) -> None:
    masks, _, _, gaps, _, blanks, pure = kinds
    least, outs, needed, useful = found[0], found[1], found[2], found[3]
    covers, waits = _covers(hand, kinds), np.zeros(len(masks))
    for kind in range(len(masks)):
        for face in range(len(rates)):
            waits[kind] += rates[face] * (gaps[kind] >> face & 1)
        waits[kind] = _wait_for_a_blank(waits[kind])
    least[:], needed[:], efforts[-1] = NEVER, -1, 0
    for a, b, c, d, wanted in covers:
        for row in range(ROWS):
            for_pure = min(pure[a, row], pure[b, row], pure[c, row], pure[d, row])
            least[row] = min(least[row], max(HAND_SIZE - _bits(hand.kept[row] & wanted), for_pure))
    lacking = np.zeros(ROWS, np.int64)
    for a, b, c, d, wanted in covers:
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
            for kind in (a, b, c, d):
                if for_pure < least[row] or pure[kind, row] == least[row]:
                    outs[row] |= gaps[kind]
                    lacking[row] |= masks[kind] & hand.firsts
            open_places = blanks[a, row], blanks[b, row], blanks[c, row], blanks[d, row]
            plan = _efforts(open_places, (waits[a], waits[b], waits[c], waits[d]))
            for effort in range(len(plan)):
                efforts[effort, row] = min(efforts[effort, row], plan[effort])
            efforts[-1, row] += np.exp(-plan[1])
    for row in range(ROWS):
        kept = hand.kept[row]
        outs[row] = (outs[row] | _faces_of(hand, slots, lacking[row] & ~kept)) * (least[row] > 0)
        needed[row] = _faces_of(hand, slots, needed[row] & kept & ~(kept >> 1))
        useful[row] = _faces_of(hand, slots, useful[row] & kept & ~(kept >> 1))
        efforts[-1, row] = np.log(efforts[-1, row])


@_compiled
def _efforts(blanks: tuple[int, ...], waits: tuple[float, ...]) -> tuple[float, ...]:
    total = slowest = second = 0.0
    with_one = with_several = 0.0
    for group in range(4):
        wait = blanks[group] * waits[group]
        total += wait
        slowest, second = max(slowest, wait), max(second, min(slowest, wait))
        with_one += blanks[group] > 0
        with_several += blanks[group] > 1
    return slowest, total, total - slowest, total - slowest - second, with_one, with_several


@_compiled
def _faces_of(hand: _Hand, slots: Array, mask: int) -> int:
    faces = 0
    for row in range(ROWS):
        faces |= (mask & hand.spans[row] != 0) << slots[row]
    return faces


@_compiled
def _counts(
    hand: _Hand, kinds: _Kinds, points: Array, two_first: bool, least: Array, ungrouped: Array
) -> None:
    naturals, jokers = hand.held & ~hand.jokers, _bits(hand.jokers)
    melds = [(0, 0, 0, 0)][:0]
    for kind in range(len(kinds.masks)):
        if kinds.naturals[kind] and kinds.sizes[kind] - kinds.naturals[kind] <= jokers:
            mask, is_run, pure_rows, is_new = kinds.masks[kind] & naturals, kinds.is_run[kind], 0, 1
            for row in range(ROWS):
                pure_rows |= (kinds.pure_blanks[kind, row] == 0) << row
            for other in melds:
                is_new &= (other[0], other[2], other[3]) != (mask, is_run, pure_rows)
            if is_new:
                melds.append((mask, kinds.sizes[kind], is_run, pure_rows))
    least[:] = ungrouped[:] = 1000
    choices = [(0, 0, 0, 0, 0, 0)]
    while choices:
        wanted, size, runs, pure_rows, latest, groups = choices.pop()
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
                if size == 0 or (pure_rows >> row & 1 and sets_count):
                    least[row] = min(least[row], count)
        for place in range(latest, len(melds) if groups < 4 else 0):
            mask, more, is_run, pure = melds[place]
            grown = _wanting(hand.firsts, wanted, mask)
            if size + more - _bits(grown & naturals) <= jokers:
                choices.append(
                    (grown, size + more, runs + is_run, pure_rows | pure, place, groups + 1)
                )
