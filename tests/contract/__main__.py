import sys

from tests.contract import published, queries, routes, subset
from tests.contract.openapi import Description
from tests.fake import graph
from tests.fake.rest import ROUTES


def main():
    try:
        theirs, description = published.graphql_schema(), Description(published.openapi())
    except published.DownloadFailed as error:
        return str(error)
    ours, count = graph.schema(), len(queries.documents())
    checks = {
        f"the fake's schema is a subset of {published.GRAPHQL_PACKAGE}": subset.problems(ours, theirs),
        f"{count} queries are valid in {published.GRAPHQL_PACKAGE}": queries.problems(theirs),
        f"{count} queries are valid in the fake's schema": queries.problems(ours),
        f"{len(ROUTES)} REST routes agree with {published.OPENAPI_PACKAGE}": routes.problems(description),
    }
    results = {claim: list(problems) for claim, problems in checks.items()}
    for claim, problems in results.items():
        print("FAILED" if problems else "ok    ", claim)
        for problem in problems:
            print(f"       {problem}")
    return 1 if any(results.values()) else 0


sys.exit(main())
