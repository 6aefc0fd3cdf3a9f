"""Plays games with a random policy, and prints the wins and the speed. Exits with status 1 on any error."""

from __future__ import annotations

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing

from verbatim_env import AgentError, Env, Json, VectorEnv


def random_answer(question: Json, rng: random.Random) -> Json:
    """An answer of the right shape. It may still break a rule, such as menace."""
    options, least, most = question.get("options", []), question["min"], question["max"]
    indices = range(len(options))
    match question["kind"]:
        case "priority":
            picks = [rng.randrange(len(question["actions"]))]
        case "confirm":
            picks = [0 if question["why"] == "take a mulligan" else rng.randrange(2)]
        case "number":
            picks = [rng.randint(least, most)]
        case "pick" | "order" if question.get("repeats"):
            picks = rng.choices(indices, k=rng.randint(least, most))
        case "pick" | "order":
            picks = rng.sample(indices, rng.randint(least, min(most, len(options))))
        case "divide":
            spare = most - least * len(options)
            cuts = sorted(rng.randint(0, spare) for _ in indices[1:])
            picks = [least + end - start for start, end in zip([0, *cuts], [*cuts, spare])]
        case "attackers" | "blockers":
            picks = []
            for i, option in enumerate(options):
                if option.get("against") and rng.random() < 0.5:
                    picks += [i, rng.randrange(len(option["against"]))]
        case "name":
            return dict(question["default"])
        case kind:
            raise AgentError(f"there is no policy for a question of kind {kind}")
    return {"picks": picks}


class Policy:
    """Answers at random, and with the question's default if that is refused. It counts the answers that are accepted."""

    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)
        self.steps = 0

    def __call__(self, obs: Json, info: Json, last: Json) -> Json:
        question = obs["question"]
        if "illegal" not in info:
            self.steps += 1
            return random_answer(question, self.rng)
        if last == question["default"] or question["kind"] in ("priority", "confirm"):
            raise AgentError(f"{last} should have answered {question}: {info['illegal']}")
        return dict(question["default"])


def one_at_a_time(env: Env, policy: Policy, seed: int) -> Iterator[Json]:
    """Yields the result of game after game."""
    obs, info = env.reset(seed=seed)
    action: Json = {}
    while True:
        action = policy(obs, info, action)
        obs, _reward, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            yield info["result"]
            obs, info = env.reset()


def batched(env: VectorEnv, policy: Policy, seed: int) -> Iterator[Json]:
    """Yields results as the games end."""
    observations, infos = env.reset(seed=seed)
    actions: list[Json] = [{}] * env.num_envs
    while True:
        actions = list(map(policy, observations, infos, actions))
        observations, _rewards, _terminated, _truncated, infos = env.step(actions)
        yield from (info["result"] for info in infos if "result" in info)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="*", default=["red", "green"], help="files or starter decks (default: red green)")
    parser.add_argument("--bin", default="verbatim", help="the program to run")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--batch", type=int, default=1, help="games in one message")
    parser.add_argument("--opponent", default="heuristic", help="the bot in every seat but the first, or self")
    parser.add_argument("--no-view", action="store_true", help="ask for questions only")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.games < 1 or args.batch < 1:
        parser.error("--games and --batch are at least 1")

    bots = [None] + [None if args.opponent == "self" else args.opponent] * (len(args.decks) - 1)
    policy = Policy(args.seed)
    env: Env | VectorEnv
    if args.batch == 1:
        env = Env(args.decks, bots, view=not args.no_view, binary=args.bin)
        results = one_at_a_time(env, policy, args.seed)
    else:
        env = VectorEnv(args.batch, args.decks, bots, view=not args.no_view, binary=args.bin)
        results = batched(env, policy, args.seed)
    with closing(env):
        env.client.request("view", [])  # waits for the cards to load
        start = time.perf_counter()
        winners = Counter(next(results)["winner"] for _ in range(args.games))
        seconds = time.perf_counter() - start

    wins = [winners[seat] for seat in range(len(args.decks))]
    print(f"{args.games} games: wins by seat {wins}, {winners[-1]} with no winner")
    print(f"{policy.steps} steps in {seconds:.2f} s: {policy.steps / seconds:.0f} steps a second")


if __name__ == "__main__":
    try:
        main()
    except (AgentError, OSError) as error:
        sys.exit(f"play.py: {error}")
