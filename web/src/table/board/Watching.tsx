import "./watching.css";
import type { JSX } from "preact";
import { ManaText } from "../../cards";
import type { Frame } from "../../wire";
import { useSeat } from "./seat";

/** verdict says how a game ended, and where that leaves the match. */
function verdict({ table, match, result }: Frame): string {
  const winner = table.players[result?.winner ?? -1];
  const prize = match.best_of === 1 ? "" : result?.match_over ? " the match" : ` game ${match.game}`;
  return winner ? `${winner.name} wins${prize}.` : "";
}

/** Commentary takes the prompt's place for someone who only watches: the result, or else the last thing that happened. */
export function Commentary({ frame }: { frame: Frame }): JSX.Element {
  const latest = useSeat().session.log.value.findLast((line) => !line.minor);
  const { table, match, result } = frame;
  return (
    <p class="commentary" role="status">
      {result ? (
        <span>
          <b>{verdict(frame)}</b> {result.reason}
        </span>
      ) : (
        <span>
          <ManaText text={latest?.text ?? "The players are looking at their opening hands."} />
        </span>
      )}
      {match.best_of > 1 && (
        <small class="muted">
          Game {match.game}: {table.players.map((player, seat) => `${player.name} ${match.wins[seat]}`).join(", ")}
        </small>
      )}
    </p>
  );
}
