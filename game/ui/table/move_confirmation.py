"""Holds a legal move back until it is confirmed, the tutor has seen it and saving is done."""

from collections.abc import Callable, Sequence
from functools import partial

from game.analysis.value.grading import Grade
from game.coach.values import Verdict
from game.coach.worker_tasks import appraise
from game.engine.actions import Drop, Move, Show
from game.hand.reading import Reading
from game.play.guards import CostlyShow, DoubtfulDeclaration, Guard, MissedWin, guard_for
from game.play.live_seat import LiveSeat
from game.ui.dialog import Answer, answers_to
from game.ui.scene import Scene
from game.ui.table.mode import Options
from game.ui.table.state import declaration_of
from game.words.catalogue import say, sentences
from game.words.coach.advice import COACH, reasons_text
from game.words.table.questions import before_drop, guard_question
from game.words.table.status import seat_names

MOVE_JOB = "move"
Play = Callable[[Move], object]
AskQuestion = Callable[[str, str, Sequence[Answer]], object]


class MoveConfirmation:
    """Lets one move through at a time, so that each is played in the position it was meant for."""

    def __init__(
        self, scene: Scene, live: LiveSeat, ask: AskQuestion, show_hint: Callable[[], object]
    ) -> None:
        self.is_busy = False
        self.drops_next_turn = False
        self.skips_on = False
        """Whether the player has dropped, and asked to go straight on to the next deal."""
        self._scene, self._app, self._live = scene, scene.app, live
        self._ask, self._show_hint = ask, show_hint

    def confirm(self, move: Move, play: Play, options: Options) -> None:
        live, help = self._live, options.help
        is_tutored = self._app.settings.tutor and help.aids and not isinstance(move, Show)
        next_step = self._ask_the_tutor if is_tutored else self.play_when_saved
        guard = None if options.is_exercise else guard_for(live.view, move, live.hand.groups, help)
        if guard is None:
            next_step(move, play)
            return
        question = guard_question(guard, self._live.view)
        go_on = next_step if move == Drop() else self.play_when_saved
        usual = answers_to(question, partial(go_on, move, play))
        answers = [*self._better_answers(guard, play), *usual]
        if move == Drop() and options.offers_to_skip_on:
            drop = partial(go_on, move, partial(self._play_and_skip_on, play))
            label = say("Drop for {cost}, then next deal", cost=live.view.drop_cost)
            answers.insert(1, Answer("skip-on", label, drop))
        self._ask(question.title, question.text, answers)

    def _play_and_skip_on(self, play: Play, move: Move) -> None:
        self.skips_on = self._live.skipping = True
        play(move)

    def _better_answers(self, guard: Guard, play: Play) -> list[Answer]:
        def regroup_and_play(hand: Reading, move: Move) -> None:
            self._live.regroup(hand.groups)
            self.play_when_saved(move, play)

        if isinstance(guard, MissedWin | DoubtfulDeclaration) and (win := guard.win):
            declare = partial(regroup_and_play, win, declaration_of(win, win.spare_cards[0]))
            return [Answer("declare", say("Declare and win"), declare)]
        if isinstance(guard, CostlyShow):
            show = partial(regroup_and_play, guard.shown.final, Show(guard.shown.final.groups))
            return [Answer("show-best", say("Regroup and show"), show)]
        return []

    def toggle_drop_in_advance(self) -> None:
        if self.drops_next_turn:
            self.drops_next_turn = False
            return
        question = before_drop(self._live.view)
        answers = answers_to(question, partial(setattr, self, "drops_next_turn", True))
        risk = say("If someone declares before then, you pay for your hand instead.")
        self._ask(say("Drop when your turn comes?"), sentences(question.text, risk), answers)

    def play_when_saved(self, move: Move, play: Play) -> None:
        def go() -> None:
            self.is_busy = False
            play(move)

        self.is_busy = True
        self._scene.once_saved(go, MOVE_JOB)

    def _ask_the_tutor(self, move: Move, play: Play) -> None:
        go_on = partial(self.play_when_saved, move, play)
        self.is_busy = True
        live = self._live
        live.note_help()
        verdict = self._app.worker.run(appraise, live.view, move, groups=live.hand.groups)
        self._scene.when_done(verdict, partial(self._on_tutor_verdict, go_on), MOVE_JOB)

    def _on_tutor_verdict(self, go_on: Callable[[], object], verdict: Verdict) -> None:
        self.is_busy = False
        if verdict.grade is not Grade.MISTAKE:
            go_on()
            return
        live = self._live
        text = reasons_text(verdict.reasons[:1], live.view, seat_names(live.players, live.seat))
        answers = (
            Answer("rethink", say("Rethink")),
            Answer("show-me", say("Show me"), self._show_hint),
            Answer("go-on", say("Play anyway"), go_on),
        )
        self._ask(say("{coach}: one moment", coach=COACH), text, answers)
