"""Sums up each bowler of a CSV file of scores with one thread of Polars, or of DuckDB.

Usage: queries.py polars|duckdb FILE

It prints the seconds that the query took, and then `bowler,games,total,high,low` for each bowler.
The time leaves out starting Python, importing the library, and a first run that warms it up.
"""

import os
import sys
import time
from collections.abc import Callable

Answer = list[tuple[object, ...]]
Query = Callable[[], Answer]


def polars_queries(path: str) -> list[Query]:
    """One query for each of its engines, so that Polars is judged by the faster."""
    # Polars reads this when it is imported.
    os.environ["POLARS_MAX_THREADS"] = "1"
    import polars

    assert polars.thread_pool_size() == 1
    score = polars.col("score")
    bowlers = polars.scan_csv(path).group_by("bowler")
    plan = bowlers.agg(games=polars.len(), total=score.sum(), high=score.max(), low=score.min())
    return [
        lambda: plan.collect(engine="in-memory").rows(),
        lambda: plan.collect(engine="streaming").rows(),
    ]


def duckdb_queries(path: str) -> list[Query]:
    import duckdb

    database = duckdb.connect(config={"threads": 1})
    figures = "count(*), sum(score), max(score), min(score)"
    sql = f"select bowler, {figures} from read_csv(?) group by bowler"
    return [lambda: database.execute(sql, [path]).fetchall()]


def timed(query: Query) -> tuple[float, Answer]:
    query()
    start = time.perf_counter()
    answer = query()
    return time.perf_counter() - start, answer


def main() -> None:
    library, path = sys.argv[1:]
    queries = {"polars": polars_queries, "duckdb": duckdb_queries}[library](path)
    seconds, answer = min(map(timed, queries), key=lambda result: result[0])
    print(seconds)
    for row in answer:
        print(*row, sep=",")


if __name__ == "__main__":
    main()
