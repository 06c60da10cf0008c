"""The script that a league's secretary might write in place of `tenpin stats --csv`.

It reads a table with a column for each ball from standard input, checks each recorded score, and
sums up each bowler. It does not check that a game is legal.
"""

import csv
import sys
from collections import defaultdict
from dataclasses import asdict, dataclass, fields


@dataclass(slots=True)
class Season:
    games: int = 0
    total: int = 0
    average: int = 0
    high: int = 0
    low: int = 300
    racks: int = 0
    strikes: int = 0
    leaves: int = 0
    spares: int = 0
    splits: int = 0
    splits_made: int = 0
    fouls: int = 0
    handicap: int | None = None
    high_series: int | None = None
    first_ball: float = 0  # the sum of the pins, until the season is over
    opens: int = 0
    single_pins: int = 0
    single_pins_made: int = 0


def score(pins: list[int]) -> int:
    total = at = 0
    for _ in range(10):
        pair = pins[at] + pins[at + 1]
        total += pair + pins[at + 2] if pair >= 10 else pair
        at += 1 if pins[at] == 10 else 2
    return total


def tally(season: Season, balls: list[str], pins: list[int]) -> None:
    season.fouls += balls.count("F")
    at = racks = 0
    while at < len(pins):
        racks += 1
        season.first_ball += pins[at]
        if pins[at] == 10:
            season.strikes += 1
            at += 1
            continue
        is_split = balls[at][0] == "S"
        season.splits += is_split
        if at + 1 < len(pins):
            season.leaves += 1
            season.single_pins += pins[at] == 9
            if pins[at] + pins[at + 1] == 10:
                season.spares += 1
                season.splits_made += is_split
                season.single_pins_made += pins[at] == 9
            elif racks <= 10:
                season.opens += 1
        at += 2
    season.racks += racks


def main() -> None:
    rows = csv.reader(sys.stdin)
    bowler, first, last, recorded = map(next(rows).index, ["bowler", "f1b1", "f10b3", "score"])
    seasons: defaultdict[str, Season] = defaultdict(Season)
    for row in rows:
        balls = [cell for cell in row[first : last + 1] if cell]
        pins = [0 if ball == "F" else int(ball.lstrip("S")) for ball in balls]
        total = score(pins)
        if total != int(row[recorded]):
            sys.exit(f"line {rows.line_num}: the balls score {total}")
        season = seasons[row[bowler]]
        season.games += 1
        season.total += total
        season.high = max(season.high, total)
        season.low = min(season.low, total)
        tally(season, balls, pins)

    out = csv.writer(sys.stdout, lineterminator="\n")
    out.writerow(["bowler", *(field.name for field in fields(Season))])
    for name, season in sorted(seasons.items(), key=lambda item: -item[1].total / item[1].games):
        season.average = season.total // season.games
        mean = season.first_ball / season.racks
        season.first_ball = int(mean) if mean.is_integer() else mean
        out.writerow([name, *asdict(season).values()])


if __name__ == "__main__":
    main()
