"""A client for `verbatim agent`, with the shape of a Gymnasium environment. It needs only the standard library.

An observation is a game's report: {"game", "question", "view"}, with "result" in place of "question" at the end.
An action is an answer: {"picks": [...]} or {"name": "..."}. docs/agents.md describes both.
"""

from __future__ import annotations

import json
import random
import subprocess
from collections.abc import Sequence
from typing import Any

Json = dict[str, Any]

PROTOCOL = 1


class AgentError(Exception):
    """A request was refused, the engine met a fault, or the program has gone."""


class Client:
    """One `verbatim agent` process."""

    def __init__(self, binary: str = "verbatim") -> None:
        self._process = subprocess.Popen([binary, "agent"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._encode = json.JSONEncoder(separators=(",", ":")).encode

    def request(self, op: str, games: Sequence[Json], view: bool = False) -> list[Json]:
        """Gives a report for each game. Raises AgentError for any error but an illegal answer."""
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        try:
            stdin.write(self._encode({"protocol": PROTOCOL, "op": op, "games": games, "view": view}).encode() + b"\n")
            stdin.flush()
            line = stdout.readline()
        except BrokenPipeError:
            line = b""
        if not line:
            raise AgentError(f"verbatim agent has exited with status {self._process.wait()}")
        reply = json.loads(line)
        if "error" in reply:
            raise AgentError(reply["error"])
        reports: list[Json] = reply["games"]
        for report in reports:
            if "error" in report and "illegal" not in report:
                raise AgentError(report["error"])
        return reports

    def close(self) -> None:
        """Ends the process, and its games with it."""
        if self._process.returncode is None:
            self._process.communicate()


class VectorEnv:
    """Many games, stepped in one message.

    `decks` are paths, starter decks' names or {"list": text}. `bots` has a bot's name for each seat, or None where the
    caller plays. The first seat is drawn by lot for each game.

    The reward is for the seat that answered: 1 if it has won, -1 if another has, and otherwise 0. An illegal answer
    changes nothing, and its reason is in info["illegal"]. With `autoreset`, a game that ends is replaced in the same
    step, and its last observation is in info["final_obs"].
    """

    def __init__(
        self,
        num_envs: int,
        decks: Sequence[str | Json] = ("red", "green"),
        bots: Sequence[str | None] = (None, "heuristic"),
        *,
        view: bool = True,
        autoreset: bool = True,
        binary: str = "verbatim",
    ) -> None:
        if None not in bots:
            raise ValueError("bots needs None for at least one seat, which the caller plays")
        self.num_envs = num_envs
        self.client = Client(binary)
        self._setup = {"decks": list(decks), "bots": list(bots)}
        self._seats, self._view, self._autoreset = len(decks), view, autoreset
        self._random = random.Random()
        self._observations: list[Json] = []

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[list[Json], list[Json]]:
        """Starts new games. A seed decides them and all that follow. `options` may set "first", a seat, for these."""
        if seed is not None:
            self._random.seed(seed)
        old, self._observations = self._observations, []
        self._observations = self._replace(old, self.num_envs, options or {})
        return list(self._observations), [_info(obs) for obs in self._observations]

    def step(self, actions: Sequence[Json]) -> tuple[list[Json], list[float], list[bool], list[bool], list[Json]]:
        """Answers each game's question. Gives observations, rewards, terminated, truncated and infos."""
        before = self._observations
        if not before or any("result" in obs for obs in before):
            raise AgentError("there is no open question; call reset")
        answers = [{**action, "game": obs["game"]} for obs, action in zip(before, actions, strict=True)]
        after = self._observations = self.client.request("step", answers, self._view)
        rewards, terminated, truncated = [0.0] * len(after), [False] * len(after), [False] * len(after)
        infos = [_info(obs) for obs in after]
        ended = [i for i, obs in enumerate(after) if "result" in obs]
        for i in ended:
            result = after[i]["result"]
            truncated[i] = result["outcome"] == "unfinished"
            terminated[i] = not truncated[i]
            if result["outcome"] == "won":
                rewards[i] = 1.0 if result["winner"] == before[i]["question"]["seat"] else -1.0
        if ended and self._autoreset:
            for i, obs in zip(ended, self._replace([after[i] for i in ended], len(ended), {})):
                infos[i]["final_obs"], after[i] = after[i], obs
        return list(after), rewards, terminated, truncated, infos

    def close(self) -> None:
        """Ends the process."""
        self.client.close()

    def _replace(self, old: list[Json], count: int, options: Json) -> list[Json]:
        if old:
            self.client.request("close", [{"game": obs["game"]} for obs in old])
        draw = self._random
        setups = [
            {**self._setup, "seed": draw.getrandbits(64), "first": draw.randrange(self._seats), **options}
            for _ in range(count)
        ]
        return self.client.request("new", setups, self._view)


class Env:
    """One game at a time. The arguments, rewards and infos are those of VectorEnv."""

    def __init__(
        self,
        decks: Sequence[str | Json] = ("red", "green"),
        bots: Sequence[str | None] = (None, "heuristic"),
        *,
        view: bool = True,
        binary: str = "verbatim",
    ) -> None:
        self._games = VectorEnv(1, decks, bots, view=view, autoreset=False, binary=binary)
        self.client = self._games.client

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Json, Json]:
        """Starts a new game. Gives its observation and info."""
        (obs,), (info,) = self._games.reset(seed=seed, options=options)
        return obs, info

    def step(self, action: Json) -> tuple[Json, float, bool, bool, Json]:
        """Answers the question. Gives the observation, reward, terminated, truncated and info."""
        (obs,), (reward,), (terminated,), (truncated,), (info,) = self._games.step([action])
        return obs, reward, terminated, truncated, info

    def close(self) -> None:
        """Ends the process."""
        self._games.close()


def _info(obs: Json) -> Json:
    if "illegal" in obs:
        return {"illegal": obs["error"]}
    if "warnings" in obs:
        return {"warnings": obs["warnings"]}
    return {"result": obs["result"]} if "result" in obs else {}
