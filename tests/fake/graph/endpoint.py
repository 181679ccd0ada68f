"""One GraphQL request: validate, refuse what GitHub refuses before running it, charge, execute."""

from functools import cache, lru_cache
from pathlib import Path

import graphql

from tests.fake.faults import taking
from tests.fake.graph.cost import Meter
from tests.fake.graph.resolving import Call, Refusal, resolve_field, resolve_type
from tests.fake.wire import Reply

_TIMEOUT = "Something went wrong while executing your query. This may be the result of a timeout."
CUT_OFF_SECONDS = 10
_NO_FILTERS = {
    "extensions": {"code": "argumentNotAccepted", "name": "items", "typeName": "Field", "argumentName": "query"},
    "message": "Field 'items' doesn't accept argument 'query'",
}


@cache
def schema():
    return graphql.build_schema("\n".join(file.read_text() for file in sorted(Path(__file__).parent.glob("*.graphql"))))


@lru_cache(maxsize=512)
def _checked(text):
    try:
        document = graphql.parse(text, no_location=True)
    except graphql.GraphQLError as error:
        return None, [error]
    return document, graphql.validate(schema(), document)


def answer(world, token, request):
    document, errors = _checked(request.query)
    if errors:
        return _malformed(world, [{"message": error.message} for error in errors])
    operation = graphql.get_operation_ast(document, request.json.get("operationName"))
    if not operation:
        return _malformed(world, [{"message": "An operation name is required"}])
    try:
        cost = Meter(schema(), document, _defaults(operation) | request.variables).measure(operation)
    except Refusal as refusal:
        return _malformed(world, [_entry(refusal)])
    request.cost = cost
    if world.max_parts is not None and cost.parts > world.max_parts:
        return Reply.of({"errors": [{"message": "Timeout on validation of query"}]})
    if refusal := _refusal(world, token, cost):
        return Reply.of(refusal)
    token.graphql.used += cost.points
    seconds = cost.parts * world.seconds_a_part
    if seconds > CUT_OFF_SECONDS or (world.max_rollups is not None and cost.rollups > world.max_rollups):
        timed_out = Reply.of({"data": None, "errors": [{"message": _TIMEOUT}]}, 502, points=cost.points)
        return taking(CUT_OFF_SECONDS, timed_out)
    return taking(seconds, _execute(Call(world, token, cost), document, request))


def _defaults(operation):
    given = (each for each in operation.variable_definitions or () if each.default_value)
    return {each.variable.name.value: graphql.value_from_ast_untyped(each.default_value) for each in given}


def _malformed(world, errors):
    world.violations.append(f"a query is malformed, or needs more of GitHub's schema in the fake: {errors}")
    return Reply.of({"errors": errors})


def _refusal(world, token, cost):
    if world.old_server and "ProjectV2.items.query" in cost.arguments:
        return {"errors": [_NO_FILTERS]}
    if token.graphql.remaining < cost.points:
        user = f"user ID {token.account.database_id}"
        if token.graphql.shape == "RATE_LIMIT":
            message = f"API rate limit already exceeded for {user}."
            return {"errors": [{"type": "RATE_LIMIT", "code": "graphql_rate_limit", "message": message}]}
        return {"data": None, "errors": [{"type": "RATE_LIMITED", "message": f"API rate limit exceeded for {user}."}]}
    if token.is_classic:
        if "Organization.login" in cost.fields:
            return _lacks_scope(token, "login", "read:org")
        if "Mutation.updateProjectV2ItemFieldValue" in cost.fields and not token.may("write", "projects"):
            return _lacks_scope(token, "updateProjectV2ItemFieldValue", "project")
        if not token.may("read", "projects") and any(name.startswith("ProjectV2") for name in cost.fields):
            return _lacks_scope(token, "id", "read:project")
    return None


def _lacks_scope(token, field, scope):
    message = (
        f"Your token has not been granted the required scopes to execute this query. The '{field}' field requires "
        f"one of the following scopes: ['{scope}'], but your token has only been granted the: {token.scopes} scopes."
    )
    return {"errors": [{"type": "INSUFFICIENT_SCOPES", "message": message}]}


def _execute(call, document, request):
    result = graphql.execute_sync(
        schema(),
        document,
        context_value=call,
        variable_values=request.variables,
        operation_name=request.json.get("operationName"),
        field_resolver=resolve_field,
        type_resolver=resolve_type,
    )
    body = {"data": result.data}
    for error in result.errors or ():
        if error.path is None:
            return _malformed(call.world, [{"message": error.message}])
        if not isinstance(error.original_error, Refusal):
            raise error
        body.setdefault("errors", []).append(_entry(error.original_error, error.path))
    return Reply.of(body, headers=call.headers, points=call.cost.points)


def _entry(refusal, path=None):
    entry = {"type": refusal.kind, "path": path, "extensions": refusal.details, "message": str(refusal)}
    return {key: value for key, value in entry.items() if value}
